//! The JSON that scripts rely on. Fields may be added, but never renamed or removed.
//!
//! `uno schema` is derived from these types, and their comments are its descriptions.

mod event;
mod review;
mod view;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

pub use self::event::{EventJson, events};
pub use self::review::ReviewAnswer;
pub use self::view::{PlayerJson, RulesJson, ViewJson, actions};
use super::{Voice, plain};
use crate::cards::{Hand, Pieces};
use crate::game::Rules;
use crate::language::Language;
use crate::problem::Problem;
use crate::record::{LogItem, Scene, Time};

/// What every answer has, beside its own fields.
#[derive(Serialize, JsonSchema)]
pub struct Envelope<A> {
    /// Whether the command succeeded. If not, there is an `error`.
    pub ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<ErrorJson>,
    /// Sentences that also go to standard error.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    #[serde(flatten)]
    pub answer: A,
}

impl<A: Serialize> Envelope<A> {
    pub fn of(answer: A) -> Self {
        Self {
            ok: true,
            error: None,
            warnings: Vec::new(),
            answer,
        }
    }

    pub fn line(&self) -> String {
        format!("{}\n", tree(self))
    }
}

/// Its keys are sorted.
pub fn tree(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("every key of an answer is text")
}

/// Why a command failed.
#[derive(Serialize, JsonSchema)]
pub struct ErrorJson {
    /// Such as `not_your_turn`. `uno man` lists them by exit status.
    code: &'static str,
    /// The cause.
    message: String,
    /// What to try. A command stands on an indented line of its own.
    hint: String,
}

impl ErrorJson {
    pub fn of(problem: &Problem, voice: &Voice) -> Self {
        Self {
            code: problem.code.name(),
            message: voice.say(&problem.message),
            hint: plain(&voice.hints(&problem.hints)),
        }
    }
}

/// The answer to a question about a game. `uno do` may give any of these.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum ReportAnswer {
    View(ViewAnswer),
    /// The answer of `do NAME examine PLAYER`.
    Player {
        #[serde(flatten)]
        table: ViewAnswer,
        player: PlayerJson,
    },
    /// The answer of `actions`.
    Actions {
        /// As in a view.
        actions: Vec<String>,
    },
    Log(LogAnswer),
    Rules(RulesAnswer),
    /// The answer of `hint`.
    Hint {
        /// The move, spelled as in `actions`.
        action: String,
        reason: String,
    },
    Text(TextAnswer),
}

/// Some of a game's log.
#[derive(Serialize, JsonSchema)]
pub struct LogAnswer {
    events: Vec<EventJson>,
    /// Stands for the whole log at this moment. `--since` takes it.
    cursor: String,
}

impl LogAnswer {
    pub fn of(scene: &Scene<'_>, items: &[LogItem], language: Language) -> Self {
        Self {
            events: events(scene, items, language),
            cursor: scene.cursor().to_string(),
        }
    }
}

/// The answer of every move, and of `status`, `wait`, `login`, `switch`, `join`, `timeout` and `bot`.
/// It is also each line that a program reads.
#[derive(Serialize, JsonSchema)]
pub struct ViewAnswer {
    #[serde(flatten)]
    log: LogAnswer,
    view: ViewJson,
}

impl ViewAnswer {
    pub fn of(scene: &Scene<'_>, items: &[LogItem], language: Language) -> Self {
        Self {
            log: LogAnswer::of(scene, items, language),
            view: ViewJson::of(scene),
        }
    }
}

/// The answer of `rules`.
#[derive(Serialize, JsonSchema)]
pub struct RulesAnswer {
    rules: RulesJson,
    /// The whole deck. A card of Flip is `LIGHT / DARK`.
    cards: Vec<String>,
    /// The rules in plain words, one a line.
    text: String,
}

impl RulesAnswer {
    pub fn of(rules: &Rules, language: Language) -> Self {
        let deck = Pieces::of(rules.deck);
        let sentences: Vec<_> = super::rules::sentences(rules)
            .map(|text| language.say(text))
            .collect();
        Self {
            rules: RulesJson::of(rules),
            cards: deck.iter().map(|piece| piece.to_string()).collect(),
            text: sentences.join("\n"),
        }
    }
}

/// The answer of a command whose whole point is a text, such as `export`, `man` or `--help`.
#[derive(Serialize, JsonSchema)]
pub struct TextAnswer {
    pub text: String,
}

pub fn cards(hand: Hand) -> Vec<String> {
    hand.iter().map(|card| card.to_string()).collect()
}

pub fn timestamp(time: Time) -> String {
    super::time::timestamp(time).to_string()
}
