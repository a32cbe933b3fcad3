//! What a guest may say: someone who has one seat of one game, or only watches it. Their words go
//! to the parser alone, and never to a shell or to our options.

use anyhow::Result;

use super::{moves, seat, status};
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::language::{say, text};
use crate::problem::{self, Code};
use crate::referee;
use crate::render::{Reader, Report};
use crate::session::{Actor, Session};
use crate::words::{Audience, Query, Request};

/// Runs `serve` for a reader who is told none of this machine's paths.
pub fn discreetly(
    context: &mut Context,
    serve: impl FnOnce(&mut Context) -> Result<Response>,
) -> Result<Response> {
    context.output.voice.reader = Reader::Remote;
    serve(context).map_err(|error| match error.downcast() {
        Ok(problem) => referee::for_guest(problem).into(),
        Err(other) => other,
    })
}

/// The words after the address in an `ssh` line, less a `--json` at their end.
pub fn words_in(context: &mut Context, typed: &[u8]) -> problem::Result<String> {
    let readable = String::from_utf8_lossy(typed);
    let (line, json) = referee::split_json(&readable);
    context.output.json |= json;
    if readable.as_bytes() != typed {
        return Err(Code::InvalidAction.because("That command is not UTF-8 text.", "Try: help"));
    }
    Ok(line.to_owned())
}

/// `do --guest`. The first argument is the whole name, so that no line can make Mary Ann of Mary.
pub fn bridge(context: &mut Context, words: &[String]) -> Result<Response> {
    discreetly(context, |context| {
        seat::check_length(words)?;
        let (name, line) = words.split_at(words.len().min(1));
        let mut session = context.open()?;
        let actor = seat::actor(&session, name)?.as_guest();
        match read(context, &session, &line.join(" "))? {
            Request::Leave => Err(Code::InvalidAction
                .because(text!("refusal-leave"), text!("refusal-leave-hint"))
                .into()),
            request => answer(context, &mut session, Some(&actor), request),
        }
    })
}

/// Without an actor, the guest is a spectator.
pub fn obey(
    context: &mut Context,
    session: &mut Session,
    actor: Option<&Actor>,
    line: &str,
) -> Result<Response> {
    let request = read(context, session, line)?;
    answer(context, session, actor, request)
}

fn read(context: &Context, session: &Session, line: &str) -> problem::Result<Request> {
    let line = if line.is_empty() { "status" } else { line };
    context.parser(session).parse(line)
}

fn answer(
    context: &mut Context,
    session: &mut Session,
    actor: Option<&Actor>,
    request: Request,
) -> Result<Response> {
    let viewer = actor.and_then(|actor| context.viewer(actor.seat()));
    match request {
        Request::Order(order) => moves::order(
            context,
            session,
            actor.ok_or_else(referee::only_watching)?,
            &order,
        ),
        Request::Query(Query::Help) => {
            let help = Report::Help(Audience::Guest);
            Ok(context.output.report(&help, &session.scene(viewer)))
        }
        Request::Query(query) => status::query(context, session, viewer, query),
        Request::Leave => Ok(context
            .output
            .document(say!(context.language(), "table-stays") + "\n")),
        Request::Goto(_) => Err(referee::one_seat_only().into()),
    }
}
