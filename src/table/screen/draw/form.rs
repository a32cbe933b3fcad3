//! The offer of a new game.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;

use super::canvas::{self, BAD, Canvas, DIM};
use super::{cards, controls};
use crate::cards::Side;
use crate::language::{Joint, Language, Text, say, text};
use crate::render::{rule_value, rules_in_a_line, setup_problem};
use crate::setup::STOCK_NAMES;
use crate::table::screen::event::Clickable;
use crate::table::screen::house::clash;
use crate::table::screen::start::{Field, Form};
use crate::text::inert;

const LABEL_WIDTH: u16 = 15;
pub const LOGO_ROWS: u16 = 6;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: &Form) {
    let (screen, fields) = (area, form.fields());
    let mut area = canvas::middle(area, 44, 23);
    let keys = Line::styled(say!(canvas, "screen-form-keys"), DIM);
    canvas.write(canvas::cut_bottom(&mut area, 1), 0, keys.centered());
    let foot = foot(form, area.width, canvas.language);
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
    let button = controls::framed(
        Span::raw(format!(" {} ", say!(canvas, "screen-deal"))),
        form.field != Field::HouseRules,
    );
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
    let names = || inert(form.names.text()).into();
    let (label, value): (_, Text) = match field {
        Field::People if form.lobby.is_some() => ("screen-you", names()),
        Field::People => ("screen-people", names()),
        Field::Guests => match form.lobby.as_ref().and_then(|lobby| lobby.chosen.as_ref()) {
            Some(chosen) if form.field == field => ("screen-guests", (&chosen.name).into()),
            _ => ("screen-guests", form.guests().len().into()),
        },
        Field::Bots => ("screen-computers", form.bots().into()),
        Field::Level => ("screen-level", form.level.into()),
        Field::Rules => ("screen-rules", preset.into()),
        Field::Deck => (
            "screen-deck",
            field
                .option()
                .map_or("".into(), |deck| rule_value(deck, &form.rules)),
        ),
        Field::Target => (
            "screen-play-to",
            text!("screen-target", points = form.rules.target),
        ),
        Field::HouseRules => (
            "screen-house-rules",
            text!("screen-changes", count = changes.len()),
        ),
    };
    let (label, value) = (canvas.say(text!(label)), canvas.say(value));
    let is_chosen = form.field == field;
    let (mark, style) = canvas::pointer(is_chosen);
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
        let advice = say!(
            canvas,
            "screen-type-names",
            hosting = form.lobby.is_some(),
            player = STOCK_NAMES[0]
        );
        canvas.write(row, 0, Span::styled(advice, DIM));
    }
}

fn foot(form: &Form, width: u16, language: Language) -> Vec<Line<'static>> {
    if let Some(banner) = &form.banner {
        return controls::banner(banner, width);
    }
    let is_waiting = form.lobby.is_some() && form.guests().is_empty();
    let clash = clash(&form.rules, form.players())
        .filter(|_| !is_waiting)
        .map(|error| format!("✗ {}", language.say(setup_problem(error).message)));
    let clash = clash
        .iter()
        .flat_map(|text| canvas::wrap(text, width, ""))
        .map(|line| line.style(BAD));
    let explanation = explanation(form).into_iter();
    clash
        .chain(explanation.flat_map(|text| canvas::wrap(&language.say(text), width, "")))
        .map(Line::centered)
        .collect()
}

/// What the chosen field means. Each text starts a line.
fn explanation(form: &Form) -> Vec<Text> {
    vec![match form.field {
        Field::People | Field::Bots | Field::Level => return who_plays(form),
        Field::Guests => text!("screen-guests-field"),
        Field::Rules => match form.rules.nearest_preset() {
            (preset, changes) if changes.is_empty() => {
                text!("screen-preset-about", preset = preset.name())
            }
            _ => text!("terms-sentence", words = rules_in_a_line(&form.rules)),
        },
        Field::Deck => {
            let deck = form
                .field
                .option()
                .map(|deck| (deck.get)(&form.rules).to_string());
            text!("screen-deck-about", deck = deck.unwrap_or_default())
        }
        Field::Target => text!("screen-target-about"),
        Field::HouseRules => text!("screen-house-rules-about"),
    }]
}

fn who_plays(form: &Form) -> Vec<Text> {
    if form.lobby.is_some() && form.guests().is_empty() {
        return vec![text!("screen-waiting-for-guests")];
    }
    let mut players: Vec<_> = form
        .everyone()
        .iter()
        .map(|name| Text::from(name).inert())
        .collect();
    if players.is_empty() {
        players.push(text!("screen-you"));
    }
    players
        .extend((form.bots() > 0).then(|| text!("screen-computer-players", count = form.bots())));
    let mut lines = vec![text!(
        "terms-sentence",
        words = Text::list(Joint::And, players)
    )];
    lines.extend(form.lobby.is_none().then(|| text!("screen-family")));
    lines
}
