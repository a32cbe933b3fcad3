//! Cards and buttons in HTML. Each says what it is, so colour is never needed.

use anstyle::{Ansi256Color, RgbColor};
use maud::{Markup, PreEscaped, html};

use crate::cards::{Card, Face, Hue};
use crate::language::Language;
use crate::render::{CardColors, brief_label, face_label};

/// It is unseen, but comes back with a quote that was turned into text, and marks the line as ours.
pub const STAR: PreEscaped<&str> =
    PreEscaped("<span style=\"display:none;mso-hide:all\">* </span>");

/// A card is a table's cell, since Outlook gives a span neither a width nor padding.
const CARD: &str = "padding:9px 0;border-radius:9px;font-weight:700;white-space:nowrap;";
/// So many fit the narrowest phone.
const CARDS_IN_A_ROW: usize = 5;
/// With its padding, it is as high as a fingertip needs.
const BUTTON: &str = "display:inline-block;margin:0 2px 6px 0;padding:11px 12px;\
                      border-radius:22px;font-weight:700;text-decoration:none;";
const CHIP: &str = "display:inline-block;margin:0 2px 4px 0;padding:2px 8px;border-radius:6px;\
                    font-size:14px;font-weight:700;";
const NEUTRAL: &str = "background:#4b5563;color:#fff;";

fn css(color: Ansi256Color) -> String {
    let RgbColor(red, green, blue) =
        anstyle_lossy::xterm_to_rgb(color, anstyle_lossy::palette::DEFAULT);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn filled(color: Option<Hue>) -> String {
    let colors = CardColors::of(color);
    let ground = css(colors.ground);
    format!("background:{ground};color:{};", css(colors.lettering))
}

fn lettering(card: Card, color: Option<Hue>, language: Language) -> Markup {
    let face = match card.face() {
        Face::Wild => "★".to_owned(),
        face => language.say(face_label(face)),
    };
    let size = match textwrap::core::display_width(&face) {
        ..=3 => 28,
        4 | 5 => 18,
        _ => 12,
    };
    html! {
        (STAR) span style="font-size:12px" { (language.say(color.map_or(face_label(Face::Wild), Into::into))) }
        br;
        (STAR) span style={ "line-height:42px;font-size:" (size) "px" } { (face) }
    }
}

/// Sets out the cells that [`card`], [`linked_card`] and [`muted_card`] give.
pub fn rows(cards: &[Markup]) -> Markup {
    html! {
        table role="presentation" cellspacing="3" {
            @for row in cards.chunks(CARDS_IN_A_ROW) { tr { @for card in row { (card) } } }
        }
    }
}

fn cell(look: &str, content: Markup) -> Markup {
    html! { td width="54" align="center" style={ (CARD) (look) } { (content) } }
}

/// `color` is the card's own, or the one that was named for it.
pub fn card(card: Card, color: Option<Hue>, language: Language) -> Markup {
    cell(
        &(filled(color) + "border:2px solid #fff"),
        lettering(card, color, language),
    )
}

pub fn linked_card(card: Card, link: &str, language: Language) -> Markup {
    let color = card.hue();
    let ink = css(CardColors::of(color).lettering);
    let link = html! { a href=(link) style={ "display:block;text-decoration:none;color:" (ink) } { (lettering(card, color, language)) } };
    cell(&(filled(color) + "border:2px solid #fff"), link)
}

/// A card that cannot be played now.
pub fn muted_card(card: Card, language: Language) -> Markup {
    let ink = css(CardColors::of(card.hue()).muted);
    cell(
        &format!("border:2px solid;color:{ink}"),
        lettering(card, card.hue(), language),
    )
}

/// A card in a line of text.
pub fn chip(card: Card, language: Language) -> Markup {
    html! { span style={ (CHIP) (filled(card.hue())) } { (language.say(card)) } " " }
}

/// The same in a few letters and bytes, since a letter may show a hundred backs.
pub fn brief_chip(card: Card, language: Language) -> Markup {
    html! { b style={ (filled(card.hue())) "padding:1px 3px" } { (language.say(brief_label(card))) } " " }
}

pub fn button(label: &str, color: Option<Hue>, link: &str) -> Markup {
    let look = match color {
        Some(_) => filled(color),
        None => NEUTRAL.to_owned(),
    };
    html! { a href=(link) style={ (BUTTON) (look) } { (label) } " " }
}
