//! A game that is played without a command a move.
//!
//! The [`model`] decides everything, and knows no terminal, disk or clock. The [`driver`] carries
//! out what it asks for. The full [`screen`] and the line [`prompt`] are two views of it.

mod driver;
mod interview;
mod model;
pub mod prompt;
pub mod screen;
#[cfg(test)]
mod testing;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

pub use self::interview::ask_for_players;
use crate::game::Seat;
use crate::hint::{Suggestion, Warning};
use crate::language::{Language, Text, text};
use crate::party::Presence;
use crate::problem::Result;
use crate::record::{Name, Time};
use crate::render::Voice;
use crate::session::Session;
use crate::setup::Plan;
use crate::store::User;

/// What a table needs from the program around it. Each table has a host of its own.
pub trait Host: Send {
    fn now(&self) -> Result<Time>;
    /// A warning that the clock disagrees with the game, the first time that it does.
    fn clock_warning(&mut self, session: &Session) -> Option<String>;

    /// What the user is called on this machine, if that can be a player's name.
    fn user_name(&self) -> Option<Name>;
    fn voice(&self) -> &Voice;
    fn set_language(&mut self, language: Language);

    fn is_colored(&self) -> bool;
    /// Prints the text, after any warnings that wait.
    fn print(&mut self, text: &str) -> io::Result<()>;
    fn warn(&mut self, warning: Warning);

    fn open_current_game(&mut self) -> Result<Session>;
    fn open_game(&self, name: &str) -> Result<Session>;
    fn make_current(&mut self, session: &Session);
    /// Deals in the current game's place, and says where a game that was there has gone.
    fn create_game(&mut self, plan: &Plan) -> Result<(Session, Option<PathBuf>)>;

    /// Deals under a new name if the current game is unfinished, and leaves that as it is.
    fn create_another_game(&mut self, plan: &Plan) -> Result<Session>;
    fn saved_games(&self) -> Result<Vec<SavedGame>>;
    fn statistics(&mut self) -> Result<String>;
    fn user(&self) -> User;
    /// Notes that a change is saved, and that letters may be due.
    fn note_save(&mut self, session: &Session);
    fn send_letters(&mut self);
    /// This table's part in a game that is hosted live.
    fn presence(&self) -> Option<Arc<Presence>>;
}

/// A game that [`Host::open_game`] can open.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub name: String,
    pub summary: Text,
}

/// By what right someone is at the keyboard.
#[derive(Clone)]
pub enum Visitor {
    /// A user of this machine. `name` is the one seat to keep, in any game.
    Local { name: Vec<String> },
    /// A referee vouches for one seat, or for none. The logins and the other games here are not the
    /// guest's.
    Guest(Option<Seat>),
    /// Someone who only watches, and has no seat whoever is logged in.
    Spectator,
}

impl Visitor {
    fn is_guest(&self) -> bool {
        matches!(self, Self::Guest(_))
    }

    fn is_spectator(&self) -> bool {
        matches!(self, Self::Spectator | Self::Guest(None))
    }

    /// Whether they came without naming a seat, and so may be offered a new game.
    fn is_unnamed(&self) -> bool {
        matches!(self, Self::Local { name } if name.is_empty())
    }

    /// For someone who leaves a game that is not over.
    fn farewell(&self, voice: &Voice) -> String {
        match self {
            Self::Local { name } => {
                voice.suggest(text!("table-go-on"), Suggestion::uno("table").args(name))
            }
            Self::Spectator | Self::Guest(None) => String::new(),
            Self::Guest(Some(_)) => voice.wrap(text!("table-connect-again"), "", ""),
        }
    }
}
