//! Another program as a player. It reads a line of JSON, and answers with a line of words.

#[cfg(test)]
mod fuzz;
mod process;
mod watchdog;

use self::process::Conversation;

use crate::game::{Action, Game, Seat, Seats, Span};
use crate::language::Language;
use crate::problem::{Code, Problem, Result};
use crate::record::{Record, Scene, SeenLog, Since};
use crate::render;
use crate::render::json::{Envelope, ViewAnswer};
use crate::text::quoted;
use crate::words::{Medium, Order, Parser, Request};

/// What a program did wrong. Each reads on from "it".
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("exited, or closed its input or output.")]
    Exited,
    #[error("gave no answer within {}.", .0.in_words())]
    Silent(Span),
    #[error("wrote a line of more than 4 KiB.")]
    Overlong,
    #[error("answered with an empty line on its turn.")]
    NoMove,
    #[error("answered {}. {why}", quoted(.answer))]
    Illegal { answer: String, why: String },
}

impl Fault {
    pub fn advice(&self) -> &'static str {
        match self {
            Self::Exited => "It must go on reading lines until its input ends.",
            Self::Silent(_) => {
                "It must answer every line, and flush its output. If it needs longer, raise --move-time."
            }
            Self::Overlong | Self::NoMove | Self::Illegal { .. } => {
                "Its moves are in view.you.actions. Anything else that it prints belongs on standard error."
            }
        }
    }
}

/// How programs are asked.
#[derive(Clone, Copy)]
pub struct Manners {
    pub move_time: Span,
    pub offers_jump_in: bool,
}

impl Manners {
    /// Those who would be asked now, though it need not be their turn.
    pub fn may_cut_in(self, game: &Game) -> Seats {
        if !self.offers_jump_in {
            return game.claimants();
        }
        let can_play = |&seat: &Seat| !game.view(Some(seat)).playable().is_empty();
        game.claimants()
            .union(game.view(None).seats().filter(can_play).collect())
    }
}

/// A running program. It ends when this is dropped.
pub struct Program {
    process: Conversation,
    /// How much of this game's log it has been sent.
    told: Option<SeenLog>,
}

impl Program {
    pub fn start(name: &str, arguments: &[String], move_time: Span) -> Result<Self> {
        let process = Conversation::start(name, arguments, move_time).map_err(|error| {
            Code::InvalidSetup.because(
                format!("Cannot start the program {}: {error}.", quoted(name)),
                "No shell runs it. Name a program on the PATH or an executable file, as in: python3 bot.py, or ./bot",
            )
        })?;
        Ok(Self {
            process,
            told: None,
        })
    }

    /// Asks for a move that the rules allow. Out of turn, the program may make none.
    pub fn ask(
        &mut self,
        record: &Record,
        game: &str,
        seat: Seat,
    ) -> Result<Option<Action>, Fault> {
        let scene = record.scene(game, Some(seat));
        let answer = self.show(record, &scene)?;
        if !answer.is_empty() {
            return match legal_move(record, &scene, seat, &answer) {
                Ok(action) => Ok(Some(action)),
                Err(Problem { message, .. }) => Err(Fault::Illegal {
                    answer,
                    why: message.to_string(),
                }),
            };
        }
        if scene.view.turn() == Some(seat) {
            return Err(Fault::NoMove);
        }
        Ok(None)
    }

    /// Shows how a game ended. The answer only keeps the lines in step.
    pub fn show_end(&mut self, record: &Record, game: &str, seat: Seat) -> Result<(), Fault> {
        self.show(record, &record.scene(game, Some(seat)))?;
        self.told = None;
        Ok(())
    }

    /// Ends its input, and gives it the time of one move to finish by itself.
    pub fn dismiss(self) {
        self.process.finish();
    }

    fn show(&mut self, record: &Record, scene: &Scene<'_>) -> Result<String, Fault> {
        let since = self.told.as_ref().map_or(Since::Start, Since::Seen);
        let story = record.story(scene.view.viewer(), since);
        let line = Envelope::of(ViewAnswer::of(scene, &story, Language::english())).line();
        self.told = Some(record.seen_log());
        self.process.exchange(&line)
    }
}

fn legal_move(record: &Record, scene: &Scene<'_>, seat: Seat, answer: &str) -> Result<Action> {
    // Most answers are copied from the list, and parsing them would be a fifth of the simulator's work.
    let mut listed = scene.view.actions();
    if let Some(action) = listed.find(|&action| scene.spelling().spell(action) == answer) {
        return Ok(action);
    }
    let Request::Order(Order::Move(action)) = Parser::new(record, Medium::Typed).parse(answer)?
    else {
        return Err(Code::InvalidAction.saying("That is not a move."));
    };
    let checked = record.game().check(seat, action);
    checked.map_err(|refusal| render::refusal(scene, seat, action, refusal))
}
