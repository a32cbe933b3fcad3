//! Why a game cannot be dealt.

use crate::game::{Misdeal, OPTIONS, SetupError};
use crate::problem::{Code, Problem};
use crate::text::{closest, list, quoted};

pub fn setup_problem(error: SetupError) -> Problem {
    let keys = || OPTIONS.iter().map(|option| option.key);
    let hint = match &error {
        SetupError::PlayerCount { players: 0 | 1 } => {
            "Seat one more. In a new game, --bots 1 adds a computer player.".to_owned()
        }
        SetupError::UnevenTeams { .. } => {
            "Seat an even number, from four up. Computer players count.".to_owned()
        }
        SetupError::Clash { .. } => "Change one of the two.".to_owned(),
        SetupError::TeamsWithPlaces => "Leave out teams=on or finish=places.".to_owned(),
        SetupError::PlayerCount { .. } => "Seat fewer.".to_owned(),
        SetupError::HandsTooLarge { .. } => "Lower hand-size, or seat fewer players.".to_owned(),
        SetupError::UnknownRule { key } => {
            let guess = closest(key, keys(), |key| key)
                .map(|key| format!("Did you mean {key}? "))
                .unwrap_or_default();
            format!("{guess}The rules are {}.", list(keys(), "and"))
        }
        SetupError::BadRuleValue { valid, .. } => format!("It can be: {valid}."),
    };
    let message = match &error {
        SetupError::UnknownRule { key } => format!("There is no rule {}.", quoted(key)),
        SetupError::BadRuleValue { key, value, .. } => {
            format!("The rule {key} cannot be {}.", quoted(value))
        }
        _ => format!("{error}."),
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
