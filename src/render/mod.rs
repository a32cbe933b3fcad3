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
mod reason;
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
pub use palette::{CardColors, brief_label, face_label, short_color_label, short_face_label};
pub use refusal::{game_over, refusal};
pub use rules::{
    rule_meaning, rule_name, rule_purpose, rule_table, rule_value, rules, rules_in_a_line,
};
pub use score_sheet::ScoreSheet;
pub use standing::{names, opponents};
pub use story::{log, paragraphs, story};
pub use style::{BAD, BOLD, NOTICE, paint, plain};
pub use time::{day_and_time, moment};
pub use voice::{Reader, Voice};
pub use width::{Width, pad, wrap};

use self::json::{LogAnswer, PlayerJson, ReportAnswer, RulesAnswer, TextAnswer, ViewAnswer};
use crate::game::{Action, Seat};
use crate::language::{Language, text};
use crate::problem::Problem;
use crate::record::{LogItem, Scene};
use crate::words::{Audience, Medium, Parser};

/// A problem at a prompt, which is about to ask again.
pub fn retry(problem: &Problem, voice: &Voice) -> String {
    let message = voice.wrap(problem.message.clone().styled(BAD), "", "");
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
    Help(Audience),
}

impl Report {
    pub fn text(&self, scene: &Scene<'_>, voice: &Voice) -> String {
        match self {
            Self::View(items) => view(scene, voice, items),
            Self::Player(seat) => {
                let facts = voice.say(player_facts(scene, *seat));
                voice.wrap(format!("{}: {facts}", scene.name(*seat)), "", "  ")
            }
            Self::Hand => voice.wrap(board::hand_in_words(scene), "", "  "),
            Self::Top => voice.wrap(text!("board-top", card = top_card(scene)), "", "  "),
            // A script reads the notation. At a table or in a letter, a person reads the moves.
            Self::Actions if voice.reader != Reader::Shell => scene
                .view
                .actions()
                .map(|action| voice.say(scene.spelling().show(action)) + "\n")
                .collect(),
            Self::Actions => json::actions(scene)
                .into_iter()
                .map(|line| line + "\n")
                .collect(),
            Self::Log(items) => log(scene, items, voice, None),
            Self::Rules => rules(scene.view.rules(), voice),
            Self::Hint(seat, action) => reason::hint(scene, voice, *seat, *action),
            Self::Help(audience) => {
                fit_help(&typed_help(scene, voice.language, *audience), voice.width)
            }
        }
    }

    pub fn json(&self, scene: &Scene<'_>, language: Language) -> ReportAnswer {
        match self {
            Self::View(items) => ReportAnswer::View(ViewAnswer::of(scene, items, language)),
            Self::Player(seat) => ReportAnswer::Player {
                table: ViewAnswer::of(scene, &[], language),
                player: PlayerJson::of(scene, *seat),
            },
            Self::Hand | Self::Top => ReportAnswer::View(ViewAnswer::of(scene, &[], language)),
            Self::Actions => ReportAnswer::Actions {
                actions: json::actions(scene),
            },
            Self::Log(items) => ReportAnswer::Log(LogAnswer::of(scene, items, language)),
            Self::Rules => ReportAnswer::Rules(RulesAnswer::of(scene.view.rules(), language)),
            Self::Hint(seat, action) => ReportAnswer::Hint {
                action: scene.spelling().spell(*action),
                reason: language.say(reason::reason(scene, *seat, *action)),
            },
            Self::Help(audience) => ReportAnswer::Text(TextAnswer {
                text: typed_help(scene, language, *audience),
            }),
        }
    }
}

fn typed_help(scene: &Scene<'_>, language: Language, audience: Audience) -> String {
    Parser::for_scene(scene, Medium::Typed, language).help(audience)
}
