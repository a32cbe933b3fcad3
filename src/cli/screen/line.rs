//! The line that is being typed.

use ratatui::crossterm::event::KeyCode;
use unicode_segmentation::UnicodeSegmentation;

use super::event::UserEvent;
use crate::text::MAX_LINE;

#[derive(Clone, Debug, Default)]
pub struct TypedLine {
    /// The text on each side of the caret.
    pub before: String,
    pub after: String,
}

impl TypedLine {
    pub fn new(text: String) -> Self {
        Self {
            before: text,
            after: String::new(),
        }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn is_empty(&self) -> bool {
        self.before.is_empty() && self.after.is_empty()
    }

    pub fn take(&mut self) -> String {
        std::mem::take(self).text()
    }

    pub fn edit(&mut self, event: &UserEvent) {
        match event {
            UserEvent::Key(KeyCode::Char(typed)) => self.insert(*typed),
            UserEvent::Paste(text) => text.chars().for_each(|pasted| self.insert(pasted)),
            UserEvent::Key(KeyCode::Backspace) => drop(self.cut_before()),
            UserEvent::Key(KeyCode::Delete) => drop(self.cut_after()),
            UserEvent::Key(KeyCode::Left) => {
                let passed = self.cut_before();
                self.after.insert_str(0, &passed);
            }
            UserEvent::Key(KeyCode::Right) => {
                let passed = self.cut_after();
                self.before.push_str(&passed);
            }
            UserEvent::Key(KeyCode::Home) | UserEvent::Control('a') => self.after = self.take(),
            UserEvent::Key(KeyCode::End) | UserEvent::Control('e') => self.before = self.take(),
            UserEvent::Control('u') => self.before.clear(),
            UserEvent::Control('w') => {
                let space = self.before.trim_end().rfind(' ');
                self.before.truncate(space.map_or(0, |index| index + 1));
            }
            _ => {}
        }
    }

    /// A pasted line end becomes a space, and so makes no move.
    fn insert(&mut self, typed: char) {
        if self.before.len() + self.after.len() + typed.len_utf8() <= MAX_LINE {
            self.before
                .push(if typed.is_control() { ' ' } else { typed });
        }
    }

    fn cut_before(&mut self) -> String {
        let length = self.before.graphemes(true).next_back().map_or(0, str::len);
        self.before.split_off(self.before.len() - length)
    }

    fn cut_after(&mut self) -> String {
        let length = self.after.graphemes(true).next().map_or(0, str::len);
        self.after.drain(..length).collect()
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
