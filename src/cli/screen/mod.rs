//! The full screen: state, an `update` that takes an event, and a `draw` that changes nothing.
//! Every move is saved as it is made, and no lock is held while it waits.

mod draw;
mod event;
mod flow;
mod line;
mod menu;
mod orders;
mod plays;
mod review;
mod start;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod typed;
mod update;

use std::env;
use std::io::{self, IsTerminal};
use std::time::Instant;

use anyhow::Result;

use self::flow::{Access, Exit, Table};
use self::start::{Form, FormResult};
use self::terminal::Terminal;
use super::commands::new;
use super::context::Context;
use super::output::Response;
use crate::game::Seat;
use crate::hint::Suggestion;
use crate::problem::Code;
use crate::render::Reader;
use crate::session::Session;

/// Whether there is a terminal that can show the screen, and no script that waits for JSON.
pub fn is_possible(context: &Context) -> bool {
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    is_terminal && !is_dumb && !context.output.json
}

/// The table for a player whom an SSH key vouches for: one seat of one game, and its rematches.
pub fn run_vouched(context: &mut Context, session: Session, seat: Seat) -> Result<Response> {
    let mut table = Table::open_vouched(session, seat, Instant::now())?;
    let mut terminal = Terminal::enter(context.output.is_colored())?;
    play(&mut terminal, context, &mut table)?;
    Ok(farewell(context, &table))
}

/// `name` is the one seat to keep, in this game and in any that `goto` leads to.
pub fn run(context: &mut Context, name: &[String]) -> Result<Response> {
    context.output.voice.reader = Reader::Prompt;
    let mut table = match context.open() {
        Ok(session) => Some(Table::open(session, name, Instant::now())?),
        Err(problem) if problem.code == Code::NoGame && name.is_empty() => None,
        Err(problem) => return Err(problem.into()),
    };
    let mut terminal = Terminal::enter(context.output.is_colored())?;
    loop {
        if let Some(table) = &mut table
            && play(&mut terminal, context, table)? == Exit::Left
        {
            return Ok(farewell(context, table));
        }
        table = offer_game(&mut terminal, context)?;
        if table.is_none() {
            return Ok(Response::Text(String::new()));
        }
    }
}

fn play(terminal: &mut Terminal, context: &mut Context, table: &mut Table) -> Result<Exit> {
    loop {
        table.state.now = context.now().ok();
        terminal.show(|buffer| table.draw(buffer))?;
        if let Some(page) = &mut table.state.page {
            page.most_scroll = terminal.hotspots.most_scroll;
        }
        context.send_unsent();
        let event = terminal.next_event(table.patience(Instant::now()))?;
        table.update(context, event, Instant::now());
        if let Some(exit) = table.exit {
            return Ok(exit);
        }
    }
}

/// `None` if the offer is turned down.
fn offer_game(terminal: &mut Terminal, context: &mut Context) -> Result<Option<Table>> {
    let file = context.file()?;
    let mut form = Form::default();
    loop {
        terminal.show(|buffer| draw::start(buffer, &form))?;
        match form.update(terminal.next_event(flow::POLL)?) {
            FormResult::Stay => {}
            FormResult::Leave => return Ok(None),
            FormResult::Deal => match new::create(context, file.clone(), &form.plan(), false) {
                Ok((session, _)) => return Ok(Some(Table::open(session, &[], Instant::now())?)),
                Err(error) => form.refuse(&error.downcast()?, &context.output.voice),
            },
        }
    }
}

fn farewell(context: &Context, table: &Table) -> Response {
    let scene = table.session.scene(None);
    if scene.view.turn().is_none() {
        return Response::Text(crate::render::result(&scene) + "\n");
    }
    let Access::Local { name } = &table.access else {
        return Response::Text("The game is saved. Connect again to go on.\n".to_owned());
    };
    let resume = Suggestion::uno("table").args(name);
    let voice = &context.output.voice;
    Response::Text(voice.suggest("The game is saved. To go on", resume))
}
