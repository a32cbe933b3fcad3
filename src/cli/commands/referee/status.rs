//! `referee status`: whom the mail is not reaching, and which mail was left unread.

use anyhow::Result;
use serde_json::{Value, json};

use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::game::Seat;
use crate::record::{Name, Record, Trouble};
use crate::referee;
use crate::render::json::timestamp;
use crate::render::{self, BAD, BOLD, paint};
use crate::session;
use crate::store::IgnoredMail;
use crate::text::{inert, quoted};

struct PlayerStatus<'a> {
    name: &'a Name,
    address: Option<&'a str>,
    waiting: bool,
    stopped: bool,
    problem: Option<String>,
}

pub fn run(context: &mut Context) -> Result<Response> {
    let session = context.open()?;
    let record = session.record();
    session::check_refereed(record)?;
    let players: Vec<_> = record
        .roster()
        .people()
        .iter()
        .map(|seat| PlayerStatus::of(record, seat))
        .collect();
    let mut ignored = context.data_dir()?.ignored_mail();
    ignored.retain(|mail| {
        mail.series
            .as_ref()
            .is_none_or(|series| series == record.series_id())
    });

    let json = || {
        json!({
            "players": players.iter().map(PlayerStatus::json).collect::<Value>(),
            "ignored": ignored.iter().map(ignored_json).collect::<Value>(),
        })
    };
    let text = || {
        let mut text: String = players.iter().map(PlayerStatus::text).collect();
        if !ignored.is_empty() {
            text += &format!("\n{}\n", paint(BOLD, "Lately ignored"));
            text.extend(ignored.iter().map(ignored_text));
        }
        text
    };
    Ok(context.output.respond(json, text))
}

impl<'a> PlayerStatus<'a> {
    fn of(record: &'a Record, seat: Seat) -> Self {
        let recipient = record.recipient(seat);
        let problem = recipient
            .and_then(|recipient| recipient.trouble.as_ref())
            .map(|trouble| match trouble {
                Trouble::Unsent(cause) => {
                    format!("The last letter could not be sent: {}", inert(cause))
                }
                Trouble::Bounced(cause) => format!("A letter bounced: {}", inert(cause)),
            });
        Self {
            name: record.roster().name(seat),
            address: recipient.map(|recipient| recipient.address.as_str()),
            waiting: recipient.is_some_and(|recipient| referee::is_due(record, recipient)),
            stopped: recipient.is_some_and(|recipient| recipient.stopped),
            problem,
        }
    }

    fn json(&self) -> Value {
        json!({
            "name": self.name.as_str(),
            "address": self.address,
            "waiting": self.waiting,
            "stopped": self.stopped,
            "problem": self.problem,
        })
    }

    fn text(&self) -> String {
        let mut line = format!(
            "{}: {}",
            paint(BOLD, self.name),
            self.address.unwrap_or("no address")
        );
        if self.stopped {
            line += ", wants no more mail";
        }
        if self.waiting {
            line += ", a letter waits";
        }
        let mut text = render::wrap(&line, "", "  ");
        if let Some(problem) = &self.problem {
            text += &render::wrap(&paint(BAD, problem), "  ", "  ");
        }
        text
    }
}

fn ignored_json(mail: &IgnoredMail) -> Value {
    json!({ "time": timestamp(mail.time), "from": mail.from, "subject": mail.subject, "reason": mail.reason })
}

fn ignored_text(mail: &IgnoredMail) -> String {
    let line = format!(
        "{}, from {}, {}: {}",
        render::day_and_time(mail.time),
        quoted(&mail.from),
        quoted(&mail.subject),
        mail.reason
    );
    render::wrap(&inert(&line), "- ", "  ")
}
