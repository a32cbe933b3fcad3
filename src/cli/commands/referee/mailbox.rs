//! `referee mailbox` and `referee poll`.

use std::thread;
use std::time::Duration;

use anyhow::Result;
use serde_json::json;

use super::{MailboxArgs, post};
use crate::cli::commands::{login, timeout};
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::game::Span;
use crate::hint::Suggestion;
use crate::mail::mailbox::{self, Mailbox, Secret};
use crate::problem::{self, Code};
use crate::record::Address;
use crate::text::{count, quoted};

pub fn set(context: &mut Context, args: MailboxArgs) -> Result<Response> {
    let Some(address) = args.address else {
        context.user.set_mailbox(None)?;
        let text = || "No mailbox is set now. Mail goes out through sendmail.\n".to_owned();
        return Ok(context.output.tell(|| json!({ "address": null }), text));
    };
    let address = Address::parse(&address)?;
    let (imap, smtp) = mailbox::servers_for(&address, args.imap.as_deref(), args.smtp.as_deref())?;
    let password = match args.password_command {
        Some(command) => Secret::Command(command),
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
    let mailbox = Mailbox {
        address,
        login,
        password,
        imap,
        smtp,
    };
    mailbox.try_logins()?;
    mailbox.save(&context.user)?;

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
    let json = || json!({ "address": address, "imap": imap.to_string(), "smtp": smtp.to_string() });
    Ok(context.output.tell(json, text))
}

/// What one poll did.
#[derive(Default)]
struct PollSummary {
    received: usize,
    timed_out: Vec<String>,
    sent: usize,
}

impl PollSummary {
    fn json(&self) -> serde_json::Value {
        json!({ "received": self.received, "timed_out": self.timed_out, "sent": self.sent })
    }

    /// Nothing, if nothing happened.
    fn text(&self) -> String {
        if self.received + self.timed_out.len() + self.sent == 0 {
            return String::new();
        }
        format!(
            "Took {}, ended {} and sent {}.\n",
            count(self.received, "message"),
            count(self.timed_out.len(), "overdue turn"),
            count(self.sent, "letter"),
        )
    }
}

pub fn poll(context: &mut Context, every: Option<&str>) -> Result<Response> {
    let pause = every.map(read_pause).transpose()?;
    let mailbox = required(context)?;
    let Some(pause) = pause else {
        let summary = poll_once(context, &mailbox)?;
        // Silent, since cron mails whatever is printed.
        return Ok(context.output.respond(|| summary.json(), String::new));
    };
    loop {
        // Read each time, so that a new password needs no restart.
        let result = required(context).and_then(|mailbox| poll_once(context, &mailbox));
        let response =
            result.map(|summary| context.output.respond(|| summary.json(), || summary.text()));
        // A failure is printed, and the next poll may well succeed.
        context.output.finish(response.map_err(Into::into));
        thread::sleep(pause);
    }
}

fn read_pause(text: &str) -> problem::Result<Duration> {
    let pause = Span::parse(text).map(Span::duration);
    pause.filter(|pause| pause.as_secs() > 0).ok_or_else(|| {
        Code::Usage.because(
            format!("{} is not a time of a second or more.", quoted(text)),
            "For example: --every 1m",
        )
    })
}

fn required(context: &Context) -> problem::Result<Mailbox> {
    Mailbox::load(&context.user)?.ok_or_else(|| {
        Code::Usage
            .saying("No mailbox is set.")
            .suggest("To set one", Mailbox::how_to_set())
    })
}

fn poll_once(context: &mut Context, mailbox: &Mailbox) -> problem::Result<PollSummary> {
    // A turn that runs out during the fetch may have a reply that the fetch has just missed.
    let began = context.now()?;
    let mut summary = PollSummary::default();
    let user = context.user.clone();
    let fetched = mailbox::collect(mailbox, &user, &context.data_dir()?, |message| {
        if post::take_in(context, message)? {
            summary.received += 1;
        }
        Ok(())
    });
    if fetched.is_ok() {
        for (session, _) in timeout::end_overdue(context, began)? {
            summary.timed_out.push(session.file().name().to_owned());
        }
    }
    // What was taken is answered even if something else was not.
    let sent = post::send_all(context, false);
    if let (Err(_), Err(unsent)) = (&fetched, &sent) {
        context.output.warn(unsent.clone());
    }
    fetched?;
    summary.sent = sent?;
    Ok(summary)
}
