//! The data directory, and the games in it.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{env, fs, iter};

use directories::ProjectDirs;

use super::file::{BACKUPS, without_extension};
use super::portable::windows_objection;
use super::siblings::{is_conflict_name, is_copy};
use super::{GameFile, io_problem};
use crate::platform::Platform;
use crate::problem::{Code, Result};
use crate::record::Record;
use crate::text::{inert, quoted};

const LONGEST_NAME: usize = 100;

#[derive(Clone, Debug)]
pub struct DataDir(PathBuf);

/// `$VARIABLE/uno`. `directories` honours these variables on Linux alone.
pub(super) fn xdg(variable: &str) -> Option<PathBuf> {
    env::var_os(variable)
        .map(PathBuf::from)
        .filter(|path| path.is_absolute())
        .map(|path| path.join("uno"))
}

pub(super) fn platform_dirs() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "uno")
}

fn check_name(platform: Platform, game: &str) -> Result<()> {
    let refuse = |hint: String| {
        let message = format!("{} cannot be the name of a game.", quoted(game));
        Err(Code::Usage.because(message, hint))
    };
    if game.trim().is_empty()
        || game.starts_with('.')
        || game.len() > LONGEST_NAME
        || inert(game) != game
    {
        return refuse(format!(
            "Use up to {LONGEST_NAME} bytes of plain text that do not start with a dot, or a path."
        ));
    }
    // There `a:b` would be a file on drive A, and `con` the keyboard.
    if platform == Platform::Windows
        && let Some(objection) = windows_objection(&format!("{game}.json"))
    {
        return refuse(format!("Windows {objection}. Use another name."));
    }
    Ok(())
}

impl DataDir {
    /// The given directory, or else this user's own.
    pub fn new(given: Option<&Path>) -> Result<Self> {
        let own = || xdg("XDG_DATA_HOME").or_else(|| Some(platform_dirs()?.data_dir().to_owned()));
        let path = given.map(Path::to_owned).or_else(own).ok_or_else(|| {
            Code::Io.because(
                "There is no home directory to keep games in.",
                "Name a folder with --data-dir or UNO_DATA_DIR.",
            )
        })?;
        Ok(Self(std::path::absolute(&path).unwrap_or(path)))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The folder that this one's replaced and deleted games go to.
    pub fn backups(&self) -> Self {
        Self(self.0.join(BACKUPS))
    }

    /// Whether `game` is a path, rather than a name in the data directory.
    pub fn is_path(game: &str) -> bool {
        game.contains(std::path::is_separator) || without_extension(game).is_some()
    }

    /// The file for a name or a path. It need not exist.
    pub fn file(&self, game: &str) -> Result<GameFile> {
        if Self::is_path(game) {
            return Ok(GameFile::at(Path::new(game)));
        }
        check_name(Platform::HERE, game)?;
        Ok(GameFile::in_data_dir(&self.0.join(format!("{game}.json"))))
    }

    /// An unused file under a name that came from elsewhere, cleaned so that it stays in the data directory.
    pub fn unused_file(&self, wanted: &str) -> GameFile {
        let parts = wanted
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|part| !part.is_empty());
        let mut name = parts.collect::<Vec<_>>().join("-");
        name.truncate(name.floor_char_boundary(LONGEST_NAME - 10));
        let name = if name.is_empty() { "imported" } else { &name };
        let numbered = (2_u64..).map(|number| format!("{name}-{number}"));
        iter::once(name.to_owned())
            .chain(numbered)
            .filter_map(|name| self.file(&name).ok())
            .find(|file| file.entrance.symlink_metadata().is_err() && !file.exists())
            .expect("a name with a number is allowed, and some number is free")
    }

    /// The file in this data directory under the name that is stored in a record.
    pub fn file_named_by(&self, record: &Record) -> Option<GameFile> {
        self.file(&record.name)
            .ok()
            .filter(|_| !Self::is_path(&record.name))
    }

    /// Whether `file` was copied from another game here.
    pub(super) fn has_original_of(file: &GameFile, record: &Record) -> bool {
        let original = Self(file.folder().to_owned())
            .file_named_by(record)
            .filter(|original| original.path() != file.path());
        original.is_some_and(|original| {
            original.load().map_or_else(
                |problem| problem.transient,
                |original| is_copy(file.name(), record, &original),
            )
        })
    }

    /// The name of every file that may be a game, offloaded ones too, in order.
    fn stems(&self) -> Result<Vec<String>> {
        let entries = match fs::read_dir(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(|error| io_problem("list", &self.0, &error))?,
        };
        let mut stems = Vec::new();
        for entry in entries.flatten() {
            let name = entry.file_name();
            let name = name.to_string_lossy();
            let offloaded = name
                .strip_prefix('.')
                .and_then(|name| name.strip_suffix(".icloud"));
            if let Some(stem) = offloaded.unwrap_or(&name).strip_suffix(".json")
                && !stem.is_empty()
                && !stem.starts_with('.')
                && entry
                    .file_type()
                    .is_ok_and(|kind| kind.is_file() || entry.path().is_file())
            {
                stems.push(stem.to_owned());
            }
        }
        stems.sort_unstable();
        stems.dedup();
        Ok(stems)
    }

    /// The games' names, from the listing alone. Only copies with a telling name are left out.
    pub fn names(&self) -> Result<Vec<String>> {
        let mut names = self.stems()?;
        names.retain(|name| !is_conflict_name(name));
        Ok(names)
    }

    /// Every file that may be a game, by name.
    pub fn files(&self) -> Result<Vec<GameFile>> {
        let file = |name| GameFile::in_data_dir(&self.0.join(format!("{name}.json")));
        Ok(self.stems()?.into_iter().map(file).collect())
    }

    /// Each game, by name, with what its file holds. Copies are left out.
    pub fn games(&self) -> Result<impl Iterator<Item = (GameFile, Result<Record>)> + use<>> {
        let mut originals = super::Originals::default();
        let loaded = self
            .files()?
            .into_iter()
            .map(|file| (file.clone(), file.load()));
        Ok(loaded.filter(move |(file, loaded)| originals.admit(file, loaded)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_windows_refuses_the_names_that_it_cannot_have() {
        for name in ["con", "what?", "a:b"] {
            let problem = check_name(Platform::Windows, name).unwrap_err();
            assert_eq!(problem.code, Code::Usage);
            assert!(check_name(Platform::MacOs, name).is_ok());
        }
        assert!(check_name(Platform::Windows, "con-2").is_ok());
    }
}
