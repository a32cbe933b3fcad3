//! A record as the body of a game file.
//!
//! A field that is added here, or in any type that is saved, is left out while it has its default.
//! A game that does not use it then still opens in older releases.

use hex::FromHex;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::history::LONGEST_ENTRY;
use super::{
    Deal, History, Level, Lexicon, MailState, Name, Note, Password, Record, Roster, Series, Start,
};
use crate::cards::{Color, Piece, Seed};
use crate::game::{
    Arrangement, Game, OPTIONS, RULES_VERSION, Rest, RuleOption, Rules, Seat, Snapshot,
};
use crate::text::quoted;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    id: String,
    name: String,
    edition: u8,
    rules: Map<String, Value>,
    players: Vec<SavedPlayer>,
    words: Lexicon,
    deal: Deal,
    seed: String,
    arrangement: Option<SavedArrangement>,
    position: Snapshot,
    history: Vec<String>,
    notes: Vec<Note>,
    referee: Option<MailState>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    series: Option<Series>,
    /// How many of the players were dealt in at the start, if others have joined since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dealt_in: Option<usize>,
    /// Set while a computer is to move. Release 1.1.0 cannot go on from there, and refuses a field that it does not know.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    computer_to_move: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPlayer {
    name: String,
    level: Option<String>,
    password: Password,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    away: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedArrangement {
    hands: Vec<Option<String>>,
    buried: String,
    top: Option<(String, String)>,
    draw: String,
    rest: Rest,
    scores: Vec<u32>,
}

impl SavedArrangement {
    fn of(arrangement: &Arrangement) -> Option<Self> {
        let codes = |cards: &Vec<Piece>| Piece::to_codes(cards.iter().copied());
        (*arrangement != Arrangement::default()).then(|| Self {
            hands: arrangement
                .hands
                .iter()
                .map(|hand| hand.as_ref().map(codes))
                .collect(),
            buried: codes(&arrangement.buried),
            top: arrangement
                .top
                .map(|(card, color)| (card.code().to_string(), color.code().to_owned())),
            draw: codes(&arrangement.draw),
            rest: arrangement.rest,
            scores: arrangement.scores.clone(),
        })
    }

    fn read(&self, players: usize) -> Option<Arrangement> {
        if self.hands.len() > players {
            return None;
        }
        let hand = |codes: &Option<String>| match codes {
            Some(codes) => Piece::from_codes(codes).map(Some),
            None => Some(None),
        };
        let top = match &self.top {
            Some((card, color)) => Some((Piece::from_code(card)?, Color::from_code(color)?)),
            None => None,
        };
        Some(Arrangement {
            hands: self.hands.iter().map(hand).collect::<Option<_>>()?,
            buried: Piece::from_codes(&self.buried)?,
            top,
            draw: Piece::from_codes(&self.draw)?,
            rest: self.rest,
            scores: self.scores.clone(),
        })
    }
}

/// The arrangement as compact JSON with sorted keys, or `null`.
pub(super) fn arrangement_text(arrangement: &Arrangement) -> String {
    json!(SavedArrangement::of(arrangement)).to_string()
}

impl Saved {
    pub fn into_tree(mut self) -> Map<String, Value> {
        // The history is most of a game, so its strings are moved rather than copied once more.
        let history = std::mem::take(&mut self.history);
        let Value::Object(mut tree) = json!(self) else {
            unreachable!("a struct becomes an object")
        };
        tree.insert("history".to_owned(), history.into());
        tree
    }
}

impl From<&Record> for Saved {
    fn from(record: &Record) -> Self {
        let start = &record.start;
        let players = record.roster().iter().map(|(seat, member)| SavedPlayer {
            name: member.name.to_string(),
            level: member.level.map(|level| level.name().to_owned()),
            password: record.password(seat).clone(),
            away: member.away.map(|level| level.name().to_owned()),
        });
        Self {
            id: record.id.clone(),
            name: record.name.clone(),
            edition: start.rules.version,
            rules: write_rules(&start.rules, &OPTIONS),
            players: players.collect(),
            words: start.lexicon.clone(),
            deal: start.deal,
            seed: hex::encode(start.seed.0),
            arrangement: SavedArrangement::of(&start.arrangement),
            position: record.game.snapshot(),
            history: record.history.lines.clone(),
            notes: record.notes.clone(),
            referee: record.mail.clone(),
            series: start.series.clone(),
            computer_to_move: record.computer_to_move().is_some(),
            dealt_in: Some(start.roster.len()).filter(|&count| count < record.roster.len()),
        }
    }
}

/// Why a saved game cannot be opened. It names no card, since anyone may read the error.
#[derive(Debug)]
pub enum Flaw {
    /// No release could have written this.
    Impossible(&'static str),
    /// A later release could have: `the rule "teams"`.
    Unknown(String),
}

impl From<&'static str> for Flaw {
    fn from(flaw: &'static str) -> Self {
        Self::Impossible(flaw)
    }
}

impl Flaw {
    fn unknown(kind: &str, name: &str) -> Self {
        Self::Unknown(format!("the {kind} {}", quoted(name)))
    }

    /// serde has no other way than its message to say which name it did not know.
    fn of_json(error: &serde_json::Error) -> Self {
        let message = error.to_string();
        match message.split('`').collect::<Vec<_>>()[..] {
            ["unknown field ", name, ..] => Self::unknown("field", name),
            ["unknown variant ", name, ..] => Self::unknown("value", name),
            _ => Self::Impossible("a field is missing or wrong"),
        }
    }
}

fn ensure(condition: bool, flaw: &'static str) -> Result<(), Flaw> {
    if condition { Ok(()) } else { Err(flaw.into()) }
}

impl Record {
    /// The game that a file's body describes, if play could go on from it.
    pub fn from_tree(tree: Map<String, Value>) -> Result<Self, Flaw> {
        // The rules come first, since an unknown one explains any other surprise.
        let rules = tree.get("rules").and_then(Value::as_object);
        let mut rules = read_rules(rules.ok_or("it has no rules")?)?;
        let saved =
            Saved::deserialize(Value::Object(tree)).map_err(|error| Flaw::of_json(&error))?;
        rules.version = saved.edition;

        let roster = read_roster(&saved.players)?;
        ensure(
            saved.dealt_in.is_none_or(|count| count < roster.len()),
            "nobody joined it, though it says so",
        )?;
        let start = saved.start(rules, &roster.first(saved.dealt_in.unwrap_or(roster.len())))?;
        let mut record = Self {
            id: saved.id,
            name: saved.name,
            game: Game::restore(&saved.position, rules, roster.people(), start.seed)?,
            history: History {
                lines: saved.history,
                players: roster.len(),
            },
            notes: saved.notes,
            passwords: saved
                .players
                .into_iter()
                .map(|player| player.password)
                .collect(),
            mail: saved.referee,
            roster,
            start,
        };
        // Release 1.1.0 could save a losing copy's talk after a move that the winner lacks.
        record.arrange_notes();
        record.validate()?;
        ensure(
            saved.computer_to_move || record.computer_to_move().is_none(),
            "it stops at a computer player's turn",
        )?;
        Ok(record)
    }

    fn validate(&self) -> Result<(), Flaw> {
        let view = self.public();
        let people = self.roster().people();
        let players = self.roster().len();
        let lines = &self.history.lines;
        ensure(
            <[u8; 16]>::from_hex(&self.id).is_ok(),
            "its id is unreadable",
        )?;
        ensure(
            view.seats().count() == players,
            "its players and hands differ in number",
        )?;
        ensure(!lines.is_empty(), "it has no history")?;
        ensure(
            lines.iter().all(|line| line.len() <= LONGEST_ENTRY),
            "an entry of its history is too long",
        )?;
        ensure(
            self.passwords.iter().all(Password::is_affordable),
            "a password would cost too much to check",
        )?;
        ensure(
            self.notes.iter().all(|note| note.seat.index() < players),
            "its talk does not fit the game",
        )?;
        ensure(
            self.mail.as_ref().is_none_or(|mail| mail.fits(people)),
            "its addresses do not fit the players",
        )
    }

    /// Checks that this release knows every entry of the history, and every verb that the game's
    /// synonyms stand for.
    pub fn check_known(&self, is_verb: impl Fn(&str) -> bool) -> Result<(), Flaw> {
        if let Some(verb) = self.lexicon().synonyms.values().find(|verb| !is_verb(verb)) {
            return Err(Flaw::unknown("verb", verb));
        }
        match self.history.first_unknown() {
            Some((revision, part)) => Err(Flaw::Unknown(format!(
                "{} in history entry {revision}",
                quoted(&part)
            ))),
            None => Ok(()),
        }
    }
}

impl Saved {
    fn start(&self, rules: Rules, roster: &Roster) -> Result<Start, Flaw> {
        ensure(
            (1..=RULES_VERSION).contains(&rules.version),
            "its edition of the rules does not exist",
        )?;
        ensure(
            rules.check_players(roster.len()).is_ok(),
            "the number of players does not fit the rules",
        )?;
        let fits = |series: &Series| {
            series.game > 1
                && series.starter.index() < roster.len()
                && series.wins.len() == roster.len()
                && <[u8; 16]>::from_hex(&series.id).is_ok()
        };
        ensure(
            self.series.as_ref().is_none_or(fits),
            "its series is impossible",
        )?;
        let arrangement = match &self.arrangement {
            Some(saved) => saved
                .read(roster.len())
                .ok_or("its arranged cards are unreadable")?,
            None => Arrangement::default(),
        };
        ensure(
            arrangement == Arrangement::default() || self.deal == Deal::Arranged,
            "its cards are arranged, though it does not say so",
        )?;
        Ok(Start {
            rules,
            roster: roster.with_everyone_back(),
            series: self.series.clone(),
            lexicon: self.words.clone(),
            deal: self.deal,
            seed: Seed(FromHex::from_hex(&self.seed).map_err(|_| "its seed is unreadable")?),
            arrangement,
        })
    }
}

/// The options that 1.0.0 had, which come first among all. It needs a value for each of them.
const ALWAYS_SAVED: usize = 13;

fn write_rules(rules: &Rules, options: &[RuleOption]) -> Map<String, Value> {
    let defaults = Rules::default();
    let mut saved = Map::new();
    for (index, option) in options.iter().enumerate() {
        let value = (option.get)(rules);
        if index < ALWAYS_SAVED || value != (option.get)(&defaults) {
            saved.insert(option.key.to_owned(), json!(value));
        }
    }
    saved
}

fn read_rules(saved: &Map<String, Value>) -> Result<Rules, Flaw> {
    let mut rules = Rules::default();
    for (key, value) in saved {
        if !OPTIONS.iter().any(|option| option.key == key) {
            return Err(Flaw::unknown("rule", key));
        }
        let value = value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned);
        rules = rules
            .with(key, &value)
            .map_err(|_| Flaw::unknown("rule", &format!("{key}={value}")))?;
    }
    let mut required = OPTIONS.iter().take(ALWAYS_SAVED);
    ensure(
        required.all(|option| saved.contains_key(option.key)),
        "one of its rules is missing",
    )?;
    Ok(rules)
}

fn read_level(name: &str) -> Result<Level, Flaw> {
    Level::named(name, &Level::OPPONENTS).ok_or_else(|| Flaw::unknown("level", name))
}

fn read_roster(players: &[SavedPlayer]) -> Result<Roster, Flaw> {
    let mut roster = Roster::default();
    for player in players {
        let name = Name::new(&player.name).map_err(|_| Flaw::unknown("name", &player.name))?;
        let level = player.level.as_deref().map(read_level).transpose()?;
        roster
            .add(name, level)
            .map_err(|_| "two players have one name")?;
    }
    for (seat, player) in Seat::all().zip(players) {
        ensure(
            player.away.is_none() || player.level.is_none(),
            "a computer player is away",
        )?;
        roster.set_away(seat, player.away.as_deref().map(read_level).transpose()?);
    }
    ensure(
        !roster.people().is_empty(),
        "none of its players is a person",
    )?;
    Ok(roster)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_option_is_saved_only_once_it_is_used() {
        let stacking = RuleOption::named("stacking").unwrap();
        let later = RuleOption {
            key: "later",
            ..*stacking
        };
        let mut options: Vec<_> = OPTIONS
            .iter()
            .map(|option| RuleOption { ..*option })
            .collect();
        options.push(later);

        let unused = write_rules(&Rules::default(), &options);
        assert_eq!(unused.len(), ALWAYS_SAVED);
        let used = write_rules(&Rules::default().with("stacking", "any").unwrap(), &options);
        assert_eq!(used["later"], "any");
    }
}
