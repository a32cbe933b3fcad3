//! `referee status`: the turn, the mailbox, whom the mail is not reaching, and which mail was left unread.

use anyhow::Result;
use serde_json::{Value, json};

use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::game::Seat;
use crate::record::{Address, Hold, Name, Record, Time, Trouble};
use crate::referee;
use crate::render::json::timestamp;
use crate::render::{self, BAD, BOLD, paint};
use crate::session;
use crate::store::IgnoredMail;
use crate::text::{inert, quoted};

#[derive(Default)]
pub struct MailboxStatus {
    pub address: Option<Address>,
    pub last_poll: Option<Time>,
    pub problem: Option<String>,
}

impl MailboxStatus {
    fn text(&self) -> String {
        let Some(address) = &self.address else {
            return "No mailbox is set, so letters go out through sendmail.".to_owned();
        };
        let poll = match (self.last_poll.map(render::day_and_time), &self.problem) {
            (None, _) => "It has not been polled yet.".to_owned(),
            (Some(time), None) => format!("The last poll was on {time}."),
            (Some(time), Some(problem)) => format!(
                "The last poll, on {time}, failed: {}",
                paint(BAD, inert(problem))
            ),
        };
        format!("The mailbox is {address}. {poll}")
    }
}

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

    let scene = context.clock.timed(session.scene(None));
    let turn = scene.view.turn().map(|seat| scene.name(seat).as_str());
    let mailbox = super::mailbox::status(context);
    let hold = record
        .clock_hold()
        .map(|hold| render::hold(scene.roster, hold));
    let json = || {
        json!({
            "turn": turn,
            "deadline": scene.deadline.map(timestamp),
            "resting": record.clock_hold() == Some(Hold::Resting),
            "mailbox": mailbox.address,
            "last_poll": mailbox.last_poll.map(|time| json!({ "time": timestamp(time), "problem": mailbox.problem })),
            "players": players.iter().map(PlayerStatus::json).collect::<Value>(),
            "ignored": ignored.iter().map(ignored_json).collect::<Value>(),
        })
    };
    let text = || {
        let until = scene
            .deadline
            .map(|time| format!(", until {}", render::day_and_time(time)))
            .unwrap_or_default();
        let state = turn.map_or_else(
            || render::result(&scene),
            |name| format!("It is {name}'s turn{until}."),
        );
        let mut text = render::wrap(&state, "", "  ");
        if let Some(hold) = &hold {
            text += &render::retry(hold, &context.output.voice);
        }
        text += &render::wrap(&mailbox.text(), "", "  ");
        text.push('\n');
        text.extend(players.iter().map(PlayerStatus::text));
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
