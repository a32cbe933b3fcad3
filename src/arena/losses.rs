//! The first games that the first entrant lost, as ordinary games.

use crate::problem::Result;
use crate::record::{EntryKind, Record, Roster, Start};
use crate::render::misdeal_problem;

const MOST_LOSSES: usize = 20;

/// Lost games with their numbers. The lowest numbers are kept, whichever thread played them.
#[derive(Default)]
pub struct Losses(Vec<(u64, Record)>);

impl Losses {
    /// A thread's games come in rising order.
    pub fn note(&mut self, number: u64, record: Record) {
        if self.0.len() < MOST_LOSSES {
            self.0.push((number, record));
        }
    }

    pub fn add(&mut self, other: Self) {
        self.0.extend(other.0);
        self.0.sort_by_key(|&(number, _)| number);
        self.0.truncate(MOST_LOSSES);
    }

    /// Each with a name that no run from another seed gives.
    pub fn games(&self, seed: u64) -> impl Iterator<Item = Result<Record>> {
        let name = move |number| format!("seed-{seed}-game-{number}");
        self.0
            .iter()
            .map(move |(number, record)| among_people(record, &name(number)))
    }
}

/// The same game with a person in each seat, since only a person's hand is shown or reviewed.
fn among_people(played: &Record, name: &str) -> Result<Record> {
    let mut roster = Roster::default();
    for (_, member) in played.roster().iter() {
        roster.add(member.name.clone(), None)?;
    }
    let start = Start {
        roster,
        ..played.start().clone()
    };
    let dealt_at = played.dealt_at().unwrap_or_default();
    let mut record = Record::new(name, start, dealt_at).map_err(misdeal_problem)?;
    for (_, entry) in played.history().from(1) {
        if let EntryKind::Move(action) = entry.kind {
            let made = record.apply(entry.seat, action, entry.time);
            made.expect("the same deal allows the same moves");
        }
    }
    Ok(record)
}
