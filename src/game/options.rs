//! The one table of rule options. Flags, set-up files, game files, help, completion and
//! `uno rules` all read it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::rules::{AfterDraw, DrawFour, Finish, FirstCard, LastCard, Stacking, UnoWindow};
use super::{Rules, Span};
use crate::cards::Deck;

pub(crate) struct RuleOption {
    pub key: &'static str,
    /// What it is for, in at most 40 letters.
    pub about: &'static str,
    /// The valid values, for people.
    pub values: &'static str,
    /// The values that Tab offers.
    pub examples: &'static [&'static str],
    pub get: fn(&Rules) -> Setting,
    pub set: fn(&mut Rules, &str) -> Option<()>,
    /// What the option's present value means, or nothing if it goes without saying.
    pub explain: fn(&Rules) -> Option<String>,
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

/// An option whose values are words. Each line is a word, its value, and what that means.
macro_rules! choice {
    ($key:literal, $field:ident, $values:literal, $about:literal, { $($word:literal => $value:expr, $means:expr;)+ }) => {
        RuleOption {
            key: $key,
            about: $about,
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
            explain: |rules| {
                let meanings = [$(($value, $means as fn(&Rules) -> &str)),+];
                let means = pick(&meanings, rules.$field)?;
                Some(means(rules).to_owned()).filter(|text| !text.is_empty())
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

fn cards(number: u8) -> String {
    match number {
        1 => "1 card".to_owned(),
        _ => format!("{number} cards"),
    }
}

/// A sentence about the Wild Draw 4, or what stands for it in a deck that has none.
fn by_deck(
    rules: &Rules,
    standard: &'static str,
    flip: &'static str,
    no_mercy: &'static str,
) -> &'static str {
    match rules.deck {
        Deck::Standard | Deck::SwapHands | Deck::ShuffleHands => standard,
        Deck::Flip => flip,
        Deck::NoMercy => no_mercy,
    }
}

const OFFERED_IN_FLIP: &str = "The victim of a Wild Draw 2 or a Wild Draw Color takes the cards owed, or claims that its player held \
                               the colour in force. After a bluff that player gets them instead; after a wrong claim the victim \
                               gets two more.";
const SAME_FACE: &str = "You may answer a card that costs a number of cards with another of its kind, and pass the whole debt on.";
const ANY_FITTING: &str = "You may answer a card that costs a number of cards with any such card that fits, and pass the whole debt on.";
const DEFLECT: &str = "You may answer a debt of a number of cards with a Skip of the colour in force, which hands the cards on, or \
                       with a Reverse, which sends them back.";

const OFFERED: &str = "The victim of a Wild Draw 4 takes the cards owed, or claims that its player held the colour in \
                       force. After a bluff that player gets them instead; after a wrong claim the victim gets \
                       two more.";

pub(crate) static OPTIONS: [RuleOption; 19] = [
    RuleOption {
        key: "hand-size",
        about: "How many cards each player starts with",
        values: "1-20",
        examples: &["5", "7", "10"],
        get: |rules| Setting::Number(rules.hand_size.into()),
        set: |rules, text| number(text, 1..=20).map(|size| rules.hand_size = size),
        explain: |rules| {
            Some(format!(
                "Each player starts with {}.",
                cards(rules.hand_size)
            ))
        },
    },
    RuleOption {
        key: "target",
        about: "Points that win; 0 plays one round",
        values: "0-10000",
        examples: &["0", "250", "500"],
        get: |rules| Setting::Number(rules.target),
        set: |rules, text| number(text, 0..=10_000).map(|target| rules.target = target),
        explain: |rules| {
            Some(match rules.target {
                0 => "The first player out of cards wins the game.".to_owned(),
                target => format!(
                    "The first player out of cards wins the round and scores the other hands. \
                     The first to {target} points wins the game."
                ),
            })
        },
    },
    choice!("first-card", first_card, "number, apply", "Whether the first card has its effect", {
        "number" => FirstCard::Number, |_| "Play starts on a number card.";
        "apply" => FirstCard::Apply, |_| "The first card counts against the starting player.";
    }),
    choice!("after-draw", after_draw, "end, play", "Whether a drawn card may be played", {
        "end" => AfterDraw::End, |_| "Drawing ends your turn.";
        "play" => AfterDraw::Play, |_| "If you draw a playable card, you may play that card at once.";
    }),
    choice!("draw-until-playable", draw_until_playable, "on, off", "Keep drawing until a card fits", {
        "on" => true, |_| "A draw goes on until a playable card comes.";
        "off" => false, |_| "";
    }),
    choice!("must-play", must_play, "on, off", "A card that fits has to be played", {
        "on" => true, |_| "You may not draw or pass while you hold a playable card.";
        "off" => false, |_| "You may draw even if you could play.";
    }),
    choice!("uno-window", uno_window, "own-turn, next-turn", "How long a missed call can be caught", {
        "own-turn" => UnoWindow::OwnTurn, |_|
            "Call UNO as you play down to one card. If you forget, each opponent may claim it until their own next \
             play or draw, unless you call first.";
        "next-turn" => UnoWindow::NextTurn, |_|
            "Call UNO as you play down to one card. If you forget, any opponent may claim it until the next play or \
             draw, unless you call first.";
    }),
    RuleOption {
        key: "uno-penalty",
        about: "Cards for being caught without a call",
        values: "1-10",
        examples: &["2", "4"],
        get: |rules| Setting::Number(rules.uno_penalty.into()),
        set: |rules, text| number(text, 1..=10).map(|penalty| rules.uno_penalty = penalty),
        explain: |rules| {
            Some(format!(
                "Being caught without the call costs {}.",
                cards(rules.uno_penalty)
            ))
        },
    },
    choice!("draw-four", draw_four, "dealt, offered, strict, free", "How bluffs with a draw wild are handled", {
        "dealt" => DrawFour::Dealt, |rules: &Rules| if rules.draw_four_is_owed() {
            by_deck(rules, OFFERED, OFFERED_IN_FLIP, "")
        } else {
            by_deck(rules, "A Wild Draw 4 is dealt at once. Until its victim next plays or draws, any opponent may claim that its \
             player held the colour in force. A bluff is undone and costs four cards; a wrong claim costs two.",
            "A Wild Draw 2 or a Wild Draw Color is dealt at once. Until its victim next plays or draws, any opponent may claim that \
             its player held the colour in force. A bluff is undone and costs its player the cards; a wrong claim costs two.", "")
        };
        "offered" => DrawFour::Offered, |rules| by_deck(rules, OFFERED, OFFERED_IN_FLIP, "");
        "strict" => DrawFour::Strict, |rules| by_deck(rules,
            "You may not play a Wild Draw 4 while you hold the colour in force.",
            "You may not play a Wild Draw 2 or a Wild Draw Color while you hold the colour in force.", "");
        "free" => DrawFour::Free, |rules| by_deck(rules,
            "You may play a Wild Draw 4 at any time, and nobody can claim a bluff.",
            "You may play any wild at any time, and nobody can claim a bluff.", "");
    }),
    choice!("stacking", stacking, "off, same, any, higher", "Answer a draw card with another", {
        "off" => Stacking::Off, |_| "";
        "same" => Stacking::Same, |rules| by_deck(rules, "You may answer a Draw 2 with a Draw 2, or a Wild Draw 4 with a Wild Draw 4, and pass the whole debt on.",
            SAME_FACE, SAME_FACE);
        "any" => Stacking::Any, |rules| by_deck(rules, "You may answer a Draw 2 or a Wild Draw 4 with either, and pass the whole debt on. A Draw 2 on a Wild \
             Draw 4 must have the colour named.", ANY_FITTING, ANY_FITTING);
        "higher" => Stacking::Higher,
            |_| "You may answer a draw card with one of any colour that costs at least as many cards, and pass the whole debt on.";
    }),
    choice!("seven-zero", seven_zero, "on, off", "A 7 swaps hands; a 0 passes them on", {
        "on" => true, |_| "A 7 swaps your hand with an opponent's. A 0 passes every hand on.";
        "off" => false, |_| "";
    }),
    choice!("jump-in", jump_in, "on, off", "Play the very same card out of turn", {
        "on" => true, |_| "Anyone may play the twin of a coloured top card out of turn, and play goes on from there.";
        "off" => false, |_| "";
    }),
    RuleOption {
        key: "turn-limit",
        about: "How long a turn may take",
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
        explain: |rules| {
            let limit = rules.turn_limit?.in_words();
            Some(format!(
                "After {limit}, anyone may time out an idle turn; the idle player draws."
            ))
        },
    },
    choice!("last-card", last_card, "any, number", "Which cards you may go out on", {
        "any" => LastCard::Any, |_| "";
        "number" => LastCard::Number, |_| "You cannot play your last card unless it is a number.";
    }),
    choice!("deflect", deflect, "on, off", "A Skip or a Reverse sends a debt away", {
        "on" => true, |rules| by_deck(rules, "You may answer a Draw 2 or a Wild Draw 4 with a Skip of the colour in force, which hands the cards on, \
             or with a Reverse, which sends them back.", DEFLECT, DEFLECT);
        "off" => false, |_| "";
    }),
    choice!("multiples", multiples, "on, off", "Play several of one number at once", {
        "on" => true, |_|
            "You may play several cards with the same number at once, as in \"red 5 and blue 5\". The first must \
             fit, and the last goes on top.";
        "off" => false, |_| "";
    }),
    choice!("finish", finish, "first, places", "Whether the others play on for places", {
        "first" => Finish::First, |_| "";
        "places" => Finish::Places, |_| "Once the winner is out, the others play on for places.";
    }),
    choice!("teams", teams, "on, off", "Partners sit opposite and win together", {
        "on" => true, |_|
            "Partners sit opposite. When either goes out, both win and score the opponents' hands. They cannot claim \
             against each other.";
        "off" => false, |_| "";
    }),
    choice!("deck", deck, "standard, swap-hands, shuffle-hands, flip, no-mercy", "Which cards you play with", {
        "standard" => Deck::Standard, |_| "";
        "swap-hands" => Deck::SwapHands,
            |_| "A Wild Blank is a plain wild. A Wild Swap Hands also swaps your hand with an opponent's.";
        "shuffle-hands" => Deck::ShuffleHands,
            |_| "A Wild Blank is a plain wild. A Wild Shuffle Hands also has all hands shuffled together and dealt out again.";
        "flip" => Deck::Flip,
            |_| "Each card has a light and a dark side, and everyone sees the backs. A Flip turns every hand and both piles over. \
                 After a Skip Everyone you go again. The victim of a Wild Draw Color draws until its colour comes.";
        "no-mercy" => Deck::NoMercy,
            |_| "Whoever comes to hold 25 cards is out of the round, and the last one in wins it. After a Skip Everyone you go again. \
                 A Discard All takes your other cards of its colour along. A Wild Reverse Draw 4 turns the direction first, and \
                 between two players hits its own. After a Wild Color Roulette, the next player names a colour and draws until it comes.";
    }),
];
