//! What can be typed, from the table of verbs.

use super::Medium;
use super::verbs::{self, Meaning, VERBS, Verb};
use crate::cards::{CardSet, Deck, Side};
use crate::record::{Lexicon, Record, Roster};
use crate::text::inert;

const CARDS: &str = "Cards: red 5, r5, green +2, blue skip, wild red, +4 blue, red 5 uno\n";

pub(super) fn example_cards(cards: CardSet) -> &'static str {
    match (cards.deck, cards.side) {
        (Deck::Standard, _) => "red 5, blue skip, green +2, wild red, +4 blue",
        (Deck::SwapHands, _) => "red 5, wild red, +4 blue, blank green, swap hands red with NAME",
        (Deck::ShuffleHands, _) => "red 5, wild red, +4 blue, blank green, shuffle hands red",
        (Deck::Flip, Side::Light) => "red 5, green +1, blue flip, wild red, wild +2 blue",
        (Deck::Flip, Side::Dark) => {
            "pink 5, teal +5, orange skip everyone, wild purple, wild draw color teal"
        }
        (Deck::NoMercy, _) => {
            "red 5, blue +4, green discard all, +10 red, reverse +4 blue, roulette"
        }
    }
}

fn row(usage: &str, does: &str) -> String {
    let usage = format!("  {:<21} ", inert(usage));
    let layout = textwrap::Options::new(79)
        .initial_indent(&usage)
        .subsequent_indent("                        ");
    textwrap::fill(&inert(does), layout) + "\n"
}

/// How the cards of any other deck than the standard one are written, on a line of its own.
pub fn deck_help(cards: CardSet) -> String {
    if cards.deck == Deck::Standard {
        String::new()
    } else {
        format!("In this deck: {}\n", example_cards(cards))
    }
}

/// The verbs of one game that can be typed.
pub fn help(roster: &Roster, lexicon: &Lexicon) -> String {
    help_for(Medium::Typed, roster, lexicon)
}

pub fn help_for(medium: Medium, roster: &Roster, lexicon: &Lexicon) -> String {
    help_from(VERBS, medium, roster, lexicon)
}

/// The verbs for someone whom a key admits to one seat of one game.
pub fn help_for_guest(record: &Record) -> String {
    let is_open = |verb: &&Verb| !matches!(verb.meaning, Meaning::Goto | Meaning::Join);
    deck_help(record.public().card_set())
        + &help_from(
            VERBS.iter().filter(is_open),
            Medium::Typed,
            record.roster(),
            record.lexicon(),
        )
}

pub(super) fn help_from<'a>(
    verbs: impl IntoIterator<Item = &'a Verb>,
    medium: Medium,
    roster: &Roster,
    lexicon: &Lexicon,
) -> String {
    // A letter has no columns.
    let row = |usage: &str, does: &str| match medium {
        Medium::Typed => row(usage, does),
        Medium::Mail => format!("\"{}\": {}\n", inert(usage.trim_end()), inert(does)),
    };
    let mut text = CARDS.to_owned();
    let mut emotes = Vec::new();
    for verb in verbs
        .into_iter()
        .filter(|verb| verb.meaning.works_in(medium))
    {
        let Some(name) = verb.name(roster, lexicon, medium) else {
            continue;
        };
        if verb.meaning.is_emote() {
            emotes.push(name);
        } else {
            // Below a move, "talk" is taken for a sign-off.
            let name = if medium == Medium::Mail && verb.meaning == Meaning::Talk {
                "say"
            } else {
                name
            };
            text += &row(&format!("{name} {}", verb.follows), verb.does);
        }
    }
    let works = |verb: &str| verbs::meanings(verb).any(|meaning| meaning.works_in(medium));
    for (word, verb) in lexicon.synonyms.iter().filter(|(_, verb)| works(verb)) {
        text += &row(word, &format!("in this game, the same as {verb}"));
    }
    if medium == Medium::Mail {
        return text;
    }
    emotes.extend(lexicon.emotes.keys().map(String::as_str));
    text + &row("emotes:", &emotes.join(", "))
}

/// Every built-in verb, with all its synonyms.
pub fn reference() -> String {
    let mut text = format!("{CARDS}\n");
    for verb in VERBS {
        let phrases: Vec<_> = verb.phrases().collect();
        let usage = format!("{} {}", phrases[0], verb.follows);
        let does = match &phrases[1..] {
            [] => verb.does.to_owned(),
            others => format!("{} (also: {})", verb.does, others.join(", ")),
        };
        text += &row(&usage, &does);
    }
    text
}

/// The verbs that Tab offers in a game.
pub fn completions(roster: &Roster, lexicon: &Lexicon) -> Vec<String> {
    let names = VERBS.iter().filter_map(|verb| verb.release_1.first());
    let mut offered: Vec<&str> = names.copied().collect();
    offered.extend(["say", "status", "quit"]);
    for (phrase, _) in verbs::later_phrases(roster, lexicon, Medium::Typed) {
        offered.push(phrase);
    }
    offered.into_iter().map(str::to_owned).collect()
}
