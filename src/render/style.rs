//! Colour.

use std::fmt::Display;

use anstyle::{AnsiColor, Reset, Style};

use super::CardColors;
use crate::cards::{Card, Color, Hue, Side};
use crate::language::{Language, Text};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default().bold();
pub const COMMAND: Style = AnsiColor::Cyan.on_default();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn plain(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// Makes a sentence stand out. Every hue is taken by a card, so it is shown in reverse.
pub fn highlight(text: &str) -> String {
    let style = BOLD.invert();
    // Each card in the text ends with a reset, after which the style must start again.
    let text = text.replace(&Reset.to_string(), &format!("{Reset}{style}"));
    paint(style, text)
}

/// The terminal's own hue, which its theme keeps readable on its background.
fn ink(hue: Option<Hue>) -> Style {
    let ink = match hue.map(|hue| (hue.side, hue.color)) {
        Some((Side::Light, Color::Red)) => AnsiColor::Red,
        Some((Side::Light, Color::Yellow)) => AnsiColor::Yellow,
        Some((Side::Light, Color::Green)) => AnsiColor::Green,
        Some((Side::Light, Color::Blue)) => AnsiColor::BrightBlue,
        // A theme has no pink and no orange.
        Some((Side::Dark, _)) => return CardColors::of(hue).muted.on_default(),
        None => return Style::new(),
    };
    ink.on_default()
}

/// A card in a sentence.
pub fn card(card: Card) -> Text {
    Text::from(card).styled(ink(card.hue()).bold())
}

pub fn color(color: Hue) -> Text {
    Text::from(color).styled(ink(Some(color)).bold())
}

/// A card on the table or in a hand. Its brackets take the colour of the card, so they are a
/// margin where there is colour, and an outline where there is none.
pub fn chip(color: Option<Hue>, label: impl Display) -> String {
    let CardColors {
        ground, lettering, ..
    } = CardColors::of(color);
    let edge = ground.on(ground);
    paint(edge, '[') + &paint(lettering.on(ground).bold(), label) + &paint(edge, ']')
}

pub fn card_chip(card: Card, language: Language) -> String {
    chip(card.hue(), language.say(card))
}

/// A card that cannot be played now.
pub fn faded_chip(card: Card, language: Language) -> String {
    paint(DIM, '[') + &paint(ink(card.hue()), language.say(card)) + &paint(DIM, ']')
}
