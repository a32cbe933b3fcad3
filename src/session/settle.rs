//! Ending a fork: the copy that ranks higher stands, and nothing of the other goes without a word.

use std::path::PathBuf;

use super::transaction::check_ending_sent;
use super::{ImportResult, Imported, Session, Transaction};
use crate::problem::Result;
use crate::record::{Ancestry, Name, Record, Time};

/// What went with a copy that lost.
#[derive(Debug, PartialEq, Eq)]
pub struct Settlement {
    pub local_stands: bool,
    /// The losing copy's own moves, each with its revision.
    pub dropped: Vec<(usize, String)>,
    /// The people who made them.
    pub move_again: Vec<Name>,
    /// The latecomers who had a seat in the losing copy alone.
    pub join_again: Vec<Name>,
    /// What those latecomers said.
    pub dropped_talk: Vec<(Name, String)>,
    pub backup: PathBuf,
}

impl Transaction<'_> {
    /// Merges in a copy whose moves differ from revision `fork` on.
    pub(super) fn settle(&mut self, other: &Record, fork: usize) -> Result<Settlement> {
        let local_stands = self.record.rank(other).is_gt();
        let (winner, loser) = if local_stands {
            (&*self.record, other)
        } else {
            check_ending_sent(self.record)?;
            (other, &*self.record)
        };
        let dropped = loser.history().from(fork);
        let movers = loser.people_who_moved(fork).iter();
        let settlement = Settlement {
            local_stands,
            dropped: dropped
                .map(|(revision, entry)| (revision, loser.describe(&entry)))
                .collect(),
            move_again: movers
                .map(|seat| loser.roster().name(seat).clone())
                .collect(),
            join_again: loser.people_missing_from(winner),
            dropped_talk: loser.talk_without_a_seat_in(winner),
            backup: self.file.back_up_record(self.lock, loser)?,
        };
        self.record.merge(other);
        self.effects.moved = true;
        Ok(settlement)
    }
}

impl Session {
    /// Settles the game with each copy beside it that has forked from it.
    pub fn settle_copies(mut self, now: Time) -> Result<Imported> {
        let (earlier, settlements) = self.change(now, |transaction| {
            let earlier = transaction.record.clone();
            let copies = transaction.copies;
            if copies.involves_a_referee {
                copies.conflict(transaction.file).map_or(Ok(()), Err)?;
            }
            let mut settlements = Vec::new();
            for copy in &copies.forks {
                match transaction.record.ancestry(&copy.record) {
                    Ancestry::Forked { at } => {
                        settlements.push(transaction.settle(&copy.record, at)?)
                    }
                    // It is an earlier state of a copy that has just won.
                    _ => transaction.record.merge(&copy.record),
                }
                transaction.effects.obsolete.push(copy.path.clone());
            }
            Ok((earlier, settlements))
        })?;
        let outcome = if settlements.is_empty() {
            ImportResult::Same
        } else {
            ImportResult::Settled(settlements)
        };
        Ok(Imported::after(self, &earlier, outcome))
    }
}
