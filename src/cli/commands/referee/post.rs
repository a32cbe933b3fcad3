//! `referee mail` and `send`: letters in and out.

use std::path::Path;

use anyhow::Result;
use schemars::JsonSchema;
use serde::Serialize;

use crate::cli::commands::{games, read_input};
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::mail::Transport;
use crate::mail::incoming::Incoming;
use crate::problem::{self};
use crate::referee::{self, Delivery};
use crate::session::Session;
use crate::store::{GameFile, MAX_FILE};

/// The answer of `referee send`.
#[derive(Serialize, JsonSchema)]
pub struct SendAnswer {
    /// How many letters went out.
    sent: usize,
}

pub fn mail(context: &mut Context) -> problem::Result<()> {
    let (message, _) = read_input(context, Path::new("-"), MAX_FILE)?;
    let message = Incoming::parse(&message);
    if let Some((mut session, _)) = deliver(context, &Vec::from_iter(&message))?.game {
        context.play_out(&mut session);
        context.after_save(&mut session);
    }
    Ok(())
}

/// Acts on the replies to one letter, and sends nothing. After an error they should be tried again later.
pub fn deliver(context: &mut Context, messages: &[&Incoming]) -> problem::Result<Delivery> {
    let delivery = referee::deliver(
        messages,
        games::all(context)?,
        &context.user,
        context.now()?,
    )?;
    for ignored in &delivery.ignored {
        if let Err(problem) = context.data_dir()?.note_ignored(ignored.clone()) {
            context.output.warn(problem);
        }
    }
    Ok(delivery)
}

pub fn send(context: &mut Context, remind: bool) -> Result<Response> {
    super::mailbox::end_pauses(context);
    let sent = send_all(context, remind)?;
    Ok(context.output.respond(|| SendAnswer { sent }, String::new))
}

/// Sends the mail that waits in any game. Of several failures, all but the last are warnings.
pub fn send_all(context: &mut Context, remind: bool) -> problem::Result<usize> {
    let mut sent = 0;
    let mut failures = Vec::new();
    let mailbox = context.mailbox_transport()?;
    for (file, loaded) in games::all(context)? {
        let game = file.reference();
        match loaded {
            Ok(record) if record.is_refereed() => {
                match send_for(context, mailbox.as_deref(), file, remind) {
                    Ok(count) => sent += count,
                    Err(problem) => failures.push(problem.in_game(&game)),
                }
            }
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

fn send_for(
    context: &mut Context,
    mailbox: Option<&dyn Transport>,
    file: GameFile,
    remind: bool,
) -> problem::Result<usize> {
    let mut session = Session::open(file, context.user.clone())?;
    context.play_out(&mut session);
    if remind {
        referee::remind(&mut session, context.now()?)?;
    }
    referee::remind_of_deadline(&mut session, context.now()?)?;
    context.send_mail_by(mailbox, &mut session)
}
