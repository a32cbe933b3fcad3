//! The table on the full screen: an `update` that takes an event, and a `draw` that shows the result.

mod controls;
mod cursor;
mod draw;
mod event;
mod flourish;
mod guests;
mod house;
mod line;
pub mod live;
mod lobby;
mod menu;
mod own_terminal;
mod start;
mod terminal;
#[cfg(test)]
mod tests;
mod update;
mod waiting;

use std::env;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use anyhow::Result;

use self::event::UserEvent;
use self::own_terminal::OwnTerminal;
pub use self::own_terminal::{give_back, leave_ending_to_caller};
use self::start::{Form, FormResult};
use self::terminal::Terminal;
pub use self::terminal::{Device, POP_TITLE, PUSH_TITLE};
use self::update::Screen;
use self::waiting::Summons;
use super::driver::POLL;
use super::model::Exit;
pub use super::model::Hosting;
use super::{Host, Visitor};
use crate::party::GLANCE;
use crate::problem::Code;
use crate::record::Name;
use crate::render::{self, Voice};
use crate::session::Session;
use crate::setup::Plan;

/// How long a screen waits when nothing can happen but by the user or by a party's news.
const REST: Duration = Duration::from_secs(60);

/// How a visit to the screen ends.
pub enum Parting {
    LastWords(String),
    /// With the seat that the user had, if it was theirs alone.
    Hosts(Hosting, Option<Name>),
}

/// Whether there is a terminal that can show the screen.
pub fn is_possible() -> bool {
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    is_terminal && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Plays the current game, or offers one, until the visitor leaves.
pub fn run(host: &mut dyn Host, visitor: &Visitor) -> Result<Parting> {
    match host.open_current_game() {
        Ok(session) => run_game(host, visitor, Some(session)),
        Err(problem) if problem.code == Code::NoGame && visitor.is_unnamed() => {
            run_game(host, visitor, None)
        }
        Err(problem) => Err(problem.into()),
    }
}

/// Offers a game under the plan's rules.
pub fn run_new(host: &mut dyn Host, plan: &Plan) -> Result<Parting> {
    let form = Form::remembered(host).with_plan(plan)?;
    visit(host, &Visitor::Local { name: Vec::new() }, None, form)
}

pub fn run_game(
    host: &mut dyn Host,
    visitor: &Visitor,
    session: Option<Session>,
) -> Result<Parting> {
    let form = Form::remembered(host);
    visit(host, visitor, session, form)
}

fn visit(
    host: &mut dyn Host,
    visitor: &Visitor,
    session: Option<Session>,
    mut form: Form,
) -> Result<Parting> {
    let open = |session| Screen::open(host, session, visitor.clone(), Instant::now());
    let mut screen = session.map(open).transpose()?;
    let mut terminal = Terminal::new(OwnTerminal::borrow()?, host.is_colored());
    loop {
        if let Some(screen) = &mut screen {
            match play(&mut terminal, host, screen)? {
                Exit::Left => return Ok(Parting::LastWords(last_words(host, screen))),
                Exit::Host(what) => {
                    let table = screen.driver.table();
                    let own = table
                        .own()
                        .map(|seat| table.newest().roster().name(seat).clone());
                    return Ok(Parting::Hosts(what, own));
                }
                Exit::NewGame => {}
            }
        }
        match (offer_game(&mut terminal, host, &mut form)?, &screen) {
            (FormEnd::Dealt(session), _) => {
                let visitor = Visitor::Local { name: Vec::new() };
                screen = Some(Screen::open(host, *session, visitor, Instant::now())?);
            }
            (FormEnd::Back, Some(_)) => {}
            (FormEnd::Left, Some(screen)) => {
                return Ok(Parting::LastWords(last_words(host, screen)));
            }
            (FormEnd::Back | FormEnd::Left, None) => return Ok(Parting::LastWords(String::new())),
        }
    }
}

fn last_words(host: &dyn Host, screen: &Screen) -> String {
    result_of(screen, host.voice())
        .unwrap_or_else(|| screen.driver.table().visitor().farewell(host.voice()))
}

fn result_of(screen: &Screen, voice: &Voice) -> Option<String> {
    let table = screen.driver.table();
    let record = table.newest();
    record
        .is_over()
        .then(|| voice.say(render::result(&record.scene(table.scene(None).game, None))) + "\n")
}

fn play(terminal: &mut Terminal, host: &mut dyn Host, screen: &mut Screen) -> Result<Exit> {
    let mut summons = Summons::default();
    loop {
        let news = news_of(host);
        screen.hear(host, news);
        terminal.show(|buffer| screen.draw(buffer, host.voice()))?;
        let rings = summons.follow(&screen.driver);
        terminal.signal(summons.title.as_deref(), rings)?;
        host.send_letters();
        let event = next_event(terminal, host, news, screen.next_tick())?;
        if let Some(exit) = screen.update(host, &event, Instant::now()) {
            screen.driver.close(host);
            return Ok(exit);
        }
    }
}

fn news_of(host: &dyn Host) -> Option<u64> {
    Some(host.presence()?.party.news())
}

/// What the user does next, or else a tick: at `until`, or once a party has more than this `news`.
fn next_event(
    terminal: &mut Terminal,
    host: &dyn Host,
    news: Option<u64>,
    until: Instant,
) -> Result<UserEvent> {
    let presence = host.presence();
    // News wakes a guest's terminal. Nothing can wake the host's own, so it keeps looking.
    let is_host = presence.as_ref().is_some_and(|presence| presence.is_host());
    loop {
        let left = until.saturating_duration_since(Instant::now());
        let event = terminal.next_event(if is_host { left.min(GLANCE) } else { left })?;
        match event {
            _ if presence
                .as_ref()
                .is_some_and(|presence| presence.is_dismissed()) =>
            {
                return Ok(UserEvent::Leave);
            }
            Some(event) => return Ok(event),
            None if left.is_zero() || news_of(host) != news => return Ok(UserEvent::Tick),
            None => {}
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
        let (presence, news) = (host.presence(), news_of(host));
        if let Some(presence) = &presence {
            form.meet(&presence.party);
        }
        terminal.show(|buffer| draw::start(buffer, form, host.voice().language))?;
        match form.update(next_event(terminal, host, news, Instant::now() + POLL)?) {
            FormResult::Stay => {}
            FormResult::TurnAway(guest) => {
                presence.inspect(|presence| presence.party.turn_away(&guest));
            }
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
