//! The offer of a new game.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;

use super::canvas::{self, ACCENT, Canvas, DIM, PLAIN};
use super::{cards, controls};
use crate::game::Preset;
use crate::table::screen::event::Clickable;
use crate::table::screen::start::{Field, Form};
use crate::text::count;

const LABEL_WIDTH: u16 = 13;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: &Form) {
    let mut area = canvas::middle(area, 44, 19);
    let mut logo = canvas::middle(canvas::cut_top(&mut area, 6), 4 * cards::WIDTH, 5);
    for (letter, color) in ["U", "N", "O", "!"]
        .into_iter()
        .zip(crate::cards::Side::Light.hues())
    {
        let place = canvas::middle(canvas::cut_left(&mut logo, cards::WIDTH), 7, 5);
        let inside = canvas.frame(place, BorderType::Rounded, cards::filled(Some(color)));
        canvas.write(inside, 1, Line::from(letter).centered());
    }
    for (place, field) in Field::ALL.into_iter().enumerate() {
        let row = canvas::cut_top(&mut area, 1);
        canvas.offer(row, Clickable::Choice(place));
        self::field(canvas, row, form, field);
    }
    canvas::cut_top(&mut area, 1);
    let keys = Line::styled("↑↓ ←→ change · Enter deals · Esc leaves", DIM);
    canvas.write(canvas::cut_bottom(&mut area, 1), 0, keys.centered());

    let button = controls::framed(Span::raw(" Deal "), true);
    let spot = canvas::middle(canvas::cut_top(&mut area, 1), button.width() as u16, 1);
    canvas.write(spot, 0, button);
    canvas.offer(spot, Clickable::Choice(Field::ALL.len()));
    canvas::cut_top(&mut area, 1);
    match &form.banner {
        Some(banner) => canvas.write_all(area, controls::banner(banner, area.width)),
        None => {
            let lines = canvas::wrap(&explanation(form), area.width, "");
            canvas.write_all(area, lines.into_iter().map(Line::centered));
        }
    }
}

fn field(canvas: &mut Canvas<'_>, mut row: Rect, form: &Form, field: Field) {
    let (label, value) = match field {
        Field::People => ("People", crate::text::inert(form.names.text()).into_owned()),
        Field::Bots => ("Computers", form.bots().to_string()),
        Field::Level => ("Level", form.level.to_string()),
        Field::Rules => ("Rules", form.preset.name().to_owned()),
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
        Field::People => canvas.write(row, 0, value),
        _ => canvas.write(row, 0, Line::styled(format!("‹ {value} ›"), style)),
    }
    if field == Field::People && form.names.is_empty() {
        canvas.write(row, 0, Span::styled("Alice, or type names", DIM));
    }
}

fn explanation(form: &Form) -> String {
    if form.field == Field::Rules {
        return match form.preset {
            Preset::Simple => "One round, and one input a turn.",
            Preset::Classic => "Rules from the box, to 500 points.",
            Preset::Party => "House rules, with stacking and jumping in.",
            Preset::Flip => "Cards with two sides, to 500 points.",
            Preset::NoMercy => "Up to +10, and 25 cards put you out.",
        }
        .to_owned();
    }
    let people = match form.people().len() {
        0 | 1 => "You".to_owned(),
        people => format!("{people} people at this keyboard"),
    };
    let bots = count(form.bots(), "computer player");
    format!("{people} and {bots}.\nFor a family, type names with commas.")
}
