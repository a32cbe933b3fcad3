//! The backs of everyone's cards, in Flip.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{self, Canvas, DIM, shorten};
use super::cards;
use crate::game::Seat;
use crate::language::Language;
use crate::record::Scene;
use crate::render::brief_label;

/// Enough for a name and the seven cards of a deal.
const CELL_WIDTH: u16 = 40;
const NAME_WIDTH: usize = 6;

/// Takes up to `most_rows` from the top of `area`. The viewer comes first, and then the others in turn,
/// as far as they fit. The command `status` lists them all.
pub fn draw(canvas: &mut Canvas<'_>, area: &mut Rect, scene: &Scene<'_>, most_rows: u16) {
    let view = &scene.view;
    let Some(first) = view
        .viewer()
        .or(view.turn())
        .filter(|_| view.side().is_some())
    else {
        return;
    };
    let first = if view.cards(first) > 0 {
        first
    } else {
        view.neighbor(first, view.direction())
    };
    let in_turn = std::iter::successors(Some(first), |&seat| {
        Some(view.neighbor(seat, view.direction()))
    });
    let seats: Vec<_> = in_turn.take(view.active_players()).collect();
    let columns = (seats.len() as u16)
        .div_ceil(most_rows.max(1))
        .min(area.width / CELL_WIDTH)
        .max(1);
    let width = area.width / columns;
    let places = canvas::flow(seats.iter().map(|_| width.into()), area.width);
    let grid = canvas::cut_top(area, canvas::rows(&places).min(most_rows));
    let in_view = places.into_iter().filter(|place| place.y < grid.height);
    for (seat, place) in seats.into_iter().zip(in_view) {
        canvas.write(
            canvas::within(grid, place),
            0,
            line(scene, seat, width.into(), canvas.language),
        );
    }
}

fn line(scene: &Scene<'_>, seat: Seat, width: usize, language: Language) -> Line<'static> {
    let mut line = Line::from(Span::styled(
        shorten(scene.name(seat).as_str(), NAME_WIDTH),
        DIM,
    ));
    line.push_span(" ".repeat(NAME_WIDTH - line.width()));
    for back in scene.view.backs(seat) {
        let label = language.say(brief_label(back));
        if line.width() + label.width() + 2 > width {
            line.push_span("…");
            break;
        }
        line.extend([
            Span::raw(" "),
            Span::styled(label, cards::filled(back.hue())),
        ]);
    }
    line
}
