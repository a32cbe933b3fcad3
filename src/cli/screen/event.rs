//! What the user does, in the screen's own terms.

use ratatui::crossterm::event::{self as raw, KeyCode, KeyEvent, KeyModifiers};
use ratatui::crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::draw::Hotspots;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UserEvent {
    /// Time has passed, or the window has changed.
    Tick,
    Key(KeyCode),
    Control(char),
    Paste(String),
    Click(Option<Clickable>),
    /// The wheel, by so many lines down.
    Scroll(isize),
    Leave,
}

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clickable {
    /// One of the choices on offer, by its place among them.
    Choice(usize),
    Shortcut(Shortcut),
}

/// What is always one key away, whether or not it would be accepted: noticing is the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Call,
    Catch,
    Challenge,
    Undo,
    Help,
}

impl Shortcut {
    /// No letter or digit is among these, so none can be the start of a typed word.
    pub fn of(symbol: char) -> Option<Self> {
        match symbol {
            '!' => Some(Self::Call),
            '/' => Some(Self::Catch),
            '*' => Some(Self::Challenge),
            '?' => Some(Self::Help),
            _ => None,
        }
    }
}

impl UserEvent {
    pub fn read(event: raw::Event, hotspots: &Hotspots) -> Self {
        match event {
            raw::Event::Key(key) if !key.is_release() => Self::from_key(key),
            raw::Event::Paste(text) => Self::Paste(text),
            raw::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Self::Click(hotspots.at(Position::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollUp => Self::Scroll(-3),
                MouseEventKind::ScrollDown => Self::Scroll(3),
                _ => Self::Tick,
            },
            _ => Self::Tick,
        }
    }

    fn from_key(key: KeyEvent) -> Self {
        // Windows reports AltGr, which types a character, as Control with Alt.
        if key.modifiers != KeyModifiers::CONTROL {
            return Self::Key(key.code);
        }
        match key.code {
            KeyCode::Char('c' | 'd') => Self::Leave,
            KeyCode::Char('j') => Self::Key(KeyCode::Enter),
            KeyCode::Char('h') => Self::Key(KeyCode::Backspace),
            KeyCode::Char(letter) => Self::Control(letter),
            code => Self::Key(code),
        }
    }
}
