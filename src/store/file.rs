//! One game's file: reading it, and replacing it so that it is always whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::access::{self, Access};
use super::{Lock, MAX_FILE, codec, disk, io_problem, trouble};
use crate::game::Seat;
use crate::hint::{Suggestion, Target};
use crate::platform::Platform;
use crate::problem::{Code, Problem, Result};
use crate::record::Record;
use crate::text::{inert, read_at_most};

const LOCK_PATIENCE: Duration = Duration::from_secs(10);
pub(super) const BACKUPS: &str = "backups";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFile {
    /// What this user calls the game.
    name: String,
    /// Absolute, and past any symlink, so that all who reach the game share one lock.
    path: PathBuf,
    /// The path as it was given.
    pub(super) entrance: PathBuf,
    /// Whether it was reached by its name, in the data directory.
    is_named: bool,
}

/// The name without its `.json`, in any letter case, if it has one.
pub fn without_extension(name: &str) -> Option<&str> {
    name.rsplit_once('.')
        .filter(|(_, extension)| extension.eq_ignore_ascii_case("json"))
        .map(|(stem, _)| stem)
}

pub(super) fn stem(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    without_extension(&name).unwrap_or(&name).to_owned()
}

impl GameFile {
    pub fn at(entrance: &Path) -> Self {
        let entrance = std::path::absolute(entrance).unwrap_or_else(|_| entrance.to_owned());
        // A link to a game that is still to be made cannot be canonicalized.
        let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
        let path = disk::real_path(&entrance).unwrap_or_else(|_| {
            let target = std::iter::successors(Some(entrance.clone()), follow)
                .take(40)
                .last()
                .unwrap_or_default();
            let in_real_folder = || {
                Some(
                    disk::real_path(target.parent()?)
                        .ok()?
                        .join(target.file_name()?),
                )
            };
            in_real_folder().unwrap_or(target.clone())
        });
        Self {
            name: inert(&stem(&entrance)).into_owned(),
            path,
            entrance,
            is_named: false,
        }
    }

    /// For a path that [`Self::path`] once gave, which need not be looked up again.
    pub(super) fn at_real_path(path: &Path) -> Self {
        Self {
            name: inert(&stem(path)).into_owned(),
            path: path.to_owned(),
            entrance: path.to_owned(),
            is_named: false,
        }
    }

    pub(super) fn in_data_dir(entrance: &Path) -> Self {
        Self {
            is_named: true,
            ..Self::at(entrance)
        }
    }

    /// What `--game` takes to reach this file.
    pub fn reference(&self) -> String {
        if self.is_named {
            self.name.clone()
        } else {
            self.entrance.to_string_lossy().into_owned()
        }
    }

    /// The reference, in a form that cannot pass for an option where it stands alone.
    pub fn operand(&self) -> String {
        if self.name.starts_with('-') {
            self.entrance.to_string_lossy().into_owned()
        } else {
            self.reference()
        }
    }

    /// The same game, with its path looked up again.
    pub fn resolved(&self) -> Self {
        Self {
            is_named: self.is_named,
            ..Self::at(&self.entrance)
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// One that iCloud has offloaded exists too.
    pub fn exists(&self) -> bool {
        self.path.exists() || self.is_offloaded()
    }

    fn is_offloaded(&self) -> bool {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        self.folder().join(format!(".{name}.icloud")).exists()
    }

    fn offloaded(&self) -> Problem {
        let problem = Code::Io.because(
            format!(
                "The game \"{}\" is in iCloud, which has taken its file off this machine.",
                self.name
            ),
            format!(
                "Open {} in the Finder, and choose Download Now or Keep Downloaded.",
                self.folder().display()
            ),
        );
        Problem {
            transient: true,
            ..problem
        }
    }

    /// Whether other users may write to the file.
    pub fn is_shared(&self) -> bool {
        access::is_shared(&self.path) && access::is_shared(self.folder())
    }

    pub fn is_backup(&self) -> bool {
        self.folder().ends_with(BACKUPS)
    }

    /// Takes no lock and writes nothing.
    pub fn read(&self) -> Result<Vec<u8>> {
        let read = || match fs::metadata(&self.path)? {
            found if found.is_file() => {
                read_at_most(File::open(&self.path)?, MAX_FILE, found.len() as usize)
            }
            _ => Err(io::Error::new(
                ErrorKind::IsADirectory,
                "it is not a regular file",
            )),
        };
        disk::patiently(read).map_err(|error| match error.kind() {
            ErrorKind::NotFound if self.is_offloaded() => self.offloaded(),
            // Since macOS 14 such a file keeps its name, and this is how a read of it fails.
            ErrorKind::Deadlock => self.offloaded(),
            ErrorKind::NotFound => self.missing(),
            _ => io_problem("read", &self.path, &error),
        })
    }

    pub fn missing(&self) -> Problem {
        let start =
            Suggestion::uno_for(Target::Named(self.reference()), "new").args(["--players", "4"]);
        let mut problem = Code::NoGame.saying(format!(
            "There is no game \"{}\" in {}.",
            self.name,
            self.folder().display()
        ));
        let with_extension = self.path.with_added_extension("json");
        if with_extension.is_file() {
            let game = Target::Named(with_extension.to_string_lossy().into_owned());
            return problem.suggest(
                "A path needs its .json",
                Suggestion::uno_for(game, "status"),
            );
        }
        if let Some(backup) = self.newest_backup() {
            let restore = Suggestion::uno_for(Target::Named(self.reference()), "import")
                .args([backup.to_string_lossy()]);
            problem = problem.suggest("It was deleted, and has a backup. To restore it", restore);
        }
        problem
            .suggest(
                "List your games",
                Suggestion::uno_for(Target::None, "games"),
            )
            .suggest("Or start this one", start)
    }

    pub fn decode(&self, bytes: &[u8]) -> Result<Record> {
        match codec::decode(bytes, &self.path.to_string_lossy()) {
            Err(problem) if codec::has_git_conflict(bytes) => Err(self.with_git_recipe(problem)),
            decoded => decoded,
        }
    }

    fn with_git_recipe(&self, problem: Problem) -> Problem {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let git = || Suggestion::other("git").args(["-C", &self.folder().to_string_lossy()]);
        let theirs = git().args(["show", &format!(":3:./{name}")]);
        let settle =
            Suggestion::uno_for(Target::Named(self.reference()), "import").args(["-", "--settle"]);
        problem
            .without_hints()
            .suggest(
                "Settle it, then add and commit it",
                git().args(["checkout", "--ours", "--", &name]),
            )
            .suggest("", settle.reading(theirs))
    }

    pub fn load(&self) -> Result<Record> {
        self.decode(&self.read()?)
    }

    fn sidecar(&self, ending: &str) -> PathBuf {
        self.folder()
            .join(format!(".{}.{ending}", stem(&self.path)))
    }

    pub fn lock(&self) -> Result<Lock> {
        Lock::acquire(&self.sidecar("lock"), LOCK_PATIENCE)?.ok_or_else(|| {
            Code::Busy.because(
                format!(
                    "Another command has held {} for {} seconds.",
                    self.path.display(),
                    LOCK_PATIENCE.as_secs()
                ),
                "Try again. If it goes on, look for a uno process that is stopped.",
            )
        })
    }

    /// The right to send a seat its mail, unless another process is at it.
    pub fn try_lock_mail(&self, seat: Seat) -> Result<Option<Lock>> {
        Lock::acquire(
            &self.sidecar(&format!("mail-{}-lock", seat.index())),
            Duration::ZERO,
        )
    }

    /// Makes the folder, for this user alone, if it is not there.
    pub fn prepare(&self) -> Result<()> {
        access::create_private_dir(self.folder())
            .map_err(|error| io_problem("make the folder", self.folder(), &error))
    }

    /// Writes, syncs and renames. The rename commits, so a failure after it is only a warning.
    pub fn save(&self, _: &Lock, bytes: &[u8], private: bool) -> Result<Option<String>> {
        self.clear_temporary_files();
        self.replace(bytes, private)
            .map_err(|error| self.cannot("save", &error))?;
        let unsynced = disk::sync_folder(self.folder()).err();
        Ok(unsynced
            .map(|error| format!("The game is saved, but a power cut could undo it: {error}.")))
    }

    pub fn replace(&self, mut bytes: &[u8], private: bool) -> io::Result<()> {
        let old = fs::metadata(&self.path);
        let folder = fs::metadata(self.folder())?;
        let access = match &old {
            _ if private => Access::Private(old.as_ref().unwrap_or(&folder)),
            Ok(old) => Access::Like(old),
            Err(_) => Access::AsFolder(&folder),
        };
        let temporary = self.write_temporary(&mut bytes, access)?;
        disk::put_in_place(temporary, &self.path)
    }

    pub(super) fn cannot(&self, doing: &str, error: &io::Error) -> Problem {
        let problem = io_problem(doing, &self.path, error);
        match trouble::chmod(Platform::HERE, self.folder(), error) {
            Some((purpose, command)) => problem.suggest(purpose, command),
            None => problem,
        }
    }

    /// Dropbox skips names of this form. Syncthing does not, but they are gone within moments.
    pub(super) fn temporary_prefix(&self) -> String {
        format!(".~{}.", stem(&self.path))
    }

    pub(super) fn write_temporary(
        &self,
        content: &mut impl Read,
        access: Access<'_>,
    ) -> io::Result<tempfile::NamedTempFile> {
        let prefix = self.temporary_prefix();
        // Through `make_in`, errors come back without the temporary file's name in them.
        let mut temporary = tempfile::Builder::new()
            .prefix(&prefix)
            .suffix(".tmp")
            .make_in(self.folder(), access::create_private)?;
        access::grant(temporary.as_file(), access);
        io::copy(content, temporary.as_file_mut())?;
        disk::sync(temporary.as_file())?;
        Ok(temporary)
    }
}
