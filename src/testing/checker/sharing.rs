//! The steps in which a game travels between machines.

use std::fs;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::machine::{Answer, Command};
use super::world::{Sharing, World};
use crate::game::Action;
use crate::record::{Ancestry, Record};
use crate::testing::Dice;

impl World {
    /// Gives the new game to the other machines.
    pub fn hand_out(&mut self) {
        for at in 1..self.machines.len() {
            let path = self.machines[at].path.clone();
            match self.sharing {
                Sharing::TurnFiles | Sharing::Refereed => self.send_turn_file(0, at),
                Sharing::Synced | Sharing::OneHost => {
                    let bytes = fs::read(&self.machines[0].path).unwrap();
                    fs::write(&path, bytes).unwrap();
                    self.must(at, Command::new("switch").arg(path));
                }
            }
        }
    }

    pub fn share(&mut self, at: usize, dice: &mut Dice) {
        let from = (at + dice.random_range(1..self.machines.len())) % self.machines.len();
        if self.sharing == Sharing::Synced && dice.random_ratio(4, 5) {
            return self.sync(from, at, dice);
        }
        self.export(from);
        let newest = self.turn_files.len().saturating_sub(1);
        let which = if dice.random_ratio(3, 4) {
            newest
        } else {
            dice.random_range(0..=newest)
        };
        if let Some(file) = self.turn_files.get(which).cloned() {
            let flags = ["", "--settle", "--settle"].choose(dice).unwrap();
            self.import(
                at,
                Command::new(&format!("import --json {flags}")).arg(file),
            );
        }
    }

    fn export(&mut self, from: usize) -> bool {
        let file = format!("turn-{}.uno", self.next_serial());
        let file = self.root().canonicalize().unwrap().join(file);
        let answer = self.run(from, Command::new("export --json -o").arg(&file));
        self.turn_files.extend(answer.is_ok().then_some(file));
        answer.is_ok()
    }

    pub fn send_turn_file(&mut self, from: usize, to: usize) {
        if self.export(from) {
            let file = self.turn_files.last().unwrap();
            self.import(to, Command::new("import --json --settle").arg(file));
        }
    }

    fn import(&mut self, at: usize, command: Command) -> Answer {
        let reader = self.machines[at].login.clone();
        let answer = self.run(at, command.read_by(reader));
        let import = &answer.json["import"];
        if import["result"] == "settled" {
            self.coverage.reach("a fork was settled");
            self.check_settlement(import);
        }
        if self.machines[at].feed.is_some() {
            assert_ne!(import["result"], "new", "the import made a second game");
        }
        answer
    }

    /// Only someone who made a dropped move may be told to make it again.
    fn check_settlement(&mut self, import: &serde_json::Value) {
        let dropped = import["dropped"].to_string();
        for name in import["move_again"].as_array().unwrap() {
            let name = name.as_str().unwrap();
            assert!(
                dropped.contains(&format!("{name}: ")),
                "{name} is not among {dropped}"
            );
        }
        if dropped.contains(": join") {
            self.coverage.reach("a latecomer lost a fork");
        }
        if dropped.contains(": deal") {
            self.coverage.reach("two rematches met");
        }
    }

    /// Either file may get the game's name. The other is set aside, or now and then dropped.
    fn sync(&mut self, from: usize, to: usize, dice: &mut Dice) {
        let name = format!("friday.sync-conflict-{}.json", self.next_serial());
        let source = self.machines[from].path.clone();
        let target = self.machines[to].path.clone();
        let copy = target.with_file_name(name);
        let roll = dice.random_range(0..7);
        if roll < 3 {
            self.tell(format!("mv {} {}", target.display(), copy.display()));
            fs::rename(&target, &copy).unwrap();
        }
        if roll == 3 {
            self.coverage.reach("a copy was dropped");
        }
        let target = if roll <= 3 { target } else { copy };
        self.tell(format!("cp {} {}", source.display(), target.display()));
        fs::copy(source, target).unwrap();
        if self.machines[to].session().conflict().is_none() && roll != 3 {
            self.coverage.reach("a copy was taken in");
        }
    }

    /// Runs the first command that a warning suggests, which must work.
    pub fn follow_advice(&mut self, at: usize, _: &mut Dice) {
        self.heed_warning(at);
    }

    fn heed_warning(&mut self, at: usize) -> bool {
        let answer = self.run_quietly(at, &Command::new("status --public"));
        let Some(line) = answer
            .errors
            .lines()
            .find_map(|line| line.strip_prefix("  uno "))
        else {
            return false;
        };
        let answer = self.import(at, Command::new(line).arg("--json"));
        assert!(answer.is_ok(), "the advice fails: {}", answer.output);
        if line.starts_with("logout") {
            self.machines[at].login = None;
        }
        true
    }

    pub fn delete_and_restore(&mut self, at: usize, _: &mut Dice) {
        let shown = self.machines[at].record();
        // An import takes no game whose referee is still at work.
        if shown.is_refereed() {
            return;
        }
        let path = self.machines[at].path.clone();
        let answer = self.must(at, Command::new("delete --json").arg(&path));
        // Whatever was in the copies beside the game is in its backups now.
        self.has_reported = true;
        self.machines[at].login = None;
        let backup = answer.json["backup"].as_str().unwrap();
        self.must(at, Command::new("import --json -g").arg(path).arg(backup));
        assert_agree(&shown, &self.machines[at].record());
        assert_eq!(self.machines[at].session().conflict(), None);
    }

    /// Everyone settles and shares, until all must have the same game.
    pub fn agree(&mut self) {
        self.tell("# All copies are brought together.".to_owned());
        self.end_refereed_game();
        let count = self.machines.len();
        for from in (0..count).cycle().take(2 * count) {
            let mut tries = 0..10;
            while self.heed_warning(from) {
                assert!(
                    tries.next().is_some(),
                    "the advice does not end the warning"
                );
            }
            self.send_turn_file(from, (from + 1) % count);
        }
        self.check_copies();
        let first = self.machines[0].record();
        for machine in &self.machines {
            assert_agree(&first, &machine.record());
        }
    }

    /// A referee shares its game only once it is over.
    fn end_refereed_game(&mut self) {
        for seat in self.machines[0].record().roster().people().iter() {
            let record = self.machines[0].record();
            if record.is_refereed() && record.game().view(Some(seat)).allows(Action::Resign) {
                self.over_ssh(record.roster().name(seat).as_str(), "resign");
            }
        }
    }
}

#[track_caller]
fn assert_agree(one: &Record, other: &Record) {
    assert_eq!(
        one.ancestry(other),
        Ancestry::Same,
        "the copies differ in their moves"
    );
    assert!(
        one.game() == other.game(),
        "the copies differ in their position"
    );
    assert_eq!(
        one.notes(),
        other.notes(),
        "the copies differ in their talk"
    );
}
