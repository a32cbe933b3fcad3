//! The one transaction behind every front end: lock, load, authorize, perform, let the computer
//! players move, save. It returns data, never a rendered view.

mod computers;
mod copies;
mod create;
mod delete;
mod game_list;
mod identity;
mod import;
mod login;
mod lost;

mod race;
mod report;
mod review_job;
mod settle;
mod stats;
#[cfg(test)]
mod tests;
mod transaction;
mod warnings;

use std::path::PathBuf;
use std::time::{Duration, Instant};

pub use computers::{ComputerMoves, let_computers_open};
use copies::Copies;
pub use game_list::{GameList, ListedGame};
pub use identity::Identity;
pub use import::{Import, ImportResult, Imported};
pub use login::{Actor, check_refereed};
pub use race::Race;
pub use report::report;
pub use review_job::ReviewJob;
pub use settle::Settlement;
pub use stats::{Career, Stats, WinCount};
use transaction::Effects;
pub use transaction::{Change, Transaction};

use crate::game::Seat;
use crate::hint::{Suggestion, Warning};
use crate::language::text;
use crate::problem::{Code, Problem, Result};
use crate::record::{LogItem, MovesSoFar, Record, Scene, SeenLog, Since, Time};
use crate::store::{self, GameFile, Lock, Siblings, User};

/// How many backups are read in search of an earlier game.
const RECENT_BACKUPS: usize = 20;

/// A change that is saved.
#[derive(Debug)]
pub struct Performed {
    /// What the log held before it.
    before: SeenLog,
    /// Whether it added to the history, which talk does not.
    pub has_moved: bool,
    /// Where the game before a rematch has gone.
    pub backup: Option<PathBuf>,
}

/// One game, as one user has it open. It holds no lock between changes.
#[derive(Clone)]
pub struct Session {
    file: GameFile,
    user: User,
    /// What the file holds, with all that harmless copies beside it add.
    record: Record,
    /// The file as it was last read or written.
    bytes: Vec<u8>,
    siblings: Siblings,
    copies: Copies,
    /// The warning that the game no longer holds what this user last saved.
    lost: Option<Warning>,
    warnings: Vec<Warning>,
    /// The revision that the game must be at for a player to change it.
    pub at: Option<usize>,
    /// How long the computer players may answer a change before it is saved.
    pub time_for_computers: Duration,
    /// Whether they stop at a [`Race`]. Whoever sets this has to let them go on.
    pub runs_races: bool,
}

impl Session {
    pub fn open(file: GameFile, user: User) -> Result<Self> {
        let reading = file.read_with_copies(Siblings::default())?;
        let mut session = Self::opened(file, user, reading.record, reading.bytes);
        session.siblings = reading.siblings;
        session.copies = Copies::take_in(&mut session.record, reading.copies, &session.file);
        session.notice_lost_moves();
        Ok(session)
    }

    /// Opens the file as it is, at no cost from its neighbours.
    pub fn open_alone(file: GameFile, user: User) -> Result<Self> {
        let bytes = file.read()?;
        let record = file.decode(&bytes)?;
        Ok(Self::opened(file, user, record, bytes))
    }

    fn opened(file: GameFile, user: User, record: Record, bytes: Vec<u8>) -> Self {
        let session = Self {
            bytes,
            ..Self::new(file, user, record)
        };
        if !session.file.is_backup() {
            session.name_old_login();
        }
        session
    }

    fn new(file: GameFile, user: User, record: Record) -> Self {
        Self {
            file,
            user,
            record,
            bytes: Vec::new(),
            siblings: Siblings::default(),
            copies: Copies::default(),
            lost: None,
            warnings: Vec::new(),
            at: None,
            time_for_computers: computers::BETWEEN_SAVES,
            runs_races: false,
        }
    }

    fn take_in_copies(&mut self) {
        let found = self.siblings.copies_of(&self.record);
        self.copies = Copies::take_in(&mut self.record, found, &self.file);
    }

    pub fn user(&self) -> &User {
        &self.user
    }

    pub fn file(&self) -> &GameFile {
        &self.file
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn scene(&self, viewer: Option<Seat>) -> Scene<'_> {
        let mut scene = self.record.scene(self.file.name(), viewer);
        scene.is_forked = !self.copies.forks.is_empty();
        scene
    }

    /// Reads the game again, and says whether anything happened. A rematch is followed. Any other
    /// game in its place is an error, since seats and moves would mean something else there.
    pub fn refresh(&mut self) -> Result<bool> {
        let mut siblings = self.siblings.clone();
        if !siblings.update(&self.file) && self.file.read()? == self.bytes {
            self.siblings = siblings;
            return Ok(false);
        }
        let reading = self.file.read_with_copies(siblings)?;
        let mut record = reading.record;
        if !record.starts_like(&self.record) {
            let message = format!(
                "The game \"{}\" has been replaced by a new one.",
                self.file.name()
            );
            return Err(Code::Stale
                .saying(message)
                .suggest("Look at the new one", Suggestion::uno("status")));
        }
        let copies = Copies::take_in(&mut record, reading.copies, &self.file);
        if !record.roster().continues(self.record.roster()) {
            let message =
                "Another copy has taken this game's place, and its latecomers are not the same.";
            return Err(Code::Stale
                .saying(message)
                .suggest("Look at it", Suggestion::uno("status")));
        }
        let earlier = std::mem::replace(&mut self.record, record);
        self.bytes = reading.bytes;
        self.siblings = reading.siblings;
        self.copies = copies;
        self.notice_lost_moves();
        Ok(earlier.id() != self.record.id()
            || earlier.history() != self.record.history()
            || earlier.recency() != self.record.recency())
    }

    /// Reads the game again for a change, which was not meant for its rematch.
    fn refresh_same_game(&mut self) -> Result<()> {
        let meant_for = self.record.id().to_owned();
        self.refresh()?;
        if self.record.id() != meant_for {
            return Err(Code::Stale
                .saying(text!("refusal-dealt-meanwhile"))
                .suggest(text!("refusal-look"), Suggestion::words("status")));
        }
        Ok(())
    }

    /// The games of this series before this one, newest first, as far as the newest backups hold them.
    pub fn earlier_games(&self) -> impl Iterator<Item = (PathBuf, Record)> {
        let is_earlier = |(_, other): &(_, Record)| {
            other.series_id() == self.record.series_id()
                && other.series_game() < self.record.series_game()
        };
        let backups = self.file.backups().into_iter().take(RECENT_BACKUPS);
        backups
            .filter_map(|path| GameFile::at(&path).load().ok().map(|record| (path, record)))
            .filter(is_earlier)
    }

    /// Why play cannot go on, if a copy beside the game holds a move that the game lacks.
    pub fn conflict(&self) -> Option<Problem> {
        self.copies.conflict(&self.file)
    }

    /// Files beside the game that do not stop play, but that everyone should know of.
    pub fn oddities(&self) -> &[Problem] {
        &self.copies.oddities
    }

    /// Runs `change` on the newest state of the game, under the lock, and saves what it did.
    /// If it or the save fails, the game is as it was.
    pub fn change<T>(
        &mut self,
        now: Time,
        change: impl FnOnce(&mut Transaction<'_>) -> Result<T>,
    ) -> Result<T> {
        let lock = self.file.lock()?;
        self.refresh_same_game()?;
        let mut transaction = Transaction {
            record: &mut self.record,
            now,
            file: &self.file,
            lock: &lock,
            at: self.at,
            copies: &self.copies,
            save_by: Instant::now() + self.time_for_computers,
            runs_races: self.runs_races,
            effects: Effects::default(),
        };
        let changed = change(&mut transaction);
        let effects = transaction.effects;
        let saved = changed.and_then(|value| self.commit(&lock, effects).map(|()| value));
        if saved.is_err() {
            self.record = self.file.decode(&self.bytes)?;
            self.take_in_copies();
        }
        saved
    }

    fn commit(&mut self, lock: &Lock, effects: Effects) -> Result<()> {
        if self.copies.file_is_superseded {
            self.file.back_up(lock, self.file.path())?;
        }
        // A copy that was taken in may have brought the newer format with it.
        let was_format_1 = store::is_format_1(&self.bytes) && self.copies.taken_in.is_empty();
        self.save(lock)?;
        self.warnings.extend(effects.warnings);
        if effects.moved
            && was_format_1
            && !store::is_format_1(&self.bytes)
            && self.record.computer_to_move().is_none()
            && self.is_played_apart()
        {
            self.warnings.push("This game now needs uno 1.1 or newer. A friend who has 1.0.0 must update to play on.".into());
        }
        if self.copies.has_earlier_game {
            self.warnings.push("The game before the rematch was still being changed elsewhere. It is in the backups.".into());
        }
        let obsolete = [&self.copies.taken_in[..], &effects.obsolete].concat();
        for path in &obsolete {
            if let Err(problem) = self.file.put_away(lock, path) {
                let warning = format!("{} Delete {} yourself.", problem.message, path.display());
                self.warnings.push(warning.into());
            }
        }
        if !obsolete.is_empty() {
            self.siblings.update(&self.file);
            self.take_in_copies();
        }
        if let Err(problem) = self.renew_last_saved(lock) {
            self.warnings.push(problem.message.into());
        }
        Ok(())
    }

    fn save(&mut self, lock: &Lock) -> Result<()> {
        let bytes = store::encode(&self.record)?;
        if bytes != self.bytes {
            let unsynced = self.file.save(lock, &bytes, self.record.is_refereed())?;
            self.warnings.extend(unsynced.map(Warning::from));
            self.bytes = bytes;
        }
        Ok(())
    }

    /// Makes one change, in a transaction of its own.
    pub fn perform(&mut self, change: Change<'_>, now: Time) -> Result<Performed> {
        self.perform_after(None, change, now)
    }

    /// With `seen`, the change is refused if the game has other moves than these.
    pub fn perform_after(
        &mut self,
        seen: Option<&MovesSoFar>,
        change: Change<'_>,
        now: Time,
    ) -> Result<Performed> {
        self.change(now, |transaction| {
            if seen.is_some_and(|seen| *seen != transaction.record.moves_so_far()) {
                return Err(
                    Code::Stale.because(text!("refusal-moved-on"), text!("refusal-moved-on-hint"))
                );
            }
            let before = transaction.record.seen_log();
            transaction.perform(change)?;
            Ok(Performed {
                before,
                has_moved: transaction.effects.moved,
                backup: transaction.effects.backup.take(),
            })
        })
    }

    /// A change and all that has followed it, as `viewer` may see it.
    pub fn story_of(&self, performed: &Performed, viewer: Option<Seat>) -> Vec<LogItem> {
        self.record.story(viewer, Since::Seen(&performed.before))
    }
}
