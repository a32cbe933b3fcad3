//! What the log holds beside moves. Notes change no position, so copies of a game can merge them.

use serde::{Deserialize, Serialize};

use super::{Record, Time, random_hex};
use crate::game::Seat;
use crate::language::text;
use crate::problem::{Code, Result};

/// The most characters that a player can say at once.
pub const MAX_TALK: usize = 500;
/// Talk may fill this much of a game file, which leaves the rest for moves.
const ROOM_FOR_TALK: usize = 8 << 20;
/// What a note takes in the file beside its text, generously.
const NOTE_OVERHEAD: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoteKind {
    Said,
    Shouted,
    /// The text follows the player's name: `smiles at Bob`.
    Emoted,
    PasswordSet,
    PasswordReset,
    /// A referee took over. The seat means nothing.
    Refereed,
}

impl NoteKind {
    /// Whether the note holds a player's own words.
    pub fn is_talk(self) -> bool {
        matches!(self, Self::Said | Self::Shouted | Self::Emoted)
    }
}

/// Notes sort in the order in which they are told.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    /// The revision at which it was made.
    pub after: usize,
    pub time: Time,
    /// Tells apart two notes that are otherwise equal.
    id: String,
    #[serde(with = "super::seat_number")]
    pub seat: Seat,
    pub kind: NoteKind,
    /// Exactly as typed.
    pub text: String,
}

impl Note {
    /// What tells this note from all others, wherever a merge has put it.
    pub(super) fn identity(&self) -> (Time, &str, NoteKind, &str) {
        (self.time, &self.id, self.kind, &self.text)
    }
}

impl Record {
    #[cfg(test)]
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Puts the notes in order, each once, and each after a move that the game has. A note from a
    /// longer copy that lost goes to the end. Where two copies hold one note at different places,
    /// the earlier counts, so that all copies come to agree.
    pub(super) fn arrange_notes(&mut self) {
        let last = self.history.len().saturating_sub(1);
        for note in &mut self.notes {
            note.after = note.after.min(last);
        }
        self.notes
            .sort_by(|a, b| (a.identity(), a.after).cmp(&(b.identity(), b.after)));
        self.notes.dedup_by(|a, b| a.identity() == b.identity());
        self.notes.sort();
    }
    pub fn say(&mut self, seat: Seat, kind: NoteKind, text: &str, now: Time) -> Result<()> {
        let size = |text: &str| {
            NOTE_OVERHEAD
                + text
                    .bytes()
                    .map(|byte| if byte < b' ' { 6 } else { 2 })
                    .sum::<usize>()
        };
        if self
            .notes
            .iter()
            .map(|note| size(&note.text))
            .sum::<usize>()
            + size(text)
            > ROOM_FOR_TALK
        {
            return Err(
                Code::InvalidAction.because(text!("typed-no-room"), text!("typed-no-room-hint"))
            );
        }
        self.note(seat, kind, text, now);
        Ok(())
    }

    pub(super) fn note(&mut self, seat: Seat, kind: NoteKind, text: &str, now: Time) {
        // Later than the others, even if the clock has gone back, but not dragged along by a fast
        // one. A referee's letters find new talk by its date, so there it follows every note.
        let latest = if self.is_refereed() {
            self.last_note_time()
        } else {
            self.note_times(now).max().unwrap_or(0)
        };
        let time = now.max(latest.saturating_add(1));
        self.notes.push(Note {
            after: self.revision(),
            time,
            id: random_hex::<4>(),
            seat,
            kind,
            text: text.to_owned(),
        });
        self.notes.sort();
    }

    pub(super) fn last_note_time(&self) -> Time {
        self.notes.iter().map(|note| note.time).max().unwrap_or(0)
    }
}
