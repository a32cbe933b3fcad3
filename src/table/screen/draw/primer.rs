//! How to play, on one screen, for one game's deck and rules.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{self, ACCENT, BOLD, Canvas, DIM};
use super::cards::{self, Look};
use crate::cards::{Card, CardEffect, Color, Face, Side};
use crate::game::Rules;
use crate::language::{Language, say, text};
use crate::render::{pad, rule_purpose, short_face_label, what_it_does};

/// The options that a new player would not guess. The cards show `seven-zero`.
const SURPRISES: [&str; 8] = [
    "teams",
    "stacking",
    "jump-in",
    "deflect",
    "multiples",
    "must-play",
    "draw-until-playable",
    "last-card",
];
const EFFECT_WIDTH: u16 = 42;

pub fn draw(canvas: &mut Canvas<'_>, screen: Rect, rules: &Rules) {
    let mut area = canvas::middle(screen, 2 * EFFECT_WIDTH, 30);
    let heading = canvas::cut_top(&mut area, 1);
    canvas.write(
        heading,
        0,
        Span::styled(say!(canvas, "screen-how-to-play"), ACCENT),
    );
    canvas.write(
        heading,
        0,
        Line::styled(say!(canvas, "help-any-key"), DIM).right_aligned(),
    );
    canvas.write(
        canvas::cut_top(&mut area, 1),
        0,
        Span::styled(say!(canvas, "help-goal"), BOLD),
    );
    let card_rows = if area.height >= 22 { 5 } else { 4 };
    matches(canvas, canvas::cut_top(&mut area, card_rows + 1), rules);
    for text in [say!(canvas, "help-no-fit"), say!(canvas, "help-one-card")] {
        canvas.write(canvas::cut_top(&mut area, 1), 0, Span::styled(text, BOLD));
    }

    let effects = effects(rules, canvas.language);
    let places = canvas::flow(effects.iter().map(|_| EFFECT_WIDTH.into()), area.width);
    let spare = u16::from(area.height > canvas::rows(&places) + 6);
    canvas::cut_top(&mut area, spare);
    let grid = canvas::cut_top(&mut area, canvas::rows(&places) + spare);
    for (line, place) in effects.into_iter().zip(places) {
        canvas.write(canvas::within(grid, place), 0, line);
    }
    canvas.write_all(area, house_rules(rules, canvas.language));
}

/// A top card, and one card of each kind that goes on it.
fn matches(canvas: &mut Canvas<'_>, area: Rect, rules: &Rules) {
    let set = rules.deck.on(Side::Light);
    let number = |color, number| set.card(Some(color), Face::Number(number));
    let examples = [
        (number(Color::Red, 5), "top"),
        (number(Color::Red, 8), "color"),
        (number(Color::Blue, 5), "number"),
        (set.cards().wilds().iter().next(), "wild"),
    ];
    let mut row = canvas::middle(area, 44, area.height);
    for (place, (card, caption)) in examples.into_iter().enumerate() {
        let mut column = canvas::cut_left(&mut row, 11);
        canvas.write(
            canvas::cut_top(&mut column, 1),
            0,
            Line::from(say!(canvas, "help-caption", caption)).centered(),
        );
        if place == 0 {
            canvas.write(column, 1, Line::from("←").right_aligned());
        }
        if let Some(card) = card {
            cards::draw(
                canvas,
                canvas::middle(column, cards::WIDTH, column.height),
                u16::MAX,
                card,
                card.hue(),
                Look::Full,
            );
        }
    }
}

/// A line for each face that does something, and one for all that only cost cards.
fn effects(rules: &Rules, language: Language) -> Vec<Line<'static>> {
    let only_costs = |card: Card| matches!(card.effect(), CardEffect::Draw(_));
    let mut faces: Vec<Card> = Vec::new();
    for card in [Side::Light, Side::Dark]
        .into_iter()
        .flat_map(|side| rules.deck.on(side).cards())
    {
        if !faces
            .iter()
            .any(|&other| other.face() == card.face() || only_costs(other) && only_costs(card))
        {
            faces.push(card);
        }
    }
    let line = |card: Card| {
        let effect = if only_costs(card) {
            text!("rules-card-plus")
        } else {
            what_it_does(card.face(), rules)?
        };
        let label = language.say(short_face_label(card.face()));
        let margin = " ".repeat(5_usize.saturating_sub(label.width()) / 2);
        let label = Span::styled(pad(&(margin + &label), 5), cards::filled(card.hue()));
        Some(Line::from(vec![
            label,
            Span::raw(format!(" {}", language.say(effect))),
        ]))
    };
    faces.into_iter().filter_map(line).collect()
}

fn house_rules(rules: &Rules, language: Language) -> Vec<Line<'static>> {
    let goal = (rules.target > 0).then(|| text!("help-rounds", points = rules.target));
    let limit = rules
        .deck
        .mercy_limit()
        .map(|count| text!("help-mercy", count));
    let in_force = rules
        .changes_from(Rules::default())
        .filter(|option| SURPRISES.contains(&option.key));
    let texts = limit
        .into_iter()
        .chain(goal)
        .chain(in_force.map(|option| match option.key {
            "last-card" => text!("help-number-last"),
            _ => rule_purpose(option),
        }));
    texts
        .map(|words| Line::from(format!("• {}", say!(language, "terms-sentence", words))))
        .collect()
}
