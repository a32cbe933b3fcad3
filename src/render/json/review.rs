//! A review, in JSON.

use schemars::JsonSchema;
use serde::Serialize;

use crate::cards::Hue;
use crate::record::Scene;
use crate::render::{Chance, Mistake, PastMove, Review, TurningPoint};

/// The answer of `review`. Chances and costs run from 0 to 1.
#[derive(Serialize, JsonSchema)]
pub struct ReviewAnswer {
    player: String,
    /// In the order of the game.
    chances: Vec<Chance>,
    /// The worst first.
    mistakes: Vec<MistakeJson>,
    /// With no mistake, the move after which the chance changed most.
    turning_point: Option<TurningPointJson>,
    /// How many first moves a very long game leaves out.
    skipped: usize,
}

#[derive(Serialize, JsonSchema)]
struct PastMoveJson {
    /// The one that the move made.
    revision: usize,
    round: u32,
    played: String,
    /// Before the move, like the top card and the colour.
    hand: Vec<String>,
    top: String,
    color: Option<&'static str>,
}

#[derive(Serialize, JsonSchema)]
struct MistakeJson {
    #[serde(flatten)]
    made: PastMoveJson,
    better: String,
    /// How much higher the chance would have been.
    cost: f64,
}

#[derive(Serialize, JsonSchema)]
struct TurningPointJson {
    #[serde(flatten)]
    after: PastMoveJson,
    from: f64,
    to: f64,
}

impl ReviewAnswer {
    pub fn of(review: &Review, scene: &Scene<'_>) -> Self {
        let past = |made: &PastMove| PastMoveJson {
            revision: made.revision,
            round: made.round,
            played: made.spelling(scene).spell(made.played),
            hand: super::cards(made.hand),
            top: made.top.to_string(),
            color: made.hue.map(Hue::name),
        };
        let mistake = |mistake: &Mistake| MistakeJson {
            made: past(&mistake.made),
            better: mistake.made.spelling(scene).spell(mistake.better),
            cost: mistake.cost,
        };
        let turning_point = |point: &TurningPoint| TurningPointJson {
            after: past(&point.after),
            from: point.from,
            to: point.to,
        };
        Self {
            player: scene.name(review.seat).to_string(),
            chances: review.chances.clone(),
            mistakes: review.mistakes.iter().map(mistake).collect(),
            turning_point: review.turning_point.as_ref().map(turning_point),
            skipped: review.skipped,
        }
    }
}
