//! Whole games through the mailbox.

use super::HostedGame;
use crate::referee::reply_to;
use crate::support::{eventually, recipe};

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
