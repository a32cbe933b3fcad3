//! The rules in plain sentences.

use super::Width;
use super::style::{BOLD, paint};
use crate::cards::Deck;
use crate::game::{OPTIONS, Rules};
use crate::text::list;

const BASICS: [&str; 2] = [
    "On your turn, play a card that matches the top card's colour, number or symbol, or a wild with a colour of your \
     choice. Or draw.",
    "A Skip costs the next player a turn. A Reverse turns the direction round, or acts as a Skip between two players. \
     A Draw 2 or a Wild Draw 4 costs the next player that many cards and the turn.",
];

pub(super) fn sentences(rules: &Rules) -> impl Iterator<Item = String> {
    let symbols = match rules.deck {
        Deck::Standard | Deck::SwapHands | Deck::ShuffleHands => BASICS[1],
        Deck::Flip | Deck::NoMercy => {
            "A Skip costs the next player a turn. A Reverse turns the direction round, or acts as a Skip between two players. \
             A card with Draw and a number costs the next player that many cards and the turn."
        }
    };
    [BASICS[0], symbols]
        .map(str::to_owned)
        .into_iter()
        .chain(OPTIONS.iter().filter_map(|option| (option.explain)(rules)))
}

/// The rules, for standard output.
pub fn rules(rules: &Rules) -> String {
    explain(rules, Width::Stdout)
}

/// The nearest preset, and how the rules differ from it.
pub fn rules_in_a_line(rules: &Rules) -> String {
    let (preset, changes) = rules.nearest_preset();
    let changes = list(
        changes
            .iter()
            .map(|option| format!("{}={}", option.key, (option.get)(rules))),
        "and",
    );
    format!(
        "The {} rules{}{changes}",
        preset.name(),
        if changes.is_empty() { "" } else { ", with " }
    )
}

pub(super) fn explain(rules: &Rules, width: Width) -> String {
    width.wrap(&paint(BOLD, rules_in_a_line(rules)), "", "  ")
        + &sentences(rules)
            .map(|sentence| width.wrap(&sentence, "- ", "  "))
            .collect::<String>()
}

/// Every option with its values, for the help.
pub fn rule_table() -> String {
    OPTIONS
        .iter()
        .map(|option| format!("  {:<21}{}\n", option.key, option.values))
        .collect()
}
