//! Starting the server, and the host's own side of it.

use std::net::Ipv4Addr;
use std::ops::RangeInclusive;
use std::process;
use std::sync::Arc;

use anyhow::{Context as _, Result};
use schemars::JsonSchema;
use serde::Serialize;

use super::{CodeAnswer, HostArgs, visit};
use crate::cli::commands::{referee, seat};
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::live::{self, HostKey, Patience, Service};
use crate::party::{Party, Passcodes, Presence};
use crate::problem::Code;
use crate::record::Name;
use crate::render::Reader;
use crate::session::Session;
use crate::table::{Host, screen};

const USUAL_PORTS: RangeInclusive<u16> = 2222..=2321;

/// The answer of `host`, which then goes on serving.
#[derive(Serialize, JsonSchema)]
pub struct HostAnswer {
    port: u16,
    /// Of the host's key.
    fingerprint: String,
    seats: Vec<HostedSeat>,
    /// The code for spectators.
    watch: String,
}

#[derive(Serialize, JsonSchema)]
struct HostedSeat {
    #[serde(flatten)]
    seat: CodeAnswer,
    /// The line to send to that player.
    command: String,
}

pub fn run(context: &mut Context, args: &HostArgs) -> Result<Response> {
    let has_screen = !context.output.json && screen::is_possible();
    let address = args.address(context)?;
    let mut game = game_to_host(context, args, has_screen)?;
    let own = match &game {
        Some(session) if has_screen => own_name(context, session, &args.name)?,
        _ => None,
    };

    let key = HostKey::from_seed(&context.user.host_key()?);
    let listener = match address {
        Some(address) => live::listen(address.ip(), address.port()..=address.port())?,
        None => live::listen(Ipv4Addr::UNSPECIFIED.into(), USUAL_PORTS)?,
    };
    let venue = live::venue(&listener, &key).context("Cannot find the port")?;
    if address.is_none() && venue.port != *USUAL_PORTS.start() {
        context.output.warn(format!(
            "Port {} is taken, so this is on {}.",
            USUAL_PORTS.start(),
            venue.port
        ));
    }
    let party = Party::new(context.user.clone(), venue);
    if let Some(session) = &mut game {
        let was_refereed = session.record().is_refereed();
        let was_shared = session.file().is_shared();
        party.begin(session, own.as_ref(), &[], context.now()?)?;
        context.after_save(session);
        if !was_refereed {
            referee::warn_of_known_cards(context, session, was_shared);
        }
    }

    let process = Arc::clone(&context.process);
    let serve = move |caller| visit::serve(&process, caller);
    let service = Service::new(Arc::clone(&party), key, Patience::USUAL, serve);
    let server = service
        .start(listener, Some(end_process))
        .context("Cannot start the server")?;
    screen::leave_ending_to_caller();
    let presence = Arc::new(Presence::of_host(&party));
    context.presence = Some(Arc::clone(&presence));
    match game {
        Some(session) if !has_screen => {
            let lines = lines(context, &party, &session);
            context.output.emit(lines)?;
            context.send_unsent();
            server.wait();
            Ok(Response::Silence(0))
        }
        game => {
            context.output.voice.reader = Reader::Prompt;
            Ok(Response::Text(screen::live::host(
                context, &presence, game,
            )?))
        }
    }
}

/// The host's own thread may be waiting on a terminal that has gone. A save that is cut short leaves
/// the game whole.
fn end_process() {
    let _nothing_more_is_drawn = std::io::stdout().lock();
    screen::give_back();
    process::exit(0);
}

/// `None` if one is to be dealt in the lobby.
fn game_to_host(
    context: &mut Context,
    args: &HostArgs,
    has_screen: bool,
) -> Result<Option<Session>> {
    if args.new && !has_screen {
        let hint = "Deal the game with the command new, and then host it.";
        return Err(Code::Usage
            .because("The lobby needs a terminal.", hint)
            .into());
    }
    if args.new {
        return Ok(None);
    }
    let may_deal = has_screen && args.name.is_empty();
    match context.open() {
        Ok(session) if may_deal && session.record().is_over() => Ok(None),
        Err(problem) if may_deal && problem.code == Code::NoGame => Ok(None),
        opened => Ok(Some(opened?)),
    }
}

/// The seat that is named, or else the host's usual one. Without one the host only watches, since
/// a hand-over would show them the guests' hands.
fn own_name(context: &Context, session: &Session, named: &[String]) -> Result<Option<Name>> {
    let (record, roster) = (session.record(), session.record().roster());
    let last_time = || Passcodes::load(&context.user, record.series_id())?.host;
    let usual = session
        .own_seat()
        .or_else(|| roster.find_person(&last_time()?))
        .or_else(|| roster.find_person(context.user_name()?.as_str()));
    let seat = seat::named(session, named)?.or(usual);
    if let Some(seat) = seat.filter(|&seat| !record.password(seat).is_set()) {
        session.actor(seat)?;
    }
    Ok(seat.map(|seat| roster.name(seat).clone()))
}

fn lines(context: &Context, party: &Party, session: &Session) -> Response {
    let (venue, codes) = (&party.venue, party.codes());
    let roster = session.record().roster();
    let json = || {
        let seats = codes.seats(roster).map(|(name, code)| HostedSeat {
            seat: CodeAnswer {
                name: name.to_string(),
                code: code.to_string(),
            },
            command: venue.line(code),
        });
        HostAnswer {
            port: venue.port,
            fingerprint: venue.fingerprint.clone(),
            seats: seats.collect(),
            watch: codes.watch.to_string(),
        }
    };
    let text = || {
        let game = session.scene(None).game;
        format!(
            "Hosting the game {game} on port {}. Ctrl-C ends it.\n",
            venue.port
        ) + &venue.lines(&codes, roster, context.language())
    };
    context.output.tell(json, text)
}
