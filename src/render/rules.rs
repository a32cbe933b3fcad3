//! The rules in plain sentences.

use super::Voice;
use super::style::BOLD;
use crate::cards::Deck;
use crate::game::{OPTIONS, RuleOption, Rules, Setting};
use crate::language::{Joint, Text, text};

/// Sentences about the Wild Draw 4 differ in a deck that has none.
fn kind_of_deck(rules: &Rules) -> &'static str {
    match rules.deck {
        Deck::Standard | Deck::SwapHands | Deck::ShuffleHands => "standard",
        Deck::Flip | Deck::NoMercy => "other",
    }
}

pub(super) fn sentences(rules: &Rules) -> impl Iterator<Item = Text> {
    let basics = [
        text!("rules-turn"),
        text!("rules-symbols", deck = kind_of_deck(rules)),
    ];
    let options = OPTIONS
        .iter()
        .filter_map(|option| rule_meaning(option, rules));
    basics.into_iter().chain(options)
}

/// What an option's present value means, unless that goes without saying.
pub fn rule_meaning(option: &RuleOption, rules: &Rules) -> Option<Text> {
    let deck = kind_of_deck(rules);
    let value = (option.get)(rules).to_string();
    Some(match (option.key, value.as_str()) {
        ("hand-size", _) => text!("rules-hand-size", count = rules.hand_size),
        ("target", _) => text!("rules-target", points = rules.target),
        ("first-card", value) => text!("rules-first-card", value),
        ("after-draw", value) => text!("rules-after-draw", value),
        ("draw-until-playable", "on") => text!("rules-draw-until-playable"),
        ("must-play", value) => text!("rules-must-play", value),
        ("uno-window", value) => text!("rules-uno-window", value),
        ("uno-penalty", _) => text!("rules-uno-penalty", count = rules.uno_penalty),
        ("draw-four", _) if rules.deck == Deck::NoMercy => return None,
        ("draw-four", "strict") => text!("rules-draw-four-strict", deck),
        ("draw-four", "free") => text!("rules-draw-four-free", deck),
        ("draw-four", _) if rules.draw_four_is_owed() => text!("rules-draw-four-offered", deck),
        ("draw-four", _) => text!("rules-draw-four-dealt", deck),
        ("stacking", "same") => text!("rules-stacking-same", deck),
        ("stacking", "any") => text!("rules-stacking-any", deck),
        ("stacking", "higher") => text!("rules-stacking-higher"),
        ("seven-zero", "on") => text!("rules-seven-zero"),
        ("jump-in", "on") => text!("rules-jump-in"),
        ("turn-limit", _) => text!("rules-turn-limit", time = rules.turn_limit?),
        ("last-card", "number") => text!("rules-last-card"),
        ("deflect", "on") => text!("rules-deflect", deck),
        ("multiples", "on") => text!("rules-multiples"),
        ("finish", "places") => text!("rules-places"),
        ("teams", "on") => text!("rules-teams"),
        ("deck", value) if rules.deck != Deck::Standard => text!("rules-deck", value),
        _ => return None,
    })
}

/// What an option is called on the screen.
pub fn rule_name(option: &RuleOption) -> Text {
    text!("rules-name", key = option.key)
}

/// What an option is for, in at most 40 cells.
pub fn rule_purpose(option: &RuleOption) -> Text {
    text!("rules-purpose", key = option.key)
}

pub fn rule_value(option: &RuleOption, rules: &Rules) -> Text {
    match (option.get)(rules) {
        Setting::Word(value) => text!("rules-value", value),
        other @ (Setting::Number(_) | Setting::Span(_)) => other.to_string().into(),
    }
}

/// The nearest preset, and how the rules differ from it.
pub fn rules_in_a_line(rules: &Rules) -> Text {
    let (preset, changes) = rules.nearest_preset();
    if changes.is_empty() {
        return text!("rules-preset", preset);
    }
    let changes = changes
        .iter()
        .map(|option| format!("{}={}", option.key, (option.get)(rules)));
    text!(
        "rules-preset-changed",
        preset,
        changes = Text::list(Joint::And, changes)
    )
}

pub fn rules(rules: &Rules, voice: &Voice) -> String {
    let items: String = sentences(rules)
        .map(|sentence| voice.wrap(sentence, "- ", "  "))
        .collect();
    voice.wrap(rules_in_a_line(rules).styled(BOLD), "", "  ") + &items
}

/// Every option with its values, for the help.
pub fn rule_table() -> String {
    OPTIONS
        .iter()
        .map(|option| format!("  {:<21}{}\n", option.key, option.values))
        .collect()
}
