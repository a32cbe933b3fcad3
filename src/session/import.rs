//! Taking in a copy of a game from elsewhere. Whatever it holds, the local game is not lost.

use std::path::Path;

use super::copies::would_lose_a_move;
use super::transaction::check_ending_sent;
use super::{Session, Settlement, Transaction};
use crate::hint::{Suggestion, Target};
use crate::problem::{Code, Problem, Result};
use crate::record::{Ancestry, Record, SeenLog, Time};
use crate::store::{DataDir, GameFile, User};
use crate::text::count;

pub struct Import<'a> {
    pub incoming: Record,
    /// What errors call the copy.
    pub source: &'a str,
    /// The file that it was read from.
    pub source_path: Option<&'a Path>,
    /// The game that the user named.
    pub target: Option<GameFile>,
    pub settle: bool,
    /// Whether a different game in the target may be replaced.
    pub force: bool,
}

pub struct Imported {
    pub session: Session,
    /// What the log held already, unless the game is new here.
    pub known: Option<SeenLog>,
    pub outcome: ImportResult,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ImportResult {
    New,
    Same,
    /// New moves, talk or passwords were taken in.
    Updated,
    /// One for each copy that lost.
    Settled(Vec<Settlement>),
}

impl Imported {
    /// For a game that was `earlier` until just now.
    pub(super) fn after(mut session: Session, earlier: &Record, outcome: ImportResult) -> Self {
        // Moves that have just been brought back are no longer lost.
        session.notice_lost_moves();
        let mut first_new = earlier.history().len();
        if let ImportResult::Settled(settlements) = &outcome {
            let dropped = settlements
                .iter()
                .flat_map(|settlement| &settlement.dropped);
            first_new = dropped
                .map(|&(revision, _)| revision)
                .fold(first_new, usize::min);
        }
        Self {
            session,
            known: Some(earlier.seen_log().before(first_new)),
            outcome,
        }
    }
}

impl Import<'_> {
    pub fn run(mut self, data_dir: &DataDir, user: User, now: Time) -> Result<Imported> {
        self.incoming.verify().map_err(|flaw| self.forged(&flaw))?;
        check_not_refereed(&self.incoming)?;
        self.incoming = self.incoming.for_export(&self.incoming.name);

        let file = self.destination(data_dir, &user)?;
        if let Some(session) = Session::create_if_missing(&file, &user, &self.incoming)? {
            return Ok(Imported {
                session,
                known: None,
                outcome: ImportResult::New,
            });
        }
        if self.force
            && file
                .load()
                .is_ok_and(|local| local.series_id() != self.incoming.series_id())
        {
            return self.replace(file, user, now);
        }
        let reference = file.reference();
        self.update(Session::open(file, user)?, now)
            .map_err(|problem| problem.in_game(&reference))
    }

    fn replace(&self, file: GameFile, user: User, now: Time) -> Result<Imported> {
        check_not_refereed(&file.load()?)?;
        let record = self.incoming.for_export(file.name());
        let (mut session, backup) = Session::create(file, user, record, true)?;
        // A copy beside the game that this came from goes to the backups with the next change.
        session.change(now, |transaction| {
            let kept = backup
                .map(|path| format!("The game that had this name is now {}.", path.display()));
            transaction.effects.warnings.extend(kept.map(Into::into));
            Ok(())
        })?;
        Ok(Imported {
            session,
            known: None,
            outcome: ImportResult::New,
        })
    }

    fn destination(&self, data_dir: &DataDir, user: &User) -> Result<GameFile> {
        if let Some(file) = &self.target {
            return Ok(file.clone());
        }
        match self.local_copy(data_dir, user)? {
            Some(file) => Ok(file),
            None => self.unused_file(data_dir),
        }
    }

    /// A file for a game that is new here. An unreadable one of its name may be this very game,
    /// and making another would leave the players behind who share that one.
    fn unused_file(&self, data_dir: &DataDir) -> Result<GameFile> {
        if let Some(file) = data_dir.file_named_by(&self.incoming)
            && let Err(
                problem @ Problem {
                    code: Code::DamagedGame,
                    ..
                },
            ) = file.load()
        {
            let delete = Suggestion::uno_for(Target::None, "delete").args([file.operand()]);
            return Err(problem.suggest(
                "Or import under another name with --game, or clear the way",
                delete,
            ));
        }
        // A file of its name that is still to be downloaded may be this game too.
        if let Some(Err(
            problem @ Problem {
                transient: true, ..
            },
        )) = data_dir
            .file_named_by(&self.incoming)
            .map(|file| file.load())
        {
            return Err(problem);
        }
        Ok(data_dir.unused_file(&self.incoming.name))
    }

    fn forged(&self, flaw: &str) -> Problem {
        let message = format!(
            "The game in {} does not replay under the rules: {flaw}.",
            self.source
        );
        Code::DamagedGame.because(
            message,
            "Your own game is unchanged. Ask the sender to verify theirs.",
        )
    }

    /// The game with the same id: the current one, one in the data directory, or one that this user has
    /// elsewhere. The source counts only if it is such a game in its own right and there is no other, and
    /// a backup never does.
    fn local_copy(&self, data_dir: &DataDir, user: &User) -> Result<Option<GameFile>> {
        let source = self.source_path.map(GameFile::at);
        let is_source = |file: &GameFile| {
            source
                .as_ref()
                .is_some_and(|source| source.path() == file.path())
        };
        let current = user
            .current(data_dir)
            .ok()
            .filter(|file| !file.is_backup())
            .map(|file| (file.clone(), file.load()));
        let places = user.places().into_iter();
        let elsewhere = places
            .filter(|place| place.series == self.incoming.series_id())
            .map(|place| (place.file(), place.file().load()));
        let same_game = current
            .into_iter()
            .chain(data_dir.games()?)
            .chain(elsewhere)
            .filter(|(_, loaded)| {
                loaded
                    .as_ref()
                    .is_ok_and(|record| record.series_id() == self.incoming.series_id())
            });
        let (sources, others): (Vec<_>, Vec<_>) =
            same_game.map(|(file, _)| file).partition(is_source);
        Ok(others
            .into_iter()
            .chain(
                sources
                    .into_iter()
                    .filter(|file| file.name() == self.incoming.name),
            )
            .next())
    }

    fn update(&self, mut session: Session, now: Time) -> Result<Imported> {
        let (earlier, outcome) = session.change(now, |transaction| {
            let earlier = transaction.record.clone();
            let outcome = self.merge(transaction, &earlier)?;
            Ok((earlier, outcome))
        })?;
        Ok(Imported::after(session, &earlier, outcome))
    }

    fn merge(&self, transaction: &mut Transaction<'_>, local: &Record) -> Result<ImportResult> {
        if local.series_id() != self.incoming.series_id() {
            let message = format!(
                "\"{}\" is a different game from the one in {}.",
                transaction.file.name(),
                self.source
            );
            return Err(Code::GameExists.because(
                message,
                "Name another with -g, or leave that out. With --force it goes to the backups.",
            ));
        }
        check_not_refereed(local)?;
        if !local.starts_like(&self.incoming) {
            return Err(self.forged("its players, rules or deal differ from yours"));
        }

        let ancestry = local.ancestry(&self.incoming);
        if !matches!(ancestry, Ancestry::Forked { .. }) {
            transaction.record.merge(&self.incoming);
        }
        match ancestry {
            // Talk that was written offline.
            Ancestry::Behind if transaction.record != local => Ok(ImportResult::Updated),
            Ancestry::Behind => {
                Err(self.behind(&count(local.revision() - self.incoming.revision(), "move")))
            }
            Ancestry::EarlierGame => Err(self.behind(&count(
                (local.series_game() - self.incoming.series_game()) as usize,
                "game",
            ))),
            Ancestry::LaterGame => {
                check_ending_sent(local)?;
                let backup = transaction.file.back_up_record(transaction.lock, local)?;
                if !local.is_over() {
                    let warning = format!(
                        "This is a rematch. Your copy of the game before it was not finished, and is kept: {}",
                        backup.display()
                    );
                    transaction.effects.warnings.push(warning.into());
                }
                Ok(ImportResult::Updated)
            }
            Ancestry::Forked { at }
                if self.settle || !would_lose_a_move(local, &self.incoming, ancestry) =>
            {
                self.settle(transaction, at)
            }
            Ancestry::Forked { at } => Err(self.forked(local, at)),
            _ if transaction.record == local => Ok(ImportResult::Same),
            Ancestry::Same | Ancestry::Ahead => Ok(ImportResult::Updated),
        }
    }

    fn settle(&self, transaction: &mut Transaction<'_>, fork: usize) -> Result<ImportResult> {
        let settlement = transaction.settle(&self.incoming, fork)?;
        // Left in place, the copy that was settled would stop play for ever.
        for copy in &transaction.copies.forks {
            if matches!(
                self.incoming.ancestry(&copy.record),
                Ancestry::Same | Ancestry::Behind
            ) {
                transaction.record.merge(&copy.record);
                transaction.effects.obsolete.push(copy.path.clone());
            }
        }
        Ok(ImportResult::Settled(vec![settlement]))
    }

    fn behind(&self, missing: &str) -> Problem {
        Code::OlderCopy
            .saying(format!(
                "The game in {} is {missing} behind yours.",
                self.source
            ))
            .suggest(
                "Yours is unchanged. Send it to the others",
                Suggestion::uno("export"),
            )
    }

    fn forked(&self, local: &Record, at: usize) -> Problem {
        let side = |record: &Record| {
            let first = record
                .history()
                .get(at)
                .map(|entry| record.describe(&entry))
                .unwrap_or_default();
            format!("{first} ({} in all)", count(record.revision(), "move"))
        };
        let ours = side(local);
        let theirs = side(&self.incoming);
        Code::Diverged.because(
            format!("The two copies differ from move {at}. Yours has {ours}; the other has {theirs}."),
            "Import it again with --settle. The longer history wins, and the other goes to the backups.",
        )
    }
}

fn check_not_refereed(record: &Record) -> Result<()> {
    if record.is_refereed() && !record.is_over() {
        return Err(Code::Refereed.because(
            "A refereed game takes no imports until it is over.",
            "Moves reach it by mail or SSH.",
        ));
    }
    Ok(())
}
