//! `review`: a player's chances and mistakes in a finished game. It takes no lock and writes nothing.

use anyhow::Result;

use super::seat;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::console::progress;
use crate::hint::{Suggestion, Target};
use crate::language::text;
use crate::problem::{self, Problem};
use crate::render::Review;
use crate::render::json::ReviewAnswer;
use crate::session::{Actor, ReviewJob, Session};

pub fn run(context: &mut Context, name: &[String]) -> Result<Response> {
    let session = context.open()?;
    let actor = seat::actor(&session, name)?;
    let review = with_progress(context, &session, &actor)
        .map_err(|problem| point_to_last_game(problem, &session, &actor))?;
    let scene = session.scene(None);
    let output = &context.output;
    Ok(output.respond(
        || ReviewAnswer::of(&review, &scene),
        || review.text(&scene, &output.voice),
    ))
}

fn with_progress(context: &Context, session: &Session, actor: &Actor) -> problem::Result<Review> {
    let job = ReviewJob::new(session.record(), actor)?;
    let progress = progress::review(job.moves() as u64, !context.output.json, context.language());
    Ok(job.review(&|moves| progress.inc(moves)))
}

/// After a rematch, the game to review is in the backups.
fn point_to_last_game(problem: Problem, session: &Session, actor: &Actor) -> Problem {
    let record = session.record();
    let Some((path, _)) = session.earlier_games().find(|(_, last)| last.is_over()) else {
        return problem;
    };
    let game = Target::Named(path.to_string_lossy().into_owned());
    let review = Suggestion::uno_for(game, "review").by(record.roster().name(actor.seat()).slug());
    problem.suggest(text!("review-game-before"), review)
}
