//! `status`, `actions`, `hint` and `rules`: they take no lock and write nothing.

use anyhow::Result;
use clap::Args;

use super::{log, seat};
use crate::cli::args::RuleFlags;
use crate::cli::complete;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::game::Seat;
use crate::problem::Code;
use crate::render::json::RulesAnswer;
use crate::render::{self, Report};
use crate::session::{self, Session};
use crate::setup::Plan;
use crate::words::Query;

#[derive(Args)]
pub struct StatusArgs {
    /// Whose view to show; without one, your own or else the public's
    #[arg(value_name = "NAME", add = complete::player())]
    name: Vec<String>,
}

impl StatusArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let session = context.open()?;
        let viewer = self.viewer(context, &session)?;
        query(context, &session, viewer, Query::Status)
    }

    pub fn names_nobody(&self) -> bool {
        self.name.is_empty()
    }

    /// The player who is named, or else this user's own.
    pub fn viewer(&self, context: &Context, session: &Session) -> Result<Option<Seat>> {
        let viewer = match seat::named(session, &self.name)? {
            Some(seat) => context.viewer(seat),
            None => unasked_viewer(context, session),
        };
        if let Some(seat) = viewer {
            session.actor(seat)?;
        }
        Ok(viewer)
    }
}

/// Whose hand to show when nobody is named. Scripts rely on getting the public's view.
fn unasked_viewer(context: &Context, session: &Session) -> Option<Seat> {
    if context.output.json || context.is_public {
        return None;
    }
    session.admitted_seat()
}

/// `uno` alone: the game in progress, or else the quick start.
pub fn bare(context: &mut Context) -> Result<Response> {
    match context.open() {
        Ok(session) if !session.record().is_over() => {
            let viewer = unasked_viewer(context, &session);
            let report = session::report(session.record(), viewer, Query::Status)?;
            context.warn_of_fork(&session);
            let text = report.text(
                &context.clock.timed(session.scene(viewer)),
                &context.output.voice,
            );
            return Ok(context.output.document(text));
        }
        Err(problem) if problem.code != Code::NoGame => context.output.warn(problem),
        Ok(_) | Err(_) => {}
    }
    let quick_start = include_str!("../text/quick-start.txt");
    let text = render::fit_help(quick_start, context.output.voice.width);
    Ok(context.output.document(text))
}

pub fn for_player(context: &mut Context, name: &[String], asked: Query) -> Result<Response> {
    let session = context.open()?;
    let actor = seat::actor(&session, name)?;
    query(context, &session, Some(actor.seat()), asked)
}

/// Answers a viewer who has been admitted to the seat.
pub fn query(
    context: &mut Context,
    session: &Session,
    viewer: Option<Seat>,
    query: Query,
) -> Result<Response> {
    if query == Query::Status {
        context.warn_of_fork(session);
    }
    let scene = session.scene(viewer);
    let report = session::report(session.record(), viewer, query)?;
    if let Report::Log(story) = &report {
        log::warn_if_cut(context, story);
    }
    Ok(context.output.report(&report, &scene))
}

/// The rules that the flags give, or the game's, or without a game those that a new one would get.
pub fn rules(context: &mut Context, RuleFlags { preset, rule }: RuleFlags) -> Result<Response> {
    let plan = Plan {
        preset,
        rules: rule,
        ..Plan::default()
    };
    let rules = match (plan.preset.is_none() && plan.rules.is_empty()).then(|| context.open()) {
        Some(Ok(session)) => *session.record().public().rules(),
        Some(Err(problem)) if problem.code != Code::NoGame || context.named_file()?.is_some() => {
            return Err(problem.into());
        }
        _ => plan.rules()?,
    };
    Ok(context.output.respond(
        || RulesAnswer::of(&rules, context.language()),
        || render::rules(&rules, &context.output.voice),
    ))
}
