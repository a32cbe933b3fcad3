//! The engine and the computer players of `uno`, UNO for the shell.
//!
//! A [`Game`] takes [`Action`]s and reports [`Event`]s. Players see it through a [`View`], which
//! cannot reach a hidden card.
//!
//! ```
//! use uno_table::{Game, Rules};
//!
//! let mut game = Game::new(Rules::default(), 3, 42, |_| {})?;
//! while let Some(seat) = game.view(None).turn() {
//!     let action = game.view(Some(seat)).actions().next().expect("the player to move has a move");
//!     game.apply(seat, action, |event| println!("{:?}", event.seen_by(None)))?;
//! }
//! assert!(game.view(None).winner().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To write a computer player, implement [`Bot`], and measure it with a [`Simulation`]. One that
//! searches gets games to play out from [`View::sample`].
//!
//! The default feature `cli` builds the `uno` program, and adds nothing to this API. Depend on the
//! library with `default-features = false`. The default feature `mailbox` gives the program IMAP
//! and SMTP.

// A smaller build leaves out the users of some crate-private items. The default build finds dead ones.
#![cfg_attr(
    not(all(feature = "host", feature = "mailbox")),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "cli")]
mod arena;
mod bots;
mod cards;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod console;
#[cfg(feature = "cli")]
mod entropy;
mod game;
#[cfg(feature = "cli")]
mod hint;
#[cfg(feature = "cli")]
mod language;
#[cfg(feature = "host")]
mod live;
#[cfg(feature = "cli")]
mod mail;
#[cfg(feature = "cli")]
mod party;
#[cfg(feature = "cli")]
mod platform;
#[cfg(feature = "cli")]
mod problem;
#[cfg(feature = "cli")]
mod record;
#[cfg(feature = "cli")]
mod referee;
#[cfg(feature = "cli")]
mod render;
#[cfg(feature = "cli")]
mod session;
#[cfg(feature = "cli")]
mod setup;
#[cfg(feature = "cli")]
mod store;
#[cfg(feature = "cli")]
mod table;
#[cfg(all(test, feature = "cli"))]
mod testing;
#[cfg(feature = "cli")]
mod text;
#[cfg(feature = "cli")]
mod words;

pub use bots::{Bot, Level, Simulation, SimulationError, Tally};
pub use cards::{Card, Color, Face, Hand, HandIter, ParseCardError, ParseColorError, Side};
pub use game::{
    Action, Cause, Direction, Event, Game, Play, Preset, Refusal, Rules, Seat, SetupError, Uno,
    View,
};
