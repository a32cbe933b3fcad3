//! The table on the full screen: an `update` that takes an event, and a `draw` that shows the result.

mod controls;
mod cursor;
mod draw;
mod event;
mod flourish;
mod house;
mod line;
mod menu;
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
use crate::setup::Plan;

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

/// Offers a game under the plan's rules.
pub fn run_new(host: &mut dyn Host, plan: &Plan) -> Result<String> {
    let form = Form::remembered(host).with_plan(plan)?;
    visit(host, &Visitor::Local { name: Vec::new() }, None, form)
}

pub fn run_game(
    host: &mut dyn Host,
    visitor: &Visitor,
    session: Option<Session>,
) -> Result<String> {
    let form = Form::remembered(host);
    visit(host, visitor, session, form)
}

fn visit(
    host: &mut dyn Host,
    visitor: &Visitor,
    session: Option<Session>,
    mut form: Form,
) -> Result<String> {
    let open = |session| Screen::open(host, session, visitor.clone(), Instant::now());
    let mut screen = session.map(open).transpose()?;
    let mut terminal = Terminal::enter(host.is_colored())?;
    loop {
        if let Some(screen) = &mut screen {
            let exit = play(&mut terminal, host, screen)?;
            screen.driver.close(host);
            if exit == Exit::Left {
                return Ok(last_words(host, screen));
            }
        }
        match (offer_game(&mut terminal, host, &mut form)?, &screen) {
            (FormEnd::Dealt(session), _) => {
                let visitor = Visitor::Local { name: Vec::new() };
                screen = Some(Screen::open(host, *session, visitor, Instant::now())?);
            }
            (FormEnd::Back, Some(_)) => {}
            (FormEnd::Left, Some(screen)) => return Ok(last_words(host, screen)),
            (FormEnd::Back | FormEnd::Left, None) => return Ok(String::new()),
        }
    }
}

fn last_words(host: &dyn Host, screen: &Screen) -> String {
    let table = screen.driver.table();
    match table.newest() {
        record if record.is_over() => {
            render::result(&record.scene(table.scene(None).game, None)) + "\n"
        }
        _ => table.visitor().farewell(host.voice()),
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

enum FormEnd {
    Dealt(Box<Session>),
    Back,
    Left,
}

fn offer_game(terminal: &mut Terminal, host: &mut dyn Host, form: &mut Form) -> Result<FormEnd> {
    loop {
        terminal.show(|buffer| draw::start(buffer, form))?;
        match form.update(terminal.next_event(POLL)?) {
            FormResult::Stay => {}
            FormResult::Back => return Ok(FormEnd::Back),
            FormResult::Leave => return Ok(FormEnd::Left),
            FormResult::Deal => match host.create_another_game(&form.plan()) {
                Ok(session) => {
                    // Without a place to remember them in, the form starts afresh next time.
                    let _ = host
                        .user()
                        .change_preferences(|preferences| form.remember_in(preferences));
                    return Ok(FormEnd::Dealt(Box::new(session)));
                }
                Err(problem) => form.refuse(&problem, host.voice()),
            },
        }
    }
}
