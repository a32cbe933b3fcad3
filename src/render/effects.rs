//! What a card does, in a child's words and at most 36 cells.

use crate::cards::{CardEffect, Face};
use crate::game::Rules;
use crate::language::{Text, text};

/// `None` for a plain number.
pub fn what_it_does(face: Face, rules: &Rules) -> Option<Text> {
    Some(match face.effect() {
        CardEffect::None => match face {
            Face::Number(7) if rules.seven_zero => text!("rules-card-seven"),
            Face::Number(0) if rules.seven_zero => text!("rules-card-zero"),
            Face::Number(_) => return None,
            _ => text!("rules-card-wild"),
        },
        CardEffect::Skip => text!("rules-card-skip"),
        CardEffect::SkipEveryone => text!("rules-card-skip-everyone"),
        CardEffect::Reverse => text!("rules-card-reverse"),
        CardEffect::Draw(count) => text!("rules-card-draw", count),
        CardEffect::ReverseAndDraw(count) => text!("rules-card-reverse-draw", count),
        CardEffect::DrawToColor => text!("rules-card-draw-color"),
        CardEffect::Roulette => text!("rules-card-roulette"),
        CardEffect::DiscardAll => text!("rules-card-discard-all"),
        CardEffect::Flip => text!("rules-card-flip"),
        CardEffect::SwapHands => text!("rules-card-swap"),
        CardEffect::ShuffleHands => text!("rules-card-shuffle"),
    })
}
