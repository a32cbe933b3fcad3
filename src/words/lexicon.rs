//! Checking the synonyms and emotes of a set-up file.

use super::verbs::{is_verb, own_words};
use super::{cards, is_release_1_verb};
use crate::problem::{Code, Problem, Result};
use crate::record::Lexicon;
use crate::text::{inert, quoted, words};

const MOST_WORDS: usize = 200;
const LONGEST: usize = 40;

/// Checks the words of a set-up file, and returns them as the parser reads them.
pub fn check_lexicon(typed: &Lexicon) -> Result<Lexicon> {
    if typed.synonyms.len() + typed.emotes.len() > MOST_WORDS {
        return Err(invalid(
            format!("A game can add at most {MOST_WORDS} words."),
            "Take some out of [synonyms] and [emotes].",
        ));
    }

    let mut checked = Lexicon::default();
    for (typed_word, typed_verb) in &typed.synonyms {
        let word = new_word(typed_word, &checked)?;
        let verb = fold(typed_verb);
        if !is_verb(&verb) {
            return Err(invalid(
                format!(
                    "{} stands for {}, which is not a verb.",
                    quoted(typed_word),
                    quoted(typed_verb)
                ),
                "Name a verb such as play, draw, pass, say or status, as in: yeet = \"play\"",
            ));
        }
        checked.synonyms.insert(word, verb);
    }
    for (typed_word, told) in &typed.emotes {
        let word = new_word(typed_word, &checked)?;
        if told.trim().is_empty() || told.chars().count() > LONGEST || inert(told) != *told {
            return Err(invalid(
                format!(
                    "The emote {} needs 1 to {LONGEST} plain characters.",
                    quoted(typed_word)
                ),
                "Say how it is told, as in: wave = \"waves\"",
            ));
        }
        checked.emotes.insert(word, told.trim().to_owned());
    }
    Ok(checked)
}

fn new_word(typed: &str, so_far: &Lexicon) -> Result<String> {
    let word = fold(typed);
    let is_letters = word.chars().all(|c| c.is_alphabetic() || c == ' ');
    if word.is_empty() || word.chars().count() > LONGEST || !is_letters {
        return Err(invalid(
            format!("{} cannot be a new word.", quoted(typed)),
            "Use up to 40 letters and spaces.",
        ));
    }
    if is_taken(&word, so_far) {
        return Err(invalid(
            format!("The word {} is taken.", quoted(typed)),
            "Pick one that the game does not use.",
        ));
    }
    Ok(word)
}

/// Whether a line that starts with `word` has a meaning already. Later verbs do not count: a
/// set-up file that 1.0.0 accepts stays valid.
fn is_taken(word: &str, so_far: &Lexicon) -> bool {
    let parts: Vec<_> = word.split(' ').collect();
    if cards::is_card_word(parts[0], crate::cards::Deck::Standard)
        || ["call", "claim"].contains(&parts[0])
    {
        return true;
    }
    (1..=parts.len()).any(|length| {
        let start = parts[..length].join(" ");
        is_release_1_verb(&start) || own_words(so_far).any(|own| own == start)
    })
}

fn fold(text: &str) -> String {
    let folded: Vec<_> = words(text).into_iter().map(|word| word.text).collect();
    folded.join(" ")
}

fn invalid(message: String, hint: &'static str) -> Problem {
    Code::InvalidSetup.because(message, hint)
}
