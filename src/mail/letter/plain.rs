//! The plain part, which is complete by itself. It has short lines and no columns, for a phone.

use super::OPENING;
use super::contents::{Contents, Occasion, Section};
use crate::cards::Card;

use crate::render::{self, Voice};
use crate::text::list;

pub fn write(contents: &Contents<'_>, reference: &str) -> String {
    let mut text = format!("{OPENING} {}\n", contents.headline());
    let sections = if contents.occasion == Occasion::Farewell {
        vec![contents.remarks(), contents.farewell(), contents.footer()]
    } else {
        if let Some(deadline) = contents.deadline() {
            text += &format!("* {deadline}\n");
        }
        vec![
            contents.remarks(),
            contents.welcome(),
            contents.news(),
            hands_left(contents),
            table(contents),
            backs(contents),
            hand(contents),
            advice(contents),
            contents.footer(),
        ]
    };
    for section in sections.iter().filter(|section| !section.lines.is_empty()) {
        text += &format!("\n{}:\n", section.title);
        text.extend(section.lines.iter().map(|line| format!("* {line}\n")));
    }
    text + &format!("\nRef: {reference}\n")
}

fn in_a_row(cards: impl IntoIterator<Item = Card>) -> String {
    let names: Vec<_> = cards.into_iter().map(|card| card.to_string()).collect();
    names.join(", ")
}

fn hands_left(contents: &Contents<'_>) -> Section {
    let hands = contents.hands_left().into_iter();
    let lines = hands.map(|(label, hand)| format!("{label}: {}", in_a_row(hand.iter())));
    Section::new("Left in hand", lines)
}

fn table(contents: &Contents<'_>) -> Section {
    let seats = contents.scene.view.seats();
    let mut lines = vec![contents.top_card()];
    lines.extend(seats.map(|seat| contents.player(seat)));
    lines.extend(contents.direction());
    Section::new(&contents.table_title(), lines)
}

fn backs(contents: &Contents<'_>) -> Section {
    let backs = contents.backs().into_iter();
    Section::new(
        "The backs",
        backs.map(|(owner, backs)| format!("{owner}: {}", in_a_row(backs))),
    )
}

fn hand(contents: &Contents<'_>) -> Section {
    let mut rows = render::hand_rows(&contents.scene);
    if contents.is_over() {
        rows.clear();
    }
    Section::new("Your hand", rows.into_iter().map(in_a_row))
}

fn advice(contents: &Contents<'_>) -> Section {
    let mut advice = contents.advice();
    let examples = render::examples(&contents.scene, &Voice::remote(), contents.seat);
    if !examples.is_empty() {
        let quote = |words: &String| format!("\"{}\"", render::plain(words));
        let examples = list(examples.iter().map(quote), "or");
        let line = format!("Reply with a line such as {examples}.");
        advice.lines.push(line);
    }
    advice
}
