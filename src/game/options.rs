//! The one table of rule options. Flags, set-up files, game files, help, completion and
//! `uno rules` all read it. The options' sentences are in `render/rules.rs`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::rules::{AfterDraw, DrawFour, Finish, FirstCard, LastCard, Stacking, UnoWindow};
use super::{Rules, Span};
use crate::cards::Deck;

pub(crate) struct RuleOption {
    pub key: &'static str,
    /// The valid values, for people.
    pub values: &'static str,
    /// The values that Tab offers.
    pub examples: &'static [&'static str],
    pub get: fn(&Rules) -> Setting,
    pub set: fn(&mut Rules, &str) -> Option<()>,
}

impl RuleOption {
    pub fn named(key: &str) -> Option<&'static Self> {
        let key = key.trim().replace(['_', ' '], "-");
        OPTIONS
            .iter()
            .find(|option| option.key.eq_ignore_ascii_case(&key))
    }
}

/// An option's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Number(u16),
    Word(&'static str),
    Span(Span),
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
            Self::Span(span) => span.fmt(f),
        }
    }
}

#[cfg(feature = "cli")]
impl serde::Serialize for Setting {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => serializer.serialize_u16(*number),
            other => serializer.collect_str(other),
        }
    }
}

/// An option whose values are words. Each line is a word and its value. With none, they are on and off.
macro_rules! choice {
    ($key:literal, $field:ident) => {
        choice!($key, $field, "on, off", { "on" => true; "off" => false; })
    };
    ($key:literal, $field:ident, $values:literal, { $($word:literal => $value:expr;)+ }) => {
        RuleOption {
            key: $key,
            values: $values,
            examples: &[$($word),+],
            get: |rules| {
                let words = [$(($value, $word)),+];
                Setting::Word(pick(&words, rules.$field).unwrap_or_default())
            },
            set: |rules, word| {
                let values = [$(($word, $value)),+];
                rules.$field = pick(&values, on_or_off(&word.replace(' ', "-")))?;
                Some(())
            },
        }
    };
}

fn pick<K: PartialEq, V: Copy>(pairs: &[(K, V)], key: K) -> Option<V> {
    pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1)
}

fn on_or_off(word: &str) -> &str {
    match word {
        "true" | "yes" => "on",
        "false" | "no" => "off",
        other => other,
    }
}

fn number<T: FromStr + PartialOrd>(text: &str, range: RangeInclusive<T>) -> Option<T> {
    text.parse().ok().filter(|number| range.contains(number))
}

pub(crate) static OPTIONS: [RuleOption; 19] = [
    RuleOption {
        key: "hand-size",
        values: "1-20",
        examples: &["5", "7", "10"],
        get: |rules| Setting::Number(rules.hand_size.into()),
        set: |rules, text| number(text, 1..=20).map(|size| rules.hand_size = size),
    },
    RuleOption {
        key: "target",
        values: "0-10000",
        examples: &["0", "250", "500"],
        get: |rules| Setting::Number(rules.target),
        set: |rules, text| number(text, 0..=10_000).map(|target| rules.target = target),
    },
    choice!("first-card", first_card, "number, apply", {
        "number" => FirstCard::Number;
        "apply" => FirstCard::Apply;
    }),
    choice!("after-draw", after_draw, "end, play", {
        "end" => AfterDraw::End;
        "play" => AfterDraw::Play;
    }),
    choice!("draw-until-playable", draw_until_playable),
    choice!("must-play", must_play),
    choice!("uno-window", uno_window, "own-turn, next-turn", {
        "own-turn" => UnoWindow::OwnTurn;
        "next-turn" => UnoWindow::NextTurn;
    }),
    RuleOption {
        key: "uno-penalty",
        values: "1-10",
        examples: &["2", "4"],
        get: |rules| Setting::Number(rules.uno_penalty.into()),
        set: |rules, text| number(text, 1..=10).map(|penalty| rules.uno_penalty = penalty),
    },
    choice!("draw-four", draw_four, "dealt, offered, strict, free", {
        "dealt" => DrawFour::Dealt;
        "offered" => DrawFour::Offered;
        "strict" => DrawFour::Strict;
        "free" => DrawFour::Free;
    }),
    choice!("stacking", stacking, "off, same, any, higher", {
        "off" => Stacking::Off;
        "same" => Stacking::Same;
        "any" => Stacking::Any;
        "higher" => Stacking::Higher;
    }),
    choice!("seven-zero", seven_zero),
    choice!("jump-in", jump_in),
    RuleOption {
        key: "turn-limit",
        values: "none, or a duration such as 90s, 12h, 3d",
        examples: &["none", "90s", "12h", "3d"],
        get: |rules| {
            rules
                .turn_limit
                .map_or(Setting::Word("none"), Setting::Span)
        },
        set: |rules, text| {
            rules.turn_limit = match on_or_off(text) {
                "none" | "off" => None,
                _ => Some(Span::parse(text).filter(|span| !span.duration().is_zero())?),
            };
            Some(())
        },
    },
    choice!("last-card", last_card, "any, number", {
        "any" => LastCard::Any;
        "number" => LastCard::Number;
    }),
    choice!("deflect", deflect),
    choice!("multiples", multiples),
    choice!("finish", finish, "first, places", {
        "first" => Finish::First;
        "places" => Finish::Places;
    }),
    choice!("teams", teams),
    choice!("deck", deck, "standard, swap-hands, shuffle-hands, flip, no-mercy", {
        "standard" => Deck::Standard;
        "swap-hands" => Deck::SwapHands;
        "shuffle-hands" => Deck::ShuffleHands;
        "flip" => Deck::Flip;
        "no-mercy" => Deck::NoMercy;
    }),
];
