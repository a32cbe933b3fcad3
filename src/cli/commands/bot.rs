//! `bot`: a program plays one seat of a saved game. The game is locked only to make a move.

use anyhow::Result;
use clap::Args;

use super::poll::{Pace, look_again};
use super::{seat, status};
use crate::arena::program::{Fault, Manners, Program};
use crate::cli::complete;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::game::Action;
use crate::game::Span;
use crate::problem::{self, Code, Problem};
use crate::record::Since;
use crate::render;
use crate::session::{Actor, Change, Session};
use crate::words::{Order, Query};

pub const HELP: &str = "Example:
  uno bot Bob -- python3 bot.py

The program reads one JSON object a line, as from \"uno status NAME --json\", and answers each with one line: a move, or an empty line if it is not its turn.";

#[derive(Args)]
pub struct BotArgs {
    /// The player, unless you are logged in or the only person
    #[arg(value_name = "NAME", add = complete::player())]
    name: Vec<String>,
    #[command(flatten)]
    flags: ProgramFlags,
    /// The program and its arguments
    #[arg(last = true, required = true, value_hint = clap::ValueHint::AnyPath)]
    command: Vec<String>,
}

#[derive(Args)]
pub struct ProgramFlags {
    /// How long a program may take over an answer
    #[arg(long, value_name = "DURATION", default_value = "5s", value_parser = move_time)]
    move_time: Span,
    /// Also ask a program out of turn when it could jump in
    #[arg(long)]
    offer_jump_in: bool,
}

impl ProgramFlags {
    pub fn manners(&self) -> Manners {
        Manners {
            move_time: self.move_time,
            offers_jump_in: self.offer_jump_in,
        }
    }
}

fn move_time(text: &str) -> Result<Span, &'static str> {
    let span = super::wait::duration(text)?;
    if span.duration().is_zero() {
        return Err("give more than no time, as in 500ms or 10s");
    }
    Ok(span)
}

impl BotArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let mut session = context.open()?;
        let actor = seat::actor(&session, &self.name)?;
        let seat = actor.seat();
        if let Err(refusal) = session.record().game().check(seat, Action::Resign) {
            let scene = session.scene(Some(seat));
            return Err(render::refusal(&scene, seat, Action::Resign, refusal).into());
        }
        let mut program =
            Program::start(&self.command[0], &self.command[1..], self.flags.move_time)?;
        play(
            context,
            &mut session,
            &actor,
            &mut program,
            self.flags.manners(),
        )?;
        program.dismiss();
        status::query(context, &session, Some(seat), Query::Status)
    }
}

/// Plays until the game is over, or the seat has resigned.
fn play(
    context: &mut Context,
    session: &mut Session,
    actor: &Actor,
    program: &mut Program,
    manners: Manners,
) -> Result<()> {
    let seat = actor.seat();
    let mut told = session.record().seen_log();
    loop {
        let record = session.record();
        actor.check(record)?;
        if let Some(conflict) = session.conflict() {
            return Err(conflict.into());
        }
        if !told.is_in(record) {
            context
                .output
                .warn("The next game has been dealt. The program does not play it.");
            return Ok(());
        }
        if record.is_over() {
            // The result stands, whatever the program does on hearing it.
            let _ = program.show_end(record, session.file().name(), seat);
            return Ok(());
        }
        if record.public().has_left(seat) {
            return Ok(());
        }

        if !context.output.json {
            let news = record.story(None, Since::Seen(&told));
            // The seat is played on, even if nobody reads along.
            let _ = context.output.print(&render::story(
                &session.scene(None),
                &news,
                &context.output.voice,
            ));
        }
        told = record.seen_log();
        let seen = record.moves_so_far();
        let may_act = record.person_to_move() == Some(seat)
            || manners.may_cut_in(record.game()).contains(seat);
        let answer = if may_act {
            program.ask(record, session.file().name(), seat)
        } else {
            Ok(None)
        };
        if let Some(action) = answer.map_err(|fault| failure(&fault))? {
            match make_move(context, session, actor, action, &seen) {
                // The program is asked again, about the game as it is now.
                Err(problem) if problem.code == Code::Stale => {}
                moved => moved?,
            }
        }
        let pace = Pace::new(None);
        while session.record().moves_so_far() == seen && session.conflict().is_none() {
            look_again(context, session, &pace)?;
        }
    }
}

fn make_move(
    context: &mut Context,
    session: &mut Session,
    actor: &Actor,
    action: Action,
    seen: &crate::record::MovesSoFar,
) -> problem::Result<()> {
    session.perform_after(
        Some(seen),
        Change::Order(actor, &Order::Move(action)),
        context.now()?,
    )?;
    context.after_save(session);
    context.send_unsent();
    Ok(())
}

fn failure(fault: &Fault) -> Problem {
    Code::ProgramFailed
        .because(format!("The program {fault}"), fault.advice())
        .hint("The seat is still in the game, and the same command carries on from here.")
}
