//! `referee ssh` and `key`.

use std::path::{self, Path, PathBuf};
use std::{env, io};

use anyhow::{Context as _, Result};

use crate::cli::commands::{guest, read_input, table};
use crate::cli::context::Context;
use crate::cli::language;
use crate::cli::output::Response;
use crate::problem::Code;
use crate::referee;

use crate::session::Actor;
use crate::table::{Visitor, screen};
use crate::text::MAX_LINE;

pub fn ssh(
    context: &mut Context,
    name: &str,
    id: Option<&str>,
    offers_table: bool,
) -> Result<Response> {
    guest::discreetly(context, |context| serve(context, name, id, offers_table))
}
fn serve(
    context: &mut Context,
    name: &str,
    id: Option<&str>,
    offers_table: bool,
) -> Result<Response> {
    let typed = context
        .process
        .variable("SSH_ORIGINAL_COMMAND")
        .unwrap_or_default();
    let line = guest::words_in(context, typed.as_encoded_bytes())?;
    if !context.output.voice.names_language {
        // The choice in this user's menu is the host's, and not the guest's.
        let is_watching = !context.output.json && screen::is_possible();
        context.output.voice.language = language::of_reader(&*context.process, None, is_watching);
    }
    let mut session = context.open()?;
    if id.is_some_and(|id| id != session.record().series_id()) {
        let hint = "Ask the host's owner to replace its line with a new one.";
        return Err(Code::InvalidAccount
            .because("This key is for an earlier game of the same name.", hint)
            .into());
    }
    let actor = Actor::vouched(session.record(), session.record().roster().seat(name)?)?;
    if offers_table && line.is_empty() && !context.output.json && screen::is_possible() {
        let parting =
            screen::run_game(context, &Visitor::Guest(Some(actor.seat())), Some(session))?;
        return table::part(context, parting);
    }
    guest::obey(context, &mut session, Some(&actor), &line)
}

pub fn key(context: &mut Context, name: &str, path: &Path) -> Result<Response> {
    let session = context.open()?;
    let record = session.record();
    let program = own_path().context("Cannot find the path of uno itself")?;
    let seat = record.roster().seat(name)?;
    let line = referee::authorized_key(
        &program,
        &session,
        seat,
        &read_input(context, path, 4 * MAX_LINE)?.0,
    )?;
    if let Err(problem) = Actor::vouched(record, seat) {
        context.output.warn(problem);
    }
    Ok(context.output.document(line))
}

/// The path by which this program was started. Where that is a link, as package managers make them,
/// it outlasts an upgrade and its target does not.
fn own_path() -> io::Result<PathBuf> {
    let target = env::current_exe()?.canonicalize()?;
    let called = PathBuf::from(env::args_os().next().unwrap_or_default());
    let search_path = env::var_os("PATH").unwrap_or_default();
    let mut candidates = env::split_paths(&search_path)
        .map(|folder| folder.join(&called))
        .chain([called.clone()]);
    let found = candidates.find(|path| path.canonicalize().is_ok_and(|real| real == target));
    path::absolute(found.unwrap_or(target))
}
