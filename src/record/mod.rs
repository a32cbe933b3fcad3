//! A game as people know it: names, history, talk, times, passwords and mail that waits.

mod address;
mod away;
mod clock;
mod cursor;
mod entry;
mod history;
mod join;
mod mail;
mod mail_clock;
mod merge;
mod note;
mod password;
mod replay;
mod roster;
mod saved;
mod scene;
mod series;
mod spelling;
#[cfg(test)]
mod tests;
mod undo;

use std::collections::BTreeMap;

pub use crate::bots::Level;
pub use address::Address;
pub use clock::NotOverdue;
pub use cursor::Cursor;
pub use entry::{Entry, EntryKind};
pub use history::History;
pub use mail::{MailState, MailedUpTo, Missing, Notice, Offer, Reason, Recipient, Trouble};
pub use mail_clock::Hold;
pub use merge::Ancestry;
pub use note::{MAX_TALK, Note, NoteKind};
pub use password::{Key, Password};
pub use replay::{Replay, RoundEnd};
pub use roster::{Name, Roster};
pub use saved::{Flaw, Saved};
pub use scene::{Content, LONGEST_STORY, LogItem, MovesSoFar, Scene, SeenLog, Since};
use serde::{Deserialize, Serialize};
pub use series::Series;
pub use spelling::Spelling;

use crate::cards::Seed;
use crate::game::{Action, Arrangement, Event, Game, Misdeal, Refusal, Rules, Seat, Seating, View};
use crate::language::{Text, text};

/// Milliseconds since 1970, in UTC.
pub type Time = i64;

/// How the cards came to lie as they did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deal {
    Shuffled,
    Seeded,
    Arranged,
}

impl From<Deal> for Text {
    fn from(deal: Deal) -> Self {
        text!("board-deal", deal = deal.name())
    }
}

impl Deal {
    pub fn name(self) -> &'static str {
        match self {
            Self::Shuffled => "shuffled",
            Self::Seeded => "seeded",
            Self::Arranged => "arranged",
        }
    }
}

/// The words that a set-up file added to its game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lexicon {
    /// Each word, and the verb that it stands for.
    pub synonyms: BTreeMap<String, String>,
    /// Each word, and how it is told: `wave`, `waves`.
    pub emotes: BTreeMap<String, String>,
}

/// All that is fixed before the first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub rules: Rules,
    pub roster: Roster,
    pub lexicon: Lexicon,
    pub deal: Deal,
    pub seed: Seed,
    pub arrangement: Arrangement,
    /// Present in a rematch.
    pub series: Option<Series>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    id: String,
    /// The name under which this copy was made, imported or exported.
    pub name: String,
    start: Start,
    /// The players as they are now.
    roster: Roster,
    game: Game,
    history: History,
    notes: Vec<Note>,
    /// By seat.
    passwords: Vec<Password>,
    /// Present in a refereed game.
    pub mail: Option<MailState>,
}

impl Record {
    pub fn new(name: &str, start: Start, now: Time) -> Result<Self, Misdeal> {
        let players = start.roster.len();
        let seating = Seating {
            players,
            people: start.roster.people(),
            starter: start.starter(),
        };
        let mut events = Vec::new();
        let game = Game::arrange(
            start.rules,
            seating,
            start.seed,
            &start.arrangement,
            |event| events.push(event),
        )?;
        let mut history = History::new(players);
        history.push(&Entry {
            time: now,
            seat: Seat::FIRST,
            kind: EntryKind::Deal,
            events,
        });
        Ok(Self {
            id: random_hex::<16>(),
            name: name.to_owned(),
            roster: start.roster.clone(),
            start,
            game,
            history,
            notes: Vec::new(),
            passwords: vec![Password::default(); players],
            mail: None,
        })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn lexicon(&self) -> &Lexicon {
        &self.start.lexicon
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// How many moves have been accepted.
    pub fn revision(&self) -> usize {
        self.history.len() - 1
    }

    /// The whole position, from which computer players are handed their views.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn public(&self) -> View<'_> {
        self.game.view(None)
    }

    pub fn is_refereed(&self) -> bool {
        self.mail.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.public().turn().is_none()
    }

    /// Makes a move, enters it in the history, and returns what happened.
    pub fn apply(&mut self, seat: Seat, action: Action, now: Time) -> Result<Vec<Event>, Refusal> {
        let action = self.game.check(seat, action)?;
        let mut events = Vec::new();
        self.game.apply(seat, action, |event| events.push(event))?;
        Ok(self.enter(Entry {
            time: now,
            seat,
            kind: EntryKind::Move(action),
            events,
        }))
    }

    fn enter(&mut self, entry: Entry) -> Vec<Event> {
        self.history.push(&entry);
        entry.events
    }

    /// Commits to the seed, and to any arranged cards, without giving them away.
    pub fn fingerprint(&self) -> String {
        let mut hasher = blake3::Hasher::new_derive_key("uno-table fingerprint");
        hasher
            .update(&self.start.seed.0)
            .update(saved::arrangement_text(&self.start.arrangement).as_bytes());
        hasher.finalize().to_hex()[..32].to_owned()
    }

    /// A seed for a computer player's next choices. The deck cannot be worked out from it.
    pub fn dice_seed(&self, seat: Seat) -> u64 {
        // Not the revision, or a take-back would give the same move another answer.
        let moves = self.history.standing_revisions().count() - 1;
        let mut hasher = blake3::Hasher::new_derive_key("uno-table dice");
        hasher
            .update(&self.start.seed.0)
            .update(format!("{moves} {}", seat.index()).as_bytes());
        let mut bytes = [0; 8];
        hasher.finalize_xof().fill(&mut bytes);
        u64::from_le_bytes(bytes)
    }

    /// The copy that may leave this machine. A referee's secrets stay behind.
    pub fn for_export(&self, name: &str) -> Self {
        let mut copy = Self {
            name: name.to_owned(),
            ..self.clone()
        };
        if copy.mail.take().is_some() {
            copy.passwords.fill(Password::default());
        }
        copy
    }
}

/// `N` random bytes, in hexadecimal.
fn random_hex<const N: usize>() -> String {
    hex::encode(crate::entropy::bytes::<N>())
}

/// How a seat is saved: as its number.
mod seat_number {
    use serde::de::{Deserialize, Deserializer, Error};

    use crate::game::Seat;

    pub fn serialize<S: serde::Serializer>(seat: &Seat, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(seat.index() as u64)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Seat, D::Error> {
        Seat::new(usize::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("no such seat"))
    }
}
