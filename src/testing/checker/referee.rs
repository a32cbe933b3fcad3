//! The steps by mail and over SSH. The first machine is the host.

use mail_parser::MessageParser;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::machine::{Answer, Command};
use super::world::{Sharing, World};
use crate::game::Seat;
use crate::testing::Dice;

impl World {
    /// Gives every person an address, latecomers too.
    pub fn open_referee(&mut self) {
        let record = self.machines[0].record();
        let mut command = Command::new("referee open --json --from uno@example.org");
        for seat in record.roster().people().iter() {
            command = command.arg(format!("{0}={0}@example.org", record.roster().name(seat)));
        }
        self.must(0, command);
    }

    pub fn run_the_referee(&mut self, _: usize, dice: &mut Dice) {
        let record = self.machines[0].record();
        // A sync client would carry a referee's secrets to everyone.
        if self.sharing == Sharing::Synced {
            return;
        }
        self.run(0, Command::new("host Ann --new-code"));
        if !record.is_refereed() || dice.random_ratio(1, 3) {
            return self.open_referee();
        }
        if record.recipient(Seat::FIRST).is_some() && dice.random_ratio(1, 3) {
            if self.reply("Ann", "stop", dice).is_ok() {
                self.coverage.reach("verb stop");
            }
            return;
        }
        if record.recipient(Seat::FIRST).is_some() && dice.random_ratio(1, 3) {
            return self.converse(dice);
        }
        if record.recipient(Seat::FIRST).is_some() && dice.random_ratio(1, 3) {
            self.reply("Ann", "language de", dice);
            self.coverage.reach("verb language");
            return;
        }
        let lines = [
            "referee language Ann zh",
            "referee language Ben es",
            "referee send --remind",
            "referee status",
            "referee remove Ann",
        ];
        self.run(0, Command::new(lines.choose(dice).unwrap()));
    }

    /// Has the player to move ask about a move, and then say yes to whatever was offered.
    fn converse(&mut self, dice: &mut Dice) {
        let record = self.machines[0].record();
        let Some(seat) = record
            .person_to_move()
            .filter(|&seat| record.recipient(seat).is_some())
        else {
            return;
        };
        let name = record.roster().name(seat).to_string();
        let actions: Vec<_> = record.game().view(Some(seat)).actions().collect();
        let words = record.spelling().spell(*actions.choose(dice).unwrap());
        self.reply(&name, &format!("Should I {words}?"), dice);
        let asked = self.machines[0].record();
        assert_eq!(
            asked.history().len(),
            record.history().len(),
            "a question made a move"
        );
        if self.reply(&name, "yes", dice).is_ok() {
            assert!(
                asked.open_offer(seat).is_some(),
                "a yes made a move that was not offered"
            );
        }
    }

    /// Answers this player's last letter, or now and then an old one. `referee mail` says nothing,
    /// so the status here is whether the game changed.
    pub fn reply(&mut self, name: &str, words: &str, dice: &mut Dice) -> Answer {
        let letters: Vec<_> = self.letters.iter().filter(|(to, _)| to == name).collect();
        let (_, letter) = if dice.random_ratio(1, 8) {
            letters.choose(dice)
        } else {
            letters.last()
        }
        .unwrap();
        let parent = MessageParser::default().parse(letter).unwrap();
        let parent = parent.message_id().unwrap().to_owned();
        let serial = self.next_serial();
        let message = format!(
            "From: {name}@example.org\nMessage-ID: <{serial}@example.org>\nIn-Reply-To: <{parent}>\n\n{words}\n"
        );
        self.tell(format!("# {name} replies: {words}"));
        let before = self.machines[0].record();
        let mut answer = self.must(0, Command::new("referee mail").input(message));
        let after = self.machines[0].record();
        if after.history() != before.history() {
            self.coverage.reach("a move came by mail");
        } else if after.notes() == before.notes() {
            answer.status = 1;
        }
        answer
    }

    pub fn over_ssh(&mut self, name: &str, words: &str) -> Answer {
        let command = Command {
            over_ssh: Some(words.to_owned()),
            ..Command::new("referee ssh")
                .arg(name)
                .read_by(Some(name.to_owned()))
        };
        let before = self.machines[0].record();
        let answer = self.run(0, command);
        if self.machines[0].record().history() != before.history() {
            self.coverage.reach("a move came over SSH");
        }
        let home = self.machines[0].home.to_string_lossy();
        assert!(
            !(answer.output.clone() + &answer.errors).contains(&*home),
            "a guest was told a path"
        );
        answer
    }
}
