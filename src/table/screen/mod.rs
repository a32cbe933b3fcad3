//! The table on the full screen: an `update` that takes an event, and a `draw` that shows the result.

mod controls;
mod cursor;
mod draw;
mod event;
mod line;
mod start;
mod terminal;
#[cfg(test)]
mod tests;
mod update;
mod waiting;

use std::env;
use std::io::{self, IsTerminal};
use std::time::Instant;

use anyhow::Result;

use self::start::{Form, FormResult};
use self::terminal::Terminal;
use self::update::Screen;
use self::waiting::Summons;
use super::driver::POLL;
use super::model::Exit;
use super::{Host, Visitor};
use crate::problem::Code;
use crate::render;
use crate::session::Session;

/// Whether there is a terminal that can show the screen.
pub fn is_possible() -> bool {
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    is_terminal && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Plays the current game, or offers one, until the visitor leaves. Returns the last words.
pub fn run(host: &mut dyn Host, visitor: &Visitor) -> Result<String> {
    match host.open_current_game() {
        Ok(session) => run_game(host, visitor, Some(session)),
        Err(problem) if problem.code == Code::NoGame && visitor.is_unnamed() => {
            run_game(host, visitor, None)
        }
        Err(problem) => Err(problem.into()),
    }
}

pub fn run_game(
    host: &mut dyn Host,
    visitor: &Visitor,
    session: Option<Session>,
) -> Result<String> {
    let open = |session| Screen::open(host, session, visitor.clone(), Instant::now());
    let mut screen = session.map(open).transpose()?;
    let mut terminal = Terminal::enter(host.is_colored())?;
    loop {
        if let Some(screen) = &mut screen
            && play(&mut terminal, host, screen)? == Exit::Left
        {
            screen.driver.close(host);
            let table = screen.driver.table();
            return Ok(match table.newest() {
                record if record.is_over() => {
                    render::result(&record.scene(table.scene(None).game, None)) + "\n"
                }
                _ => visitor.farewell(host.voice()),
            });
        }
        let Some(session) = offer_game(&mut terminal, host)? else {
            return Ok(String::new());
        };
        screen = Some(Screen::open(
            host,
            session,
            Visitor::Local { name: Vec::new() },
            Instant::now(),
        )?);
    }
}

fn play(terminal: &mut Terminal, host: &mut dyn Host, screen: &mut Screen) -> Result<Exit> {
    let mut summons = Summons::default();
    loop {
        terminal.show(|buffer| screen.draw(buffer, host.voice()))?;
        let rings = summons.follow(&screen.driver);
        terminal.signal(summons.title.as_deref(), rings)?;
        host.send_letters();
        let event =
            terminal.next_event(screen.next_tick().saturating_duration_since(Instant::now()))?;
        if let Some(exit) = screen.update(host, &event, Instant::now()) {
            return Ok(exit);
        }
    }
}

/// `None` if the offer is turned down.
fn offer_game(terminal: &mut Terminal, host: &mut dyn Host) -> Result<Option<Session>> {
    let mut form = Form::default();
    loop {
        terminal.show(|buffer| draw::start(buffer, &form))?;
        match form.update(terminal.next_event(POLL)?) {
            FormResult::Stay => {}
            FormResult::Leave => return Ok(None),
            FormResult::Deal => match host.create_game(&form.plan()) {
                Ok((session, _)) => return Ok(Some(session)),
                Err(problem) => form.refuse(&problem, host.voice()),
            },
        }
    }
}
