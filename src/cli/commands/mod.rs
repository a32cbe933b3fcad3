//! One file for each command, or each family of them.

pub mod away;
pub mod bot;
pub mod completions;
mod delete;
pub mod export;
pub mod games;
mod guest;
pub mod host;
pub mod import;
pub mod join;
pub mod log;
pub mod login;
mod man;
mod mine;
pub mod moves;
pub mod new;
mod poll;
pub mod referee;
pub mod rematch;
pub mod review;
mod schema;
pub mod seat;
pub mod simulate;
pub mod stats;
pub mod status;
mod switch;
pub mod table;
mod timeout;
pub mod verify;
pub mod wait;
mod watch;

use std::fs::File;
use std::path::Path;

use anyhow::Result;

use super::args::Command;
use super::context::Context;
use super::output::Response;
use crate::problem::{self, Code};
use crate::store::io_problem;
use crate::text::read_at_most;
use crate::words::{Order, Query};

pub fn run(context: &mut Context, command: Option<Command>) -> Result<Response> {
    let Some(command) = command else {
        return status::bare(context);
    };
    let is_unguarded = matches!(
        command,
        Command::New(_)
            | Command::Table(_)
            | Command::Host(_)
            | Command::Bot(_)
            | Command::Import(_)
            | Command::Delete(_)
            | Command::Timeout { all: true }
    );
    if is_unguarded && context.at().is_some() {
        return Err(Code::Usage
            .because(
                "--at guards one move, and cannot guard this command.",
                "Leave it out.",
            )
            .into());
    }
    if context.is_public && !command.can_be_public() {
        return Err(Code::Usage
            .because(
                "--public goes with a move, or with status, log or wait.",
                "Leave it out.",
            )
            .into());
    }
    match command {
        Command::New(new) => new.run(context),
        Command::Table(table) => table.run(context),
        Command::Host(host) => host.run(context),
        Command::Play(play) => play.run(context),
        Command::Draw(args) => moves::with_verb(context, "draw", &args.name),
        Command::Pass(args) => moves::with_verb(context, "pass", &args.name),
        Command::Choose { words } => moves::with_verb(context, "choose", &words),
        Command::Call { words } => moves::call(context, &words),
        Command::Claim { words } => moves::with_verb(context, "claim", &words),
        Command::Do(args) if args.guest => guest::bridge(context, &args.words),
        Command::Do(args) => moves::anything(context, &args.words),
        Command::Say(say) => say.run(context),
        Command::Resign(resign) => resign.run(context),
        Command::Undo(args) => moves::by_name(context, &args.name, &Order::Undo),
        Command::Away(away) => away.run(context),
        Command::Back(args) => moves::by_name(context, &args.name, &Order::Back),
        Command::Join(join) => join.run(context),
        Command::Rematch(rematch) => rematch.run(context),
        Command::Status(status) => status.run(context),
        Command::Log(log) => log.run(context),
        Command::Actions(args) => status::for_player(context, &args.name, Query::Actions),
        Command::Hint(args) => status::for_player(context, &args.name, Query::Hint),
        Command::Review(args) => review::run(context, &args.name),
        Command::Rules(flags) => status::rules(context, flags),
        Command::Wait(wait) => wait.run(context),
        Command::Timeout { all: false } => timeout::one(context),
        Command::Timeout { all: true } => timeout::all(context),
        Command::Stats => stats::run(context),
        Command::Games(games) => games.run(context),
        Command::Switch(args) => switch::switch(context, &args.which),
        Command::Delete(args) => delete::delete(context, &args.which),
        Command::Login(login) => login.run(context),
        Command::Logout => login::logout(context),
        Command::Password(password) => password.run(context),
        Command::Export(export) => export.run(context),
        Command::Import(import) => import.run(context),
        Command::Verify(verify) => verify.run(context),
        Command::Referee(referee) => referee.run(context),
        Command::Bot(bot) => bot.run(context),
        Command::Simulate(simulate) => simulate.run(context),
        Command::Completions { shell } => Ok(context.output.document(shell.loader().to_owned())),
        Command::Schema => Ok(context.output.document(schema::text())),
        Command::Man => Ok(context.output.document(man::page()?)),
    }
}

/// Reads a file, or standard input for `-`, no further than just past `limit`.
fn read_input(context: &Context, path: &Path, limit: usize) -> problem::Result<(Vec<u8>, String)> {
    let unreadable = |error| io_problem("read", path, &error);
    if path.as_os_str() == "-" {
        let bytes = read_at_most(context.process.input(), limit, 0).map_err(unreadable)?;
        return Ok((bytes, "<stdin>".to_owned()));
    }
    let file = File::open(path).map_err(unreadable)?;
    Ok((
        read_at_most(file, limit, 0).map_err(unreadable)?,
        path.display().to_string(),
    ))
}
