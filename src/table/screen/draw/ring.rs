//! On a large screen, the seats lie round the piles.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::canvas::{self, ACCENT, Canvas};
use super::players::{self, WIDEST_BOX};
use crate::game::Direction;
use crate::table::model::TableView;

/// Three seats along each side, and the piles between them.
pub const SMALLEST: Size = Size::new(74, 15);
const BOX_HEIGHT: u16 = 3;

/// The viewer sits at the foot, and the others follow clockwise. Returns the room within the ring.
pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, table: &TableView<'_>) -> Rect {
    let view = &table.scene.view;
    let mut seats: Vec<_> = view.seats().collect();
    seats.rotate_left(view.viewer().map_or(0, |seat| seat.index()));
    let on_a_side = seats.len() / 3;
    let at_the_head = seats.len() - 1 - 2 * on_a_side;

    let foot = along(canvas::cut_bottom(&mut area, BOX_HEIGHT), 1);
    let head = along(
        canvas::cut_top(&mut area, if at_the_head > 0 { BOX_HEIGHT } else { 0 }),
        at_the_head,
    );
    let left = down(canvas::cut_left(&mut area, WIDEST_BOX), on_a_side);
    let inner_width = area.width.saturating_sub(WIDEST_BOX);
    let mut inside = canvas::cut_left(&mut area, inner_width);
    let places = foot
        .into_iter()
        .chain(left.into_iter().rev())
        .chain(head)
        .chain(down(area, on_a_side));
    for (seat, place) in seats.into_iter().zip(places) {
        players::boxed(canvas, place, table, seat);
    }

    let (mut over, mut under) = ("╭───────────────────▶╮", "╰◀───────────────────╯");
    if view.direction() != Direction::Clockwise {
        (over, under) = ("╭◀───────────────────╮", "╰───────────────────▶╯");
    }
    inside = canvas::middle(inside, inside.width, super::cards::LARGE.height + 4);
    canvas.write(
        canvas::cut_top(&mut inside, 1),
        0,
        Line::styled(over, ACCENT).centered(),
    );
    canvas.write(
        canvas::cut_bottom(&mut inside, 1),
        0,
        Line::styled(under, ACCENT).centered(),
    );
    inside
}

fn along(area: Rect, boxes: usize) -> Vec<Rect> {
    let mut row = canvas::middle(area, (WIDEST_BOX + 2) * boxes as u16, BOX_HEIGHT);
    (0..boxes)
        .map(|_| {
            canvas::middle(
                canvas::cut_left(&mut row, WIDEST_BOX + 2),
                WIDEST_BOX,
                BOX_HEIGHT,
            )
        })
        .collect()
}

fn down(area: Rect, boxes: usize) -> Vec<Rect> {
    let mut column = canvas::middle(area, WIDEST_BOX, BOX_HEIGHT * boxes as u16);
    (0..boxes)
        .map(|_| canvas::cut_top(&mut column, BOX_HEIGHT))
        .collect()
}
