//! The menu that Esc opens.

use ratatui::crossterm::event::KeyCode;

use super::event::{Clickable, UserEvent};
use super::house::turned;
use crate::store::Preferences;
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
        }
    }
}

impl Menu {
    pub fn main(visitor: &Visitor, preferences: &Preferences) -> Self {
        let is_offered = |entry: &MenuEntry| match entry {
            MenuEntry::NewGame | MenuEntry::HandOver(_) => matches!(visitor, Visitor::Local { .. }),
            MenuEntry::SavedGames | MenuEntry::Statistics => !visitor.is_guest(),
            _ => true,
        };
        let entries = [
            MenuEntry::Resume,
            MenuEntry::NewGame,
            MenuEntry::SavedGames,
            MenuEntry::Statistics,
            MenuEntry::Rules,
            MenuEntry::HowToPlay,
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
