//! The middle of the table: the piles, and what has just happened.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{self, ALERT, Canvas, DIM};
use super::cards::{self, Look};
use crate::game::Event::{Drew, Played};
use crate::game::{Cause, Seat};
use crate::language::say;
use crate::record::{Content, LogItem, Scene};
use crate::render;
use crate::table::screen::event::Clickable;

/// The narrowest screen on which the draw pile is a card of its own.
const WIDE: u16 = 64;
const PILES_WIDTH: u16 = 28;

/// `draw_choice` is the place among the choices that a click on the draw pile takes.
pub fn draw(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    scene: &Scene<'_>,
    log: &[LogItem],
    draw_choice: Option<usize>,
) {
    let has_pile = area.width >= WIDE;
    let width = if has_pile { PILES_WIDTH } else { 12 };
    piles(
        canvas,
        canvas::cut_left(&mut area, width),
        scene,
        draw_choice,
    );
    story(
        canvas,
        canvas::middle(area, area.width, area.height.max(8) - 1),
        scene,
        log,
    );
}

pub fn piles(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    scene: &Scene<'_>,
    draw_choice: Option<usize>,
) {
    let view = &scene.view;
    let Size { width, height } = match area.height {
        11.. if area.width > PILES_WIDTH => cards::LARGE,
        9.. => Size::new(11, 7),
        _ => Size::new(11, 5),
    };
    area = canvas::middle(area, PILES_WIDTH, area.height);
    let left = view.draw_pile().to_string();
    let back = view
        .draw_back()
        .map(|card| canvas.say(render::brief_label(card)));
    let pile = if area.width >= PILES_WIDTH {
        canvas::cut_left(&mut area, 2);
        let pile = canvas::middle(canvas::cut_left(&mut area, 11), 9, 5);
        cards::back(
            canvas,
            pile,
            view.draw_back().and_then(|card| card.hue()),
            &[
                back.as_deref().unwrap_or("UNO"),
                &left,
                &say!(canvas, "screen-to-draw"),
            ],
        );
        pile
    } else {
        Rect::ZERO
    };
    if let Some(place) = draw_choice {
        canvas.offer(pile, Clickable::Choice(place));
    }
    let mut column = area;
    if pile.is_empty() && column.height > 4 {
        column = canvas::middle(column, column.width, height + 1);
        let count = Line::styled(
            back.map_or(
                format!("{left} {} ", say!(canvas, "screen-to-draw")),
                |back| format!("{left}: {back} "),
            ),
            DIM,
        )
        .centered();
        canvas.write(canvas::cut_bottom(&mut column, 1), 0, count);
    }
    let top = canvas::middle(column, width, height);
    cards::draw(canvas, top, u16::MAX, view.top(), view.hue(), Look::Full);
    if view.owed() > 0 {
        let debt = Span::styled(
            format!(" {} ", say!(canvas, "screen-debt", count = view.owed())),
            Style::reset().patch(ALERT).reversed(),
        );
        canvas.write(top, top.height.saturating_sub(1), debt.into_centered_line());
    }
}

/// The newest is at the bottom. What came before the viewer's last move is dim.
pub fn story(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, log: &[LogItem]) {
    let fresh = log
        .iter()
        .rfind(|item| mover(item).is_some_and(|seat| Some(seat) == scene.view.viewer()))
        .map_or(0, |item| item.revision);
    let (old, new) = log.split_at(log.partition_point(|item| item.revision < fresh));
    let mut paragraphs: Vec<Vec<_>> = Vec::new();
    for (items, style) in [(old, DIM), (new, canvas::PLAIN)] {
        for paragraph in render::paragraphs(scene, items, canvas.language) {
            let text = paragraph.on_one_line();
            let text = if style == DIM {
                render::plain(&text)
            } else {
                text
            };
            let lines = canvas::wrap(&text, area.width, paragraph.mark().unwrap_or(" "));
            paragraphs.push(lines.into_iter().map(|line| line.style(style)).collect());
        }
    }
    // Only the newest is shown if it does not fit whole. Its end is in the log.
    let mut shown = Vec::new();
    for lines in paragraphs.into_iter().rev() {
        if !shown.is_empty() && shown.len() + lines.len() > area.height.into() {
            break;
        }
        shown.splice(..0, lines);
    }
    shown.truncate(area.height.into());
    canvas.write_all(canvas::middle(area, area.width, shown.len() as u16), shown);
}

/// Who played, or chose to draw.
fn mover(item: &LogItem) -> Option<Seat> {
    match item.content {
        Content::Event(
            Played { seat, .. }
            | Drew {
                seat,
                cause: Cause::Choice,
                ..
            },
        ) => Some(seat),
        _ => None,
    }
}
