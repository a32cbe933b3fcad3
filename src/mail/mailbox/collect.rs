//! Fetching the new replies. A message is crossed off only after its game is saved, and a game
//! knows a message that comes again, so a crash at any point loses and doubles nothing.

use std::collections::HashMap;

use super::bookmark::Bookmark;
use super::folder::{INBOX, Uid};
use super::imap::Imap;
use super::{Mailbox, sift};
use crate::problem::{Code, Problem, Result};
use crate::store::{DataDir, User};

/// This many UIDs keep a command under the 8,192 bytes that RFC 7162 advises.
const BATCH: usize = 500;
/// After so many failures the fault is the line's, and not that of single messages.
const MOST_RECONNECTIONS: usize = 20;
/// The most messages that one poll deals with, so that a flood does not hold up the letters.
const MOST_MESSAGES: usize = 500;

/// A poll holds its messages in memory, and fetches no more once it has this many bytes.
const MOST_BYTES: usize = 64 << 20;

/// Hands the new messages that look like ours to `take`, oldest first and all at once. It says for each
/// whether it was taken. One that cannot be fetched or taken is an error, and is tried again the next
/// time, but holds up no other.
pub fn collect(
    mailbox: &Mailbox,
    secret: &str,
    user: &User,
    data_dir: &DataDir,
    take: impl FnOnce(&[&[u8]]) -> Vec<Result<()>>,
) -> Result<()> {
    let _lock = user.lock_mailbox()?;
    let account = format!("{} {}", mailbox.login, mailbox.imap.host);
    // Without a bookmark, recent mail is merely read again.
    let saved = user
        .bookmark(&account, data_dir)
        .and_then(|saved| serde_json::from_str(&saved).ok());
    let mut poll = Poll {
        imap: Imap::log_in(mailbox, secret)?,
        mailbox,
        secret,
        bookmark: saved.unwrap_or_default(),
        save: &|bookmark| {
            user.set_bookmark(&account, data_dir, &serde_json::json!(bookmark).to_string())
        },
        reconnections: 0,
        fetched: Vec::new(),
        failure: None,
    };
    let junk = poll.imap.junk_folder()?;
    let read = [INBOX]
        .into_iter()
        .chain(junk.as_deref())
        .try_for_each(|folder| poll.read_folder(folder));

    let Poll {
        imap,
        mut bookmark,
        save,
        fetched,
        mut failure,
        ..
    } = poll;
    imap.close();
    let messages: Vec<_> = fetched.iter().map(|fetched| &fetched.message[..]).collect();
    for (fetched, taken) in fetched.iter().zip(take(&messages)) {
        match taken {
            Ok(()) => {
                bookmark.note_taken(&fetched.message);
                bookmark.of(&fetched.folder).pending.remove(&fetched.uid);
            }
            Err(problem) => failure = Some(problem),
        }
    }
    if read.is_ok() && failure.is_none() {
        bookmark.note_complete();
    }
    save(&bookmark)?;
    read?;
    let hint = "A message waits for the next poll. To give up on it, move it to another folder.";
    failure.map_or(Ok(()), |problem| Err(problem.hint(hint)))
}

struct Poll<'a> {
    mailbox: &'a Mailbox,
    secret: &'a str,
    imap: Imap,
    bookmark: Bookmark,
    save: &'a dyn Fn(&Bookmark) -> Result<()>,
    reconnections: usize,
    fetched: Vec<Fetched>,
    /// Why some single message could not be had.
    failure: Option<Problem>,
}

struct Fetched {
    folder: String,
    uid: Uid,
    message: Vec<u8>,
}

/// A folder's name, and its UIDVALIDITY.
type OpenFolder<'a> = (&'a str, u32);

impl Poll<'_> {
    fn read_folder(&mut self, folder: &str) -> Result<()> {
        let numbering = self.imap.open(folder)?;
        let open = (folder, numbering.validity);
        let newest = self.bookmark.of(folder).newest;
        let headers = newest
            .map(|newest| self.headers(open, &[newest]))
            .transpose()?
            .flatten();
        let newest_headers = headers.iter().flat_map(|headers| headers.values()).next();
        self.bookmark
            .of(folder)
            .check(numbering, newest_headers.map(Vec::as_slice));

        let found = self.imap.search(&self.bookmark.search_for_unseen(folder))?;
        // A range that ends in * holds the last message even if that is older (RFC 3501, 6.4.8).
        let newest = self.bookmark.of(folder).newest;
        let unseen: Vec<_> = found
            .into_iter()
            .filter(|&uid| Some(uid) > newest)
            .collect();
        for batch in unseen.chunks(BATCH) {
            self.sift(open, batch)?;
            (self.save)(&self.bookmark)?;
        }
        let mut pending = self.bookmark.of(folder).pending.clone().into_iter();
        pending.try_for_each(|uid| self.gather(open, uid))
    }

    /// Notes which of these messages may be ours. If their headers cannot be had, each gets another look by itself.
    fn sift(&mut self, open: OpenFolder<'_>, batch: &[Uid]) -> Result<()> {
        let headers = self.headers(open, batch)?.unwrap_or_default();
        let mark = self.bookmark.of(open.0);
        for &uid in batch {
            if headers
                .get(&uid)
                .is_none_or(|headers| sift::looks_like_ours(headers, &self.mailbox.address))
            {
                mark.pending.insert(uid);
            }
        }
        if let Some(&newest) = batch.last() {
            mark.pass(newest, headers.get(&newest).map(Vec::as_slice));
        }
        Ok(())
    }

    /// One damaged message can fail the whole command, which gives `None`.
    fn headers(
        &mut self,
        open: OpenFolder<'_>,
        uids: &[Uid],
    ) -> Result<Option<HashMap<Uid, Vec<u8>>>> {
        match self.imap.headers(uids) {
            Ok(headers) => Ok(Some(headers)),
            Err(problem) => self.reconnect(open, &problem).map(|()| None),
        }
    }

    fn gather(&mut self, open: OpenFolder<'_>, uid: Uid) -> Result<()> {
        let bytes: usize = self
            .fetched
            .iter()
            .map(|fetched| fetched.message.len())
            .sum();
        if self.fetched.len() == MOST_MESSAGES || bytes > MOST_BYTES {
            return Err(Code::Busy.because(
                format!(
                    "More mail waits: the limit is {MOST_MESSAGES} messages or 64 MiB in one poll."
                ),
                "Poll again. Nothing was lost, and no turn was timed out.",
            ));
        }
        match self.fetch(uid) {
            Ok(Some(message)) if !self.bookmark.has_taken(&message) => self.fetched.push(Fetched {
                folder: open.0.to_owned(),
                uid,
                message,
            }),
            Ok(_) => drop(self.bookmark.of(open.0).pending.remove(&uid)),
            Err(problem) => {
                self.reconnect(open, &problem)?;
                self.failure = Some(problem);
            }
        }
        Ok(())
    }

    /// `None` if the message is gone, or is not ours.
    fn fetch(&mut self, uid: Uid) -> Result<Option<Vec<u8>>> {
        match self.imap.headers(&[uid])?.get(&uid) {
            Some(headers) if sift::looks_like_ours(headers, &self.mailbox.address) => {
                self.imap.message(uid)
            }
            _ => Ok(None),
        }
    }

    /// Servers hang up over a message that they cannot read.
    fn reconnect(&mut self, (folder, validity): OpenFolder<'_>, cause: &Problem) -> Result<()> {
        self.reconnections += 1;
        if self.reconnections > MOST_RECONNECTIONS {
            return Err(cause.clone());
        }
        self.imap = Imap::log_in(self.mailbox, self.secret)?;
        if self.imap.open(folder)?.validity != validity {
            return Err(Code::Busy.because(
                "The server renumbered a folder during the poll.",
                "Poll again. Nothing was lost.",
            ));
        }
        Ok(())
    }
}
