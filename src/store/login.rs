//! Which seat a user has in each series of games.

use serde::{Deserialize, Serialize};

use super::User;
use crate::game::Seat;
use crate::problem::Result;
use crate::record::{Key, Record};
use crate::text::name_key;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Login {
    /// Releases up to 1.1.0 wrote and read only this. It can be someone else's in another copy.
    pub seat: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub key: Option<Key>,
}

impl Login {
    /// The seat that this login has among the game's people, if any.
    pub fn seat_in(&self, record: &Record) -> Option<Seat> {
        let roster = record.roster();
        roster.people().iter().find(|&seat| match &self.name {
            Some(own) => name_key(own) == name_key(roster.name(seat).as_str()),
            None => seat.index() == self.seat,
        })
    }
}

impl User {
    pub fn login(&self, record: &Record) -> Option<Login> {
        serde_json::from_str(&self.read(&format!("login-{}", record.series_id()))?).ok()
    }

    pub fn set_login(&self, record: &Record, login: Option<&Login>) -> Result<()> {
        self.write(
            &format!("login-{}", record.series_id()),
            login
                .map(|login| serde_json::json!(login).to_string())
                .as_deref(),
        )
    }
}
