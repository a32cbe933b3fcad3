//! Where a party is held, as guests are told it.

use std::net::IpAddr;

use super::{Passcode, Passcodes};
use crate::language::{Joint, Language, Text, say, text};
use crate::record::Roster;

#[derive(Clone, Debug)]
pub struct Venue {
    /// The address that is most likely to reach the host.
    pub address: IpAddr,
    pub other_addresses: Vec<IpAddr>,
    pub port: u16,
    /// Of the host's key, as `ssh` shows it.
    pub fingerprint: String,
}

impl Venue {
    /// The line that a guest runs.
    pub fn line(&self, code: &Passcode) -> String {
        format!("ssh -p {} {code}@{}", self.port, self.address)
    }

    /// The line for each guest's seat, the spectators' line, and what goes with them.
    pub fn lines(&self, codes: &Passcodes, roster: &Roster, language: Language) -> String {
        let entry = |purpose: Text, line: &str| format!("{}\n  {line}\n", language.say(purpose));
        let mut text = String::new();
        for (player, code) in codes
            .seats(roster)
            .filter(|(name, _)| !codes.is_hosts(name))
        {
            text += &entry(text!("table-line-for", player), &self.line(code));
        }
        text += &entry(text!("table-line-to-watch"), &self.line(&codes.watch));
        text += &entry(text!("table-fingerprint"), &self.fingerprint);
        if !self.other_addresses.is_empty() {
            text += &(say!(language, "table-also-at", addresses = self.others()) + "\n");
        }
        text
    }

    pub fn others(&self) -> Text {
        Text::list(
            Joint::And,
            self.other_addresses.iter().map(IpAddr::to_string),
        )
    }
}
