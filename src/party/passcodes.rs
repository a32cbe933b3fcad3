//! The codes that let guests in. They are kept with the host's logins, never in the game file.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::entropy;
use crate::language::Language;
use crate::problem::Result;
use crate::record::{Name, Roster};
use crate::session::Session;
use crate::store::User;

/// Twenty digits hold 66 bits, and can be read aloud in any language.
const DIGITS: usize = 20;
const GROUP: usize = 4;

/// A secret that a guest gives as the user name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Passcode(String);

impl Passcode {
    pub fn random() -> Self {
        let number = u128::from_le_bytes(entropy::bytes()) % 10_u128.pow(DIGITS as u32);
        Self(format!("{number:0DIGITS$}"))
    }

    /// The hyphens may be left out.
    pub fn typed(text: &str) -> Self {
        Self(text.replace('-', ""))
    }
}

/// Hashes compare in constant time.
impl PartialEq for Passcode {
    fn eq(&self, other: &Self) -> bool {
        blake3::hash(self.0.as_bytes()) == blake3::hash(other.0.as_bytes())
    }
}

impl fmt::Display for Passcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, digit) in self.0.chars().enumerate() {
            let gap = if place > 0 && place % GROUP == 0 {
                "-"
            } else {
                ""
            };
            write!(f, "{gap}{digit}")?;
        }
        Ok(())
    }
}

/// What a code is good for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ticket {
    Invitation,
    Watch,
    /// A seat goes by its player's name, which outlasts a rematch and a fork.
    Seat(String),
}

/// The codes of one series of games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passcodes {
    pub invitation: Passcode,
    pub watch: Passcode,
    seats: BTreeMap<String, Passcode>,
    /// The seat that the host plays.
    pub host: Option<String>,
    /// The seats that a computer player keeps until their guests connect again.
    pub kept: Vec<String>,
    /// What each guest last chose, by name.
    #[serde(default)]
    pub languages: BTreeMap<String, Language>,
}

impl Passcodes {
    pub fn random() -> Self {
        Self {
            invitation: Passcode::random(),
            watch: Passcode::random(),
            seats: BTreeMap::new(),
            host: None,
            kept: Vec::new(),
            languages: BTreeMap::new(),
        }
    }

    pub fn load(user: &User, series: &str) -> Option<Self> {
        serde_json::from_str(&user.passcodes(series)?).ok()
    }

    /// Changes the saved codes of a game, under its lock. Each person who lacks a code then gets one.
    pub fn change(session: &Session, change: impl FnOnce(&mut Self)) -> Result<Self> {
        let (record, _lock) = (session.record(), session.file().lock()?);
        let mut codes = Self::load(session.user(), record.series_id()).unwrap_or_else(Self::random);
        change(&mut codes);
        for name in people(record.roster()) {
            codes
                .seats
                .entry(name.to_string())
                .or_insert_with(Passcode::random);
        }
        let text = serde_json::json!(codes).to_string();
        session.user().set_passcodes(record.series_id(), &text)?;
        Ok(codes)
    }

    /// Gives a seat a new code, which ends its old one.
    pub fn renew(&mut self, name: &Name) {
        self.seats.insert(name.to_string(), Passcode::random());
    }

    pub fn of(&self, name: &Name) -> Option<&Passcode> {
        self.seats.get(name.as_str())
    }

    /// The people and their codes, in the order of the seats.
    pub fn seats<'a>(
        &'a self,
        roster: &'a Roster,
    ) -> impl Iterator<Item = (&'a Name, &'a Passcode)> {
        people(roster).filter_map(|name| Some((name, self.of(name)?)))
    }

    pub fn is_hosts(&self, name: &Name) -> bool {
        self.host.as_deref() == Some(name.as_str())
    }

    pub fn cover(&self, roster: &Roster) -> bool {
        people(roster).all(|name| self.of(name).is_some())
    }

    pub fn ticket(&self, code: &Passcode) -> Option<Ticket> {
        let seats = self
            .seats
            .iter()
            .map(|(name, code)| (code, Ticket::Seat(name.clone())));
        let others = [
            (&self.invitation, Ticket::Invitation),
            (&self.watch, Ticket::Watch),
        ];
        seats
            .chain(others)
            .find(|(known, _)| *known == code)
            .map(|(_, ticket)| ticket)
    }
}

fn people(roster: &Roster) -> impl Iterator<Item = &Name> {
    roster.people().iter().map(|seat| roster.name(seat))
}
