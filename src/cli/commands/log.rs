//! `log`: all of it, what is new since a cursor, or as it grows.

use anyhow::Result;
use clap::Args;
use schemars::JsonSchema;
use serde::Serialize;

use super::poll::{Pace, look_again};
use super::status::StatusArgs;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::game::Seat;
use crate::language::Language;
use crate::record::{Cursor, LONGEST_STORY, LogItem, Record, Scene, Since, Time};
use crate::render::json::{self, EventJson, LogAnswer, ViewJson};
use crate::render::{self, Voice};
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
    /// With --follow, go on after the end, and into each rematch
    #[arg(long, requires = "follow")]
    series: bool,
}

/// The answer of `log`, and of `wait --since`.
#[derive(Serialize, JsonSchema)]
pub struct FeedAnswer {
    #[serde(flatten)]
    log: LogAnswer,
    /// Whether the log does not continue from the cursor. The events then start at the deal.
    rewritten: bool,
    /// If the cursor is from before a rematch, that game's events after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    previous: Option<Vec<EventJson>>,
    /// Only from `wait`.
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<ViewJson>,
}

pub fn cursor(text: &str) -> Result<Cursor, &'static str> {
    Cursor::parse(text).ok_or("give the whole \"cursor\" of an earlier answer with --json")
}

/// What a reader has not seen of the log.
pub struct Unseen {
    items: Vec<LogItem>,
    /// The reader saw a past that this log does not have, so the items are all of it.
    is_rewritten: bool,
    previous: Option<EarlierGame>,
}

/// The game that a cursor is from, which a rematch has followed.
struct EarlierGame {
    record: Record,
    viewer: Option<Seat>,
    /// Those after the cursor.
    items: Vec<LogItem>,
}

impl EarlierGame {
    fn find(session: &Session, viewer: Option<Seat>, cursor: &Cursor) -> Option<Self> {
        let (record, seen) = session
            .earlier_games()
            .find_map(|(_, record)| record.seen_at(cursor).map(|seen| (record, seen)))?;
        // In a copy that lost a fork, the seat may have been another latecomer's.
        let roster = session.record().roster();
        let viewer = viewer.filter(|_| roster.continues(record.roster()));
        Some(Self {
            items: record.story(viewer, Since::Seen(&seen)),
            record,
            viewer,
        })
    }

    fn scene<'a>(&'a self, next: &Scene<'a>) -> Scene<'a> {
        self.record.scene(next.game, self.viewer)
    }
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
        let stray_cursor = cursor.filter(|_| seen.is_none());
        let previous = stray_cursor.and_then(|cursor| EarlierGame::find(session, viewer, cursor));
        if previous.is_some() {
            context
                .output
                .warn("The next game has been dealt. The log starts again from its deal.");
        } else if stray_cursor.is_some() {
            context.output.warn(
                "The past was rewritten, or this is another game. The log starts again from its deal.",
            );
        }
        let items = record.story(viewer, seen.as_ref().map_or(Since::Start, Since::Seen));
        warn_if_cut(context, &items);
        Self {
            items,
            is_rewritten: stray_cursor.is_some(),
            previous,
        }
    }

    fn json(&self, scene: &Scene<'_>, language: Language) -> FeedAnswer {
        let events = |game: &EarlierGame| json::events(&game.scene(scene), &game.items, language);
        FeedAnswer {
            log: LogAnswer::of(scene, &self.items, language),
            rewritten: self.is_rewritten,
            previous: self.previous.as_ref().map(events),
            view: None,
        }
    }

    fn previous_text(&self, scene: &Scene<'_>, voice: &Voice, last_told: Option<Time>) -> String {
        let tell =
            |game: &EarlierGame| render::log(&game.scene(scene), &game.items, voice, last_told);
        self.previous.as_ref().map(tell).unwrap_or_default()
    }

    /// `last_told` is the time of the item before these.
    fn as_log(&self, context: &Context, scene: &Scene<'_>, last_told: Option<Time>) -> Response {
        let voice = &context.output.voice;
        let text = || {
            self.previous_text(scene, voice, last_told)
                + &render::log(scene, &self.items, voice, last_told)
        };
        context
            .output
            .respond(|| self.json(scene, voice.language), text)
    }

    pub fn with_table(&self, context: &Context, scene: Scene<'_>) -> Response {
        let (scene, voice) = (&context.clock.timed(scene), &context.output.voice);
        let json = || FeedAnswer {
            view: Some(ViewJson::of(scene)),
            ..self.json(scene, voice.language)
        };
        let text =
            || self.previous_text(scene, voice, None) + &render::view(scene, voice, &self.items);
        context.output.respond(json, text)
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
            return follow(context, session, viewer, self.since, self.series);
        }
        let news = Unseen::since(context, &session, viewer, self.since.as_ref());
        Ok(news.as_log(context, &session.scene(viewer), None))
    }
}

fn follow(
    context: &mut Context,
    mut session: Session,
    viewer: Option<Seat>,
    mut cursor: Option<Cursor>,
    crosses_rematches: bool,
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
        let response = news.as_log(context, &session.scene(viewer), last_told);
        if session.record().is_over() && !crosses_rematches {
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
