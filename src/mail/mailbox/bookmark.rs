//! How far the folders have been read. It is kept here and not in flags, which a phone also sets.

use std::collections::{BTreeSet, VecDeque};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::folder::{INBOX, Numbering, Uid};

/// How far before the last complete poll a search starts when there is no UID to start from.
const LOOK_BACK: SignedDuration = SignedDuration::from_hours(30 * 24);
const REMEMBERED: usize = 5000;

#[derive(Default, Serialize, Deserialize)]
pub struct Bookmark {
    #[serde(flatten)]
    inbox: FolderMark,
    #[serde(default)]
    junk: FolderMark,
    /// When a poll last left nothing pending, in seconds.
    completed: Option<i64>,
    /// Digests of the latest messages that were dealt with, to know them under new numbers.
    taken: VecDeque<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct FolderMark {
    numbering: u32,
    /// The newest message that was looked at, and a digest of its headers.
    pub newest: Option<Uid>,
    newest_headers: Option<String>,
    /// Messages up to `newest` that have yet to be dealt with.
    pub pending: BTreeSet<Uid>,
}

impl FolderMark {
    /// Starts afresh if the UIDs have. GMX is reported to start them again without saying so, which
    /// shows in the next UID, or in another message under the newest one.
    pub fn check(&mut self, numbering: Numbering, newest_headers: Option<&[u8]>) {
        let is_rewound = numbering
            .next
            .zip(self.newest)
            .is_some_and(|(next, newest)| next <= newest);
        let is_replaced = newest_headers
            .zip(self.newest_headers.as_ref())
            .is_some_and(|(found, known)| digest(found) != *known);
        if self.numbering != numbering.validity || is_rewound || is_replaced {
            *self = Self {
                numbering: numbering.validity,
                ..Self::default()
            };
        }
    }

    pub fn pass(&mut self, newest: Uid, headers: Option<&[u8]>) {
        self.newest = Some(newest);
        self.newest_headers = headers.map(digest);
    }
}

impl Bookmark {
    pub fn of(&mut self, folder: &str) -> &mut FolderMark {
        if folder == INBOX {
            &mut self.inbox
        } else {
            &mut self.junk
        }
    }

    /// A search that finds all the messages that have not been looked at.
    pub fn search_for_unseen(&mut self, folder: &str) -> String {
        if let Some(newest) = self.of(folder).newest {
            return format!("UID {newest}:*");
        }
        let completed = self
            .completed
            .and_then(|second| Timestamp::from_second(second).ok());
        let start = completed
            .unwrap_or_else(Timestamp::now)
            .saturating_sub(LOOK_BACK);
        format!(
            "SINCE {}",
            start.unwrap_or(Timestamp::UNIX_EPOCH).strftime("%d-%b-%Y")
        )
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
