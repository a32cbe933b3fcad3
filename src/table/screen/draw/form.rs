//! The offer of a new game.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;

use super::canvas::{self, ACCENT, BAD, Canvas, DIM, PLAIN};
use super::{cards, controls};
use crate::cards::{Deck, Side};
use crate::game::Preset;
use crate::render::{rules_in_a_line, setup_problem};
use crate::table::screen::event::Clickable;
use crate::table::screen::house::clash;
use crate::table::screen::start::{Field, Form};
use crate::text::{count, inert, list};

const LABEL_WIDTH: u16 = 15;
pub const LOGO_ROWS: u16 = 6;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: &Form) {
    let (screen, fields) = (area, form.fields());
    let mut area = canvas::middle(area, 44, 23);
    let keys = Line::styled("↑↓ ←→ change · Enter deals · ? how to play", DIM);
    canvas.write(canvas::cut_bottom(&mut area, 1), 0, keys.centered());
    let foot = foot(form, area.width);
    if let Some(lobby) = &form.lobby {
        let rows = super::lobby::invitation(
            canvas,
            Rect {
                x: screen.x,
                width: screen.width,
                ..area
            },
            lobby,
        );
        canvas::cut_top(&mut area, rows);
    } else if usize::from(area.height) >= usize::from(LOGO_ROWS) + fields.len() + 3 + foot.len() {
        // A long list of names takes the logo's place.
        logo(canvas, canvas::cut_top(&mut area, LOGO_ROWS));
    }
    for (place, field) in fields.iter().copied().enumerate() {
        let row = canvas::cut_top(&mut area, 1);
        canvas.offer(row, Clickable::Choice(place));
        self::field(canvas, row, form, field);
    }
    let button = controls::framed(Span::raw(" Deal "), form.field != Field::HouseRules);
    let spot = canvas::middle(canvas::cut_top(&mut area, 3), button.width() as u16, 1);
    canvas.write(spot, 0, button);
    canvas.offer(spot, Clickable::Choice(fields.len()));
    canvas.write_all(area, foot);
}

pub fn logo(canvas: &mut Canvas<'_>, area: Rect) {
    let mut logo = canvas::middle(area, 4 * cards::WIDTH, 5);
    for (letter, color) in ["U", "N", "O", "!"].into_iter().zip(Side::Light.hues()) {
        let place = canvas::middle(canvas::cut_left(&mut logo, cards::WIDTH), 7, 5);
        let inside = canvas.frame(place, BorderType::Rounded, cards::filled(Some(color)));
        canvas.write(inside, 1, Line::from(letter).centered());
    }
}

fn field(canvas: &mut Canvas<'_>, mut row: Rect, form: &Form, field: Field) {
    let (preset, changes) = form.rules.nearest_preset();
    let setting = field
        .option()
        .map(|option| (option.get)(&form.rules).to_string())
        .unwrap_or_default();
    let (label, value) = match field {
        Field::People if form.lobby.is_some() => ("You", inert(form.names.text()).into_owned()),
        Field::People => ("People", inert(form.names.text()).into_owned()),
        Field::Guests => match form.lobby.as_ref().and_then(|lobby| lobby.chosen.as_ref()) {
            Some(chosen) if form.field == field => ("Guests", chosen.name.to_string()),
            _ => ("Guests", form.guests().len().to_string()),
        },
        Field::Bots => ("Computers", form.bots().to_string()),
        Field::Level => ("Level", form.level.to_string()),
        Field::Rules => ("Rules", preset.name().to_owned()),
        Field::Deck => ("Deck", setting),
        Field::Target if form.rules.target == 0 => ("Play to", "one round".to_owned()),
        Field::Target => ("Play to", setting + " points"),
        Field::HouseRules => (
            "House rules",
            format!("{} …", count(changes.len(), "change")),
        ),
    };
    let is_chosen = form.field == field;
    let (mark, style) = if is_chosen {
        ('▸', ACCENT)
    } else {
        (' ', PLAIN)
    };
    canvas.write(
        canvas::cut_left(&mut row, LABEL_WIDTH),
        0,
        Span::styled(format!("{mark} {label}"), style),
    );
    match field {
        Field::People if is_chosen => controls::typed(canvas, row, &form.names, false),
        Field::People | Field::HouseRules => canvas.write(
            row,
            0,
            Span::styled(canvas::shorten(&value, row.width.into()), style),
        ),
        _ => canvas.write(row, 0, Line::styled(format!("‹ {value} ›"), style)),
    }
    if field == Field::People && form.names.is_empty() {
        let advice = if form.lobby.is_some() {
            "Only watch, or type a name"
        } else {
            "Alice, or type names"
        };
        canvas.write(row, 0, Span::styled(advice, DIM));
    }
}

fn foot(form: &Form, width: u16) -> Vec<Line<'static>> {
    if let Some(banner) = &form.banner {
        return controls::banner(banner, width);
    }
    let is_waiting = form.lobby.is_some() && form.guests().is_empty();
    let clash = clash(&form.rules, form.players())
        .filter(|_| !is_waiting)
        .map(|error| format!("✗ {}", setup_problem(error).message));
    let clash = clash
        .iter()
        .flat_map(|text| canvas::wrap(text, width, ""))
        .map(|line| line.style(BAD));
    clash
        .chain(canvas::wrap(&explanation(form), width, ""))
        .map(Line::centered)
        .collect()
}

fn explanation(form: &Form) -> String {
    let text = match form.field {
        Field::People | Field::Bots | Field::Level => &who_plays(form),
        Field::Guests => "←→ chooses a guest, and Delete removes them.",
        Field::Rules => match form.rules.nearest_preset() {
            (_, changes) if !changes.is_empty() => &(rules_in_a_line(&form.rules) + "."),
            (Preset::Simple, _) => "One round, and one input a turn.",
            (Preset::Classic, _) => "Rules from the box, to 500 points.",
            (Preset::Party, _) => "House rules, with stacking and jumping in.",
            (Preset::Flip, _) => "Cards with two sides, to 500 points.",
            (Preset::NoMercy, _) => "Up to +10, and 25 cards put you out.",
        },
        Field::Deck => match form.rules.deck {
            Deck::Standard => "The 108 cards.",
            Deck::SwapHands => "112 cards, with a wild that swaps hands.",
            Deck::ShuffleHands => "112 cards, with a wild that mixes all hands.",
            Deck::Flip => "Cards with a light and a dark side.",
            Deck::NoMercy => "168 cards, up to a +10.",
        },
        Field::Target => "Rounds are dealt until someone has this many points.",
        Field::HouseRules => "Enter lists them all: stacking, partners, jumping in and more.",
    };
    text.to_owned()
}

fn who_plays(form: &Form) -> String {
    if form.lobby.is_some() && form.guests().is_empty() {
        return "Waiting for guests.".to_owned();
    }
    let mut players: Vec<_> = form
        .everyone()
        .iter()
        .map(|name| inert(name).into_owned())
        .collect();
    if players.is_empty() {
        players.push("You".to_owned());
    }
    players.extend((form.bots() > 0).then(|| count(form.bots(), "computer player")));
    let advice = if form.lobby.is_some() {
        ""
    } else {
        "\nFor a family, type names with commas."
    };
    format!("{}.{advice}", list(players, "and"))
}
