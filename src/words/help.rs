//! What can be typed, from the table of verbs.

use textwrap::core::display_width;

use super::verbs::{self, Meaning, VERBS, Verb};
use super::{Medium, Parser};
use crate::cards::{CardSet, Deck, Side};
use crate::language::{Joint, Language, Text, say, text};
use crate::text::{inert, wrapping};

const USAGE_WIDTH: usize = 21;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Anyone,
    /// Someone who has one seat of one game.
    Guest,
}

pub(super) fn example_cards(cards: CardSet) -> Text {
    let deck = match (cards.deck, cards.side) {
        (Deck::Standard, _) => "standard",
        (Deck::SwapHands, _) => "swap-hands",
        (Deck::ShuffleHands, _) => "shuffle-hands",
        (Deck::Flip, Side::Light) => "light",
        (Deck::Flip, Side::Dark) => "dark",
        (Deck::NoMercy, _) => "no-mercy",
    };
    text!("help-examples", deck)
}

fn row(usage: &str, does: &str) -> String {
    let padding = " ".repeat(USAGE_WIDTH.saturating_sub(display_width(usage)));
    let usage = format!("  {}{padding} ", inert(usage));
    let indent = " ".repeat(USAGE_WIDTH + 3);
    let layout = wrapping(does, 79)
        .initial_indent(&usage)
        .subsequent_indent(&indent);
    textwrap::fill(&inert(does), layout) + "\n"
}

/// A verb with what follows it, as in `smile [at PLAYER]`.
fn usage(name: &str, verb: &Verb, language: Language) -> String {
    let follows = (!verb.follows.is_empty()).then(|| {
        let key = verb.follows.replace(['[', ']'], "").replace(' ', "-");
        say!(language, "help-follows", key)
    });
    format!("{} {}", language.word(name), follows.unwrap_or_default())
}

impl Parser<'_> {
    /// The cards and the verbs of this game.
    pub fn help(&self, audience: Audience) -> String {
        let is_open = |verb: &&Verb| {
            audience == Audience::Anyone || !matches!(verb.meaning, Meaning::Goto | Meaning::Join)
        };
        let mut text = String::new();
        if self.cards.deck != Deck::Standard {
            text += &(say!(
                self.language,
                "help-deck",
                cards = example_cards(self.cards)
            ) + "\n");
        }
        text + &self.help_from(VERBS.iter().filter(is_open))
    }

    pub(super) fn help_from<'v>(&self, verbs: impl IntoIterator<Item = &'v Verb>) -> String {
        let Self {
            roster,
            lexicon,
            medium,
            language,
            ..
        } = *self;
        // A letter has no columns.
        let row = |usage: &str, does: Text| match medium {
            Medium::Typed => row(usage, &language.say(does)),
            Medium::Mail => {
                language.say(text!("help-in-letter", usage = usage.trim_end(), does).inert()) + "\n"
            }
        };
        let mut text = say!(language, "help-cards") + "\n";
        let mut emotes = Vec::new();
        for verb in verbs
            .into_iter()
            .filter(|verb| verb.meaning.works_in(medium))
        {
            match verb.name(roster, lexicon, medium) {
                None => {}
                Some(name) if verb.meaning.is_emote() => emotes.push(Text::Word(name)),
                // Below a move, "talk" is taken for a sign-off.
                Some("talk") if medium == Medium::Mail => {
                    let gap = if language.is_english() { " " } else { ": " };
                    text += &row(
                        &usage("say", verb, language).replacen(' ', gap, 1),
                        text!(verb.does),
                    )
                }
                Some(name) => text += &row(&usage(name, verb, language), text!(verb.does)),
            }
        }
        let works = |verb: &str| verbs::meanings(verb).any(|meaning| meaning.works_in(medium));
        for (word, verb) in lexicon.synonyms.iter().filter(|(_, verb)| works(verb)) {
            text += &row(word, text!("help-synonym", verb = language.word(verb)));
        }
        if medium == Medium::Mail {
            return text;
        }
        emotes.extend(lexicon.emotes.keys().map(Text::from));
        text + &row(
            &say!(language, "help-emotes"),
            Text::list(Joint::Comma, emotes),
        )
    }

    /// The verbs that Tab offers in this game.
    pub fn verbs(&self) -> Vec<String> {
        let names = VERBS
            .iter()
            .filter_map(|verb| verb.release_1.first().copied());
        let later = verbs::later_phrases(self.roster, self.lexicon, Medium::Typed);
        let all = names
            .chain(["say", "status", "quit"])
            .chain(later.into_iter().map(|(phrase, _)| phrase));
        let mut offered = Vec::new();
        for english in all {
            let word = self.language.word(english);
            let is_the_readers = self.language.is_english() || word != english || word == "uno";
            if is_the_readers && !offered.contains(&word) {
                offered.push(word);
            }
        }
        offered
    }
}

/// Every built-in verb, with all its synonyms.
pub fn reference() -> String {
    let mut text = format!("{}\n\n", text!("help-cards"));
    for verb in VERBS {
        let phrases: Vec<_> = verb.phrases().collect();
        let does = match &phrases[1..] {
            [] => text!(verb.does).to_string(),
            others => format!("{} (also: {})", text!(verb.does), others.join(", ")),
        };
        text += &row(&usage(phrases[0], verb, Language::english()), &does);
    }
    text
}
