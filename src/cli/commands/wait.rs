//! `wait`, in one game or in all.

use std::collections::HashMap;
use std::time::Instant;

use anyhow::Result;
use clap::Args;
use schemars::JsonSchema;
use serde::Serialize;

use super::log::{self, Unseen};
use super::poll::{MISSING_FOR, Pace, look_again};
use super::watch::Watch;
use super::{mine, seat, status};
use crate::cli::complete;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::game::{Action, Refusal, Seat, Span};
use crate::language::{Language, say};
use crate::problem;
use crate::record::{Cursor, Since};
use crate::render;
use crate::render::json::ViewAnswer;
use crate::session::{Actor, Session};
use crate::text::inert;
use crate::words::Query;

#[derive(Args)]
pub struct WaitArgs {
    /// The player, unless you are logged in
    #[arg(value_name = "NAME", add = complete::player())]
    name: Vec<String>,
    /// Give up after this long, as in 90s, 10m or 2d
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    timeout: Option<Span>,
    /// Return at any change; with --at, once the game is past that revision
    #[arg(long)]
    any: bool,
    /// Answer with the events since this cursor; with --any, at once if there are any
    #[arg(long, value_name = "CURSOR", value_parser = log::cursor)]
    since: Option<Cursor>,
    /// Wait in all your games, and return with the first that waits for you
    #[arg(long, conflicts_with_all = ["name", "any", "since"])]
    all: bool,
    /// With --all, print a line for each turn that comes to wait for you, until stopped
    #[arg(long, requires = "all", conflicts_with = "timeout")]
    follow: bool,
}

/// The answer of `wait --all`. With `--follow` there is one for each turn.
#[derive(Serialize, JsonSchema)]
pub struct WaitingAnswer {
    #[serde(flatten)]
    table: ViewAnswer,
    /// The game's file, which `--game` takes.
    path: String,
}

/// A bare number is seconds.
pub fn duration(text: &str) -> Result<Span, &'static str> {
    let mut text = text.trim().to_lowercase();
    if text.parse::<u32>().is_ok() {
        text.push('s');
    }
    Span::parse(&text).ok_or("give a whole number and a unit, as in 90s, 10m or 2d")
}

impl WaitArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let pace = Pace::new(self.timeout);
        if self.follow {
            return announce_turns(context);
        }
        if self.all {
            return in_all_games(context, &pace);
        }
        let mut session = loop {
            match context.open() {
                Err(problem) if problem.transient => pace.pause(Some(problem))?,
                opened => break opened?,
            }
        };
        // Whoever only watches for changes needs no seat.
        let is_watching = self.any && context.is_public && self.name.is_empty();
        let actor = if is_watching {
            None
        } else {
            Some(seat::actor(&session, &self.name)?)
        };
        let ending = self.wait(context, &mut session, actor.as_ref(), &pace)?;
        context.take_warnings(&mut session);

        let viewer = actor.and_then(|actor| context.viewer(actor.seat()));
        let response = match &self.since {
            Some(cursor) => Unseen::since(context, &session, viewer, Some(cursor))
                .with_table(context, session.scene(viewer)),
            None => status::query(context, &session, viewer, Query::Status)?,
        };
        let scene = session.scene(viewer);
        let problem = match ending {
            Ending::Due => return Ok(response),
            Ending::GameOver => render::game_over(&scene),
            Ending::Left(seat) => render::refusal(&scene, seat, Action::Draw, Refusal::PlayerLeft),
        };
        Ok(Response::Despite(problem, Box::new(response)))
    }

    fn wait(
        &self,
        context: &mut Context,
        session: &mut Session,
        actor: Option<&Actor>,
        pace: &Pace,
    ) -> problem::Result<Ending> {
        let seat = actor.map(Actor::seat);
        let mut changed = self.any
            && context
                .at()
                .is_some_and(|at| at != session.record().revision());
        loop {
            let record = session.record();
            if let Some(actor) = actor {
                actor.check(record)?;
            }
            if let Some(conflict) = session.conflict() {
                return Err(conflict);
            }
            let view = record.public();
            if record.is_over() {
                return Ok(Ending::GameOver);
            }
            if let Some(seat) = seat.filter(|&seat| view.has_left(seat)) {
                return Ok(Ending::Left(seat));
            }
            let is_due = if self.any {
                let is_behind = |cursor: &Cursor| *cursor != record.cursor();
                self.since.as_ref().map_or(changed, is_behind)
            } else {
                record.person_to_move() == seat
            };
            if is_due {
                return Ok(Ending::Due);
            }
            changed = look_again(context, session, pace)?;
        }
    }
}

/// Why a wait is over.
enum Ending {
    Due,
    GameOver,
    Left(Seat),
}

fn in_all_games(context: &mut Context, pace: &Pace) -> Result<Response> {
    let mut watch = Watch::new(context)?;
    let mut had_games_at = None;
    let mut session = loop {
        if let Some(&session) = watch.waiting(context).first() {
            break session.clone();
        }
        if !watch.is_idle() {
            had_games_at = Some(Instant::now());
        } else if had_games_at.is_none_or(|then| then.elapsed() > MISSING_FOR) {
            return Err(mine::no_games().into());
        }
        pace.pause(None)?;
        watch.refresh(context)?;
    };
    Ok(waiting_game(context, &mut session)?)
}

/// Shows a game that waits for this user.
fn waiting_game(context: &mut Context, session: &mut Session) -> problem::Result<Response> {
    context.focus_on(session);
    context.take_warnings(session);
    if let Some(conflict) = session.conflict() {
        return Err(conflict);
    }
    let viewer = context.viewer(seat::actor(session, &[])?.seat());
    let story = session.record().story(viewer, Since::LastMove);
    let path = session.file().path().display().to_string();
    let answer = |table| WaitingAnswer { table, path };
    Ok(context
        .output
        .view_with(&story, &session.scene(viewer), answer))
}

/// Tells of each turn once. A game that cannot be played gets a warning, and holds up no other.
fn announce_turns(context: &mut Context) -> Result<Response> {
    let mut watch = Watch::new(context)?;
    let mut told = HashMap::new();
    let pace = Pace::new(None);
    loop {
        for session in watch.waiting(context) {
            let turn = (
                session.record().moves_before_turn(),
                session.conflict().is_some(),
            );
            let path = session.file().path().to_owned();
            if told.get(&path) == Some(&turn) {
                continue;
            }
            told.insert(path, turn);
            match waiting_game(context, &mut session.clone()) {
                Ok(response) if context.output.json => context.output.emit(response)?,
                Ok(_) => context
                    .output
                    .emit(Response::Text(announcement(session, context.language())))?,
                Err(problem) => context.output.warn(problem),
            }
            context.output.flush_warnings();
        }
        pace.pause(None)?;
        watch.refresh(context)?;
    }
}

/// One line, however narrow the terminal. It names no card, since it may pop up before other eyes.
fn announcement(session: &Session, language: Language) -> String {
    let (record, game) = (session.record(), session.file().reference());
    let name = record
        .public()
        .turn()
        .map(|seat| record.roster().name(seat).as_str());
    say!(
        language,
        "table-turn-in",
        game = inert(&game),
        player = name.unwrap_or_default()
    ) + "\n"
}
