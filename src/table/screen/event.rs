//! What the user does, in the screen's own terms.

use ratatui::crossterm::event::{self as raw, KeyCode, KeyEvent, KeyModifiers};
use ratatui::crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::draw::Hotspots;
use crate::table::model::Shortcut;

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
    Menu,
}

impl UserEvent {
    /// `None` for what calls for nothing, such as the mouse's motion.
    pub fn read(event: raw::Event, hotspots: &Hotspots) -> Option<Self> {
        Some(match event {
            raw::Event::Key(key) if !key.is_release() => Self::from_key(key),
            raw::Event::Paste(text) => Self::Paste(text),
            raw::Event::Resize(..) => Self::Tick,
            raw::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Self::Click(hotspots.at(Position::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollUp => Self::Scroll(-3),
                MouseEventKind::ScrollDown => Self::Scroll(3),
                _ => return None,
            },
            _ => return None,
        })
    }

    fn from_key(key: KeyEvent) -> Self {
        // Windows reports AltGr, which types a character, as Control with Alt.
        let is_control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        // With Caps Lock on, Windows reports a capital.
        match key
            .code
            .as_char()
            .filter(|_| is_control)
            .map(|letter| letter.to_ascii_lowercase())
        {
            None => Self::Key(key.code),
            Some('c' | 'd') => Self::Leave,
            Some('j') => Self::Key(KeyCode::Enter),
            Some('h') => Self::Key(KeyCode::Backspace),
            Some(letter) => Self::Control(letter),
        }
    }
}

/// The pasted text, if these events, which came all at once, hold both text and a line end. Windows
/// reports a paste as keys, and its line end must not act as Enter.
pub fn paste_in(events: &[raw::Event]) -> Option<String> {
    let keys = events.iter().filter_map(raw::Event::as_key_press_event);
    let characters = keys.map(|key| match UserEvent::from_key(key) {
        UserEvent::Key(KeyCode::Enter) => Some('\n'),
        UserEvent::Key(KeyCode::Tab) => Some('\t'),
        UserEvent::Key(code) => code.as_char(),
        _ => None,
    });
    let text: String = characters.collect::<Option<_>>()?;
    (text.contains('\n') && !text.trim().is_empty()).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_keys_work_with_caps_lock_and_altgr_still_types() {
        for (letter, modifiers, event) in [
            ('C', KeyModifiers::CONTROL, UserEvent::Leave),
            (
                'Z',
                KeyModifiers::CONTROL | KeyModifiers::SHIFT,
                UserEvent::Control('z'),
            ),
            (
                '@',
                KeyModifiers::CONTROL | KeyModifiers::ALT,
                UserEvent::Key(KeyCode::Char('@')),
            ),
        ] {
            assert_eq!(
                UserEvent::from_key(KeyEvent::new(KeyCode::Char(letter), modifiers)),
                event
            );
        }
    }

    #[test]
    fn keys_that_come_at_once_with_a_line_end_are_a_paste() {
        let key = |typed| {
            raw::Event::Key(
                if typed == '\n' {
                    KeyCode::Enter
                } else {
                    KeyCode::Char(typed)
                }
                .into(),
            )
        };
        for (keys, is_paste) in [
            ("red 5\ndraw\n", true),
            ("d\n", true),
            ("\n", false),
            ("\n\n", false),
            ("red", false),
        ] {
            let events: Vec<_> = keys.chars().map(key).collect();
            assert_eq!(paste_in(&events).as_deref(), is_paste.then_some(keys));
        }
    }
}
