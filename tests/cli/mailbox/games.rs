//! Whole games through the mailbox.

use super::{HostedGame, TLS, assert_fails};
use crate::referee::reply_to;
use crate::support::eventually;
use crate::unix::recipe;

const GUIDE: &str = "docs/referee.md";
const STARTTLS: &str = "--imap imap://mail.example.org --smtp smtp://mail.example.org";

impl HostedGame {
    /// Sends a reply through the mail server, and polls until it is taken.
    fn answer(&self, user: &str, words: &str) {
        let reply = reply_to(&self.letter(user), &format!("{user}@example.org"), words);
        self.0.feed(user, "/usr/sbin/sendmail -t", &reply).success();
        eventually("the reply", || {
            (self.uno("referee poll")["received"] == 1).then_some(())
        });
    }

    fn play_out(&self, account_of: impl Fn(&str) -> &str) {
        while let Some(name) = self.turn() {
            let actions = self.0.run("uno", &format!("uno actions {name}"));
            let before = self.revision();
            self.answer(account_of(&name), actions.lines().next().unwrap());
            assert_ne!(self.revision(), before, "{actions}");
        }
    }
}

#[test]
#[ignore = "needs root, Dovecot and OpenSMTPD"]
fn the_guide_leads_to_a_finished_game_and_its_rematch() {
    let club = HostedGame::without_mailbox();
    let guide = recipe(GUIDE, "referee poll --every")
        .replace(
            "smtps://mail.example.org",
            "smtps://mail.example.org --password-stdin",
        )
        .replace(
            "uno new Alice Bob",
            "uno new Alice Bob --seed 5 --rule hand-size=1",
        )
        .replace("--every 1m", "");
    club.0.feed("uno", &guide, "club pass\n").success();
    club.play_out(|name| name);
    club.0
        .feed("bob", "uno verify -", &club.letter("bob"))
        .success();
    club.answer("bob", "again");
    assert!(club.turn().is_some());
    club.play_out(|name| name);

    let modes = club
        .0
        .run("uno", "grep -rl 'club pass' . | xargs stat -c '%a %n'");
    assert_eq!(modes, "600 ./.local/state/uno/mailbox\n");
}

#[test]
#[ignore = "needs root, Dovecot and OpenSMTPD"]
fn the_organiser_plays_from_the_mailbox_itself() {
    let club = HostedGame::without_mailbox();
    club.uno(&format!("referee mailbox club@example.org {STARTTLS} --password-command 'echo club pass; echo notes'"));
    club.start("friday", "Alice=club@example.org Bob=bob@example.org");
    club.letter("club");
    assert_eq!(club.uno("referee poll")["received"], 0);
    club.play_out(|name| if name == "alice" { "club" } else { name });
}

#[test]
#[ignore = "needs root, Dovecot and OpenSMTPD"]
fn a_game_outlasts_a_daily_limit_with_a_token_and_a_reply_in_junk() {
    let club = HostedGame::without_mailbox();
    let set = format!("uno referee mailbox club@example.org {TLS} --token-command");
    assert_fails(
        club.0.feed("uno", &format!("{set} 'echo stale'"), ""),
        4,
        "token is fresh",
    );
    club.0.run(
        "uno",
        &format!("echo club pass > token; {set} 'cat ~/token'"),
    );
    club.start("friday", "Alice=alice@example.org Bob=bob@example.org");
    club.0.run("root", "grep -q 'submission-login.*XOAUTH2' /var/log/dovecot; grep -q 'imap-login.*Login.*XOAUTH2' /var/log/dovecot");

    let limit = |sender| {
        club.0.run(
            "root",
            &format!("echo {sender}@example.org > /run/mail/limited; smtpctl update table limited"),
        )
    };
    let reply = club.reply("alice", "draw\npass");
    limit("club");
    let junk = "mkdir -p Maildir/.Unwanted/cur; cat > Maildir/.Unwanted/cur/1:2,";
    club.0.feed("club", junk, &reply).success();
    assert_fails(club.0.feed("uno", "uno referee poll", ""), 3, "daily limit");
    assert_eq!(club.turn().unwrap(), "bob");

    let in_days = |days| format!("UNO_NOW=$(date -u -d '{days} days' +%FT%TZ) uno referee poll");
    assert_fails(club.0.feed("uno", &in_days(2), ""), 3, "5.4.5");
    limit("nobody");
    club.0.run("uno", &in_days(3));
    assert_eq!(club.turn().unwrap(), "bob");

    club.play_out(|name| name);
    assert_eq!(club.0.run("uno", "grep -rl 'club pass' ."), "./token\n");
}
