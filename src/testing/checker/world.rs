//! The machines, the time, and what is checked round each command and each step.

use std::fs;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::copies::Copies;
use super::machine::{Answer, Command, Machine};
use super::secrets::Secrets;
use super::{Act, Coverage};
use crate::cards::Deck;
use crate::entropy;
use crate::game::{Game, OPTIONS};
use crate::record::Time;
use crate::testing::Dice;
use crate::testing::random::rules_for;

pub const MINUTE: Time = 60_000;
/// 5 January 2026.
const START: Time = 1_767_607_200_000;
/// The codes that only a fault of ours could cause here.
const NEVER: [&str; 5] = ["damaged_game", "newer_format", "io", "busy", "no_game"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    TurnFiles,
    /// A sync client carries the file, and turn files travel too.
    Synced,
    /// Several users open one file.
    OneHost,
    /// The first machine is a referee from the start.
    Refereed,
}

pub struct World {
    root: TempDir,
    dice: Dice,
    pub sharing: Sharing,
    pub machines: Vec<Machine>,
    pub now: Time,
    /// Turn files, which may be picked up late, again or never.
    pub turn_files: Vec<std::path::PathBuf>,
    pub letters: Vec<(String, String)>,
    /// For names and remarks that must differ from all before them.
    pub serial: usize,
    /// Whether this step has told of something that was dropped.
    pub has_reported: bool,
    pub copies: Copies,
    pub secrets: Secrets,
    pub coverage: Coverage,
    pub transcript: Vec<String>,
}

impl World {
    pub fn new(seed: u64) -> Self {
        use Sharing::*;
        let mut dice = Dice::seed_from_u64(seed);
        let root = TempDir::new().unwrap();
        let ways = [
            TurnFiles, Synced, Refereed, Synced, TurnFiles, Synced, OneHost, Refereed,
        ];
        let sharing = ways[seed as usize % ways.len()];
        let machine = |name: char| {
            let top = root.path().canonicalize().unwrap();
            let home = top.join(name.to_string());
            let folder = match sharing {
                TurnFiles | Refereed => home.join("games"),
                Synced => home.join("Sync"),
                OneHost => top.join("A/games"),
            };
            fs::create_dir_all(&folder).unwrap();
            Machine {
                name,
                home,
                path: folder.join("friday.json"),
                skew: *[0, 0, 0, -200 * MINUTE, 9_000 * MINUTE]
                    .choose(&mut dice)
                    .unwrap(),
                login: None,
                feed: None,
                contributions: Vec::new(),
            }
        };
        let count = if seed.is_multiple_of(3) { 3 } else { 2 };
        Self {
            machines: ['A', 'B', 'C']
                .into_iter()
                .take(count)
                .map(machine)
                .collect(),
            root,
            dice,
            sharing,
            now: START,
            turn_files: Vec::new(),
            letters: Vec::new(),
            serial: 0,
            has_reported: false,
            copies: Copies::default(),
            secrets: Secrets::default(),
            coverage: Coverage::default(),
            transcript: Vec::new(),
        }
    }

    pub fn next_serial(&mut self) -> usize {
        self.serial += 1;
        self.serial
    }

    pub fn root(&self) -> &std::path::Path {
        self.root.path()
    }

    pub fn deal(&mut self) {
        let dice = &mut self.dice;
        entropy::reseed(dice.random());
        let people = ["Ann", "Ann Ben", "Ann Ben", "Ann Ben", "Ann Ben Cy"]
            .choose(dice)
            .unwrap();
        let seats = people.split(' ').count();
        let bots = dice.random_range(usize::from(seats == 1)..3);
        let mut rules = rules_for(seats + bots, dice);
        // Short hands soon come to calls, claims and endings.
        if dice.random() {
            rules = rules.with("hand-size", "2").unwrap();
        }
        let mut seed = dice.random::<u16>().into();
        // Left to chance, hardly any game would start with a colour to choose.
        if dice.random_ratio(1, 4) && rules.deck != Deck::NoMercy {
            rules = rules.with("first-card", "apply").unwrap();
            let deal = |seed| Game::new(rules, seats + bots, seed, |_| {}).unwrap();
            seed = (seed..)
                .find(|&seed| deal(seed).view(None).color().is_none())
                .unwrap();
        }
        let mut line = format!("new {people} --seed {seed}");
        if bots > 0 {
            line += &format!(
                " --bots {bots} --level {}",
                ["easy", "normal"].choose(dice).unwrap()
            );
        }
        for option in OPTIONS.iter() {
            let value = (option.get)(&rules);
            if value != (option.get)(&Default::default()) {
                line += &format!(" --rule {}={value}", option.key);
            }
        }
        let path = self.machines[0].path.clone();
        self.must(0, Command::new(&line).arg("-g").arg(path));
        self.hand_out();
        if self.sharing == Sharing::Refereed {
            self.open_referee();
        }
    }

    pub fn take(&mut self, act: Act, seed: u64) {
        let mut dice = Dice::seed_from_u64(seed);
        entropy::reseed(dice.random());
        self.has_reported = false;
        let at = match self.sharing {
            Sharing::Refereed if dice.random_ratio(5, 6) => 0,
            _ => dice.random_range(0..self.machines.len()),
        };
        act(self, at, &mut dice);
        self.check_copies();
        for machine in 0..self.machines.len() {
            if self.machines[machine].path == self.machines[at].path {
                self.check_own_view(machine);
                self.check_losses(machine);
                self.check_feed(machine);
            }
        }
    }

    /// Runs a command that is part of the story.
    pub fn run(&mut self, at: usize, command: Command) -> Answer {
        let line = format!("{}$ {}", self.machines[at].name, command.line());
        self.tell(line);
        let files = self.files_at_stake(at);
        let before = self.machines[at]
            .path
            .exists()
            .then(|| self.machines[at].record());
        let answer = self.run_quietly(at, &command);
        self.check_nothing_vanished(at, &files);
        if answer.is_ok() {
            self.coverage.reach(format!("uno {}", command.words[0]));
        }
        if let Some(before) = before.filter(|_| self.machines[at].path.exists()) {
            let after = self.machines[at].record();
            if command.words[0] != "import" {
                self.check_take_backs_and_joins(&before, &after);
                self.note_contributions(at, &before, &after);
            }
            if after.is_over() && !before.is_over() {
                self.coverage.reach("a game ended");
            }
        }
        answer
    }

    #[track_caller]
    pub fn must(&mut self, at: usize, command: Command) -> Answer {
        let answer = self.run(at, command);
        assert!(
            answer.is_ok(),
            "refused: {}{}",
            answer.output,
            answer.errors
        );
        answer
    }

    /// Runs a command, and leaves it out of the transcript unless it goes wrong.
    pub fn run_quietly(&mut self, at: usize, command: &Command) -> Answer {
        // No two things happen in one millisecond.
        self.now += 1_003;
        let answer = self.machines[at].run(command, self.now);
        let code = answer.json["error"]["code"].as_str().unwrap_or_default();
        assert!(
            !NEVER.contains(&code) && answer.status <= 5,
            "{} failed: {}{}",
            command.line(),
            answer.output,
            answer.errors
        );
        self.check_secrets(at, command, &answer);
        self.has_reported |= super::losses::is_report(&answer);
        self.letters.extend(answer.letters.iter().cloned());
        answer
    }

    /// Adds a line to the transcript, with paths that fit on it.
    pub fn tell(&mut self, line: String) {
        let root = self.root().canonicalize().unwrap();
        self.transcript
            .push(line.replace(&format!("{}/", root.display()), ""));
    }
}
