//! How far the inbox has been read. It is kept here and not in flags, which a phone also sets.

use std::collections::{BTreeSet, VecDeque};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::imap::{Inbox, Uid};
use crate::problem::Result;

/// How far before the last complete poll a search starts when there is no UID to start from.
const LOOK_BACK: SignedDuration = SignedDuration::from_hours(30 * 24);
const REMEMBERED: usize = 5000;

#[derive(Default, Serialize, Deserialize)]
pub struct Bookmark {
    numbering: u32,
    /// The newest message that was looked at.
    newest: Option<Uid>,
    /// Messages up to `newest` that have yet to be dealt with.
    pub pending: BTreeSet<Uid>,
    /// When a poll last left nothing pending, in seconds.
    completed: Option<i64>,
    /// Digests of the latest messages that were dealt with, to know them under new numbers.
    taken: VecDeque<String>,
}

impl Bookmark {
    /// The messages that have not been looked at, oldest first.
    pub fn unseen(&mut self, inbox: &mut Inbox) -> Result<Vec<Uid>> {
        if self.numbering != inbox.numbering {
            self.numbering = inbox.numbering;
            self.newest = None;
            self.pending.clear();
        }
        let Some(newest) = self.newest else {
            let completed = self
                .completed
                .and_then(|second| Timestamp::from_second(second).ok());
            let start = completed
                .unwrap_or_else(Timestamp::now)
                .saturating_sub(LOOK_BACK);
            let day = start.unwrap_or(Timestamp::UNIX_EPOCH).strftime("%d-%b-%Y");
            return Ok(inbox.search(&format!("SINCE {day}"))?.into_iter().collect());
        };
        // A range that ends in * holds the last message even if that is older (RFC 3501, 6.4.8).
        let found = inbox.search(&format!("UID {newest}:*"))?;
        Ok(found.into_iter().filter(|&uid| uid > newest).collect())
    }

    pub fn pass(&mut self, looked_at: &[Uid]) {
        self.newest = self.newest.max(looked_at.last().copied());
    }

    pub fn has_taken(&self, message: &[u8]) -> bool {
        self.taken.contains(&digest(message))
    }

    pub fn note_taken(&mut self, message: &[u8]) {
        self.taken.push_front(digest(message));
        self.taken.truncate(REMEMBERED);
    }

    /// By the real clock, since the time is compared with the server's.
    pub fn note_complete(&mut self) {
        self.completed = Some(Timestamp::now().as_second());
    }
}

fn digest(message: &[u8]) -> String {
    blake3::hash(message).to_hex()[..20].to_owned()
}
