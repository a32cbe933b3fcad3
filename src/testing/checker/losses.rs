//! No move or remark is gone without a report and a backup.

use std::rc::Rc;

use super::machine::Answer;
use super::world::World;
use crate::record::{Ancestry, EntryKind, Record};

/// A move or a remark that a user made.
pub struct Contribution {
    /// The game just after it.
    record: Record,
    /// Without one, it is the moves.
    remark: Option<String>,
    is_reported: bool,
}

fn has_moves_of(record: &Record, other: &Record) -> bool {
    matches!(record.ancestry(other), Ancestry::Same | Ancestry::Behind)
}

fn remarks(record: &Record) -> impl Iterator<Item = &String> {
    let texts = record.notes().iter().map(|note| &note.text);
    texts.filter(|text| text.starts_with("remark"))
}

impl Contribution {
    fn is_in(&self, record: &Record) -> bool {
        match &self.remark {
            Some(text) => remarks(record).any(|remark| remark == text),
            None => has_moves_of(record, &self.record),
        }
    }
}

pub fn is_report(answer: &Answer) -> bool {
    let mut warnings = answer.errors.split("warning: ").skip(1);
    let is_about_copies = |warning: &str| {
        ["copy", "copies", "rematch"]
            .iter()
            .any(|word| warning.contains(word))
    };
    answer.json["import"]["result"] == "settled" || warnings.any(is_about_copies)
}

impl World {
    pub fn note_contributions(&mut self, at: usize, before: &Record, after: &Record) {
        let new_remarks = remarks(after).filter(|text| !remarks(before).any(|old| old == *text));
        let mut entries = after.history().from(before.history().len());
        let has_moved = after.id() == before.id()
            && entries.next().is_some_and(|(_, entry)| {
                let is_move = matches!(entry.kind, EntryKind::Move(_) | EntryKind::Join { .. });
                is_move && before.roster().people().contains(entry.seat)
            });
        let contributions = new_remarks
            .cloned()
            .map(Some)
            .chain(has_moved.then_some(None));
        self.machines[at]
            .contributions
            .extend(contributions.map(|remark| Contribution {
                record: after.clone(),
                remark,
                is_reported: false,
            }));
    }

    /// What this user did is in the game, or else they were told, and it is in some file of theirs.
    pub fn check_losses(&mut self, at: usize) {
        let copies = self.all_copies(at);
        let game = self.machines[at].record();
        // Until a fork is settled, neither side of it has gone.
        if self.machines[at].session().conflict().is_some() {
            return;
        }
        for made in &mut self.machines[at].contributions {
            if made.is_in(&game) {
                continue;
            }
            let what = made.remark.clone();
            let what = what.unwrap_or_else(|| format!("move {}", made.record.revision()));
            assert!(
                copies.iter().any(|copy| made.is_in(copy)),
                "{what} is in no file"
            );
            // That the game before a rematch has gone to the backups needs no saying.
            if made.record.series_game() >= game.series_game() && !made.is_reported {
                assert!(self.has_reported, "{what} went without a word");
                made.is_reported = true;
                self.coverage.reach("a move was lost and reported");
            }
        }
    }

    /// The game's file and the copies beside it.
    pub fn files_at_stake(&mut self, at: usize) -> Vec<Rc<Record>> {
        self.copies.in_folder(self.machines[at].folder())
    }

    /// No command removes the last file that holds a move or a remark, whoever made it.
    pub fn check_nothing_vanished(&mut self, at: usize, before: &[Rc<Record>]) {
        let copies = self.all_copies(at);
        for old in before {
            assert!(
                copies.iter().any(|copy| has_moves_of(copy, old)),
                "a command destroyed moves"
            );
            for text in remarks(old) {
                let is_kept = copies
                    .iter()
                    .any(|copy| remarks(copy).any(|kept| kept == text));
                assert!(is_kept, "a command destroyed {text}");
            }
        }
    }
}
