//! `referee status`: the turn, the mailbox, whom the mail is not reaching, and which mail was left unread.

use anyhow::Result;
use schemars::JsonSchema;
use serde::Serialize;

use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::game::Seat;
use crate::record::{Address, Hold, Record, Time, Trouble};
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

/// The answer of `referee status`.
#[derive(Serialize, JsonSchema)]
pub struct RefereeAnswer {
    turn: Option<String>,
    deadline: Option<String>,
    /// Whether the clock stands still, since every turn ran out for two rounds of the table.
    resting: bool,
    /// Its address.
    mailbox: Option<String>,
    last_poll: Option<PollJson>,
    /// The people.
    players: Vec<PlayerStatus>,
    /// Recent mail that was left unread.
    ignored: Vec<IgnoredJson>,
}

#[derive(Serialize, JsonSchema)]
struct PollJson {
    time: String,
    /// Why it failed.
    problem: Option<String>,
}

#[derive(Clone, Serialize, JsonSchema)]
struct PlayerStatus {
    name: String,
    address: Option<String>,
    /// The code of the language of their letters.
    language: Option<&'static str>,
    /// Whether a letter is still to be sent.
    waiting: bool,
    /// Whether they want no more mail.
    stopped: bool,
    /// Why their mail does not arrive.
    problem: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct IgnoredJson {
    time: String,
    from: String,
    subject: String,
    reason: String,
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
    let json = || RefereeAnswer {
        turn: turn.map(str::to_owned),
        deadline: scene.deadline.map(timestamp),
        resting: record.clock_hold() == Some(Hold::Resting),
        mailbox: mailbox.address.as_ref().map(Address::to_string),
        last_poll: mailbox.last_poll.map(|time| PollJson {
            time: timestamp(time),
            problem: mailbox.problem.clone(),
        }),
        players: players.clone(),
        ignored: ignored.iter().map(ignored_json).collect(),
    };
    let text = || {
        let until = scene
            .deadline
            .map(|time| format!(", until {}", render::day_and_time(time)))
            .unwrap_or_default();
        let state = turn.map_or_else(
            || render::result(&scene).to_string(),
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

impl PlayerStatus {
    fn of(record: &Record, seat: Seat) -> Self {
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
            name: record.roster().name(seat).to_string(),
            address: recipient.map(|recipient| recipient.address.to_string()),
            language: recipient.map(|recipient| recipient.language.code()),
            waiting: recipient.is_some_and(|recipient| referee::is_due(record, recipient)),
            stopped: recipient.is_some_and(|recipient| recipient.stopped),
            problem,
        }
    }

    fn text(&self) -> String {
        let mut line = format!(
            "{}: {}",
            paint(BOLD, &self.name),
            self.address.as_deref().unwrap_or("no address")
        );
        if let Some(code) = self.language.filter(|&code| code != "en") {
            line += &format!(", in {code}");
        }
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

fn ignored_json(mail: &IgnoredMail) -> IgnoredJson {
    IgnoredJson {
        time: timestamp(mail.time),
        from: mail.from.clone(),
        subject: mail.subject.clone(),
        reason: mail.reason.clone(),
    }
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
