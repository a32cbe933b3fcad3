//! One guest's session, as a command whose terminal is at the other end of a connection.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{self, BufRead};
use std::sync::Arc;

use anyhow::Result;

use crate::cli::args::Options;
use crate::cli::commands::guest;
use crate::cli::context::Context;
use crate::cli::language;
use crate::cli::output::Response;
use crate::cli::process::{Process, Stream};
use crate::live::{Caller, GuestTerminal, Wire};
use crate::mail::Transport;
use crate::party::{Presence, Ticket};
use crate::problem::{Code, Problem};
use crate::render::Width;
use crate::session::Actor;
use crate::store::User;
use crate::table::screen;

/// The host's variables that also count for its guests.
const SHARED_VARIABLES: [&str; 2] = ["UNO_NOW", "UNO_SENDMAIL"];

/// Returns the exit status.
pub fn serve(host: &Arc<dyn Process>, caller: Caller) -> u8 {
    let Caller {
        presence,
        words,
        variables,
        window,
        wire,
        inbox,
    } = caller;
    let window_for_screen =
        window.filter(|_| variables.get("TERM").is_none_or(|term| term != "dumb"));
    let process = GuestProcess {
        host: Arc::clone(host),
        wire: wire.clone(),
        has_terminal: window.is_some(),
        is_colored: window_for_screen.is_some() && !variables.contains_key("NO_COLOR"),
        variables,
    };
    let presence = Arc::new(presence);
    let mut context = Context::new(Arc::new(process), Options::default());
    context.presence = Some(Arc::clone(&presence));
    context.output.voice.width =
        window.map_or(Width::PAGE, |window| Width::Columns(window.columns.into()));

    let result = guest::discreetly(&mut context, |context| {
        let line = guest::words_in(context, &words)?;
        let is_watching = window.is_some() && !context.output.json;
        context.output.voice.language = language::of_reader(&*context.process, None, is_watching);
        match window_for_screen.filter(|_| line.is_empty() && !context.output.json) {
            Some(window) => {
                let terminal = GuestTerminal::borrow(wire, inbox, window)?;
                Ok(Response::Text(screen::live::attend(
                    context, &presence, terminal,
                )?))
            }
            None => obey(context, &presence, &line),
        }
    });
    context.finish(result)
}

fn obey(context: &mut Context, presence: &Presence, line: &str) -> Result<Response> {
    if presence.ticket().map_err(Problem::from)? == Ticket::Invitation {
        let hint =
            "Run the line by itself in a terminal. To script a seat, use that seat's own line.";
        return Err(Code::InvalidAccount
            .because("An invitation only opens the lobby.", hint)
            .into());
    }
    let mut session = context.open()?;
    let seat = presence.seat_in(session.record())?;
    let actor = seat
        .map(|seat| Actor::vouched(session.record(), seat))
        .transpose()?;
    guest::obey(context, &mut session, actor.as_ref(), line)
}

struct GuestProcess {
    host: Arc<dyn Process>,
    wire: Wire,
    variables: HashMap<&'static str, String>,
    has_terminal: bool,
    is_colored: bool,
}

impl Process for GuestProcess {
    fn variable(&self, name: &str) -> Option<OsString> {
        if SHARED_VARIABLES.contains(&name) {
            return self.host.variable(name);
        }
        self.variables.get(name).map(OsString::from)
    }

    fn user(&self) -> User {
        self.host.user()
    }

    fn input(&self) -> Box<dyn BufRead> {
        Box::new(io::empty())
    }

    /// There is no line discipline between us and a guest's terminal, which is in raw mode.
    fn write(&self, stream: Stream, text: &str) -> io::Result<()> {
        let text = if self.has_terminal {
            text.replace('\n', "\r\n")
        } else {
            text.to_owned()
        };
        match stream {
            Stream::Output => self.wire.write(text),
            Stream::Errors => self.wire.write_error(text),
        }
    }

    fn takes_color(&self, _: Stream) -> bool {
        self.is_colored
    }

    fn transport(&self) -> Option<&dyn Transport> {
        self.host.transport()
    }
}
