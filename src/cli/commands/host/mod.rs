//! `host`: play live with guests who come over SSH.

#[cfg(feature = "host")]
pub mod serving;
#[cfg(feature = "host")]
mod visit;

use std::net::SocketAddr;

use anyhow::Result;
use clap::Args;
use schemars::JsonSchema;
use serde::Serialize;

use super::seat;
use crate::cli::complete;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::party::Passcodes;
use crate::problem::Code;
use crate::record::Name;
use crate::session::Actor;
use crate::table::screen::Hosting;
use crate::text::quoted;

pub const HELP: &str = "On a terminal it opens a lobby, or the game that is in progress.
With --json or without a terminal it prints each seat's line, and only serves.";

#[derive(Args, Default)]
pub struct HostArgs {
    /// Your own seat, in a game that is in progress
    #[arg(value_name = "NAME", add = complete::player())]
    name: Vec<String>,
    /// Where to listen; by default, port 2222 or the next free one, on all interfaces [env: UNO_LISTEN]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<String>,
    /// Open the lobby, and leave the game in progress as it is
    #[arg(long, conflicts_with = "name")]
    new: bool,
    /// Only give NAME's seat a new code, and print it
    #[arg(long, requires = "name", conflicts_with_all = ["listen", "new"])]
    new_code: bool,
}

/// The answer of `host --new-code`.
#[derive(Serialize, JsonSchema)]
pub struct CodeAnswer {
    name: String,
    /// It opens that player's seat.
    code: String,
}

impl HostArgs {
    pub fn from_menu(what: Hosting, own: Option<&Name>) -> Self {
        Self {
            name: own.iter().map(ToString::to_string).collect(),
            new: what == Hosting::NewGame,
            ..Self::default()
        }
    }

    pub fn run(self, context: &mut Context) -> Result<Response> {
        seat::check_length(&self.name)?;
        if self.new_code {
            return self.renew(context);
        }
        #[cfg(feature = "host")]
        return serving::run(context, &self);
        #[cfg(not(feature = "host"))]
        Err(Code::Usage
            .because(
                "This uno was built without the feature \"host\".",
                "Build it with the default features.",
            )
            .into())
    }

    fn address(&self, context: &Context) -> Result<Option<SocketAddr>> {
        let from_environment = || {
            Some(
                context
                    .process
                    .variable("UNO_LISTEN")?
                    .to_string_lossy()
                    .into_owned(),
            )
        };
        let Some(text) = self.listen.clone().or_else(from_environment) else {
            return Ok(None);
        };
        let address = text.parse().map_err(|_| {
            Code::Usage.because(
                format!("{} is not an address and a port to listen on.", quoted(&text)),
                "Write them in numbers, such as 0.0.0.0:2222 for all interfaces, or [::]:2222 with IPv6.",
            )
        })?;
        Ok(Some(address))
    }

    fn renew(&self, context: &mut Context) -> Result<Response> {
        let session = context.open()?;
        let roster = session.record().roster();
        let seat = roster.seat(&self.name.join(" "))?;
        Actor::vouched(session.record(), seat)?;
        let name = roster.name(seat);
        let codes = Passcodes::change(&session, |codes| codes.renew(name))?;
        let code = codes.of(name).map(ToString::to_string).unwrap_or_default();
        context.output.committed = true;
        Ok(context.output.tell(
            || CodeAnswer {
                name: name.to_string(),
                code: code.clone(),
            },
            || format!("{name}'s code is now {code}. The old one no longer works.\n"),
        ))
    }
}
