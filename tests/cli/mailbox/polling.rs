//! A poll takes each reply once, whatever goes wrong on the way.

use serde_json::Value;

use super::{HostedGame, TLS, assert_fails};
use crate::support::{Ran, eventually};

const PLAIN_IMAP: &str = "--imap imap://localhost:1143 --smtp smtps://mail.example.org";
const PLAYERS: &str = "Alice=alice@example.org Bob=bob@example.org";

impl HostedGame {
    fn receive_a_draw(&self, name: &str) {
        self.receive(
            name,
            &self.reply(&self.turn().unwrap(), "say hello there\ndraw"),
        );
    }

    #[track_caller]
    fn assert_drew_once(&self) {
        let log = self.0.run("uno", "uno log");
        assert_eq!(
            [
                log.matches(" drew ").count(),
                log.matches("hello there").count()
            ],
            [1, 1],
            "{log}"
        );
    }

    /// Polls with a fault at the `nth` use of a system call. `None` if there were not so many.
    fn poll_with_fault(&self, call: &str, fault: &str, nth: usize) -> Option<Ran> {
        let script = format!(
            "strace -f -o trace -e trace={call} -e inject={call}:{fault}:when={nth} uno referee poll"
        );
        let ran = self.0.feed("uno", &script, "");
        let trace = self.0.run("uno", "cat trace");
        (trace.contains("INJECTED") || trace.contains("SIGKILL")).then_some(ran)
    }
}

#[test]
#[ignore = "needs root, Dovecot and OpenSMTPD"]
fn a_reply_counts_once_among_50000_messages_though_read_and_renumbered() {
    let club = HostedGame::new(TLS);
    club.start("friday", PLAYERS);
    club.0.run(
        "club",
        r"for n in {1..50000}; do printf 'From: a@example.org\nSubject: %s\n\nPrivate\n' $n > Maildir/cur/$n.old:2,; done",
    );
    club.receive_a_draw("read:2,S");
    let listing = || club.0.run("club", "ls Maildir/cur Maildir/new | cksum");
    let before = listing();
    assert_eq!(club.uno("referee poll")["received"], 1);
    assert_eq!(club.uno("referee poll")["received"], 0);
    let sessions = eventually("the end of three sessions in the log", || {
        Some(
            club.0
                .run("root", "grep -o 'hdr_count.*' /var/log/dovecot || true"),
        )
        .filter(|log| log.lines().count() == 3)
    });
    let lines: Vec<_> = sessions.lines().collect();
    assert!(lines[1].contains("body_count=1 "), "{sessions}");
    // The newest message is looked at again, to see that it still has its number.
    assert!(
        lines[2].starts_with("hdr_count=1 ") && lines[2].contains("body_count=0 "),
        "{sessions}"
    );
    assert_eq!(listing(), before);

    // The next reply gets a lower number than the last one had.
    club.0.run(
        "club",
        "cd Maildir; find cur -name '*.old*' -delete; rm dovecot-uidlist dovecot*.index*",
    );
    club.receive("next:2,", &club.reply("bob", "say renumbered"));
    assert_eq!(club.uno("referee poll")["received"], 1);
    club.assert_drew_once();
}

#[test]
#[ignore = "needs root, Dovecot and OpenSMTPD"]
fn a_message_that_fails_holds_up_timeouts_and_no_other_message() {
    const LATE_POLL: &str = "UNO_NOW=$(date -ud '+2 days' +%FT%TZ) uno --json referee poll";
    let club = HostedGame::new(TLS);
    club.start("damaged", PLAYERS);
    club.receive_a_draw("1:2,");
    club.start("unreadable", PLAYERS);
    club.receive_a_draw("2:2,");
    club.start("sound", PLAYERS);
    club.receive_a_draw("3:2,");
    club.0.run(
        "uno",
        "cd .local/share/uno; cp damaged.json ~/whole; truncate -s -20 damaged.json",
    );
    club.0.run("club", "chmod 0 Maildir/cur/2:2,");

    assert_eq!(club.0.feed("uno", LATE_POLL, "").status, 3);
    club.assert_drew_once();
    assert_eq!(
        club.uno("status --public -g unreadable")["view"]["revision"],
        0
    );

    club.0.run("uno", "cp whole .local/share/uno/damaged.json");
    club.0.run("club", "chmod 600 Maildir/cur/2:2,");
    club.start("overdue", PLAYERS);
    let answer: Value = crate::support::answer(&club.0.run("uno", LATE_POLL));
    assert!(
        answer["received"] == 2
            && answer["timed_out"]
                .as_array()
                .unwrap()
                .contains(&"overdue".into()),
        "{answer}"
    );
    for game in ["damaged", "unreadable"] {
        let log = club.0.run("uno", &format!("uno log -g {game}"));
        assert!(log.contains("hello there"), "{log}");
    }
}

/// Has the fault strike at each use of each call in turn, with a new game and reply each time.
fn survives(servers: &str, calls: &[&str], fault: &str, check: impl Fn(Ran)) {
    let club = HostedGame::new(servers);
    for call in calls {
        for nth in 1.. {
            club.0.run("uno", "rm -f .local/share/uno/*.json");
            club.start("friday", PLAYERS);
            let player = club.turn().unwrap();
            club.receive_a_draw(&format!("{}{nth}:2,", call.len()));
            let struck = club.poll_with_fault(call, fault, nth);
            // After such a failure, a poll leaves the mail server alone for a while.
            let is_unsent = |ran: &Ran| ran.err.contains("could not be sent");
            if struck.as_ref().is_some_and(is_unsent) {
                club.uno("referee send -g friday");
            }
            club.uno("referee poll");
            club.assert_drew_once();
            club.letter(&player);
            let Some(ran) = struck else {
                assert!(nth > 1, "a poll never uses {call}");
                break;
            };
            check(ran);
        }
    }
}

#[test]
#[ignore = "needs root, Dovecot, OpenSMTPD and strace"]
fn a_kill_at_each_step_of_a_poll_loses_and_doubles_nothing() {
    survives(TLS, &["writev", "/^rename"], "signal=KILL", |ran| {
        assert_ne!(ran.status, 0)
    });
}

#[test]
#[ignore = "needs root, Dovecot, OpenSMTPD and strace"]
fn a_line_that_drops_at_each_step_of_a_poll_loses_nothing() {
    // Without TLS, a dropped line looks just like the end of an answer.
    survives(PLAIN_IMAP, &["recvfrom"], "retval=0", |ran| {
        assert!(
            ran.status == 0 || (ran.status == 3 && ran.err.contains("Cannot use")),
            "{}",
            ran.err
        );
    });
}

#[test]
#[ignore = "needs root, Dovecot and OpenSMTPD"]
fn polling_goes_on_after_a_failure() {
    let club = HostedGame::without_mailbox();
    club.0.run("uno", "echo club pass > secret");
    club.uno(&format!(
        "referee mailbox club@example.org {TLS} --password-command 'cat ~/secret'"
    ));
    club.start("friday", PLAYERS);
    club.receive_a_draw("1:2,");
    club.0.run(
        "uno",
        "mv secret hidden; uno referee poll --every 1s > out 2> err & trap \"kill $!\" EXIT
        until grep -q 'password command' err; do sleep 0.1; done; mv hidden secret
        until grep -q 'Took 1 message' out; do sleep 0.1; done",
    );
    club.assert_drew_once();
    club.uno("referee mailbox --forget");
    assert_fails(club.0.feed("uno", "uno referee poll", ""), 2, "No mailbox");
}
