//! The menu that Esc opens.

use ratatui::crossterm::event::KeyCode;

use super::event::{Clickable, UserEvent};
use super::guests::GuestEntry;
use super::house::stepped;
use crate::language::{Joint, Language, Text, text};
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
    /// The one in use. Taking the entry changes to the next.
    Language(Language),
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
    pub title: Text,
    pub entries: Vec<MenuEntry>,
    pub cursor: usize,
}

impl MenuEntry {
    pub fn label(&self) -> Text {
        match self {
            Self::Resume => text!("screen-resume"),
            Self::NewGame => text!("screen-new-game"),
            Self::SavedGames => text!("screen-saved-games"),
            Self::Statistics => text!("screen-statistics"),
            Self::Rules => text!("screen-rules"),
            Self::HowToPlay => text!("screen-how-to-play"),
            Self::Language(language) => text!("screen-language", language = language.own_name()),
            Self::Flourishes(on) => text!("screen-flourishes", on = *on),
            Self::HandOver(on) => text!("screen-hand-over", on = *on),
            Self::Quit => text!("screen-quit"),
            Self::Game(game) => inert(&game.name).into(),
            Self::Host(Hosting::ThisGame) => text!("screen-host-this"),
            Self::Host(Hosting::NewGame) => text!("screen-host-new"),
            Self::Guests => text!("screen-guests"),
            Self::Guest(entry) => entry.label(),
            Self::OwnLine => text!("screen-own-line"),
        }
    }

    pub fn explanation(&self) -> Option<Text> {
        Some(match self {
            Self::Resume | Self::Statistics | Self::Rules | Self::HowToPlay | Self::SavedGames => {
                return None;
            }
            Self::NewGame => text!("screen-new-game-about"),
            Self::Language(_) => Text::list(Joint::Comma, Language::all().map(Language::own_name)),
            Self::Flourishes(_) => text!("screen-flourishes-about"),
            Self::HandOver(_) => text!("screen-hand-over-about"),
            Self::Quit => text!("screen-quit-about"),
            Self::Game(game) => game.summary.clone(),
            Self::Host(_) => text!("screen-host-about"),
            Self::Guests => text!("screen-guests-about"),
            Self::Guest(entry) => return entry.explanation(),
            Self::OwnLine => text!("screen-own-line-about"),
        })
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
            MenuEntry::Language(table.language),
            MenuEntry::Quit,
        ];
        Self {
            title: text!("screen-menu"),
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
            title: text!("screen-saved-games"),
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
        self.cursor = stepped(self.cursor, by, self.entries.len());
        None
    }
}
