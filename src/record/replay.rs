//! Playing a history again from its deal: to check it, and to look at positions that are past.

use std::collections::{HashMap, HashSet};

use super::undo::MOST_UNDOS;
use super::{Entry, EntryKind, Record};
use crate::cards::Hand;
use crate::game::{Event, Game, Seat};

/// The most past states that are handed out at once.
const MOST_STATES: usize = 64;

/// A game that is dealt anew, and led through the entries of a history one at a time.
pub struct Replay<'a> {
    original: &'a Record,
    /// The game as far as it has been replayed. It has no notes.
    pub record: Record,
    /// The revisions that some take-back returns to.
    undo_targets: HashSet<usize>,
    /// The position at each of them that has been passed.
    positions: HashMap<usize, Game>,
}

/// What a round ended with, which everyone may see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundEnd {
    pub round: u32,
    /// What the others were left with.
    pub hands: Vec<(Seat, Hand)>,
    /// By seat.
    pub scores: Vec<Score>,
    /// The winner's partner, whose hand does not go into the score.
    pub partner: Option<Seat>,
    pub knocked_out: Vec<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub gained: u32,
    pub total: u32,
}

impl<'a> Replay<'a> {
    /// Errors here say what does not hold, and name no hidden card.
    pub fn new(original: &'a Record) -> Result<Self, String> {
        if original.history.undo_targets().count() > MOST_UNDOS {
            return Err("it has more take-backs than the limit of 10,000".to_owned());
        }
        let deal = original.history.get(0);
        let dealt = deal
            .and_then(|deal| Record::new(&original.name, original.start.clone(), deal.time).ok());
        let mut record = dealt
            .filter(|dealt| dealt.history.lines[0] == original.history.lines[0])
            .ok_or("the deal does not follow from the seed")?;
        record.id.clone_from(&original.id);
        Ok(Self {
            original,
            record,
            undo_targets: original.history.undo_targets().collect(),
            positions: HashMap::new(),
        })
    }

    pub fn advance_to(&mut self, revision: usize) -> Result<(), String> {
        while self.record.revision() < revision {
            self.step()?;
        }
        Ok(())
    }

    /// Replays the rest, which must lead to the game as it is.
    pub(super) fn finish(mut self) -> Result<(), String> {
        let original = self.original;
        self.advance_to(original.revision())?;
        if self.record.game != original.game || self.record.roster != original.roster {
            return Err(format!(
                "the position is not the one that move {} leads to",
                original.revision()
            ));
        }
        Ok(())
    }

    fn step(&mut self) -> Result<(), String> {
        let present = self.record.revision();
        if self.undo_targets.contains(&present) {
            self.positions.insert(present, self.record.game.clone());
        }
        let next = present + 1;
        let entry = self
            .original
            .history
            .get(next)
            .ok_or_else(|| format!("move {next} is unreadable"))?;
        let flaw = match self.repeat(&entry) {
            Err(flaw) => flaw,
            Ok(())
                if self.record.history.lines.get(next) == self.original.history.lines.get(next) =>
            {
                return Ok(());
            }
            Ok(()) => "it has another outcome".to_owned(),
        };
        Err(format!(
            "move {next} ({}) does not hold: {flaw}",
            self.original.describe(&entry)
        ))
    }

    fn repeat(&mut self, entry: &Entry) -> Result<(), String> {
        let Entry { time, seat, .. } = *entry;
        let record = &mut self.record;
        let is_seated = seat.index() < record.roster.len();
        if !is_seated && !matches!(entry.kind, EntryKind::Join { .. }) {
            return Err("that player had not joined yet".to_owned());
        }
        match entry.kind {
            EntryKind::Deal => return Err("the game was dealt already".to_owned()),
            EntryKind::Move(action) => drop(
                record
                    .apply(seat, action, time)
                    .map_err(|refusal| refusal.to_string())?,
            ),
            EntryKind::Timeout => drop(
                record
                    .enter_timeout(time)
                    .map_err(|_| "the turn was not overdue")?,
            ),
            EntryKind::Undo { .. } => {
                let target = record
                    .past_undo_target(seat)
                    .map_err(|_| "nothing could be taken back")?;
                let position = self
                    .positions
                    .get(&target)
                    .ok_or("it returns to another position")?;
                record.return_to(target, position.clone(), seat, time);
            }
            EntryKind::Away(level) => record
                .step_away(seat, level, time)
                .map_err(|problem| problem.message.to_string())?,
            EntryKind::Join { .. } => {
                let roster = &self.original.roster;
                record
                    .seat_latecomer(roster.name(seat).clone(), roster.level(seat), time)
                    .map_err(|problem| problem.message.to_string())?;
            }
            EntryKind::Back => record
                .come_back(seat, time)
                .map_err(|problem| problem.message.to_string())?,
        }
        Ok(())
    }

    /// The end of the round that entry `revision` won. The history does not hold the hands, since
    /// format 1 has no place for them.
    pub(super) fn round_end(&mut self, revision: usize) -> Option<RoundEnd> {
        self.advance_to(revision.checked_sub(1)?).ok()?;
        let entry = self.original.history.get(revision)?;
        let action = match entry.kind {
            EntryKind::Move(action) => Some(action),
            EntryKind::Timeout => None,
            _ => return None,
        };
        let winner = entry.events.iter().find_map(|event| match *event {
            Event::RoundWon { seat, .. } => Some(seat),
            _ => None,
        })?;
        let before = self.record.public();
        let end = self.record.game.end_of_round(entry.seat, action).ok()?;
        let hands = before
            .seats()
            .map(|seat| (seat, end.view(Some(seat)).hand()));
        // In a round for places, the hands are still secret.
        let plays_on = end.view(None).turn().is_some();
        let score = |seat| {
            let total = end.view(None).score(seat);
            Score {
                gained: total - before.score(seat),
                total,
            }
        };
        Some(RoundEnd {
            round: before.round(),
            hands: hands
                .filter(|&(seat, hand)| seat != winner && !hand.is_empty() && !plays_on)
                .collect(),
            scores: before.seats().map(score).collect(),
            partner: before.partner(winner),
            knocked_out: before
                .seats()
                .filter(|&seat| end.view(None).is_out(seat))
                .collect(),
        })
    }
}

impl Record {
    /// Replays the whole history. The error says what does not hold, and names no hidden card.
    pub fn verify(&self) -> Result<(), String> {
        Replay::new(self)?.finish()
    }

    /// The game as it was after each entry that follows `revision`, or after the newest of them.
    /// A history that does not replay gives none from there on.
    pub fn states_since(&self, revision: usize) -> Vec<Record> {
        let Ok(mut replay) = Replay::new(self) else {
            return Vec::new();
        };
        let first = revision.max(self.revision().saturating_sub(MOST_STATES)) + 1;
        let state = |revision| {
            replay
                .advance_to(revision)
                .ok()
                .map(|()| replay.record.clone())
        };
        (first..=self.revision()).map_while(state).collect()
    }
}
