//! Text that comes from people: decoding it, comparing it, and showing it safely.

mod decode;
mod fold;
mod phrase;
mod quoting;
mod wrapping;

pub use decode::{decode, is_utf16, read_at_most};
pub use fold::{MIDDLE_DOTS, Word, closest, inert, keys_are_alike, name_key, words};
pub use phrase::{abridged, count, list, quoted};
pub use quoting::Quoting;
pub use wrapping::{is_unspaced, wrapping};

/// The most bytes in a typed command or answer.
pub const MAX_LINE: usize = 4096;
