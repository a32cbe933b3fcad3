//! What a card does, in a child's words and at most 36 letters.

use crate::cards::{CardEffect, Face};
use crate::game::Rules;

/// `None` for a plain number.
pub fn what_it_does(face: Face, rules: &Rules) -> Option<String> {
    let text = match face.effect() {
        CardEffect::None => match face {
            Face::Number(7) if rules.seven_zero => "Swap hands with someone.",
            Face::Number(0) if rules.seven_zero => "Everyone passes their hand on.",
            Face::Number(_) => return None,
            _ => "You pick the colour.",
        },
        CardEffect::Skip => "The next player loses a turn.",
        CardEffect::SkipEveryone => "You go again.",
        CardEffect::Reverse => "Play goes the other way round.",
        CardEffect::Draw(cards) => &format!(
            "The next player takes {}.",
            crate::text::count(cards.into(), "card")
        ),
        CardEffect::ReverseAndDraw(cards) => &format!("Play turns round; the next takes {cards}."),
        CardEffect::DrawToColor => "The next draws until your colour.",
        CardEffect::Roulette => "The next draws until their colour.",
        CardEffect::DiscardAll => "Put down all cards of its colour.",
        CardEffect::Flip => "Every card is turned over.",
        CardEffect::SwapHands => "Pick a colour, and swap hands.",
        CardEffect::ShuffleHands => "All hands are mixed and dealt again.",
    };
    Some(text.to_owned())
}
