//! Cards that look like cards. Each also says what it is, so colour is never needed.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color as Ink, Style};
use ratatui::text::Line;
use ratatui::widgets::BorderType;
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::glyphs;
use crate::cards::{Card, Face, Hue};
use crate::language::{Language, Text};
use crate::render::{CardColors, brief_label, face_label, short_color_label, short_face_label};

pub const WIDTH: u16 = 8;
/// A card of this size has a big numeral or symbol.
pub const LARGE: Size = Size::new(13, 9);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// It cannot be played now.
    Dimmed,
    Full,
    /// The cursor is on it.
    Chosen,
}

/// Lettering on a ground of the card's colour.
pub fn filled(color: Option<Hue>) -> Style {
    let colors = CardColors::of(color);
    Style::new()
        .bg(Ink::Indexed(colors.ground.index()))
        .fg(Ink::Indexed(colors.lettering.index()))
        .bold()
}

fn outlined(color: Option<Hue>) -> Style {
    Style::new().fg(Ink::Indexed(CardColors::of(color).muted.index()))
}

pub fn style(color: Option<Hue>, look: Look) -> Style {
    match look {
        Look::Dimmed => outlined(color),
        Look::Full | Look::Chosen => filled(color),
    }
}

fn fitting(full: Text, short: Text, width: u16, language: Language) -> String {
    let full = language.say(full);
    if full.width() <= width.into() {
        full
    } else {
        language.say(short)
    }
}

fn color_name(color: Option<Hue>, width: u16, language: Language) -> String {
    let full = color.map_or(face_label(Face::Wild), Text::from);
    fitting(full, short_color_label(color), width, language)
}

fn face_name(face: Face, width: u16, language: Language) -> String {
    fitting(face_label(face), short_face_label(face), width, language)
}

/// A card in one line: `Yellow +2`, or briefly `Y+2`.
pub fn label(card: Card, is_brief: bool, language: Language) -> String {
    if is_brief {
        return language.say(brief_label(card));
    }
    let color = color_name(card.hue(), WIDTH, language);
    let room = if card.face() == Face::Reverse {
        WIDTH / 2
    } else {
        WIDTH
    };
    match card.face() {
        Face::Wild => color,
        face => format!("{color} {}", face_name(face, room, language)),
    }
}

/// Draws a card of which the first `visible` columns will stay uncovered. `color` is its own, or
/// the one that was named for it.
pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    visible: u16,
    card: Card,
    color: Option<Hue>,
    look: Look,
) {
    let border = if look == Look::Chosen {
        BorderType::Double
    } else {
        BorderType::Rounded
    };
    let mut inside = canvas.frame(area, border, style(color, look));
    inside.width = inside.width.min(visible - 1);
    let name = color_name(color, inside.width, canvas.language);
    let face = match card.face() {
        Face::Wild if color.is_none() => "★".to_owned(),
        face => face_name(face, inside.width, canvas.language),
    };
    if inside.height < 2 {
        return canvas.write(inside, 0, Line::from(format!("{name} {face}")).centered());
    }
    if area.height >= LARGE.height && visible >= LARGE.width - 1 {
        canvas.write(inside, 0, Line::from(name).centered());
        for (row, glyph) in (2..).zip(glyphs::of(card.face())) {
            canvas.write(inside, row, Line::from(glyph).centered());
        }
        return canvas.write(inside, inside.height - 1, Line::from(face).centered());
    }
    let row = inside.height / 2;
    // A tall card has room for a gap, which centres the two lines.
    let gap = u16::from(inside.height > 3);
    canvas.write(inside, row - 1, Line::from(name).centered());
    canvas.write(inside, row + gap, Line::from(face).centered());
}

/// The back of a card, with words on it. In Flip it has a colour.
pub fn back(canvas: &mut Canvas<'_>, area: Rect, hue: Option<Hue>, words: &[&str]) {
    let style = hue.map_or(
        Style::new().bg(Ink::Indexed(236)).fg(Ink::Indexed(250)),
        |hue| filled(Some(hue)),
    );
    let inside = canvas.frame(area, BorderType::Rounded, style);
    let first = inside.height.saturating_sub(words.len() as u16) / 2;
    for (row, word) in (first..).zip(words) {
        canvas.write(inside, row, Line::from(*word).centered());
    }
}
