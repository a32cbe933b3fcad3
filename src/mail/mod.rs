//! Reading and writing mail: turn files, a referee's letters, the replies to them, and the ways
//! that they travel. Nothing here changes a game.

pub mod incoming;
pub mod letter;
#[cfg(feature = "mailbox")]
pub mod mailbox;
mod mime;
pub mod offer;
mod origin;
pub mod reply;
mod sendmail;
pub mod token;
pub mod turn_file;

use std::io;

pub use self::sendmail::Sendmail;
use crate::record::Address;

/// Hands a letter to whatever carries it.
pub trait Transport: Sync {
    fn send(&self, from: &Address, to: &Address, letter: &[u8]) -> io::Result<()>;
}
