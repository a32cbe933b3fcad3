//! From a scene to text or JSON. Nothing here is handed a position, so nothing here can leak one.
//!
//! Text always carries its colours. [`plain`] and the output streams take them out.

mod advice;
mod board;
mod chances;
mod effects;
mod ending;
mod help;
mod hold;
pub mod json;
mod misdeal;
mod open_moves;
mod palette;
mod refusal;
mod rules;
mod score_sheet;
mod sentence;
mod standing;
mod story;
mod style;
mod time;
mod voice;
mod width;

pub use advice::{examples, next_step, options, result, with_call};
pub use board::{cover_note, hand_rows, player_facts, time_left, top_card, view};
pub use chances::{Chance, Mistake, PastMove, Review, TurningPoint};
pub use effects::what_it_does;
pub use help::fit_help;
pub use hold::hold;
pub use misdeal::{misdeal_problem, setup_problem};
pub use open_moves::{OpenMoves, Situation};
pub use palette::{CardColors, brief_label, face_label, short_face_label};
pub use refusal::{game_over, refusal};
pub use rules::{rule_table, rules, rules_in_a_line};
pub use score_sheet::ScoreSheet;
pub use standing::{nth, opponents, winners};
pub use story::{Paragraph, log, paragraphs, story};
pub use style::{BAD, BOLD, NOTICE, paint, plain};
pub use time::day_and_time;
pub use voice::{Reader, Voice};
pub use width::{Width, wrap};

use self::json::{LogAnswer, PlayerJson, ReportAnswer, RulesAnswer, TextAnswer, ViewAnswer};
use crate::game::{Action, Seat};
use crate::problem::Problem;
use crate::record::{LogItem, Scene};

/// A problem at a prompt, which is about to ask again.
pub fn retry(problem: &Problem, voice: &Voice) -> String {
    let message = voice.width.wrap(&paint(BAD, &problem.message), "", "");
    message + &voice.width.wrap_prose(&voice.hints(&problem.hints), "")
}

/// What a player asked to see.
pub enum Report {
    /// The table, after these log items.
    View(Vec<LogItem>),
    /// The public facts about one player.
    Player(Seat),
    Hand,
    Top,
    Actions,
    Log(Vec<LogItem>),
    Rules,
    Hint(Seat, Action),
    Help(String),
}

impl Report {
    pub fn text(&self, scene: &Scene<'_>, voice: &Voice) -> String {
        match self {
            Self::View(items) => view(scene, voice, items),
            Self::Player(seat) => {
                let facts = player_facts(scene, *seat).join(", ");
                let line = format!("{}: {facts}", scene.name(*seat));
                voice.width.wrap(&line, "", "  ")
            }
            Self::Hand => voice.width.wrap(&board::hand_in_words(scene), "", "  "),
            Self::Top => {
                voice
                    .width
                    .wrap(&format!("The top card is {}.", top_card(scene)), "", "  ")
            }
            Self::Actions => scene
                .view
                .actions()
                .map(|action| scene.spelling().spell(action) + "\n")
                .collect(),
            Self::Log(items) => log(scene, items, voice.width, None),
            Self::Rules => rules::explain(scene.view.rules(), voice.width),
            Self::Hint(seat, action) => advice::hint(scene, voice, *seat, *action),
            Self::Help(text) => fit_help(text, voice.width),
        }
    }

    pub fn json(&self, scene: &Scene<'_>) -> ReportAnswer {
        match self {
            Self::View(items) => ReportAnswer::View(ViewAnswer::of(scene, items)),
            Self::Player(seat) => ReportAnswer::Player {
                table: ViewAnswer::of(scene, &[]),
                player: PlayerJson::of(scene, *seat),
            },
            Self::Hand | Self::Top => ReportAnswer::View(ViewAnswer::of(scene, &[])),
            Self::Actions => ReportAnswer::Actions {
                actions: json::actions(scene),
            },
            Self::Log(items) => ReportAnswer::Log(LogAnswer::of(scene, items)),
            Self::Rules => ReportAnswer::Rules(RulesAnswer::of(scene.view.rules())),
            Self::Hint(seat, action) => ReportAnswer::Hint {
                action: scene.spelling().spell(*action),
                reason: advice::reason(scene, *seat, *action),
            },
            Self::Help(text) => ReportAnswer::Text(TextAnswer { text: text.clone() }),
        }
    }
}

pub const BACKED_UP: &str = "The game that had this name is now in the backups.\n";
