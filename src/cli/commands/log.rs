//! `log`: all of it, what is new since a cursor, or as it grows.

use anyhow::Result;
use clap::Args;

use super::poll::{Pace, look_again};
use super::status::StatusArgs;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::game::Seat;
use crate::record::{Cursor, LONGEST_STORY, LogItem, Since};
use crate::render::{self, Report};
use crate::session::Session;

#[derive(Args)]
pub struct LogArgs {
    #[command(flatten)]
    whose: StatusArgs,
    /// Only what is new since the answer that had this cursor
    #[arg(long, value_name = "CURSOR", value_parser = cursor)]
    since: Option<Cursor>,
    /// Go on printing each change, until the game ends
    #[arg(long)]
    follow: bool,
}

pub fn cursor(text: &str) -> Result<Cursor, &'static str> {
    Cursor::parse(text).ok_or("give the whole \"cursor\" of an earlier answer with --json")
}

/// What a reader has not seen of the log.
pub struct Unseen {
    items: Vec<LogItem>,
    /// The reader saw a past that this log does not have, so the items are all of it.
    is_rewritten: bool,
}

impl Unseen {
    pub fn since(
        context: &mut Context,
        session: &Session,
        viewer: Option<Seat>,
        cursor: Option<&Cursor>,
    ) -> Self {
        let record = session.record();
        let seen = cursor.and_then(|cursor| record.seen_at(cursor));
        let is_rewritten = cursor.is_some() && seen.is_none();
        if is_rewritten {
            context.output.warn(
                "The past was rewritten, or this is another game. The log starts again from its deal.",
            );
        }
        let items = record.story(viewer, seen.as_ref().map_or(Since::Start, Since::Seen));
        warn_if_cut(context, &items);
        Self {
            items,
            is_rewritten,
        }
    }

    pub fn answer(
        self,
        context: &Context,
        session: &Session,
        viewer: Option<Seat>,
        report: fn(Vec<LogItem>) -> Report,
    ) -> Response {
        context
            .output
            .report(&report(self.items), &session.scene(viewer))
            .with_field("rewritten", self.is_rewritten)
    }
}

pub fn warn_if_cut(context: &mut Context, story: &[LogItem]) {
    if story.len() == LONGEST_STORY {
        context.output.warn(format!(
            "This log is too long to show whole, and starts at move {}.",
            story[0].revision
        ));
    }
}

impl LogArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let session = context.open()?;
        // A watcher may sit at a player's machine.
        context.is_public |= self.follow && self.whose.names_nobody();
        let viewer = self.whose.viewer(context, &session)?;
        if self.follow {
            return follow(context, session, viewer, self.since);
        }
        let news = Unseen::since(context, &session, viewer, self.since.as_ref());
        Ok(news.answer(context, &session, viewer, Report::Log))
    }
}

fn follow(
    context: &mut Context,
    mut session: Session,
    viewer: Option<Seat>,
    mut cursor: Option<Cursor>,
) -> Result<Response> {
    let actor = viewer.map(|seat| session.actor(seat)).transpose()?;
    let mut last_told = None;
    loop {
        if let Some(actor) = &actor {
            actor.check(session.record())?;
        }
        context.warn_of_fork(&session);
        let news = Unseen::since(context, &session, viewer, cursor.as_ref());
        let newest = news.items.last().map(|item| item.time);
        let response = if context.output.json {
            news.answer(context, &session, viewer, Report::Log)
        } else {
            let width = context.output.voice.width;
            Response::Text(render::log(
                &session.scene(viewer),
                &news.items,
                width,
                last_told,
            ))
        };
        if session.record().is_over() {
            return Ok(response);
        }
        context.output.emit(response)?;
        last_told = newest.or(last_told);

        let told = session.record().cursor();
        let pace = Pace::new(None);
        while !look_again(context, &mut session, &pace)? || session.record().cursor() == told {}
        context.take_warnings(&mut session);
        cursor = Some(told);
    }
}
