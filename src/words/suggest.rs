//! Near misses. They are pointed out and never acted on: Red 5 and Red 6 are one slip apart.

use super::cards::LONGEST_CARD;
use super::sentence::spell_pictures;
use super::{Medium, Order, Parsed, Parser, Request, cards, verbs};
use crate::game::{Action, Play};
use crate::language::{quote, text};
use crate::problem::{Code, Problem};
use crate::text::{MAX_LINE, Word, closest, words};

/// A longer line is a sentence, not a slip.
const LONGEST_SLIP: usize = 8;
const ODD_COLORS: [&str; 8] = [
    "purple", "orange", "pink", "black", "white", "brown", "grey", "gold",
];

impl Parser<'_> {
    fn vocabulary(&self) -> Vec<&str> {
        let mut phrases = verbs::fixed_phrases(self.lexicon);
        let mut fillers = vec!["swap"];
        // In mail each known word makes more prose look like a slip: "Take care" for "take card".
        if self.medium == Medium::Typed {
            phrases.extend(verbs::later_phrases(self.roster, self.lexicon, self.medium));
            fillers.push("card");
        }
        let mut vocabulary: Vec<&str> = cards::vocabulary().collect();
        vocabulary.extend(phrases.iter().flat_map(|(phrase, _)| phrase.split(' ')));
        vocabulary.extend(fillers);
        vocabulary
    }

    fn knows(&self, word: &str) -> bool {
        cards::is_card_word(word, self.cards.deck) || self.vocabulary().contains(&word)
    }

    /// The line with its slips mended, if that makes sense of it.
    fn correction(&self, line: &str) -> Option<String> {
        let mut mended: Vec<_> = words(line).into_iter().map(|word| word.text).collect();
        if mended.len() > LONGEST_SLIP {
            return None;
        }
        for index in 0..mended.len() {
            let Some(meant) = self.mend(&mended[index]) else {
                continue;
            };
            mended[index] = meant;
            let line = mended.join(" ");
            if !matches!(self.read(&line), Ok(None)) {
                return Some(line);
            }
        }
        None
    }

    /// The same with one slip in a word of the reader's language.
    fn correction_in_language(&self, line: &str) -> Option<String> {
        let typed: Vec<_> = words(line).into_iter().map(|word| word.text).collect();
        let glossary = self.language.glossary();
        let mend = |place: usize| {
            let (meant, _) = closest(&typed[place], glossary.entries(), |entry| entry.0)?;
            let mut mended = typed.clone();
            mended[place] = meant.to_owned();
            Some(mended.join(" ")).filter(|line| matches!(self.understand(line), Ok(Some(_))))
        };
        (0..typed.len())
            .filter(|_| typed.len() <= LONGEST_SLIP)
            .find_map(mend)
    }

    /// What an unknown word is a slip for.
    fn mend(&self, word: &str) -> Option<String> {
        if self.knows(word) || word == "and" {
            return None;
        }
        // `gren5` has its slip in the letters.
        let first_digit = word.find(|c: char| c.is_ascii_digit() || c == '+');
        let (letters, digits) = word.split_at(first_digit.unwrap_or(word.len()));
        let meant = closest(letters, self.vocabulary(), |known| known)?;
        Some(format!("{meant} {digits}").trim_end().to_owned())
    }

    /// What was meant by someone who is used to other games, or to our own shell commands.
    fn habit(&self, line: &str) -> Option<String> {
        let line = line.to_lowercase();
        let typed: Vec<_> = line.split_whitespace().take(LONGEST_SLIP).collect();
        let meant = match typed.as_slice() {
            ["?" | "h" | "commands"] => "help".to_owned(),
            ["hand" | "cards" | "table" | "score" | "scores"] => "status".to_owned(),
            ["uno", rest @ ..] | rest => self.without_shell_words(rest),
        };
        matches!(self.read(&meant), Ok(Some(_))).then_some(meant)
    }

    /// `do Alice play r5` and `play Alice r5` as `play r5`.
    fn without_shell_words(&self, typed: &[&str]) -> String {
        let mut kept = Vec::new();
        for (index, &word) in typed.iter().enumerate() {
            let is_own_name = index < 2 && self.roster.find(word).is_some();
            let is_leading_do = kept.is_empty() && word == "do";
            if !is_own_name && !is_leading_do {
                kept.push(word);
            }
        }
        kept.join(" ")
    }

    /// The error for a line that fits no command.
    pub(super) fn not_understood(&self, line: &str) -> Problem {
        let meant = self
            .correction_in_language(line)
            .or_else(|| self.correction(line))
            .or_else(|| self.habit(line));
        let hint = match meant {
            Some(meant) => text!("typed-did-you-mean", meant = quote(&meant)),
            None => text!(
                "typed-unknown-hint",
                cards = super::help::example_cards(self.cards)
            ),
        };
        match line.trim() {
            "" => Code::InvalidAction.because(text!("typed-nothing"), hint),
            line => Code::InvalidAction.because(text!("typed-unknown", words = quote(line)), hint),
        }
    }

    /// Whether a line of mail that is no command was probably meant as one, rather than as
    /// a greeting, a name or a sentence.
    pub fn is_near_miss(&self, line: &str) -> bool {
        if line.len() > MAX_LINE {
            let start = &line[..line.floor_char_boundary(100)];
            return matches!(self.read(start), Ok(Some(_)));
        }
        if matches!(self.read(line), Err(_) | Ok(Some(Parsed::Unfinished(_)))) {
            return true;
        }
        let words = words(line);
        if words.len() > LONGEST_SLIP || self.roster.find(line).is_some() {
            return false;
        }
        self.sounds_like_a_move(&words) || self.misspelt_move(line).is_some()
    }

    /// The first card with a colour that a line names, or the move that it speaks of.
    pub fn mentioned_move(&self, line: &str) -> Option<Action> {
        self.in_any_reading(line, |line| self.move_mentioned_in_english(line))
    }

    fn move_mentioned_in_english(&self, line: &str) -> Option<Action> {
        let line = spell_pictures(line).replace(['?', '*', '/'], " ");
        let words = words(&line);
        for start in 0..words.len() {
            let longest = LONGEST_CARD.min(words.len() - start);
            for length in (1..=longest).rev() {
                let named = &words[start..start + length];
                let is_initials = named.iter().all(|word| cards::is_initials(&word.text));
                if let Some(cards::CardWords {
                    card,
                    color: Some(color),
                }) = cards::card(named, self.cards)
                    && !is_initials
                {
                    return Some(Action::Play(Play::new(card, color)));
                }
            }
        }
        let says = |text: &str| words.iter().any(|word| word.text == text);
        let hue = self
            .cards
            .side
            .hues()
            .into_iter()
            .find(|hue| says(&hue.name().to_lowercase()));
        let wild = ["+4", "+6", "+10", "wild"]
            .into_iter()
            .filter(|word| says(word))
            .find_map(|word| cards::read_card(word, self.cards));
        if let Some((wild, hue)) = wild.zip(hue) {
            return Some(Action::Play(Play::new(wild.card, hue.color)));
        }
        let is_about_self =
            words.len() <= LONGEST_SLIP && says("i") && !says("was") && !says("had");
        let spoken = [("draw", Action::Draw), ("resign", Action::Resign)]
            .into_iter()
            .find(|(verb, _)| is_about_self && says(verb));
        spoken.map(|(_, action)| action)
    }

    /// The move that a line is, but for a slip of the finger.
    pub fn misspelt_move(&self, line: &str) -> Option<Action> {
        let typed = Self {
            medium: Medium::Typed,
            ..*self
        };
        match typed.read(&self.correction(line)?) {
            Ok(Some(Parsed::Whole(Request::Order(Order::Move(action))))) => Some(action),
            _ => None,
        }
    }

    fn sounds_like_a_move(&self, words: &[Word]) -> bool {
        const VERBS: [&str; 7] = ["play", "draw", "take", "claim", "call", "choose", "pass"];
        let is_number = |word: &Word| word.text.bytes().all(|byte| byte.is_ascii_digit());
        let is_telling = |word: &Word| {
            word.text.len() > 2
                && (cards::is_card_word(&word.text, self.cards.deck)
                    || VERBS.contains(&&*word.text))
        };
        // "Red 55" and "take 4".
        let is_all_ours = words
            .iter()
            .all(|word| is_number(word) || self.knows(&word.text))
            && words.iter().any(is_telling);
        // "I play red 5, please".
        let names_a_card = words
            .windows(2)
            .any(|pair| is_telling(&pair[0]) && cards::card(pair, self.cards).is_some());
        // "Purple 5".
        let has_odd_color = match words {
            [color, digit] => ODD_COLORS.contains(&&*color.text) && is_number(digit),
            _ => false,
        };
        is_all_ours || names_a_card || has_odd_color
    }
}
