//! `referee mail` and `send`: letters in and out.

use std::path::Path;

use anyhow::Result;
use serde_json::json;

use crate::cli::commands::{games, read_input};
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::problem::{self};
use crate::referee;
use crate::session::Session;
use crate::store::{GameFile, MAX_FILE};

pub fn mail(context: &mut Context) -> problem::Result<()> {
    let (message, _) = read_input(context, Path::new("-"), MAX_FILE)?;
    if let Some(mut session) = deliver(context, &message)? {
        context.play_out(&mut session);
        context.after_save(&mut session);
    }
    Ok(())
}

/// Acts on one message, sends nothing, and says whether it was for a game here. After an error the
/// message should be tried again later.
#[cfg(feature = "mailbox")]
pub fn take_in(context: &mut Context, message: &[u8]) -> problem::Result<bool> {
    Ok(deliver(context, message)?.is_some())
}

fn deliver(context: &mut Context, message: &[u8]) -> problem::Result<Option<Session>> {
    let delivery = referee::deliver(message, games::all(context)?, &context.user, context.now()?)?;
    if let Some(ignored) = delivery.ignored
        && let Err(problem) = context.data_dir()?.note_ignored(ignored)
    {
        context.output.warn(problem);
    }
    Ok(delivery.session)
}

pub fn send(context: &mut Context, remind: bool) -> Result<Response> {
    let sent = send_all(context, remind)?;
    Ok(context
        .output
        .respond(|| json!({ "sent": sent }), String::new))
}

/// Sends the mail that waits in any game. Of several failures, all but the last are warnings.
pub fn send_all(context: &mut Context, remind: bool) -> problem::Result<usize> {
    let mut sent = 0;
    let mut failures = Vec::new();
    for (file, loaded) in games::all(context)? {
        let game = file.reference();
        match loaded {
            Ok(record) if record.is_refereed() => match send_for(context, file, remind) {
                Ok(count) => sent += count,
                Err(problem) => failures.push(problem.in_game(&game)),
            },
            Ok(_) => {}
            Err(unreadable) => context.output.warn(unreadable),
        }
    }
    let Some(last) = failures.pop() else {
        return Ok(sent);
    };
    for problem in &failures {
        context.output.warn(problem.clone());
    }
    Err(last)
}

fn send_for(context: &mut Context, file: GameFile, remind: bool) -> problem::Result<usize> {
    let mut session = Session::open(file, context.user.clone())?;
    context.play_out(&mut session);
    if remind {
        referee::remind(&mut session, context.now()?)?;
    }
    referee::remind_of_deadline(&mut session, context.now()?)?;
    context.send_mail(&mut session)
}
