//! What a new game is to be, and what is wrong with that.

use super::file::SetupFile;
use crate::cards::Seed;
use crate::entropy;
use crate::game::{Arrangement, MAX_PLAYERS, MIN_PLAYERS, Preset, Rules, SetupError};
use crate::language::{Joint, Text, quote, text};
use crate::problem::{Code, Result};
use crate::record::{Deal, Level, Name, Record, Roster, Start, Time};
use crate::render::setup_problem;
use crate::session;
use crate::text::{count, list, quoted};

pub const STOCK_NAMES: [&str; MAX_PLAYERS] = [
    "Alice", "Bob", "Carol", "Dave", "Erin", "Frank", "Grace", "Heidi", "Ivan", "Judy",
];

/// What was asked of a new game. Whatever is left out comes from the set-up file, or is the default.
#[derive(Debug, Default)]
pub struct Plan {
    pub names: Vec<String>,
    /// The seats, with those of computer players.
    pub players: Option<usize>,
    pub bots: usize,
    pub level: Option<Level>,
    pub preset: Option<String>,
    /// Each `KEY=VALUE`.
    pub rules: Vec<String>,
    pub seed: Option<u64>,
    pub setup: SetupFile,
}

/// Reads a number of players, as typed.
pub fn player_count(text: &str) -> Result<usize> {
    let digits = text.trim();
    let count = digits
        .parse()
        .ok()
        .filter(|count| (MIN_PLAYERS..=MAX_PLAYERS).contains(count) && !digits.starts_with('+'));
    count.ok_or_else(|| {
        Code::InvalidSetup.because(
            text!("table-no-count", words = quote(text)),
            text!(
                "table-no-count-hint",
                fewest = MIN_PLAYERS,
                most = MAX_PLAYERS
            ),
        )
    })
}

pub(super) fn preset(name: &str) -> Result<Preset> {
    Preset::named(name).ok_or_else(|| {
        let hint = format!(
            "The presets are {}.",
            list(Preset::ALL.map(Preset::name), "and")
        );
        Code::InvalidSetup.because(format!("There is no preset {}.", quoted(name)), hint)
    })
}

impl Plan {
    /// Takes in a set-up file, which errors call `source`.
    pub fn read_setup(&mut self, bytes: &[u8], source: &str) -> Result<()> {
        self.setup = SetupFile::read(bytes, source)?;
        if self.lacks_players() {
            return Err(Code::InvalidSetup.because(
                format!("{source} names no players."),
                "Put a line such as this at the top: players = [\"Alice\", \"Bob\"]",
            ));
        }
        Ok(())
    }

    /// Whether it is still open who plays.
    pub fn lacks_players(&self) -> bool {
        self.names_nobody() && self.players.is_none() && self.bots == 0
    }

    pub fn names_nobody(&self) -> bool {
        self.names.is_empty() && self.setup.player_count() == 0
    }

    /// The preset, then the file's rules, then the flags'.
    pub fn rules(&self) -> Result<Rules> {
        let preset = match &self.preset {
            Some(name) => preset(name)?,
            None => self.setup.preset()?,
        };
        let mut rules = self.setup.change(Rules::from(preset))?;
        for rule in &self.rules {
            let (key, value) = rule.split_once('=').unwrap_or((rule, ""));
            rules = rules.with(key, value).map_err(setup_problem)?;
        }
        rules.check().map_err(setup_problem)?;
        Ok(rules)
    }

    /// What is allowed, but hardly meant.
    pub fn cautions(&self) -> Result<Vec<String>> {
        let mut cautions = self.setup.cautions(&self.rules()?);
        if self.level.is_some() && self.bots == 0 {
            cautions.push(
                "--level has no effect without computer players, which --bots adds.".to_owned(),
            );
        }
        Ok(cautions)
    }

    fn roster(&self, rules: &Rules) -> Result<Roster> {
        let names: Vec<&str> = self
            .names
            .iter()
            .flat_map(|names| split_names(names))
            .collect();
        let is_from_file = self.names.is_empty();
        let named = if is_from_file {
            self.setup.player_count()
        } else {
            names.len()
        };
        let seats = self
            .players
            .unwrap_or(named.max(1).saturating_add(self.bots));
        match rules.check_players(seats) {
            Err(error @ SetupError::PlayerCount { .. }) if is_from_file => {
                return Err(self.setup.blame_players(setup_problem(error)));
            }
            checked => checked.map_err(setup_problem)?,
        }
        let people = seats.saturating_sub(self.bots);
        if people == 0 {
            let hint = "Seat fewer computer players. For games between them alone there is the command simulate.";
            return Err(Code::InvalidSetup.because("At least one player must be a person.", hint));
        }
        if named > people {
            let message = format!(
                "{} do not fit {} for people.",
                count(named, "name"),
                count(people, "seat")
            );
            return Err(Code::InvalidSetup.because(message, "Raise --players, or leave it out."));
        }

        let mut roster = if is_from_file {
            self.setup.roster()?
        } else {
            Roster::default()
        };
        for name in names {
            roster.add(Name::new(name)?, None)?;
        }
        for name in STOCK_NAMES {
            if roster.len() < seats && roster.find_exactly(name).is_none() {
                roster.add(
                    Name::new(name)?,
                    (roster.len() >= people).then(|| self.level.unwrap_or(Level::Normal)),
                )?;
            }
        }
        Ok(roster)
    }

    /// Deals the game, and lets computer players move if the first card gives them the turn.
    pub fn start(&self, name: &str, now: Time) -> Result<Record> {
        let rules = self.rules()?;
        let roster = self.roster(&rules)?;
        let arrangement = self.setup.arrangement(&roster, rules.deck)?;
        let deal = match self.seed {
            _ if arrangement != Arrangement::default() => Deal::Arranged,
            Some(_) => Deal::Seeded,
            None => Deal::Shuffled,
        };
        let seed = self.seed.map_or_else(|| Seed(entropy::bytes()), Seed::from);
        let lexicon = self.setup.lexicon.clone();
        let mut record = Record::new(
            name,
            Start {
                rules,
                series: None,
                roster,
                lexicon,
                deal,
                seed,
                arrangement,
            },
            now,
        )
        .map_err(|error| self.setup.misdeal_problem(error, rules.deck))?;
        session::let_computers_open(&mut record, now);
        Ok(record)
    }
}

/// `Ann,Ben`, and also `Ann,` as the shell hands over `Ann, Ben`.
fn split_names(names: &str) -> impl Iterator<Item = &str> {
    names
        .split(',')
        .filter(move |name| !name.trim().is_empty() || !names.contains(','))
}

pub fn level(text: &str, among: &[Level]) -> Result<Level> {
    Level::named(text, among).ok_or_else(|| {
        Code::InvalidSetup.because(
            text!("table-no-level", words = quote(text)),
            text!(
                "table-no-level-hint",
                levels = Text::list(Joint::And, among.iter().copied())
            ),
        )
    })
}

pub fn bot_count(text: &str, most: usize) -> Result<usize> {
    text.trim()
        .parse()
        .ok()
        .filter(|&count| count <= most)
        .ok_or_else(|| {
            Code::InvalidSetup.because(
                text!("table-no-bot-count", words = quote(text)),
                text!("table-no-bot-count-hint", most),
            )
        })
}
