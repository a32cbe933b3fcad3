use unicode_segmentation::UnicodeSegmentation;

use super::cards::{self, CardWords, LONGEST_CARD};
use super::emotes::{counted_thing, emote};
use super::phrase::Phrase;
use super::several;
use super::verbs::{self, Meaning};
use super::{Order, Parsed, Query, Request, Unfinished};
use crate::cards::{Card, CardSet, Face};
use crate::game::{Action, Play, Seat};
use crate::language::{Language, color_names, quote, text};
use crate::problem::{Code, Problem, Result};
use crate::record::{Level, Lexicon, MAX_TALK, Name, NoteKind, Record, Roster, Scene, Spelling};
use crate::text::{MAX_LINE, words};

/// Where the text comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Typed,
    /// Mail has greetings and initials, so emotes and `bs` are not commands in it.
    Mail,
}

#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub roster: &'a Roster,
    pub lexicon: &'a Lexicon,
    pub cards: CardSet,
    pub medium: Medium,
    /// What is understood beside English.
    pub language: Language,
}

/// A reading of some words: a command, a reason why they make none, or `None` if they do not fit.
pub(super) type Reading<T = Parsed> = Result<Option<T>>;

impl<'a> Parser<'a> {
    pub fn new(record: &'a Record, medium: Medium) -> Self {
        Self::for_scene(&record.scene("", None), medium, Language::english())
    }

    pub fn for_scene(scene: &Scene<'a>, medium: Medium, language: Language) -> Self {
        Self {
            roster: scene.roster,
            lexicon: scene.lexicon(),
            cards: scene.view.card_set(),
            medium,
            language,
        }
    }

    /// For what a reader of this language types.
    pub fn typed(record: &'a Record, language: Language) -> Self {
        Self::for_scene(&record.scene("", None), Medium::Typed, language)
    }

    pub fn spelling(&self) -> Spelling<'a> {
        Spelling {
            roster: self.roster,
            cards: self.cards,
        }
    }

    /// Reads a line that must be a whole command.
    pub fn parse(&self, line: &str) -> Result<Request> {
        self.parse_so_far(line)?.whole()
    }

    /// Reads a line, which may be a play that is still unfinished.
    pub fn parse_so_far(&self, line: &str) -> Result<Parsed> {
        if line.len() > MAX_LINE {
            return Err(Problem::line_too_long());
        }
        let understood = self.understand(line);
        self.check_initials(line, understood.as_ref().ok().and_then(Option::as_ref))?;
        let parsed = understood?.ok_or_else(|| self.not_understood(line))?;
        if let Parsed::Whole(request) = &parsed {
            self.check_one_sentence(line, request)?;
        }
        Ok(parsed)
    }

    /// English comes first. Of the readings that are no whole command, the first that says anything counts.
    pub(super) fn understand(&self, line: &str) -> Reading {
        let mut best = self.understand_english(line);
        if is_whole(&best) {
            return best;
        }
        for reading in self.readings(line) {
            let understood = self.understand_english(&reading);
            if is_whole(&understood) {
                return understood;
            }
            if best == Ok(None) {
                best = understood;
            }
        }
        best
    }

    fn understand_english(&self, line: &str) -> Reading {
        // The plain reading comes first, so a line that was ever a command keeps its meaning.
        let plain = self.read(line);
        if is_whole(&plain) {
            return plain;
        }
        let sentence = self.read_sentence(line);
        if is_whole(&sentence) || plain == Ok(None) {
            sentence
        } else {
            plain
        }
    }

    pub(super) fn read(&self, line: &str) -> Reading {
        let line = unquote(line.trim());
        let words = words(line);
        let all = Phrase::new(line, &words);
        for (rest, meaning) in self.leading_verbs(all) {
            let verb = all.take(words.len() - rest.words.len());
            if let Some(request) = self.with_verb(meaning, rest, verb.rest_of_line())? {
                return Ok(Some(request));
            }
        }
        match all.after("claim") {
            Some(rest) => claim(rest, self.spelling()),
            None => self.play(all),
        }
    }

    /// The verbs that a line starts with, the longest first, each with the words that follow it.
    fn leading_verbs<'l>(&self, line: Phrase<'l>) -> Vec<(Phrase<'l>, Meaning<'a>)> {
        let mut phrases = verbs::fixed_phrases(self.lexicon);
        // A later verb may be free, and yet be the first word of a longer name or emote.
        if !verbs::has_own_meaning(line.as_typed(), self.roster, self.lexicon) {
            phrases.extend(verbs::later_phrases(self.roster, self.lexicon, self.medium));
        }
        if self.medium == Medium::Mail {
            phrases.retain(|(_, meaning)| !meaning.is_emote());
        }
        let mut found = Vec::new();
        for (phrase, meaning) in phrases {
            if let Some(rest) = line.after(phrase) {
                found.push((rest, meaning));
            }
        }
        found.sort_by_key(|(rest, _)| rest.words.len());
        found
    }

    /// `rest` and `typed` are both what follows the verb.
    fn with_verb(&self, meaning: Meaning<'_>, rest: Phrase<'_>, typed: &str) -> Reading {
        let alone = |request: Request| rest.is_empty().then_some(request);
        let text = typed.strip_prefix([',', '-', '_']).unwrap_or(typed).trim();
        let request = match meaning {
            Meaning::Play => return self.after_play(rest),
            Meaning::Draw if rest.is_one_of(&["", "card", "a card"]) => Some(Action::Draw.into()),
            Meaning::Draw => None,
            Meaning::Choose => self.after_choose(rest, text)?,
            Meaning::Call => return self.after_call(rest),
            Meaning::Move(action) => alone(action.into()),
            Meaning::Query(query) => alone(Request::Query(query)),
            Meaning::Examine => self.after_examine(rest)?.map(Request::Query),
            Meaning::Talk => Some(Request::Order(talk(NoteKind::Said, text)?)),
            Meaning::Shout => Some(Request::Order(talk(NoteKind::Shouted, text)?)),
            Meaning::Gesture(told) => self.gesture(told, rest)?.map(emote),
            Meaning::Use(_) if rest.is_empty() => {
                return Err(Code::InvalidAction
                    .because(text!("typed-emote-thing"), text!("typed-emote-thing-hint")));
            }
            Meaning::Use(told) => counted_thing(rest).map(|thing| emote(format!("{told} {thing}"))),
            Meaning::Give => self.gift(rest)?.map(emote),
            Meaning::Sleep => alone(emote("falls asleep".to_owned())),
            Meaning::Undo => alone(Request::Order(Order::Undo)),
            Meaning::Away if rest.is_empty() => Some(Request::Order(Order::Away(Level::Normal))),
            Meaning::Away => Level::named(text, &Level::OPPONENTS)
                .map(|level| Request::Order(Order::Away(level))),
            Meaning::Stop => alone(Request::Order(Order::Stop)),
            Meaning::Language => {
                Language::named(text).map(|language| Request::Order(Order::Language(language)))
            }
            Meaning::Back => alone(Request::Order(Order::Back)),
            Meaning::Again => alone(Request::Order(Order::Again)),
            Meaning::Join | Meaning::Goto | Meaning::Leave if self.medium == Medium::Mail => None,
            Meaning::Join => Some(Request::Order(join(text)?)),
            Meaning::Goto if text.is_empty() => None,
            Meaning::Goto => Some(Request::Goto(unquote(text).to_owned())),
            Meaning::Leave => alone(Request::Leave),
        };
        Ok(request.map(Parsed::Whole))
    }

    fn after_choose(&self, rest: Phrase<'_>, typed: &str) -> Reading<Request> {
        let hint = text!("typed-name-color", colors = color_names(self.cards.side));
        if rest.is_empty() {
            return Err(Code::ColorNeeded.because(text!("typed-choose-which"), hint));
        }
        match cards::color(rest.words, self.cards) {
            Some(color) => Ok(Some(Action::Choose(color).into())),
            None if self.medium == Medium::Mail => Ok(None),
            None => {
                let message = text!("typed-no-color", words = quote(typed));
                Err(Code::InvalidAction.because(message, hint))
            }
        }
    }

    fn after_call(&self, rest: Phrase<'_>) -> Reading {
        if rest.is_empty() {
            return Ok(Some(Action::CallUno.into()));
        }
        let play = self.play(rest.after("play").unwrap_or(rest))?;
        Ok(play.map(Parsed::with_call))
    }

    fn after_examine(&self, rest: Phrase<'_>) -> Reading<Query> {
        if rest.is_one_of(&["", "hand", "my hand", "the hand", "table", "the table"]) {
            return Ok(Some(Query::Status));
        }
        Ok(self.player(rest)?.map(Query::Player))
    }

    /// `play` takes a card, and also the other inputs of a turn.
    fn after_play(&self, rest: Phrase<'_>) -> Reading {
        if rest.is_empty() {
            return Err(Code::InvalidAction
                .because(text!("typed-play-which"), text!("typed-play-which-hint")));
        }
        if let Some(play) = self.play(rest)? {
            return Ok(Some(play));
        }
        let first = rest.words[0].text.as_str();
        if !["draw", "uno", "call", "claim", "pass", "choose"].contains(&first) {
            return Ok(None);
        }
        Ok(self.read(rest.as_typed())?.filter(Parsed::is_move))
    }

    /// One card or several, then maybe a swap, then maybe the call.
    fn play(&self, phrase: Phrase<'_>) -> Reading {
        let Some((CardWords { card, color }, length)) = leading_card(phrase, self.cards) else {
            return Ok(None);
        };
        if self.medium == Medium::Mail && phrase.take(length).is_initials() {
            return Ok(None);
        }

        let (others, mut rest) = self.further_cards(card, phrase.skip(length));
        // A name may end in "Uno" too, and then it is a name.
        let calls_uno = rest.ends_with("uno") && self.swap_target(rest).is_none();
        if calls_uno {
            rest = rest.without_last();
        }

        let lacks_opponent =
            may_swap(card) && rest.is_one_of(&SWAP_WORDS) && self.swap_target(rest).is_none();
        let mut swap = None;
        if !rest.is_empty() && !lacks_opponent {
            swap = self.swap(card, rest)?;
            if swap.is_none() {
                return Ok(None);
            }
        }

        let color = match color {
            Some(_) if card.is_wild() && !card.names_color() => {
                return Err(Code::InvalidAction
                    .because(text!("typed-roulette", card), text!("typed-roulette-hint")));
            }
            None if !card.names_color() => Some(crate::cards::Color::Red),
            color => color,
        };
        let Some(color) = color else {
            if let Some(&next) = others.first() {
                return Err(several::apart(card, next));
            }
            return Ok(Some(Parsed::Unfinished(Unfinished::Color {
                card,
                calls_uno,
            })));
        };
        let play = several::together(Play::new(card, color), &others)?.with_uno(calls_uno);
        if lacks_opponent {
            return Ok(Some(Parsed::Unfinished(Unfinished::Opponent(play))));
        }
        Ok(Some(Action::Play(play.with_swap(swap)).into()))
    }

    pub(super) fn swap_target(&self, rest: Phrase<'_>) -> Option<Seat> {
        let after_swap_words = SWAP_WORDS.iter().filter_map(|words| rest.after(words));
        let mut names = after_swap_words.chain([rest]);
        names.find_map(|name| self.roster.find(name.as_typed()))
    }

    fn swap(&self, card: Card, rest: Phrase<'_>) -> Reading<Seat> {
        let target = self.swap_target(rest);
        if !may_swap(card) {
            return match target {
                Some(_) => Err(Code::InvalidAction
                    .because(text!("typed-no-swap", card), text!("typed-leave-name-out"))),
                None => Ok(None),
            };
        }
        if target.is_some() {
            return Ok(target);
        }
        match SWAP_WORDS.iter().rev().find_map(|words| rest.after(words)) {
            Some(name) => Err(self.roster.unknown(name.as_typed())),
            None if self.roster.suggest(rest.as_typed()).is_some() => {
                Err(self.roster.unknown(rest.as_typed()))
            }
            None => Ok(None),
        }
    }

    /// A player's name. In mail, "Look forward to it" is just a sentence.
    pub(super) fn player(&self, name: Phrase<'_>) -> Reading<Seat> {
        match self.medium {
            Medium::Typed => self.roster.seat(name.as_typed()).map(Some),
            Medium::Mail => Ok(self.roster.find(name.as_typed())),
        }
    }
}

fn is_whole(reading: &Reading) -> bool {
    matches!(reading, Ok(Some(Parsed::Whole(_))))
}

fn may_swap(card: Card) -> bool {
    matches!(card.face(), Face::Number(7) | Face::WildSwapHands)
}

const SWAP_WORDS: [&str; 4] = ["swap", "with", "swap with", "swap hands with"];

/// Table talk, kept as typed.
pub fn talk(kind: NoteKind, text: &str) -> Result<Order> {
    if text.trim().is_empty() {
        return Err(
            Code::InvalidAction.because(text!("typed-say-what"), text!("typed-say-what-hint"))
        );
    }
    if text.len() > MAX_LINE || text.graphemes(true).count() > MAX_TALK {
        let message = text!("typed-too-much-talk", most = MAX_TALK);
        return Err(Code::InvalidAction.because(message, text!("typed-too-much-talk-hint")));
    }
    Ok(Order::Say(kind, text.to_owned()))
}

fn join(name: &str) -> Result<Order> {
    if name.is_empty() {
        return Err(
            Code::InvalidAction.because(text!("typed-who-joins"), text!("typed-who-joins-hint"))
        );
    }
    Ok(Order::Join(Name::new(unquote(name))?, None))
}

/// What follows `claim`, where the verb table has no phrase for it.
fn claim(rest: Phrase<'_>, spelling: Spelling<'_>) -> Reading {
    match cards::card(rest.words, spelling.cards) {
        Some(CardWords { card, color: None }) if card.face().can_be_bluff() => {
            Ok(Some(Action::ClaimDrawFour.into()))
        }
        _ if rest.is_empty() => Err(Code::InvalidAction.because(
            text!("typed-claim-what"),
            text!(
                "typed-claim-what-hint",
                bluff = spelling.show(Action::ClaimDrawFour)
            ),
        )),
        _ => Ok(None),
    }
}

/// The longest card that the phrase starts with, and how many words it takes.
pub(super) fn leading_card(phrase: Phrase<'_>, cards: CardSet) -> Option<(CardWords, usize)> {
    let longest = phrase.words.len().min(LONGEST_CARD);
    for length in (1..=longest).rev() {
        if let Some(card) = cards::card(&phrase.words[..length], cards) {
            return Some((card, length));
        }
    }
    None
}

/// Takes off one pair of quotes that surrounds the whole text.
pub(super) fn unquote(text: &str) -> &str {
    let pairs = [
        ('"', '"'),
        ('\'', '\''),
        ('“', '”'),
        ('‘', '’'),
        ('„', '“'),
        ('«', '»'),
    ];
    pairs
        .iter()
        .find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(text)
}
