//! What every list of games needs: which files are copies, and which may have one.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::file::stem;
use super::siblings::is_conflict_name;
use super::{DataDir, GameFile};
use crate::problem::Result;
use crate::record::Record;

/// The names of the games that a list holds so far, by folder and series.
#[derive(Default)]
pub struct Originals(HashMap<(PathBuf, String), Vec<String>>);

impl Originals {
    /// Whether a file is a game of its own, and no copy. Files must come by name: a copy's name
    /// starts with its original's, so the original then comes first.
    pub fn admit(&mut self, file: &GameFile, loaded: &Result<Record>) -> bool {
        let name = file.name();
        let Ok(record) = loaded else {
            return !is_conflict_name(name);
        };
        let earlier = self
            .0
            .entry((file.folder().to_owned(), record.series_id().to_owned()))
            .or_default();
        let is_copy = (is_conflict_name(name) && record.name != name)
            || earlier.iter().any(|original| name.starts_with(original))
            || DataDir::has_original_of(file, record);
        if !is_copy {
            earlier.push(name.to_owned());
        }
        !is_copy
    }
}

/// The names in some folders, each listed once however many games lie in it.

#[derive(Default)]
pub struct Listings(HashMap<PathBuf, Vec<String>>);

impl Listings {
    /// In order, without hidden files. A folder that cannot be listed has none.
    fn names(&mut self, folder: &Path) -> &[String] {
        self.0.entry(folder.to_owned()).or_insert_with(|| {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let mut names: Vec<_> = entries
                .filter_map(|entry| entry.file_name().into_string().ok())
                .filter(|name| !name.starts_with('.'))
                .collect();
            names.sort_unstable();
            names
        })
    }

    /// Whether any other file's name starts with this game's, as that of every copy does.
    pub fn may_have_copy(&mut self, file: &GameFile) -> bool {
        let stem = stem(file.path());
        if stem.starts_with('.') {
            return true;
        }
        let names = self.names(file.folder());
        let first = names.partition_point(|name| *name < stem);
        // The game's own file is one of them.
        names
            .get(first + 1)
            .is_some_and(|name| name.starts_with(&stem))
    }
}
