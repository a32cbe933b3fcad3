//! `referee mailbox`, and all else that a build without IMAP and SMTP lacks.

use anyhow::Result;
use schemars::JsonSchema;
use serde::Serialize;

use super::MailboxArgs;
pub use super::poll::run as poll;
use super::status::MailboxStatus;
use crate::cli::commands::login;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::hint::Suggestion;
use crate::mail::mailbox::{self, Mailbox, MailboxLog, Secret};
use crate::problem::Code;
use crate::record::Address;

/// The answer of `referee mailbox`.
#[derive(Default, Serialize, JsonSchema)]
pub struct MailboxAnswer {
    /// Null after `--forget`.
    address: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    imap: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    smtp: Option<String>,
}

pub fn set(context: &mut Context, args: MailboxArgs) -> Result<Response> {
    let Some(address) = args.address else {
        context.user.set_mailbox(None)?;
        let text = || "No mailbox is set now. Mail goes out through sendmail.\n".to_owned();
        return Ok(context.output.tell(MailboxAnswer::default, text));
    };
    let address = Address::parse(&address)?;
    let (imap, smtp) = mailbox::servers_for(
        &address,
        args.imap.as_deref(),
        args.smtp.as_deref(),
        args.token_command.is_some(),
    )?;
    let password = match args
        .token_command
        .map(Secret::Token)
        .or(args.password_command.map(Secret::Command))
    {
        Some(command) => command,
        None => {
            let prompt = format!("Password for {address}: ");
            Secret::Stored(login::read_password(
                context,
                args.password_stdin,
                &prompt,
                Code::Usage,
            )?)
        }
    };
    let login = args.user.unwrap_or_else(|| address.to_string());
    let mut mailbox = Mailbox {
        address,
        login,
        password,
        imap,
        smtp,
    };
    mailbox.try_logins()?;
    mailbox.save(&context.user)?;
    end_pauses(context);

    let Mailbox {
        address,
        imap,
        smtp,
        ..
    } = &mailbox;
    let voice = &context.output.voice;
    let text = || {
        format!(
            "Both logins work. The referee's mailbox is {address}.\n{}{}",
            voice.suggest(
                "To mail a game's players",
                Suggestion::uno("referee open").args(["NAME=ADDRESS"])
            ),
            voice.suggest(
                "To take their replies",
                Suggestion::uno("referee poll").args(["--every", "1m"])
            ),
        )
    };
    let json = || MailboxAnswer {
        address: Some(address.to_string()),
        imap: Some(imap.to_string()),
        smtp: Some(smtp.to_string()),
    };
    Ok(context.output.tell(json, text))
}

pub fn end_pauses(context: &Context) {
    MailboxLog::end_pauses(&context.user);
}

pub fn status(context: &Context) -> MailboxStatus {
    let Ok(Some(mailbox)) = Mailbox::load(&context.user) else {
        return MailboxStatus::default();
    };
    let last_poll = MailboxLog::read(&context.user).last_poll;
    MailboxStatus {
        address: Some(mailbox.address),
        last_poll: last_poll.as_ref().map(|poll| poll.time),
        problem: last_poll.and_then(|poll| poll.problem),
    }
}
