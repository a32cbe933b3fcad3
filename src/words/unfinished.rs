//! A play that still lacks its colour or its opponent.

use super::courtesy::COLOR_LINKS;
use super::phrase::Phrase;
use super::sentence::spell_pictures;
use super::{Parser, Request, cards};
use crate::cards::{Card, Color};
use crate::game::{Action, Play, Rules, Seat};
use crate::language::{Text, color_names, text};
use crate::problem::{Code, Problem, Result};
use crate::text::words;

/// What a line comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Parsed {
    Whole(Request),
    Unfinished(Unfinished),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfinished {
    /// A wild without its colour.
    Color { card: Card, calls_uno: bool },
    /// A card that is to swap hands, and does not say with whom.
    Opponent(Play),
}

impl<T: Into<Request>> From<T> for Parsed {
    fn from(request: T) -> Self {
        Self::Whole(request.into())
    }
}

impl Parsed {
    /// For a reader who cannot be asked for the rest.
    pub fn whole(self) -> Result<Request> {
        match self {
            Self::Whole(request) => Ok(request),
            Self::Unfinished(unfinished) => Err(unfinished.problem()),
        }
    }

    /// Whether it is a move, or the start of one.
    pub(super) fn is_move(&self) -> bool {
        matches!(
            self,
            Self::Whole(Request::Order(super::Order::Move(_))) | Self::Unfinished(_)
        )
    }

    /// A play with the UNO call. Anything else stays as it is.
    pub(super) fn with_call(self) -> Self {
        match self {
            Self::Whole(Request::Order(super::Order::Move(Action::Play(play)))) => {
                Action::Play(play.with_uno(true)).into()
            }
            Self::Unfinished(Unfinished::Color { card, .. }) => {
                Self::Unfinished(Unfinished::Color {
                    card,
                    calls_uno: true,
                })
            }
            Self::Unfinished(Unfinished::Opponent(play)) => {
                Self::Unfinished(Unfinished::Opponent(play.with_uno(true)))
            }
            whole @ Self::Whole(_) => whole,
        }
    }
}

impl Unfinished {
    /// The play of this wild, with its colour open.
    pub fn color_of(play: Play) -> Self {
        Self::Color {
            card: play.card(),
            calls_uno: play.calls_uno(),
        }
    }

    /// The play as far as it was given. A wild has some colour, which is still to be replaced.
    pub fn so_far(self) -> Play {
        match self {
            Self::Color { card, calls_uno } => Play::new(card, Color::Red).with_uno(calls_uno),
            Self::Opponent(play) => play,
        }
    }

    pub fn can_be_finished(self, rules: &Rules) -> bool {
        self.so_far().card().is_wild() || rules.seven_zero()
    }

    pub fn problem(self) -> Problem {
        match self {
            Self::Color { card, .. } => Code::ColorNeeded.because(
                text!("typed-needs-color", card),
                text!(
                    "typed-needs-color-hint",
                    colors = color_names(card.side()),
                    example = Text::from(card)
                        .then(Color::Blue.on(card.side()))
                        .lowercase()
                ),
            ),
            Self::Opponent(_) => {
                Code::TargetNeeded.because(text!("table-swap-with-whom"), text!("typed-swap-hint"))
            }
        }
    }
}

impl Parser<'_> {
    /// The colour that an answer names: `blue`, `b`, `make it blue, please`.
    pub fn color_in(&self, answer: &str) -> Option<Color> {
        self.check_initials(answer, None).ok()?;
        self.in_any_reading(answer, |answer| self.color_in_english(answer))
    }

    fn color_in_english(&self, answer: &str) -> Option<Color> {
        let answer = spell_pictures(answer);
        let words = words(&answer);
        let mut rest = Phrase::new(&answer, &words);
        while let Some(next) = self.after_any(rest, COLOR_LINKS) {
            rest = next;
        }
        cards::color(rest.words.get(..1)?, self.cards).filter(|_| self.is_closing(rest.skip(1)))
    }

    /// The player whom an answer names: `Bob`, `with Bob`.
    pub fn opponent_in(&self, answer: &str) -> Option<Seat> {
        self.in_any_reading(answer, |answer| {
            self.swap_target(Phrase::new(answer, &words(answer)))
        })
    }

    /// The whole play, if `answer` gives what it lacks. The answer may end in the UNO call.
    pub fn finish(&self, unfinished: Unfinished, answer: &str) -> Option<Play> {
        let without_call = |answer: &str| match unfinished {
            Unfinished::Color { card, calls_uno } => {
                Some(Play::new(card, self.color_in(answer)?).with_uno(calls_uno))
            }
            Unfinished::Opponent(play) => Some(play.with_swap(Some(self.opponent_in(answer)?))),
        };
        let words = words(answer);
        let all = Phrase::new(answer, &words);
        let with_call =
            || without_call(all.without_last().as_typed()).filter(|_| all.ends_with("uno"));
        without_call(answer).or_else(|| Some(with_call()?.with_uno(true)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;
    use crate::words::Medium;

    #[test]
    fn an_unfinished_play_is_a_value_that_an_answer_completes() {
        let record = game(["r1", "b1"]).start().record;
        let parser = Parser::new(&record, Medium::Typed);
        for (line, answer, whole) in [
            ("wild uno", "b", Some("play Wild Blue uno")),
            (
                "I play a +4",
                "make it green, thanks",
                Some("play Wild Draw 4 Green"),
            ),
            ("wild", "red uno", Some("play Wild Red uno")),
            ("red 7 swap", "with bob", Some("play Red 7 swap Bob")),
            ("wild", "red 2", None),
        ] {
            let Ok(Parsed::Unfinished(unfinished)) = parser.parse_so_far(line) else {
                panic!("{line} is not unfinished");
            };
            let play = parser.finish(unfinished, answer);
            let spelled = play.map(|play| record.spelling().spell(Action::Play(play)));
            assert_eq!(spelled.as_deref(), whole, "{line}");
        }
    }
}
