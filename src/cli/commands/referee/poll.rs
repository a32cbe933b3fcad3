//! `referee poll`.

use std::thread;
use std::time::Duration;

use anyhow::Result;
use schemars::JsonSchema;
use serde::Serialize;

use super::post;
use crate::cli::commands::timeout;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::game::{Seat, Span};
use crate::language::Language;
use crate::mail::incoming::Incoming;
use crate::mail::mailbox::{Mailbox, MailboxLog};
use crate::problem::{self, Code};
use crate::record::{Hold, LogItem, Time};
use crate::referee;
use crate::render;
use crate::session::Session;
use crate::text::{count, inert, quoted};

/// The answer of `referee poll`. With `--every` there is one for each poll.
#[derive(Serialize, JsonSchema)]
pub struct PollAnswer {
    time: String,
    /// How many replies were taken.
    received: usize,
    /// The games in which a turn was ended.
    timed_out: Vec<String>,
    /// How many letters went out.
    sent: usize,
    happened: Vec<Happening>,
}

/// A line that all of a game's players could read.
#[derive(Clone, Serialize, JsonSchema)]
struct Happening {
    game: String,
    text: String,
}

/// What one poll did.
#[derive(Default)]
struct PollSummary {
    time: Time,
    received: usize,
    timed_out: Vec<String>,
    sent: usize,
    happenings: Vec<Happening>,
}

impl PollSummary {
    fn note(&mut self, session: &Session, story: &[LogItem]) {
        let paragraphs = render::paragraphs(&session.scene(None), story, Language::english());
        for paragraph in &paragraphs {
            self.add(session, render::plain(&paragraph.on_one_line()));
        }
    }

    fn add(&mut self, session: &Session, text: String) {
        let game = session.file().name().to_owned();
        self.happenings.push(Happening { game, text });
    }

    /// The host may be a player, so a reply's own words are left out.
    fn note_idle_reply(&mut self, session: &Session, seat: Seat) {
        let line = format!(
            "{} wrote, and made no move.",
            session.record().roster().name(seat)
        );
        self.add(session, line);
    }

    fn json(&self) -> PollAnswer {
        PollAnswer {
            time: render::json::timestamp(self.time),
            received: self.received,
            timed_out: self.timed_out.clone(),
            sent: self.sent,
            happened: self.happenings.clone(),
        }
    }

    /// Nothing, if nothing happened.
    fn text(&self) -> String {
        if self.received + self.timed_out.len() + self.sent == 0 {
            return String::new();
        }
        let time = render::day_and_time(self.time);
        let lines: String = self
            .happenings
            .iter()
            .map(|Happening { game, text }| format!("{time} {}: {text}\n", inert(game)))
            .collect();
        format!(
            "{lines}{time} Took {}, ended {} and sent {}.\n",
            count(self.received, "message"),
            count(self.timed_out.len(), "overdue turn"),
            count(self.sent, "letter"),
        )
    }
}

pub fn run(context: &mut Context, every: Option<&str>) -> Result<Response> {
    let pause = every.map(read_pause).transpose()?;
    let mailbox = required(context)?;
    let Some(pause) = pause else {
        let mut summary = PollSummary::default();
        poll_once(context, &mailbox, &mut summary)?;
        // Silent, since cron mails whatever is printed.
        return Ok(context.output.respond(|| summary.json(), String::new));
    };
    let mut last_failure = None;
    loop {
        let mut summary = PollSummary::default();
        // Read each time, so that a new password needs no restart.
        let failure = required(context)
            .and_then(|mailbox| poll_once(context, &mailbox, &mut summary))
            .err();
        let response = context.output.respond(|| summary.json(), || summary.text());
        // The next poll may well succeed. People are told of a failure once, for as long as it lasts.
        let message = failure.as_ref().map(|problem| problem.message.clone());
        let response = match failure {
            Some(problem) if context.output.json || message != last_failure => {
                Response::Despite(problem, Box::new(response))
            }
            _ => response,
        };
        last_failure = message;
        context.output.finish(Ok(response));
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

fn poll_once(
    context: &mut Context,
    mailbox: &Mailbox,
    summary: &mut PollSummary,
) -> problem::Result<()> {
    // A turn that runs out during the fetch may have a reply that the fetch has just missed.
    let began = context.now()?;
    summary.time = began;
    let user = context.user.clone();
    let fetched = mailbox.collect(&user, &context.data_dir()?, began, |messages| {
        take_in(context, messages, summary)
    });
    if fetched.is_ok() {
        for (session, story) in timeout::end_overdue(context, began)? {
            summary.timed_out.push(session.file().name().to_owned());
            summary.note(&session, &story);
        }
    }
    // What was taken is answered even if something else was not.
    let sent = post::send_all(context, false).map(|sent| summary.sent = sent);
    if let (Err(_), Err(unsent)) = (&fetched, &sent) {
        context.output.warn(unsent.clone());
    }
    let outcome = fetched.and(sent);
    MailboxLog::note_poll(&user, began, outcome.as_ref().err());
    outcome
}

/// Says for each message whether it is dealt with.
fn take_in(
    context: &mut Context,
    messages: &[&[u8]],
    summary: &mut PollSummary,
) -> Vec<problem::Result<()>> {
    let messages: Vec<_> = messages.iter().map(|raw| Incoming::parse(raw)).collect();
    let mut outcomes = vec![Ok(()); messages.len()];
    for group in referee::by_letter(&messages) {
        let (places, replies): (Vec<_>, Vec<_>) = group.into_iter().unzip();
        let delivery = match post::deliver(context, &replies) {
            Ok(delivery) => delivery,
            Err(problem) => {
                places
                    .into_iter()
                    .for_each(|place| outcomes[place] = Err(problem.clone()));
                continue;
            }
        };
        let Some((session, seat)) = &delivery.game else {
            continue;
        };
        summary.received += replies.len();
        summary.note(session, &delivery.story);
        if delivery.has_bounce {
            let mut problem = render::hold(session.record().roster(), Hold::Bounced(*seat));
            problem.message =
                format!("In {}: {}", quoted(session.file().name()), problem.message).into();
            context
                .output
                .warn(problem.in_game(&session.file().reference()));
        } else if delivery.story.is_empty() && delivery.ignored.is_empty() {
            summary.note_idle_reply(session, *seat);
        }
    }
    outcomes
}
