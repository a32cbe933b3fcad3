//! `timeout`, for one game or, from cron, for all.

use anyhow::Result;
use schemars::JsonSchema;
use serde::Serialize;

use super::games;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::problem::{self, Code};
use crate::record::{LogItem, Record, Time};
use crate::render::{self, Report};
use crate::session::{Change, Session};
use crate::store::GameFile;

/// The answer of `timeout --all`.
#[derive(Serialize, JsonSchema)]
pub struct TimeoutAnswer {
    /// The names of the games that were due.
    timed_out: Vec<String>,
}

pub fn one(context: &mut Context) -> Result<Response> {
    let mut session = context.open()?;
    let performed = context.perform(&mut session, Change::Timeout)?;
    let report = Report::View(session.story_of(&performed, None));
    Ok(context.output.report(&report, &session.scene(None)))
}

pub fn all(context: &mut Context) -> Result<Response> {
    let mut names = Vec::new();
    let mut text = String::new();
    for (mut session, story) in end_overdue(context, context.now()?)? {
        context.after_save(&mut session);
        let story = render::story(&session.scene(None), &story, &context.output.voice);
        let name = session.file().name();
        text += &format!("{name}: {story}");
        names.push(name.to_owned());
    }
    Ok(context
        .output
        .respond(|| TimeoutAnswer { timed_out: names }, || text))
}

/// Ends each turn that was overdue at `now`, and sends nothing. Returns each such game with its
/// story. Trouble with one game is a warning, and does not hold up the others.
pub fn end_overdue(
    context: &mut Context,
    now: Time,
) -> problem::Result<Vec<(Session, Vec<LogItem>)>> {
    let mut ended = Vec::new();
    for (file, loaded) in games::all(context)? {
        let needs_nothing =
            |record: Record| record.overdue(now).is_err() && record.computer_to_move().is_none();
        if loaded.is_ok_and(needs_nothing) {
            continue;
        }
        match time_out(context, &file, now) {
            Ok(game) => ended.push(game),
            // Someone has moved since the look above.
            Err(problem) if matches!(problem.code, Code::NotOverdue | Code::GameOver) => {}
            Err(problem) => context.output.warn(problem.in_game(&file.reference())),
        }
    }
    Ok(ended)
}

fn time_out(
    context: &mut Context,
    file: &GameFile,
    now: Time,
) -> problem::Result<(Session, Vec<LogItem>)> {
    let mut session = Session::open(file.clone(), context.user.clone())?;
    context.play_out(&mut session);
    let performed = session.perform(Change::Timeout, now)?;
    context.play_out(&mut session);
    context.take_warnings(&mut session);
    let story = session.story_of(&performed, None);
    Ok((session, story))
}
