//! The end of a round: the hands that were left, how they add up, and the score sheet.

use super::style::{BOLD, DIM, card_chip, paint};
use super::width::Row;
use super::{ScoreSheet, Voice, Width};
use crate::cards::{Card, Hand};
use crate::game::{KNOCK_OUT_POINTS, Seat};
use crate::language::say;
use crate::record::{RoundEnd, Scene};

pub fn round_end(scene: &Scene<'_>, end: &RoundEnd, voice: &Voice) -> String {
    let sheet = ScoreSheet::of(scene, Some(end));
    let mut text = hands_left(scene, &sheet, voice);
    // A game of one round has one score, which the story has just given.
    if scene.view.rules().target > 0 {
        text += &(paint(BOLD, say!(voice, "log-scores", round = end.round)) + "\n");
        text += &standings(scene, &sheet, voice.width);
    }
    text
}

fn hands_left(scene: &Scene<'_>, sheet: &ScoreSheet, voice: &Voice) -> String {
    let mut rows = Vec::new();
    for left in &sheet.hands {
        let mut pieces = if scene.is_spoken {
            super::board::spoken(left.hand, voice)
        } else {
            left.hand
                .iter()
                .map(|card| card_chip(card, voice.language))
                .collect()
        };
        pieces.push(match left.points {
            Some(points) if scene.is_spoken => {
                format!("({})", say!(voice, "terms-points", count = points))
            }
            Some(_) => sum(left.hand),
            None => paint(DIM, say!(voice, "log-not-counted")),
        });
        rows.push(Row::new(label(scene, left.seat), pieces));
    }
    let knock_out = |&seat| {
        Row::new(
            label(scene, seat),
            vec![format!(
                "{} = {}",
                say!(voice, "board-knocked-out"),
                paint(BOLD, KNOCK_OUT_POINTS)
            )],
        )
    };
    rows.extend(sheet.knocked_out.iter().map(knock_out));
    if rows.is_empty() {
        return String::new();
    }
    paint(BOLD, say!(voice, "log-left-in-hand")) + "\n" + &voice.width.labelled(&rows)
}

/// `9 + 50 = 59`, or for a single card `= 9`.
fn sum(hand: Hand) -> String {
    let points: Vec<_> = hand.iter().map(Card::points).collect();
    let total = paint(BOLD, hand.points());
    if points.len() == 1 {
        return format!("= {total}");
    }
    let terms: Vec<_> = points.iter().map(u32::to_string).collect();
    format!("{} = {total}", terms.join(" + "))
}

fn standings(scene: &Scene<'_>, sheet: &ScoreSheet, width: Width) -> String {
    let digits = sheet
        .standings
        .first()
        .map_or(0, |leader| leader.total.to_string().len());
    let mut rows = Vec::new();
    for score in &sheet.standings {
        let mut pieces = vec![format!("{:>digits$}", score.total)];
        if score.gained > 0 {
            pieces.push(paint(DIM, format_args!("(+{})", score.gained)));
        }
        rows.push(Row::new(label(scene, score.seat), pieces));
    }
    width.labelled(&rows)
}

fn label(scene: &Scene<'_>, seat: Seat) -> String {
    format!("  {}", scene.name(seat))
}
