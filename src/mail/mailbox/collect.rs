//! Fetching the new replies. A message is crossed off only after its game is saved, and a game
//! knows a message that comes again, so a crash at any point loses and doubles nothing.

use super::bookmark::Bookmark;
use super::imap::{Inbox, Uid};
use super::{Mailbox, sift};
use crate::problem::{Code, Problem, Result};
use crate::store::{DataDir, User};

/// This many UIDs keep a command under the 8,192 bytes that RFC 7162 advises.
const BATCH: usize = 500;
/// After so many failures the fault is the line's, and not that of single messages.
const MOST_RECONNECTIONS: usize = 20;
/// The most messages that one poll deals with, so that a flood does not hold up the letters.
const MOST_MESSAGES: usize = 500;

/// Hands each new message that looks like ours to `take`, oldest first. One that cannot be fetched
/// or taken is an error, and is tried again the next time, but holds up no other.
pub fn collect(
    mailbox: &Mailbox,
    user: &User,
    data_dir: &DataDir,
    mut take: impl FnMut(&[u8]) -> Result<()>,
) -> Result<()> {
    let password = mailbox.password.reveal()?;
    let _lock = user.lock_mailbox()?;
    let account = format!("{} {}", mailbox.login, mailbox.imap.host);
    let save = |bookmark: &Bookmark| {
        user.set_bookmark(&account, data_dir, &serde_json::json!(bookmark).to_string())
    };
    // Without a bookmark, recent mail is merely read again.
    let saved = user.bookmark(&account, data_dir);
    let bookmark = saved.and_then(|saved| serde_json::from_str(&saved).ok());
    let mut poll = Poll {
        inbox: Inbox::open(mailbox, &password)?,
        mailbox,
        password,
        bookmark: bookmark.unwrap_or_default(),
        reconnections: 0,
    };

    for batch in poll.bookmark.unseen(&mut poll.inbox)?.chunks(BATCH) {
        poll.sift(batch)?;
        save(&poll.bookmark)?;
    }
    let mut failure = None;
    let mut dealt_with = 0;
    for uid in poll.bookmark.pending.clone() {
        if dealt_with == MOST_MESSAGES {
            poll.inbox.close();
            return Err(Code::Busy.because(
                format!("More mail waits: the limit is {MOST_MESSAGES} messages in one poll."),
                "Poll again. Nothing was lost, and no turn was timed out.",
            ));
        }
        let taken = match poll.fetch(uid) {
            Ok(Some(message)) => poll.take_once(&message, &mut take),
            Ok(None) => Ok(()),
            Err(problem) => {
                poll.reconnect(&problem)?;
                Err(problem)
            }
        };
        match taken {
            Ok(()) => {
                dealt_with += 1;
                poll.bookmark.pending.remove(&uid);
                save(&poll.bookmark)?;
            }
            Err(problem) => failure = Some(problem),
        }
    }
    poll.inbox.close();
    if let Some(problem) = failure {
        return Err(problem.hint(
            "A message waits for the next poll. To give up on it, move it out of the inbox.",
        ));
    }
    poll.bookmark.note_complete();
    save(&poll.bookmark)
}

struct Poll<'a> {
    mailbox: &'a Mailbox,
    password: String,
    inbox: Inbox,
    bookmark: Bookmark,
    reconnections: usize,
}

impl Poll<'_> {
    /// Notes which of these messages may be ours.
    fn sift(&mut self, batch: &[Uid]) -> Result<()> {
        let mut candidates = batch.to_vec();
        match self.inbox.headers(batch) {
            Ok(headers) => candidates
                .retain(|uid| headers.get(uid).is_none_or(|headers| self.is_ours(headers))),
            // One damaged message can fail the whole batch. Each gets another look by itself.
            Err(problem) => self.reconnect(&problem)?,
        }
        self.bookmark.pending.extend(candidates);
        self.bookmark.pass(batch);
        Ok(())
    }

    fn is_ours(&self, headers: &[u8]) -> bool {
        sift::looks_like_ours(headers, &self.mailbox.address)
    }

    /// `None` if the message is gone, or is not ours.
    fn fetch(&mut self, uid: Uid) -> Result<Option<Vec<u8>>> {
        match self.inbox.headers(&[uid])?.get(&uid) {
            Some(headers) if self.is_ours(headers) => self.inbox.message(uid),
            _ => Ok(None),
        }
    }

    fn take_once(&mut self, message: &[u8], take: impl FnOnce(&[u8]) -> Result<()>) -> Result<()> {
        if !self.bookmark.has_taken(message) {
            take(message)?;
            self.bookmark.note_taken(message);
        }
        Ok(())
    }

    /// Servers hang up over a message that they cannot read.
    fn reconnect(&mut self, cause: &Problem) -> Result<()> {
        self.reconnections += 1;
        if self.reconnections > MOST_RECONNECTIONS {
            return Err(cause.clone());
        }
        let inbox = Inbox::open(self.mailbox, &self.password)?;
        if inbox.numbering != self.inbox.numbering {
            return Err(Code::Busy.because(
                "The server renumbered the inbox during the poll.",
                "Poll again. Nothing was lost.",
            ));
        }
        self.inbox = inbox;
        Ok(())
    }
}
