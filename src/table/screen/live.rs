//! The screens of a hosted game: the host's lobby and table, and a guest's.

use std::time::Instant;

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;

use super::event::UserEvent;
use super::lobby::Knock;
use super::own_terminal::OwnTerminal;
use super::start::Form;
use super::terminal::{Device, Terminal};
use super::update::Screen;
use super::{FormEnd, REST, draw, guests, next_event, offer_game, play, result_of};
use crate::hint::Suggestion;
use crate::language::text;
use crate::party::{Dismissal, Presence, Ticket};
use crate::problem::Problem;
use crate::record::Name;
use crate::render::Voice;
use crate::session::Session;
use crate::table::{Host, Visitor};

/// Hosts a game that the party has begun, or else deals one in the lobby. Returns the last words.
pub fn host(host: &mut dyn Host, presence: &Presence, game: Option<Session>) -> Result<String> {
    let party = &presence.party;
    let mut terminal = Terminal::new(OwnTerminal::borrow()?, host.is_colored());
    let is_resumed = game.is_some();
    let session = match game {
        Some(session) => session,
        None => {
            let mut form = Form::remembered(host).for_lobby(party);
            let FormEnd::Dealt(mut session) = offer_game(&mut terminal, host, &mut form)? else {
                return Ok(String::new());
            };
            let own = form
                .people()
                .first()
                .map(|name| Name::new(name))
                .transpose()?;
            party.begin(&mut session, own.as_ref(), form.guests(), host.now()?)?;
            *session
        }
    };
    let visitor = match party.codes().host {
        Some(name) => Visitor::Local { name: vec![name] },
        None => Visitor::Spectator,
    };
    let lines = guests::lines(party, session.record(), host.voice().language);
    let mut screen = Screen::open(host, session, visitor, Instant::now())?;
    screen.controls.page = is_resumed.then_some(lines);
    play(&mut terminal, host, &mut screen)?;
    let purpose = text!("table-host-again");
    Ok(result_of(&screen, host.voice())
        .unwrap_or_else(|| host.voice().suggest(purpose, Suggestion::uno("host"))))
}

/// A guest's whole visit. Returns the last words.
pub fn attend(
    host: &mut dyn Host,
    presence: &Presence,
    device: impl Device + 'static,
) -> Result<String> {
    let mut terminal = Terminal::new(device, host.is_colored());
    let is_invited = presence.ticket() == Ok(Ticket::Invitation);
    if is_invited && !wait_for_seat(&mut terminal, host, presence)? {
        return match presence.code() {
            Ok(_) => Ok(String::new()),
            Err(dismissal) => Err(Problem::from(dismissal).into()),
        };
    }
    presence.sit_down(host.now()?);
    if is_invited {
        presence.keep_language(host.voice().language)?;
    } else if let Some(language) = presence.language() {
        host.set_language(language);
    }
    let session = host.open_current_game()?;
    host.note_save(&session);
    let seat = presence.seat_in(session.record())?;
    let code = presence.code().ok().filter(|_| seat.is_some());
    let way_back = |voice: &Voice| {
        code.as_ref()
            .map(|code| guests::way_back(&presence.party, code, voice.language))
    };
    let mut screen = Screen::open(host, session, Visitor::Guest(seat), Instant::now())?;
    screen.controls.page = way_back(host.voice())
        .filter(|_| is_invited)
        .map(guests::own_line);
    play(&mut terminal, host, &mut screen)?;

    let first = match presence.code() {
        Err(Dismissal::SentAway) => {
            return Err(Problem::from(Dismissal::SentAway).into());
        }
        Err(Dismissal::Closed) => Some(host.voice().wrap(
            text!("table-host-stopped").then(text!("screen-quit-about")),
            "",
            "",
        )),
        Ok(_) => None,
    };
    Ok([
        result_of(&screen, host.voice()),
        first,
        way_back(host.voice()),
    ]
    .into_iter()
    .flatten()
    .collect())
}

/// Says whether the guest has got a seat.
fn wait_for_seat(
    terminal: &mut Terminal,
    host: &mut dyn Host,
    presence: &Presence,
) -> Result<bool> {
    let mut knock = Knock::default();
    while presence.ticket() == Ok(Ticket::Invitation) {
        let (company, is_dealt) = (presence.company(), presence.party.file().is_some());
        terminal.show(|buffer| {
            draw::knock(buffer, &knock, &company, is_dealt, host.voice().language)
        })?;
        match next_event(terminal, host, None, Instant::now() + REST)? {
            UserEvent::Leave => return Ok(false),
            UserEvent::Key(KeyCode::Tab) => {
                knock.banner = None;
                host.set_language(host.voice().language.next());
            }
            event => knock.update(&event, presence, host.voice()),
        }
    }
    terminal.signal(None, true)?;
    Ok(presence.ticket().is_ok())
}
