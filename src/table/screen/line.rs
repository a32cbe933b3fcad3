//! The line that is being typed.

use ratatui::crossterm::event::KeyCode;
use tui_input::{Input, InputRequest};

use super::event::UserEvent;
use crate::text::MAX_LINE;

#[derive(Clone, Debug, Default)]
pub struct TypedLine(Input);

impl TypedLine {
    pub fn new(text: String) -> Self {
        Self(Input::new(text))
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// The text on each side of the caret.
    pub fn halves(&self) -> (&str, &str) {
        let before = self.text().chars().take(self.0.cursor());
        self.text().split_at(before.map(char::len_utf8).sum())
    }

    pub fn is_empty(&self) -> bool {
        self.text().is_empty()
    }

    pub fn take(&mut self) -> String {
        std::mem::take(self).0.into()
    }

    /// Completes the line as far as the offered lines agree.
    pub fn extend_to_common_start(&mut self, offered: &[String]) {
        let mut common = offered.first().cloned().unwrap_or_default();
        while !offered.iter().all(|line| line.starts_with(&common)) {
            common.pop();
        }
        if common.len() >= self.text().trim_start().len() {
            *self = Self::new(common);
        }
    }

    pub fn edit(&mut self, event: &UserEvent) {
        let request = match event {
            UserEvent::Key(KeyCode::Char(typed)) => return self.insert(*typed),
            UserEvent::Paste(text) => return text.chars().for_each(|pasted| self.insert(pasted)),
            UserEvent::Key(KeyCode::Backspace) => InputRequest::DeletePrevChar,
            UserEvent::Key(KeyCode::Delete) => InputRequest::DeleteNextChar,
            UserEvent::Key(KeyCode::Left) => InputRequest::GoToPrevChar,
            UserEvent::Key(KeyCode::Right) => InputRequest::GoToNextChar,
            UserEvent::Key(KeyCode::Home) | UserEvent::Control('a') => InputRequest::GoToStart,
            UserEvent::Key(KeyCode::End) | UserEvent::Control('e') => InputRequest::GoToEnd,
            UserEvent::Control('u') => InputRequest::DeleteFromStart,
            UserEvent::Control('w') => InputRequest::DeletePrevWord,
            _ => return,
        };
        self.0.handle(request);
    }

    /// A pasted line end becomes a space, and so makes no move.
    fn insert(&mut self, typed: char) {
        if self.text().len() + typed.len_utf8() <= MAX_LINE {
            self.0
                .handle(InputRequest::InsertChar(if typed.is_control() {
                    ' '
                } else {
                    typed
                }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paste_fills_the_line_to_its_limit_with_whole_characters() {
        let mut line = TypedLine::default();
        line.edit(&UserEvent::Paste("李".repeat(MAX_LINE)));
        assert_eq!(line.text(), "李".repeat(MAX_LINE / 3));
    }
}
