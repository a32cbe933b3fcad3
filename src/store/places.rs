//! Where a user's games live, and the clearing of what is remembered of those that are gone.
//!
//! Each place is a small file of its own, so that commands need no lock to add one, and a move needs
//! only to see that its game's is there.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::user::{read_state, slot};
use super::{GameFile, User};
use crate::record::{Record, Time};

const PLACES: &str = "places";
/// How long a game may be away, as while a sync client or git replaces it, before it is forgotten.
const GRACE: Time = 24 * 60 * 60 * 1000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Place {
    path: PathBuf,
    /// The series' id again. Release 1.1.0 kept a place for each game of a series, under that game's id.
    pub id: String,
    pub series: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    missed_since: Option<Time>,
}

impl Place {
    pub fn new(file: &GameFile, series: &str) -> Self {
        Self {
            path: file.path().to_owned(),
            id: series.to_owned(),
            series: series.to_owned(),
            missed_since: None,
        }
    }

    pub fn file(&self) -> GameFile {
        GameFile::at_real_path(&self.path)
    }

    /// Whether the folder is there to show that the file is not. A drive that is not mounted leaves
    /// no folder or an empty one, while a game that is removed leaves its lock file.
    pub fn is_vacated(&self) -> bool {
        let file = self.file();
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let offloaded = file.folder().join(format!(".{name}.icloud"));
        let has_files = fs::read_dir(file.folder()).is_ok_and(|mut files| files.next().is_some());
        has_files
            && matches!(self.path.try_exists(), Ok(false))
            && matches!(offloaded.try_exists(), Ok(false))
    }

    fn slot(&self) -> String {
        slot("game", &self.id, &self.path)
    }
}

// All this only serves to find games again, so no failure here is worth a warning.
impl User {
    fn shelf(&self) -> Self {
        self.subfolder(PLACES)
    }

    /// The folders that change when this user logs in or out, or takes up a game.
    pub fn folders(&self) -> Vec<PathBuf> {
        let own = self.folder().into_iter();
        own.flat_map(|own| [own.to_owned(), own.join(PLACES)])
            .collect()
    }

    pub fn places(&self) -> Vec<Place> {
        let Ok(Ok(entries)) = self.shelf().folder().map(fs::read_dir) else {
            return Vec::new();
        };
        entries
            .flatten()
            .filter_map(|entry| serde_json::from_str(&read_state(&entry.path())?).ok())
            .collect()
    }

    /// Writes only the first time.
    pub fn note_place(&self, file: &GameFile, record: &Record) {
        let place = Place::new(file, record.series_id());
        let is_known = |folder: &std::path::Path| folder.join(place.slot()).exists();
        if !file.is_backup() && !self.shelf().folder().is_ok_and(is_known) {
            self.keep_place(&place);
        }
    }

    pub fn keep_place(&self, place: &Place) {
        if let Ok(content) = serde_json::to_string(place) {
            let _ = self.shelf().write(&place.slot(), Some(&content));
        }
    }

    /// Notes that a game is in its place.
    pub fn find_again(&self, place: &Place) {
        if place.missed_since.is_some() {
            self.keep_place(&Place {
                missed_since: None,
                ..place.clone()
            });
        }
    }

    /// Notes that a game has left its place, and says whether that was long enough ago to forget it.
    pub fn miss(&self, place: &Place, now: Time) -> bool {
        if let Some(since) = place.missed_since {
            return now.saturating_sub(since) >= GRACE;
        }
        self.keep_place(&Place {
            missed_since: Some(now),
            ..place.clone()
        });
        false
    }

    pub fn forget_place(&self, place: &Place) {
        let file = place.file();
        self.forget_revision(&file, &place.id);
        if !file.exists() {
            self.forget_last_saved(&file);
        }
        let _ = self.shelf().write(&place.slot(), None);
    }

    pub fn forget_series(&self, series: &str) {
        for kind in ["login", "mailed"] {
            let _ = self.write(&format!("{kind}-{series}"), None);
        }
    }
}
