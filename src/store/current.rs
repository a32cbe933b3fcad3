//! A user's current game in each data directory.

use super::User;
use super::user::data_dir_slot;
use super::{DataDir, GameFile};
use crate::problem::Result;

fn current_slot(data_dir: &DataDir) -> String {
    data_dir_slot("current", "", data_dir)
}

impl User {
    /// The game that this user last made, imported or switched to, or else `default`.
    pub fn current(&self, data_dir: &DataDir) -> Result<GameFile> {
        data_dir.file(
            self.read(&current_slot(data_dir))
                .as_deref()
                .filter(|game| !game.is_empty())
                .unwrap_or("default"),
        )
    }

    pub fn set_current(&self, data_dir: &DataDir, file: Option<&GameFile>) -> Result<()> {
        let game = file.map(|file| match data_dir.file(file.name()) {
            Ok(named) if named.path() == file.path() => file.name().into(),
            _ => file.path().to_string_lossy(),
        });
        self.write(
            &current_slot(data_dir),
            game.as_deref().filter(|&game| game != "default"),
        )
    }
}
