//! Where a party is held, as guests are told it.

use std::net::IpAddr;

use super::{Passcode, Passcodes};
use crate::record::Roster;
use crate::text::list;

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
    pub fn lines(&self, codes: &Passcodes, roster: &Roster) -> String {
        let mut text = String::new();
        for (name, code) in codes
            .seats(roster)
            .filter(|(name, _)| !codes.is_hosts(name))
        {
            text += &format!("For {name} alone:\n  {}\n", self.line(code));
        }
        text += &format!("To watch:\n  {}\n", self.line(&codes.watch));
        text += &format!(
            "The first time, ssh shows this fingerprint:\n  {}\n",
            self.fingerprint
        );
        if !self.other_addresses.is_empty() {
            text += &format!(
                "This machine is also at {}.\n",
                list(&self.other_addresses, "and")
            );
        }
        text
    }
}
