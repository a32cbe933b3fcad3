//! Cards and buttons in HTML. Each says what it is, so colour is never needed.

use anstyle::{Ansi256Color, RgbColor};
use maud::{Markup, html};

use crate::cards::{Card, Color, Face};
use crate::render::{CardColors, face_label};

const CARD: &str = "display:inline-block;width:56px;margin:0 2px 6px 0;padding:9px 0;\
                    border-radius:9px;text-align:center;vertical-align:top;font-weight:700;\
                    text-decoration:none;white-space:nowrap;";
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

fn filled(color: Option<Color>) -> String {
    let colors = CardColors::of(color);
    let ground = css(colors.ground);
    format!("background:{ground};color:{};", css(colors.lettering))
}

fn lettering(card: Card, color: Option<Color>) -> Markup {
    let face = match card.face() {
        Face::Wild => "★".to_owned(),
        face => face_label(face),
    };
    let size = match card.face() {
        Face::Reverse => 12,
        Face::Skip => 18,
        _ => 28,
    };
    html! {
        span style="display:block;font-size:12px;line-height:16px" {
            @if let Some(color) = color { (color) } @else { "Wild" }
        }
        " "
        span style={ "display:block;line-height:42px;font-size:" (size) "px" } { (face) }
    }
}

/// `color` is the card's own, or the one that was named for it.
pub fn card(card: Card, color: Option<Color>) -> Markup {
    html! {
        span style={ (CARD) (filled(color)) "border:2px solid #fff" } { (lettering(card, color)) }
        " "
    }
}

pub fn linked_card(card: Card, link: &str) -> Markup {
    let color = card.color();
    html! {
        a href=(link) style={ (CARD) (filled(color)) "border:2px solid #fff" } {
            (lettering(card, color))
        }
        " "
    }
}

/// A card that cannot be played now.
pub fn muted_card(card: Card) -> Markup {
    let ink = css(CardColors::of(card.color()).muted);
    html! {
        span style={ (CARD) "border:2px solid;color:" (ink) } { (lettering(card, card.color())) }
        " "
    }
}

/// A card in a line of text.
pub fn chip(card: Card) -> Markup {
    html! { span style={ (CHIP) (filled(card.color())) } { (card) } " " }
}

pub fn button(label: &str, color: Option<Color>, link: &str) -> Markup {
    let look = match color {
        Some(_) => filled(color),
        None => NEUTRAL.to_owned(),
    };
    html! { a href=(link) style={ (BUTTON) (look) } { (label) } " " }
}
