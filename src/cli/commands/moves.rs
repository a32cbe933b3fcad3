//! `play`, `draw`, `pass`, `choose`, `call`, `claim`, `do`, `say` and `resign`.

use anyhow::Result;
use clap::Args;

use super::{login, seat, status};
use crate::cli::complete;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::game::Action;
use crate::hint::{Hint, Suggestion};
use crate::language::{quote, text};
use crate::problem::{self, Code, Problem};
use crate::record::NoteKind;
use crate::render::{self, Report};
use crate::session::{Actor, Change, Session};
use crate::words::{self, Order, Parser, Query, Request};

pub const PLAY_HELP: &str = "Examples:
  uno play Alice \"Red 5\"        also: red five, r5, red-5
  uno play Alice green +2       also: green skip, green reverse
  uno play Alice +4 blue        a wild goes with its colour
  uno play Alice r5 --uno       the call goes with your next-to-last card
  uno play Alice red 7 swap Bob where a 7 swaps hands

It also takes Draw, UNO, Claim UNO and Claim Wild Draw 4.";

#[derive(Args)]
pub struct PlayArgs {
    /// The player, unless you are logged in, and then the card
    #[arg(allow_negative_numbers = true, hide = true, add = complete::card())]
    words: Vec<String>,
    /// Call UNO as part of the play
    #[arg(long)]
    uno: bool,
}

// One list of words would either refuse talk that starts with a hyphen, or swallow the options after it.
#[derive(Args)]
pub struct SayArgs {
    /// The player, unless you are logged in
    #[arg(allow_hyphen_values = true, add = complete::player())]
    name: Option<String>,
    /// What to say
    #[arg(allow_hyphen_values = true)]
    text: Option<String>,
    #[arg(hide = true, allow_negative_numbers = true)]
    more: Vec<String>,
}

#[derive(Args)]
pub struct ResignArgs {
    /// The player, unless you are logged in
    #[arg(value_name = "NAME", add = complete::player())]
    name: Vec<String>,
    /// Do not ask first
    #[arg(short, long)]
    yes: bool,
}

impl PlayArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let call = self.uno.then_some("--uno");
        let typed = Suggestion::uno("play").args(&self.words).args(call);
        parse_and_obey(context, typed, &self.words, |parser, text| {
            let request = parser.parse(if text.is_empty() { "play" } else { text })?;
            match request {
                Request::Order(Order::Move(Action::Play(play))) => {
                    Ok(Action::Play(play.with_uno(play.calls_uno() || self.uno)).into())
                }
                Request::Order(Order::Move(action)) if self.uno && action != Action::CallUno => {
                    Err(Code::InvalidAction.because(
                        text!("typed-flag-uno", flag = "--uno"),
                        text!("typed-flag-uno-hint"),
                    ))
                }
                Request::Order(Order::Move(action)) if action != Action::Resign => Ok(request),
                _ => Err(Code::InvalidAction.because(
                    text!("typed-no-card", words = quote(text)),
                    text!("typed-no-card-hint"),
                )),
            }
        })
    }
}

/// A command that is its verb, followed by the words after the name.
pub fn with_verb(context: &mut Context, verb: &str, words: &[String]) -> Result<Response> {
    let typed = Suggestion::uno(verb).args(words);
    parse_and_obey(context, typed, words, |parser, text| {
        after_verb(parser, verb, text)
    })
}

fn after_verb(parser: &Parser<'_>, verb: &str, text: &str) -> problem::Result<Request> {
    match parser.parse(format!("{verb} {text}").trim_end()) {
        Ok(Request::Order(Order::Move(Action::Play(_)) | Order::Say(..))) => {
            Err(Code::InvalidAction.because(
                text!("typed-cannot-follow", words = quote(text), verb),
                text!("typed-cannot-follow-hint"),
            ))
        }
        Err(problem) if verb == "claim" && problem.code == Code::InvalidAction => {
            Err(problem.without_hints().hint(text!("typed-claimant")))
        }
        parsed => parsed,
    }
}

pub fn call(context: &mut Context, words: &[String]) -> Result<Response> {
    let typed = Suggestion::uno("call").args(words);
    parse_and_obey(context, typed, words, |parser, text| {
        after_verb(parser, "call", if text.is_empty() { "uno" } else { text })
    })
}

pub fn anything(context: &mut Context, words: &[String]) -> Result<Response> {
    let typed = Suggestion::uno("do").args(words);
    parse_and_obey(context, typed, words, |parser, text| parser.parse(text))
}

impl SayArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let mut session = context.open()?;
        let words: Vec<_> = self
            .name
            .into_iter()
            .chain(self.text)
            .chain(self.more)
            .collect();
        // After a login, a single argument is the talk, even if it is someone's name.
        let typed = Suggestion::uno("say").args(&words);
        let only_a_name = session.record().roster().find(&words.join(" "));
        let (actor, text) = match (session.logged_in(), only_a_name, &words[..]) {
            (Some(own), _, [text]) => (session.actor(own)?, text.clone()),
            (None, Some(named), _) if session.own_seat() == Some(named) => {
                (session.actor(named)?, String::new())
            }
            _ => seat::speaker(&session, typed, &words, |rest| !rest.is_empty()).map_err(
                |mut problem| {
                    if problem.code == Code::InvalidAccount && session.own_seat().is_some() {
                        problem
                            .hints
                            .insert(0, Hint::Text(text!("typed-quote-talk")));
                    }
                    problem
                },
            )?,
        };

        order(
            context,
            &mut session,
            &actor,
            &words::talk(NoteKind::Said, &text)?,
        )
    }
}

impl ResignArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let mut session = context.open()?;
        let actor = seat::actor(&session, &self.name)?;
        resign(context, &mut session, &actor, self.yes)
    }
}

fn resign(
    context: &mut Context,
    session: &mut Session,
    actor: &Actor,
    sure: bool,
) -> Result<Response> {
    let scene = session.scene(Some(actor.seat()));
    if !sure && !context.output.json && scene.view.allows(Action::Resign) {
        let mut console = context.console()?;
        let question = text!("table-really-resign", player = scene.name(actor.seat()));
        if console.is_terminal() && !console.confirm(question, context.language())? {
            return Ok(Response::Text(context.output.voice.wrap(
                text!("table-goes-on"),
                "",
                "",
            )));
        }
    }

    order(context, session, actor, &Order::Move(Action::Resign))
}

/// `typed` is the whole command, for someone who has to give it again with their name.
fn parse_and_obey(
    context: &mut Context,
    typed: Suggestion,
    words: &[String],
    parse: impl Fn(&Parser<'_>, &str) -> problem::Result<Request>,
) -> Result<Response> {
    let mut session = context.open()?;
    let parser = context.parser(&session);
    // `wild` lacks only its colour, while nothing at all after `choose` is no move.
    let is_begun =
        |text: &str, problem: Problem| problem.code != Code::InvalidAction && !text.is_empty();
    let fits = |text: &str| {
        parse(&parser, text)
            .err()
            .is_none_or(|problem| is_begun(text, problem))
    };
    let (actor, text) = seat::speaker(&session, typed, words, fits)?;
    let request = parse(&parser, &text).map_err(|problem| {
        // Where the name may be left out, a misspelt name has been taken for a part of the move.
        let roster = session.record().roster();
        let slip = words.first().filter(|first| {
            text.starts_with(*first)
                && roster.find(first).is_none()
                && roster.suggest(first).is_some()
        });
        slip.filter(|_| problem.code == Code::InvalidAction)
            .map_or(problem, |first| roster.unknown(first))
    })?;

    match request {
        Request::Order(Order::Move(Action::Resign)) => resign(context, &mut session, &actor, false),
        Request::Order(given) => order(context, &mut session, &actor, &given),
        Request::Query(Query::Actions | Query::Hint) if context.is_public => Err(Code::Usage
            .because(
                text!("refusal-shows-hand"),
                text!("typed-leave-flag-out", flag = "--public"),
            )
            .into()),
        Request::Query(query) => {
            status::query(context, &session, context.viewer(actor.seat()), query)
        }
        Request::Goto(game) => super::switch::switch(context, &game),
        Request::Leave => login::logout(context),
    }
}

/// A command that takes nothing but a name. It works even where the game has its own meaning for the word.
pub fn by_name(context: &mut Context, name: &[String], given: &Order) -> Result<Response> {
    let mut session = context.open()?;
    let actor = seat::actor(&session, name)?;
    order(context, &mut session, &actor, given)
}

/// Carries out an order, and shows its giver what followed.
pub fn order(
    context: &mut Context,
    session: &mut Session,
    actor: &Actor,
    order: &Order,
) -> Result<Response> {
    let actor = &if context.is_public {
        actor.clone().overheard()
    } else {
        actor.clone()
    };
    let performed = context.perform(session, Change::Order(actor, order))?;
    let story = session.story_of(&performed, actor.viewer());
    let scene = session.scene(actor.viewer());
    Ok(match order {
        Order::Say(..) if !context.output.json => {
            Response::Text(render::story(&scene, &story, &context.output.voice))
        }
        _ => context.output.report(&Report::View(story), &scene),
    })
}
