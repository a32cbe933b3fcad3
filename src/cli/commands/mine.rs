//! `games --mine`, and the look at all of a user's games that `wait --all` shares with it.

use anyhow::Result;
use schemars::JsonSchema;
use serde::Serialize;

use super::games::GameRow;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::hint::{Suggestion, Target};
use crate::problem::{self, Code, Problem};
use crate::session::{GameList, Session};

/// The answer of `games --mine --count`.
#[derive(Serialize, JsonSchema)]
pub struct CountAnswer {
    /// How many games wait for you.
    count: usize,
}

pub fn game_list(context: &Context) -> problem::Result<GameList> {
    GameList::read(&context.user, &context.data_dir()?, context.file().ok())
}

pub fn no_games() -> Problem {
    Code::NoGame
        .saying("You are in no unfinished game.")
        .suggest(
            "A game with other people is yours once you log in to it. To list games",
            Suggestion::uno_for(Target::None, "games"),
        )
}

/// Those that wait come first, and among them the one whose time runs out soonest.
pub fn urgency(context: &Context, session: &Session) -> impl Ord + use<> {
    let deadline = context.clock.timed(session.scene(None)).deadline;
    (!session.is_own_turn(), deadline.is_none(), deadline)
}

/// For a shell prompt, so it writes nothing and warns of nothing.
pub fn count(context: &Context) -> Result<Response> {
    let list = game_list(context)?;
    let count = list
        .own_games()
        .filter(|game| game.waits(&context.user))
        .count();
    Ok(context
        .output
        .respond(|| CountAnswer { count }, || format!("{count}\n")))
}

pub fn list(context: &mut Context) -> Result<Response> {
    let list = game_list(context)?;
    list.tidy(context.now()?);
    let mut troubles: Vec<_> = list
        .unreadable()
        .map(|(_, problem)| problem.clone())
        .collect();
    let mut sessions = Vec::new();
    for game in list.own_games() {
        if game.may_be_unfinished() {
            match game.open(&context.user) {
                Ok(session) => sessions.push(session),
                Err(problem) => troubles.push(problem),
            }
        }
    }
    for problem in troubles {
        context.output.warn(problem.message);
    }
    sessions.retain(Session::is_still_playing);
    sessions.sort_by_key(|session| urgency(context, session));

    let entries = sessions
        .iter()
        .map(|session| GameRow::of(context, session))
        .collect();
    let nothing = no_games();
    let hints = context.output.voice.hints(&nothing.hints);
    super::games::show(context, entries, &format!("{}\n{hints}\n", nothing.message))
}
