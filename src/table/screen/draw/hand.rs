//! The viewer's hand: a fan of cards, or rows of labels when there are too many.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{self, ACCENT, Canvas, DIM};
use super::cards::{self, Look};
use crate::cards::{Card, Hand};
use crate::language::say;
use crate::table::model::Choice;
use crate::table::model::{Question, TableView};
use crate::table::screen::event::Clickable;

/// The fewest columns of a covered card that still say what it is.
const NARROWEST: u16 = 4;

struct Held {
    card: Card,
    look: Look,
    is_playable: bool,
}

pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    table: &TableView<'_>,
    cursor: Option<usize>,
    choices: &[Choice],
) {
    let view = &table.scene.view;
    let is_choosing = table.offers_hand();
    let has_turn = view.turn() == view.viewer();
    let mut picked = match table.question {
        Some(Question::Play(unfinished)) => Hand::gather(unfinished.so_far().cards()),
        Some(Question::Several(play)) => Hand::gather(play.cards()),
        _ => Hand::EMPTY,
    };
    let adding = |card| {
        let adds = |choice: &Choice| matches!(choice, Choice::Add(play) if play.card() == card);
        choices.iter().position(adds)
    };
    let held = |(place, card)| {
        // Of two copies, perhaps only one is picked.
        let is_picked = picked.remove(card);
        let is_playable = match table.question {
            Some(Question::Several(_)) => is_picked || adding(card).is_some(),
            _ => is_picked || view.playable().contains(card),
        };
        let look = match table.question {
            Some(_) if is_picked => Look::Chosen,
            Some(Question::Several(_)) if is_playable => Look::Full,
            Some(_) => Look::Dimmed,
            None if is_choosing && cursor == Some(place) => Look::Chosen,
            None if is_playable || !has_turn => Look::Full,
            None => Look::Dimmed,
        };
        Held {
            card,
            look,
            is_playable,
        }
    };
    let hand: Vec<_> = view.hand().iter().enumerate().map(held).collect();
    let width = if area.height > cards::LARGE.height {
        cards::LARGE.width
    } else {
        cards::WIDTH
    };
    let places = match step(area, hand.len(), width) {
        Some(step) => fan(canvas, area, &hand, step, width),
        None => labels(canvas, area, &hand),
    };
    for (place, (held, area)) in hand.iter().zip(places).enumerate() {
        if is_choosing {
            canvas.offer(area, Clickable::Choice(place));
        } else if held.look != Look::Chosen
            && let Some(choice) = adding(held.card)
        {
            canvas.offer(area, Clickable::Choice(choice));
        } else {
            // In a fan it covers part of the card before it, which may be on offer.
            canvas.withdraw(area);
        }
    }
}

/// The columns from one card to the next, or `None` if a fan does not fit.
fn step(area: Rect, cards: usize, width: u16) -> Option<u16> {
    let covered = cards.saturating_sub(1).max(1) as u16;
    let step = (area.width.saturating_sub(width) / covered).min(width + 1);
    (step >= NARROWEST && area.height >= 5).then_some(step)
}

/// The cards that can be played stand a row higher.
fn fan(canvas: &mut Canvas<'_>, area: Rect, hand: &[Held], step: u16, width: u16) -> Vec<Rect> {
    let area = canvas::middle(
        area,
        step * hand.len().saturating_sub(1) as u16 + width,
        area.height,
    );
    let mut places = Vec::new();
    for (index, held) in hand.iter().enumerate() {
        let x = area.x + step * index as u16;
        let y = area.y + u16::from(!held.is_playable);
        let place = Rect::new(x, y, width, area.height - 1);
        // A corner of the card underneath would stick out above or below.
        canvas.clear(Rect::new(x, area.y, width, area.height));
        let visible = if index + 1 == hand.len() { width } else { step };
        cards::draw(
            canvas,
            place,
            visible,
            held.card,
            held.card.hue(),
            held.look,
        );
        // Without an edge in the screen's own colour, two cards of one colour would run together.
        if index > 0 && step <= width && held.look == Look::Full {
            canvas.restyle(
                Rect { width: 1, ..place },
                cards::style(held.card.hue(), Look::Dimmed),
            );
        }
        if held.look == Look::Chosen {
            let under = Rect::new(x, area.bottom() - 1, visible.min(width), 1);
            canvas.write(under, 0, Line::styled("▲▲", ACCENT).centered());
        }
        places.push(place);
    }
    places
}

/// The cursor's card is in brackets, and the others that can be played have a star.
fn labels(canvas: &mut Canvas<'_>, mut area: Rect, hand: &[Held]) -> Vec<Rect> {
    let language = canvas.language;
    let lay_out = |is_brief| {
        let widths = hand
            .iter()
            .map(|held| cards::label(held.card, is_brief, language).width() + 2);
        canvas::flow(widths, area.width)
    };
    let is_brief = canvas::rows(&lay_out(false)) > area.height;
    let places = lay_out(is_brief);
    if canvas::rows(&places) > area.height {
        let note = say!(language, "screen-many-cards", count = hand.len());
        canvas.write(canvas::cut_bottom(&mut area, 1), 0, Line::styled(note, DIM));
    }
    let chosen = hand.iter().position(|held| held.look == Look::Chosen);
    let scroll = chosen.map_or(0, |index| {
        places[index].bottom().saturating_sub(area.height)
    });
    let mut drawn = Vec::new();
    for (held, place) in hand.iter().zip(places) {
        let place = match place.y.checked_sub(scroll) {
            Some(y) => canvas::within(area, Rect { y, ..place }),
            None => Rect::ZERO,
        };
        let label = cards::label(held.card, is_brief, language);
        let text = match held.look {
            Look::Chosen => format!("[{label}]"),
            _ if held.is_playable => format!("*{label}"),
            _ => format!(" {label}"),
        };
        canvas.write(
            place,
            0,
            Span::styled(text, cards::style(held.card.hue(), held.look)),
        );
        drawn.push(place);
    }
    drawn
}
