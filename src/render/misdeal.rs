//! Why a game cannot be dealt.

use crate::game::{MIN_PLAYERS, Misdeal, OPTIONS, SetupError};
use crate::language::text;
use crate::problem::{Code, Problem};
use crate::text::{closest, list, quoted};

pub fn setup_problem(error: SetupError) -> Problem {
    let keys = || OPTIONS.iter().map(|option| option.key);
    let (message, hint) = match error {
        SetupError::PlayerCount { players } => (
            text!("table-player-count", count = players),
            text!("table-player-count-hint", few = players < MIN_PLAYERS),
        ),
        SetupError::UnevenTeams { players } => (
            text!("table-uneven", count = players),
            text!("table-uneven-hint"),
        ),
        SetupError::Clash { one, other } => {
            (text!("table-clash", one, other), text!("table-clash-hint"))
        }
        SetupError::TeamsWithPlaces => (
            text!("table-teams-places"),
            text!("table-teams-places-hint"),
        ),
        SetupError::HandsTooLarge {
            players,
            hand_size,
            most,
        } => (
            text!(
                "table-hands-too-large",
                count = players,
                size = hand_size,
                most
            ),
            text!("table-hands-too-large-hint"),
        ),
        // Only flags and set-up files, which are English, lead to these two.
        SetupError::UnknownRule { key } => {
            let guess = closest(&key, keys(), |key| key)
                .map(|key| format!("Did you mean {key}? "))
                .unwrap_or_default();
            let hint = format!("{guess}The rules are {}.", list(keys(), "and"));
            (
                format!("There is no rule {}.", quoted(&key)).into(),
                hint.into(),
            )
        }
        SetupError::BadRuleValue { key, value, valid } => (
            format!("The rule {key} cannot be {}.", quoted(&value)).into(),
            format!("It can be: {valid}.").into(),
        ),
    };
    Code::InvalidSetup.because(message, hint)
}

pub fn misdeal_problem(error: Misdeal) -> Problem {
    let hint = match error {
        Misdeal::Setup(error) => return setup_problem(error),
        Misdeal::TooManyCopies { .. } => "Take a copy out of the hands or the piles.",
        Misdeal::HandTooLarge(_) => "List fewer cards in it.",
        Misdeal::EmptyHand => "List a card, or leave the player out of [hands].",
        Misdeal::TooFewCards => "List fewer cards, or list every hand.",
        Misdeal::NoFirstCard => {
            "List a top card under discard, or leave a number card in the draw pile."
        }
    };
    Code::InvalidSetup.because(format!("{error}."), hint)
}
