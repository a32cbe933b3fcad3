//! What becomes of the copies that a sync client leaves beside a game.

use std::path::{Path, PathBuf};

use crate::hint::{Suggestion, Target};
use crate::problem::{Code, Problem};
use crate::record::{Ancestry, Name, Note, Record};
use crate::store::{ConflictCopy, FoundCopies, GameFile};

#[derive(Clone, Default)]
pub struct Copies {
    /// Those that the game now has all of. The next change moves them to the backups.
    pub taken_in: Vec<PathBuf>,
    /// Those of a refereed game that add no move. They stay where they are.
    pub outdated: Vec<PathBuf>,
    /// Whether the game before a rematch was among them, or in the game's own file.
    pub has_earlier_game: bool,
    /// Whether the game's own file holds another game of the series than the one that stands.
    pub file_is_superseded: bool,
    /// Those that hold a move which the game lacks, and cannot follow on from it.
    pub forks: Vec<ConflictCopy>,
    /// Whether a referee keeps the game, or one of the forks. A merge would hand round or drop its secrets.
    pub involves_a_referee: bool,
    /// Those that do not stop play, but that everyone should know of.
    pub oddities: Vec<Problem>,
    /// Talk that was merged in behind moves which were made without it, and who said it.
    pub late_talk: Vec<(Name, Note)>,
}

impl Copies {
    /// Merges into `record` all that does not conflict with it.
    pub fn take_in(record: &mut Record, mut found: FoundCopies, file: &GameFile) -> Self {
        let mut copies = Self::default();
        let id_in_file = record.id().to_owned();
        // The best comes first, so that every machine ends up with the same game.
        found
            .copies
            .sort_by(|one, other| other.record.rank(&one.record));
        for copy in found.copies {
            copies.sort(record, copy, file);
        }
        if found.has_more {
            copies.oddities.push(Code::Io.because(
                "Some copies beside this game were not read: the limit is 100 copies, and 32 MiB in all.",
                "Each move puts away those that were taken in. Move any others to another folder.",
            ));
        }
        copies.file_is_superseded = record.id() != id_in_file;
        copies
    }

    fn sort(&mut self, record: &mut Record, copy: ConflictCopy, file: &GameFile) {
        if copy.record.series_id() != record.series_id() {
            return self.oddities.push(other_game(record, &copy, file));
        }
        let ancestry = record.ancestry(&copy.record);
        let adds_moves = matches!(
            ancestry,
            Ancestry::Ahead | Ancestry::Forked { .. } | Ancestry::LaterGame
        );
        if !record.starts_like(&copy.record) || adds_moves && copy.record.verify().is_err() {
            let message = format!(
                "A copy of this game does not replay under the rules, and is ignored: {}.",
                copy.path.display()
            );
            return self.oddities.push(
                Code::DamagedGame
                    .saying(message)
                    .suggest("To put it away", delete(&copy.path)),
            );
        }
        // A referee's game has one true copy, so nothing is ever taken into it.
        let is_refereed = record.is_refereed() || copy.record.is_refereed();
        if is_refereed && !adds_moves {
            return self.outdated.push(copy.path);
        }
        if is_refereed || would_lose_a_move(record, &copy.record, ancestry) {
            self.involves_a_referee |= is_refereed;
            return self.forks.push(copy);
        }
        self.has_earlier_game |= matches!(ancestry, Ancestry::EarlierGame | Ancestry::LaterGame);
        if ancestry == (Ancestry::Forked { at: 0 }) {
            self.oddities.push(Code::Diverged.because(
                "Two rematches were dealt at once, and only one of them stands.",
                "Your cards may differ from those that you saw. No move was lost.",
            ));
        }
        let late = record.talk_overtaken(&copy.record);
        record.merge(&copy.record);
        let with_name = |note: Note| (record.roster().name(note.seat).clone(), note);
        self.late_talk.extend(late.into_iter().map(with_name));
        self.taken_in.push(copy.path);
    }

    /// Why play cannot go on.
    pub fn conflict(&self, file: &GameFile) -> Option<Problem> {
        let copy = &self.forks.first()?.path;
        let message = format!(
            "A second copy of this game holds a move that this one lacks: {}.",
            copy.display()
        );
        let problem = Code::Diverged.saying(message);
        if self.involves_a_referee {
            return Some(problem.suggest(
                "A referee takes no copy in. Put it away, and play goes on",
                delete(copy),
            ));
        }
        let settle =
            Suggestion::uno_for(Target::Named(file.reference()), "import").args(["--settle"]);
        Some(problem.suggest("Settle it, and play goes on", settle))
    }
}

/// Of two rematches that were dealt at once, one can go if no person has moved in it, and all its
/// people have a seat in the other.
pub fn would_lose_a_move(ours: &Record, theirs: &Record, ancestry: Ancestry) -> bool {
    match ancestry {
        Ancestry::Forked { at: 0 } => {
            let (winner, loser) = if ours.rank(theirs).is_lt() {
                (theirs, ours)
            } else {
                (ours, theirs)
            };
            !loser.people_who_moved(0).is_empty() || !loser.people_missing_from(winner).is_empty()
        }
        Ancestry::Forked { .. } => true,
        _ => false,
    }
}

/// Clocks may disagree, so both ways out are given.
fn other_game(record: &Record, copy: &ConflictCopy, file: &GameFile) -> Problem {
    let path = copy.path.display();
    let restore = Suggestion::uno_for(Target::Named(file.reference()), "import")
        .args([&copy.path.to_string_lossy(), "--force"]);
    if copy.record.dealt_at() >= record.dealt_at() {
        let message = format!(
            "A newer game of this name was set aside, and this is the old one. The newer is {path}."
        );
        Code::GameExists
            .saying(message)
            .suggest("To restore it", restore)
            .suggest("Or to put it away", delete(&copy.path))
    } else {
        let message =
            format!("An older game of this name was changed elsewhere, and set aside: {path}.");
        Code::GameExists
            .saying(message)
            .suggest("To put it away", delete(&copy.path))
            .suggest("Or to go back to it", restore)
    }
}

fn delete(copy: &Path) -> Suggestion {
    Suggestion::uno_for(Target::None, "delete").args([copy.to_string_lossy()])
}
