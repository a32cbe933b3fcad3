//! `login`, `logout` and `password`.

use anyhow::Result;
use clap::Args;
use schemars::JsonSchema;
use serde::Serialize;

use super::{seat, status};
use crate::cli::complete;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::console::{Lines, hidden_prompt};
use crate::hint::Suggestion;
use crate::language::{say, text};
use crate::problem::Code;
use crate::render;
use crate::session::Actor;
use crate::words::Query;

pub const PASSWORD_HELP: &str = "A password stops one player from using another's seat unseen. It does not hide hands \
                                 from someone who reads the game file; only a referee does.";

#[derive(Args)]
pub struct LoginArgs {
    /// Who you are
    #[arg(value_name = "NAME", required = true, add = complete::any_player())]
    name: Vec<String>,
    /// Read the seat's password from standard input
    #[arg(long)]
    password_stdin: bool,
}

#[derive(Args)]
pub struct PasswordArgs {
    /// The player, unless you are logged in
    #[arg(value_name = "NAME", add = complete::player())]
    name: Vec<String>,
    /// Read the new password from standard input
    #[arg(long)]
    password_stdin: bool,
    /// Remove a forgotten password, and tell everyone in the log
    #[arg(long, conflicts_with = "password_stdin")]
    reset: bool,
}

/// The answer of `logout`.
#[derive(Serialize, JsonSchema)]
pub struct LogoutAnswer {
    /// Null if nobody was logged in.
    player: Option<String>,
}

/// The answer of `password`.
#[derive(Serialize, JsonSchema)]
pub struct PasswordAnswer {
    player: String,
    /// Whether the seat now has one.
    password: bool,
}

/// A password from standard input or a hidden prompt. Without either, the error has this `code`.
pub fn read_password(
    context: &Context,
    from_stdin: bool,
    prompt: &str,
    code: Code,
) -> Result<String> {
    let missing = || {
        code.because(
            "A password is needed, and none was given.",
            "Type it at a terminal, or pipe it in with --password-stdin.",
        )
    };
    let typed = match (
        from_stdin,
        context.process.has_keyboard() && !context.output.json,
    ) {
        (true, _) => Lines::new(context.process.input()).next()?.transpose()?,
        (false, true) => hidden_prompt(prompt)?,
        (false, false) => None,
    };
    Ok(typed
        .filter(|password| !password.is_empty())
        .ok_or_else(missing)?)
}

impl LoginArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let session = context.open()?;
        let record = session.record();
        let seat = seat::required(&session, &self.name)?;
        let name = record.roster().name(seat);
        let mut password = String::new();
        if record.password(seat).is_set() {
            password = read_password(
                context,
                self.password_stdin,
                &(say!(context.language(), "table-password", player = name) + " "),
                Code::InvalidAccount,
            )?;
        } else if self.password_stdin {
            context
                .output
                .warn(format!("{name}'s seat has no password, so none was read."));
        }
        session.log_in(&Actor::with_password(record, seat, &password)?)?;
        context.address(&session);
        let welcome = context.output.voice.suggest(
            text!("table-logged-in", player = name),
            Suggestion::uno("logout"),
        );
        Ok(status::query(context, &session, Some(seat), Query::Status)?.after(&(welcome + "\n")))
    }
}

pub fn logout(context: &mut Context) -> Result<Response> {
    let session = context.open_file(context.file()?)?;
    let name = session
        .logged_in()
        .map(|seat| session.record().roster().name(seat).as_str());
    session.log_out()?;
    let text = || {
        let told = name.map_or(text!("table-not-logged-in"), |player| {
            text!("table-logged-out", player)
        });
        context.output.voice.wrap(told, "", "")
    };
    Ok(context.output.respond(
        || LogoutAnswer {
            player: name.map(str::to_owned),
        },
        text,
    ))
}

impl PasswordArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let mut session = context.open()?;
        session.at = context.at();
        let seat = seat::required(&session, &self.name)?;
        let name = session.record().roster().name(seat).clone();
        let text = if self.reset {
            if session.reset_password(seat, context.now()?)? {
                format!("{name}'s password is removed, and the log says so.\n")
            } else {
                format!("{name} had no password.\n")
            }
        } else {
            let actor = session.actor(seat)?;
            let password = read_password(
                context,
                self.password_stdin,
                &format!("New password for {name}: "),
                Code::Usage,
            )?;
            if !self.password_stdin
                && read_password(context, false, "Once more: ", Code::Usage)? != password
            {
                return Err(Code::Usage
                    .because(
                        "The two passwords differ.",
                        "Nothing was changed. Try again.",
                    )
                    .into());
            }
            session.set_password(&actor, &password, context.now()?)?;
            let login = if session.logged_in().is_some() {
                String::new()
            } else {
                context
                    .output
                    .voice
                    .suggest("To play", Suggestion::uno("login").args([name.slug()]))
            };
            render::wrap(
                &format!("{name}'s seat has a new password. {PASSWORD_HELP}"),
                "",
                "",
            ) + &login
        };
        context.after_save(&mut session);
        Ok(context.output.respond(
            || PasswordAnswer {
                player: name.to_string(),
                password: !self.reset,
            },
            || text,
        ))
    }
}
