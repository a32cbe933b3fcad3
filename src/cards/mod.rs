//! Cards, the decks that they come in, and the hands and piles that hold them.

mod card;
mod color;
mod deck;
mod face;
mod hand;
mod piece;
mod pile;
mod shuffle;

pub use card::{Card, ParseCardError};
pub(crate) use color::Hue;
pub use color::{Color, ParseColorError, Side};
pub(crate) use deck::{CardSet, Deck};
pub(crate) use face::CardEffect;
pub use face::Face;
pub use hand::{Hand, HandIter};
pub(crate) use piece::{Piece, Pieces};
pub(crate) use pile::Pile;
pub(crate) use shuffle::{Seed, Shuffler};
