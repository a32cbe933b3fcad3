//! Cards that look like cards. Each also says what it is, so colour is never needed.

use ratatui::layout::Rect;
use ratatui::style::{Color as Ink, Style};
use ratatui::text::Line;
use ratatui::widgets::BorderType;

use super::canvas::Canvas;
use crate::cards::{Card, Color, Face};
use crate::render::{CardColors, face_label};

pub const WIDTH: u16 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// It cannot be played now.
    Dimmed,
    Full,
    /// The cursor is on it.
    Chosen,
}

/// Lettering on a ground of the card's colour.
pub fn filled(color: Option<Color>) -> Style {
    let colors = CardColors::of(color);
    Style::new()
        .bg(Ink::Indexed(colors.ground.index()))
        .fg(Ink::Indexed(colors.lettering.index()))
        .bold()
}

fn outlined(color: Option<Color>) -> Style {
    Style::new().fg(Ink::Indexed(CardColors::of(color).muted.index()))
}

pub fn style(color: Option<Color>, look: Look) -> Style {
    match look {
        Look::Dimmed => outlined(color),
        Look::Full | Look::Chosen => filled(color),
    }
}

/// The colour's name, shortened to three letters if it must be.
fn color_name(color: Option<Color>, width: u16) -> &'static str {
    let (full, short) = match color {
        Some(Color::Red) => ("Red", "Red"),
        Some(Color::Yellow) => ("Yellow", "Yel"),
        Some(Color::Green) => ("Green", "Grn"),
        Some(Color::Blue) => ("Blue", "Blu"),
        None => ("Wild", "Wld"),
    };
    if full.len() <= width.into() {
        full
    } else {
        short
    }
}

fn face_name(face: Face, width: u16) -> String {
    let full = face_label(face);
    match face {
        _ if full.len() <= width.into() => full,
        Face::Skip => "Skp".to_owned(),
        Face::Reverse => "Rev".to_owned(),
        Face::Wild => "W".to_owned(),
        _ => full,
    }
}

/// A card in one line: `Yellow +2`, or briefly `Y+2`.
pub fn label(card: Card, is_brief: bool) -> String {
    let color = color_name(card.color(), WIDTH);
    let face = face_name(card.face(), WIDTH / 2);
    match card.face() {
        Face::Wild => color.to_owned(),
        _ if is_brief => format!("{color:.1}{}", face_name(card.face(), 3)),
        _ => format!("{color} {face}"),
    }
}

/// Draws a card of which the first `visible` columns will stay uncovered. `color` is its own, or
/// the one that was named for it.
pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    visible: u16,
    card: Card,
    color: Option<Color>,
    look: Look,
) {
    let border = if look == Look::Chosen {
        BorderType::Double
    } else {
        BorderType::Rounded
    };
    let mut inside = canvas.frame(area, border, style(color, look));
    inside.width = inside.width.min(visible - 1);
    let name = color_name(color, inside.width);
    let face = match card.face() {
        Face::Wild if color.is_none() => "★".to_owned(),
        face => face_name(face, inside.width),
    };
    if inside.height < 2 {
        return canvas.write(inside, 0, Line::from(format!("{name} {face}")).centered());
    }
    let row = inside.height / 2;
    // A tall card has room for a gap, which centres the two lines.
    let gap = u16::from(inside.height > 3);
    canvas.write(inside, row - 1, Line::from(name).centered());
    canvas.write(inside, row + gap, Line::from(face).centered());
}

/// The back of a card, with a word on it.
pub fn back(canvas: &mut Canvas<'_>, area: Rect, words: &[&str]) {
    let style = Style::new().bg(Ink::Indexed(236)).fg(Ink::Indexed(250));
    let inside = canvas.frame(area, BorderType::Rounded, style);
    let first = inside.height.saturating_sub(words.len() as u16) / 2;
    for (row, word) in (first..).zip(words) {
        canvas.write(inside, row, Line::from(*word).centered());
    }
}
