//! `review`: a player's chances and mistakes in a finished game. It takes no lock and writes nothing.

use std::path::PathBuf;

use anyhow::Result;

use super::seat;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::console::progress;
use crate::hint::{Suggestion, Target};
use crate::problem::{self, Problem};
use crate::render::Review;
use crate::session::{Actor, ReviewJob, Session};
use crate::store::GameFile;

pub fn run(context: &mut Context, name: &[String]) -> Result<Response> {
    let session = context.open()?;
    let actor = seat::actor(&session, name)?;
    let review = with_progress(context, &session, &actor)
        .map_err(|problem| point_to_last_game(problem, &session, &actor))?;
    let scene = session.scene(None);
    let output = &context.output;
    Ok(output.respond(
        || review.json(&scene),
        || review.text(&scene, output.voice.width),
    ))
}

fn with_progress(context: &Context, session: &Session, actor: &Actor) -> problem::Result<Review> {
    let job = ReviewJob::new(session.record(), actor)?;
    let progress = progress::review(job.moves() as u64, !context.output.json);
    Ok(job.review(&|moves| progress.inc(moves)))
}

/// After a rematch, the game to review is in the backups.
fn point_to_last_game(problem: Problem, session: &Session, actor: &Actor) -> Problem {
    let record = session.record();
    let is_last_game = |path: &PathBuf| {
        GameFile::at(path)
            .load()
            .is_ok_and(|last| last.is_over() && last.series_id() == record.series_id())
    };
    let Some(path) = session.file().newest_backup().filter(is_last_game) else {
        return problem;
    };
    let game = Target::Named(path.to_string_lossy().into_owned());
    let review = Suggestion::uno_for(game, "review").by(record.roster().name(actor.seat()).slug());
    problem.suggest("For the game before it", review)
}
