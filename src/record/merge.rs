//! Two copies of one game: how they are related, and which one stands.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::{Entry, EntryKind, Name, Note, Record};
use crate::game::{Event, MIN_PLAYERS, Seat, Seats};

/// How another copy's moves relate to this one's. Times and talk do not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ancestry {
    Same,
    Ahead,
    Behind,
    /// They first differ in this move.
    Forked {
        at: usize,
    },
    /// It is a rematch that came after this game.
    LaterGame,
    EarlierGame,
}

impl Record {
    /// `Alice: play Red 5`.
    pub fn describe(&self, entry: &Entry) -> String {
        let mut spelling = self.spelling();
        // The cards may have been turned over since.
        spelling.cards.side = entry
            .events
            .iter()
            .find_map(|event| match *event {
                Event::Chose { side, .. } => Some(side),
                Event::Challenged { card, .. } => Some(card.side()),
                _ => None,
            })
            .unwrap_or_default();
        let kind = match entry.kind {
            EntryKind::Move(action) => spelling.spell(action),
            EntryKind::Deal => "deal".to_owned(),
            EntryKind::Timeout => "timeout".to_owned(),
            EntryKind::Undo { .. } => "undo".to_owned(),
            EntryKind::Away(_) => "away".to_owned(),
            EntryKind::Join { .. } => "join".to_owned(),
            EntryKind::Back => "back".to_owned(),
        };
        format!("{}: {kind}", self.roster().name(entry.seat))
    }

    /// Whether both began with the same players, rules and cards. Of two games of a series, only
    /// the first two players are sure to be the same, since any others may be latecomers.
    pub fn starts_like(&self, other: &Self) -> bool {
        if self.id == other.id {
            return self.start == other.start;
        }
        self.series_id() == other.series_id()
            && self.start.roster.first(MIN_PLAYERS) == other.start.roster.first(MIN_PLAYERS)
    }

    /// For another copy of this game, or another game of its series.
    pub fn ancestry(&self, other: &Self) -> Ancestry {
        match other.series_game().cmp(&self.series_game()) {
            Ordering::Less => return Ancestry::EarlierGame,
            Ordering::Greater => return Ancestry::LaterGame,
            // Two rematches that were dealt at once.
            Ordering::Equal if self.id != other.id => return Ancestry::Forked { at: 0 },
            Ordering::Equal => {}
        }
        let mut pairs = self.history.moves().zip(other.history.moves());
        if let Some(at) = pairs.position(|(ours, theirs)| ours != theirs) {
            return Ancestry::Forked { at };
        }
        match other.history.len().cmp(&self.history.len()) {
            Ordering::Less => Ancestry::Behind,
            Ordering::Equal => Ancestry::Same,
            Ordering::Greater => Ancestry::Ahead,
        }
    }

    /// Whether `other` is this game at this point or an earlier one, with no talk that this lacks.
    pub fn has_all_of(&self, other: &Self) -> bool {
        self.id == other.id
            && matches!(self.ancestry(other), Ancestry::Same | Ancestry::Behind)
            && other.notes_missing_from(self).next().is_none()
    }

    /// Orders copies by nothing that a clock or talk could change, so that every machine picks the
    /// same greatest one. A move outranks a take-back that did not know of it.
    pub fn rank(&self, other: &Self) -> Ordering {
        let progress = |record: &Self| {
            let history = &record.history;
            (record.series_game(), history.weight(), history.len())
        };
        progress(self)
            .cmp(&progress(other))
            .then_with(|| other.history.moves().cmp(self.history.moves()))
            .then_with(|| other.id.cmp(&self.id))
    }

    /// Takes the moves of `other` if it outranks this copy, and its passwords in any case. Talk
    /// is taken too, except from one game of a series into another.
    pub fn merge(&mut self, other: &Self) {
        let own;
        let loser = if other.rank(self).is_gt() {
            own = std::mem::replace(self, other.clone());
            self.name.clone_from(&own.name);
            &own
        } else {
            other
        };
        // Different people may have joined the two, so a seat is found by its name.
        let roster = self.roster.clone();
        let seat_here = |seat| roster.find_person(loser.roster.name(seat).as_str());
        if loser.series_game() == self.series_game() {
            for note in &loser.notes {
                if let Some(seat) = seat_here(note.seat) {
                    let mut note = note.clone();
                    note.seat = seat;
                    self.notes.push(note);
                }
            }
            self.arrange_notes();
        }
        for (seat, theirs) in Seat::all().zip(&loser.passwords) {
            if let Some(seat) = seat_here(seat)
                && *theirs > self.passwords[seat.index()]
            {
                self.passwords[seat.index()].clone_from(theirs);
            }
        }
    }

    /// The talk of whichever copy is behind, which the other has moved on without.
    pub fn talk_overtaken(&self, other: &Self) -> Vec<Note> {
        let (ahead, behind) = match self.ancestry(other) {
            Ancestry::Behind => (self, other),
            Ancestry::Ahead => (other, self),
            _ => return Vec::new(),
        };
        let unheard = behind.notes_missing_from(ahead);
        unheard
            .filter(|note| note.kind.is_talk())
            .cloned()
            .collect()
    }

    fn notes_missing_from<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Note> {
        let known: HashSet<_> = other.notes.iter().map(Note::identity).collect();
        let notes = self.notes.iter();
        notes.filter(move |note| !known.contains(&note.identity()))
    }

    /// The people who have a seat here, and none in `other`.
    pub fn people_missing_from(&self, other: &Self) -> Vec<Name> {
        let names = self
            .roster
            .people()
            .iter()
            .map(|seat| self.roster.name(seat));
        names
            .filter(|name| other.roster.find_person(name.as_str()).is_none())
            .cloned()
            .collect()
    }

    /// The remarks that a merge could not take into `other`, each with the name of its speaker.
    pub fn talk_without_a_seat_in(&self, other: &Self) -> Vec<(Name, String)> {
        let missing = self.people_missing_from(other);
        let talk = self.notes.iter().filter(|note| note.kind.is_talk());
        talk.map(|note| (self.roster.name(note.seat).clone(), note.text.clone()))
            .filter(|(name, _)| missing.contains(name))
            .collect()
    }

    /// The people who joined, or made a move of their own, from revision `first` on. A move is their
    /// own unless they were away when it was made.
    pub fn people_who_moved(&self, first: usize) -> Seats {
        let mut present = self.roster.people();
        let mut moved = Seats::NONE;
        for (revision, Entry { seat, kind, .. }) in self.history.from(0) {
            match kind {
                EntryKind::Away(_) => present = present.without(seat),
                EntryKind::Back => present = present.with(seat),
                EntryKind::Move(_) | EntryKind::Join { .. } => {
                    if revision >= first && present.contains(seat) {
                        moved = moved.with(seat);
                    }
                }
                EntryKind::Deal | EntryKind::Timeout | EntryKind::Undo { .. } => {}
            }
        }
        moved
    }

    /// When anything last happened, and how much was said.
    pub fn recency(&self) -> (super::Time, usize) {
        (
            self.history
                .last(|_| true)
                .map_or(0, |(_, entry)| entry.time)
                .max(self.last_note_time()),
            self.notes.len(),
        )
    }
}
