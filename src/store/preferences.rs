//! What the full screen remembers from one evening to the next.

use serde::{Deserialize, Serialize};

use super::User;
use crate::problem::Result;

const SLOT: &str = "table";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The people of the last game that was dealt from the form.
    pub names: Vec<String>,
    pub bots: Option<usize>,
    pub level: Option<String>,
    /// Each `KEY=VALUE` that differs from the default game.
    pub rules: Vec<String>,
    pub skips_flourishes: bool,
    pub skips_hand_over: bool,
    /// The code of the language that was chosen in the menu.
    pub language: Option<String>,
}

impl User {
    /// A file that cannot be read counts as none, since nothing in it is missed for long.
    pub fn preferences(&self) -> Preferences {
        self.read(SLOT)
            .and_then(|text| serde_json::from_str(&text).ok())
            .unwrap_or_default()
    }

    pub fn change_preferences(&self, change: impl FnOnce(&mut Preferences)) -> Result<()> {
        let mut preferences = self.preferences();
        change(&mut preferences);
        self.write(SLOT, Some(&serde_json::json!(preferences).to_string()))
    }
}
