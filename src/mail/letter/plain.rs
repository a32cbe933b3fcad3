//! The plain part, which is complete by itself. It has short lines and no columns, for a phone.

use super::OPENING;
use super::contents::{Contents, Occasion, Section};
use crate::cards::{Card, Hand};

use crate::language::{Joint, Language, Text, say, text};
use crate::render::{self, Voice};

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
            by_owner(contents, text!("log-left-in-hand"), contents.hands_left()),
            table(contents),
            by_owner(contents, text!("mail-backs"), contents.backs()),
            hand(contents),
            advice(contents),
            languages(contents),
            contents.footer(),
        ]
    };
    for section in sections.iter().filter(|section| !section.lines.is_empty()) {
        text += &format!("\n{}:\n", section.title);
        text.extend(section.lines.iter().map(|line| format!("* {line}\n")));
    }
    text + &format!("\nRef: {reference}\n")
}

fn in_a_row(cards: impl IntoIterator<Item = Card>) -> Text {
    Text::list(Joint::Comma, cards)
}

fn by_owner(contents: &Contents<'_>, title: Text, hands: Vec<(String, Hand)>) -> Section {
    let line = |(owner, hand): (String, Hand)| format!("{owner}: {}", contents.say(in_a_row(hand)));
    contents.section(title, hands.into_iter().map(line))
}

fn table(contents: &Contents<'_>) -> Section {
    let seats = contents.scene.view.seats();
    let mut lines = vec![contents.top_card()];
    lines.extend(seats.map(|seat| contents.player(seat)));
    lines.extend(contents.direction());
    contents.section(contents.table_title(), lines)
}

fn hand(contents: &Contents<'_>) -> Section {
    let mut rows = render::hand_rows(&contents.scene);
    if contents.is_over() {
        rows.clear();
    }
    contents.section(text!("screen-your-hand"), rows.into_iter().map(in_a_row))
}

fn advice(contents: &Contents<'_>) -> Section {
    let mut advice = contents.advice();
    let examples = render::examples(
        &contents.scene,
        &Voice::remote(contents.language),
        contents.seat,
    );
    if !examples.is_empty() {
        let moves = Text::list(
            Joint::Or,
            examples.iter().map(|words| text!("terms-quoted", words)),
        );
        advice
            .lines
            .push(contents.say(text!("mail-examples", moves)));
    }
    advice
}

fn languages(contents: &Contents<'_>) -> Section {
    let offer = |other: Language| {
        say!(
            other,
            "mail-language-offer",
            command = format!("language {}", other.code())
        )
    };
    contents.section(
        text!("mail-languages"),
        contents.other_languages().map(offer),
    )
}
