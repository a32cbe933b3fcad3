//! The menu that Esc opens.

use ratatui::crossterm::event::KeyCode;

use super::event::{Clickable, UserEvent};
use super::guests::GuestEntry;
use super::house::turned;
use crate::party::Presence;
use crate::store::Preferences;
use crate::table::model::{Hosting, Table};
use crate::table::{SavedGame, Visitor};
use crate::text::inert;

#[derive(Clone, Debug)]
pub enum MenuEntry {
    Resume,
    NewGame,
    SavedGames,
    Statistics,
    Rules,
    HowToPlay,
    Flourishes(bool),
    HandOver(bool),
    Quit,
    Game(SavedGame),
    Host(Hosting),
    Guests,
    Guest(GuestEntry),
    OwnLine,
}

pub struct Menu {
    pub title: &'static str,
    pub entries: Vec<MenuEntry>,
    pub cursor: usize,
}

impl MenuEntry {
    pub fn label(&self) -> String {
        let switch = |name, is_on| format!("{name}: {}", if is_on { "on" } else { "off" });
        match self {
            Self::Resume => "Resume".to_owned(),
            Self::NewGame => "New game".to_owned(),
            Self::SavedGames => "Saved games".to_owned(),
            Self::Statistics => "Statistics".to_owned(),
            Self::Rules => "Rules".to_owned(),
            Self::HowToPlay => "How to play".to_owned(),
            Self::Flourishes(is_on) => switch("Big moments", *is_on),
            Self::HandOver(is_on) => switch("Hide hands between turns", *is_on),
            Self::Quit => "Quit".to_owned(),
            Self::Game(game) => inert(&game.name).into_owned(),
            Self::Host(Hosting::ThisGame) => "Host this game".to_owned(),
            Self::Host(Hosting::NewGame) => "Host a new game".to_owned(),
            Self::Guests => "Guests".to_owned(),
            Self::Guest(entry) => entry.label(),
            Self::OwnLine => "Your line".to_owned(),
        }
    }

    pub fn explanation(&self) -> &str {
        match self {
            Self::Resume | Self::Statistics | Self::Rules | Self::HowToPlay | Self::SavedGames => {
                ""
            }
            Self::NewGame => "An unfinished game stays among the saved games.",
            Self::Flourishes(_) => "A short pause for a call, a catch, a swap or a win.",
            Self::HandOver(_) => {
                "For several people at one keyboard. A seat with a password always asks for it."
            }
            Self::Quit => "The game is saved.",
            Self::Game(game) => &game.summary,
            Self::Host(_) => "Friends on your network join with one ssh line, and install nothing.",
            Self::Guests => {
                "Let someone in, keep a seat for someone who dropped, or see the lines."
            }
            Self::Guest(entry) => entry.explanation(),
            Self::OwnLine => "The line that leads back to your hand.",
        }
    }
}

impl Menu {
    pub fn main(table: &Table, presence: Option<&Presence>, preferences: &Preferences) -> Self {
        let visitor = table.visitor();
        let is_own = matches!(visitor, Visitor::Local { .. }) && presence.is_none();
        let can_host = is_own && cfg!(feature = "host");
        let is_offered = |entry: &MenuEntry| match entry {
            MenuEntry::NewGame | MenuEntry::HandOver(_) => is_own,
            MenuEntry::Host(Hosting::NewGame) => can_host,
            MenuEntry::Host(Hosting::ThisGame) => can_host && !table.newest().is_over(),
            MenuEntry::SavedGames => !visitor.is_guest() && presence.is_none(),
            MenuEntry::Statistics => !visitor.is_guest(),
            MenuEntry::Guests => presence.is_some_and(Presence::is_host),
            MenuEntry::OwnLine => presence.is_some() && matches!(visitor, Visitor::Guest(Some(_))),
            _ => true,
        };
        let entries = [
            MenuEntry::Resume,
            MenuEntry::Guests,
            MenuEntry::OwnLine,
            MenuEntry::NewGame,
            MenuEntry::SavedGames,
            MenuEntry::Statistics,
            MenuEntry::Rules,
            MenuEntry::HowToPlay,
            MenuEntry::Host(Hosting::NewGame),
            MenuEntry::Host(Hosting::ThisGame),
            MenuEntry::Flourishes(!preferences.skips_flourishes),
            MenuEntry::HandOver(!preferences.skips_hand_over),
            MenuEntry::Quit,
        ];
        Self {
            title: "Menu",
            entries: entries.into_iter().filter(is_offered).collect(),
            cursor: 0,
        }
    }

    pub fn of_games(games: Vec<SavedGame>) -> Self {
        let entries = games
            .into_iter()
            .map(MenuEntry::Game)
            .chain([MenuEntry::Resume]);
        Self {
            title: "Saved games",
            entries: entries.collect(),
            cursor: 0,
        }
    }

    /// Returns the entry that is taken, if any.
    pub fn update(&mut self, event: &UserEvent) -> Option<MenuEntry> {
        let by = match *event {
            UserEvent::Key(KeyCode::Esc) => return Some(MenuEntry::Resume),
            UserEvent::Key(KeyCode::Enter) => return self.entries.get(self.cursor).cloned(),
            UserEvent::Click(Some(Clickable::Choice(place))) if place < self.entries.len() => {
                self.cursor = place;
                return self.entries.get(place).cloned();
            }
            UserEvent::Key(KeyCode::Down | KeyCode::Right | KeyCode::Tab) => 1,
            UserEvent::Key(KeyCode::Up | KeyCode::Left | KeyCode::BackTab) => -1,
            UserEvent::Scroll(lines) => lines.signum(),
            _ => 0,
        };
        self.cursor = turned(&Vec::from_iter(0..self.entries.len()), self.cursor, by);
        None
    }
}
