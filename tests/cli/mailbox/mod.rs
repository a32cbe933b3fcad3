//! The referee with an ordinary mailbox, at a provider made of Dovecot and OpenSMTPD.

mod games;
mod polling;
mod settings;

use serde_json::Value;

use crate::referee::reply_to;
use crate::servers::Host;
use crate::support::{Ran, eventually};

const TLS: &str = "--imap imaps://mail.example.org --smtp smtps://mail.example.org";

/// The account `uno` is the organiser's laptop, and `club` owns the mailbox.
struct HostedGame(Host);

impl HostedGame {
    fn without_mailbox() -> Self {
        let host = Host::boot();
        host.run(
            "root",
            &format!(
                "{{\n{}\n}} > /var/log/start 2>&1 || {{ cat /var/log/start; exit 1; }}",
                include_str!("../mailbox_host.sh")
            ),
        );
        Self(host)
    }

    fn new(servers: &str) -> Self {
        let club = Self::without_mailbox();
        club.set(servers, "club pass").success();
        club
    }

    fn set(&self, servers: &str, password: &str) -> Ran {
        let command = format!("uno referee mailbox club@example.org {servers} --password-stdin");
        self.0.feed("uno", &command, password)
    }

    #[track_caller]
    fn uno(&self, line: &str) -> Value {
        crate::support::answer(&self.0.run("uno", &format!("uno --json {line}")))
    }

    fn revision(&self) -> Value {
        self.uno("status --public")["view"]["revision"].take()
    }

    fn start(&self, game: &str, players: &str) {
        self.0.run(
            "uno",
            &format!("uno new Alice Bob -g {game} --seed 5 --rule hand-size=3 --rule turn-limit=1d; uno referee open {players}"),
        );
    }

    /// The letter about the current game as it stands, once it has reached `user`.
    fn letter(&self, user: &str) -> String {
        let view = self.uno("status --public")["view"].take();
        let saved = self.0.run(
            "uno",
            &format!("cat .local/share/uno/{}.json", view["game"]),
        );
        let saved: Value = serde_json::from_str(&saved).unwrap();
        let game = &saved["id"].as_str().unwrap()[..8];
        let pattern = format!(
            "^Message-ID: <uno\\.{game}\\.[0-9]\\.{}\\.",
            view["revision"]
        );
        let script =
            format!("cat \"$(grep -lrE '{pattern}' Maildir/new Maildir/cur | head -n 1)\"");
        eventually("a letter", || {
            Some(self.0.feed(user, &script, "")).filter(|ran| ran.status == 0)
        })
        .out
    }

    /// Puts a message in the club's inbox, under a name that may end in Maildir's flags.
    fn receive(&self, name: &str, message: &str) {
        let script = format!("cd Maildir; cat > tmp/message; mv tmp/message 'cur/{name}'");
        self.0.feed("club", &script, message).success();
    }

    fn reply(&self, user: &str, words: &str) -> String {
        let reply = reply_to(&self.letter(user), &format!("{user}@example.org"), words);
        format!(
            "Message-ID: <{}@example.org>\n{reply}",
            words.replace([' ', '\n'], ".")
        )
    }

    fn turn(&self) -> Option<String> {
        self.uno("status --public")["view"]["turn"]
            .as_str()
            .map(str::to_lowercase)
    }
}

#[track_caller]
fn assert_fails(ran: Ran, status: i32, cause: &str) {
    assert!(
        ran.status == status && ran.err.contains(cause),
        "{}: {}",
        ran.status,
        ran.err
    );
}
