//! Finding, opening and reading the folders in which a reply may lie.

use std::collections::{BTreeSet, HashMap};

use async_imap::imap_proto::{AttributeValue, MailboxDatum, NameAttribute, Response, ResponseCode};

use super::connection::MAX_ANSWER;
use super::imap::{Imap, quote};
use super::sift;
use crate::problem::Result;
use crate::store::MAX_FILE;

pub const INBOX: &str = "INBOX";

/// How much of a message's headers is read to tell whether it is ours.
const MAX_HEADERS: usize = 64 << 10;

pub type Uid = u32;

/// How an open folder numbers its messages.
#[derive(Clone, Copy)]
pub struct Numbering {
    /// UIDVALIDITY. When it changes, every UID has lost its meaning.
    pub validity: u32,
    pub next: Option<Uid>,
}

impl Imap {
    /// The folder that is marked `\Junk` (RFC 6154), or else one with a usual name.
    pub fn junk_folder(&mut self) -> Result<Option<String>> {
        let (mut marked, mut named) = (None, None);
        self.try_to_ask("LIST \"\" \"*\"", |response| {
            if let Response::MailboxData(MailboxDatum::List(folder)) = response
                && !folder.name_attributes.contains(&NameAttribute::NoSelect)
            {
                if folder.name_attributes.contains(&NameAttribute::Junk) {
                    marked = Some(folder.name.to_string());
                } else if ["junk", "spam"].contains(&&*folder.name.to_lowercase()) {
                    named = Some(folder.name.to_string());
                }
            }
        })?;
        Ok(marked.or(named))
    }

    pub fn open(&mut self, folder: &str) -> Result<Numbering> {
        let (mut validity, mut next) = (None, None);
        self.ask(
            &format!("EXAMINE {}", quote(folder)),
            MAX_ANSWER,
            |response| {
                if let Response::Data { outcome, .. } = response {
                    match outcome.code {
                        Some(ResponseCode::UidValidity(number)) => validity = Some(number),
                        Some(ResponseCode::UidNext(uid)) => next = Some(uid),
                        _ => {}
                    }
                }
            },
        )?;
        let validity = validity.ok_or_else(|| self.server.trouble("a folder did not open"))?;
        Ok(Numbering { validity, next })
    }

    pub fn search(&mut self, criteria: &str) -> Result<BTreeSet<Uid>> {
        let mut found = BTreeSet::new();
        self.ask(&format!("UID SEARCH {criteria}"), MAX_ANSWER, |response| {
            if let Response::MailboxData(MailboxDatum::Search(uids)) = response {
                found.extend(uids);
            }
        })?;
        Ok(found)
    }

    /// The headers that [`sift`] reads, of those messages that are still there.
    pub fn headers(&mut self, uids: &[Uid]) -> Result<HashMap<Uid, Vec<u8>>> {
        self.fetch(
            uids,
            &format!(
                "BODY.PEEK[HEADER.FIELDS ({})]<0.{MAX_HEADERS}>",
                sift::HEADERS
            ),
        )
    }

    /// `None` if it is gone. One that is too large is cut just past the limit, which tells so.
    pub fn message(&mut self, uid: Uid) -> Result<Option<Vec<u8>>> {
        Ok(self
            .fetch(&[uid], &format!("BODY.PEEK[]<0.{}>", MAX_FILE + 1))?
            .remove(&uid))
    }

    fn fetch(&mut self, uids: &[Uid], section: &str) -> Result<HashMap<Uid, Vec<u8>>> {
        let uids: Vec<_> = uids.iter().map(Uid::to_string).collect();
        let mut found = HashMap::new();
        self.ask(
            &format!("UID FETCH {} (UID {section})", uids.join(",")),
            MAX_FILE + MAX_ANSWER,
            |response| {
                if let Response::Fetch(_, attributes) = response {
                    found.extend(uid_and_content(attributes));
                }
            },
        )?;
        let withheld = || {
            self.server
                .trouble("the server did not hand over a message")
        };
        found
            .into_iter()
            .map(|(uid, content)| Ok((uid, content.ok_or_else(withheld)?)))
            .collect()
    }
}

/// `None` for news of flags. The content is `None` where the server gave NIL.
fn uid_and_content(attributes: &[AttributeValue<'_>]) -> Option<(Uid, Option<Vec<u8>>)> {
    let mut uid = None;
    let mut content = None;
    for attribute in attributes {
        match attribute {
            AttributeValue::Uid(found) => uid = Some(*found),
            AttributeValue::BodySection { data, .. } => content = Some(data.as_deref()),
            _ => {}
        }
    }
    Some((uid?, content?.map(<[u8]>::to_vec)))
}
