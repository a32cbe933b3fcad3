//! `table`: a prompt loop over the same transaction as the commands. Every move is saved as it is
//! made, and no lock is held while it waits.

mod ending;
mod one_seat;
mod questions;
mod round_the_table;

use anyhow::Result;

use super::commands::{moves, new, seat};
use crate::cli::complete;
use crate::cli::console::Console;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::game::{Action, Seat};
use crate::hint::Suggestion;
use crate::problem::{self, Code, Problem};
use crate::record::LogItem;
use crate::render::{self, Reader};
use crate::session::{self, Actor, Plan, Session};
use crate::store::GameFile;
use crate::words::{Medium, Order, Parser, Request};

const WELCOME: &str = "Type a card, \"d\" to draw, or \"?\". Add \"uno\" to your next-to-last card.\n\
                       Tab completes. \"q\" leaves, and the game is kept.\n\n";

/// Why a prompt loop ended.
enum Exit {
    Left,
    Over,
    Goto(GameFile),
}

/// What came of one line.
enum Step {
    /// An order was carried out, and this followed from it.
    Played(Vec<LogItem>),
    Stay,
    Exit(Exit),
}

struct Prompt<'a> {
    context: &'a mut Context,
    console: Console,
    /// The words that name the one seat to keep, in this game and in any that `goto` leads to.
    name: &'a [String],
    /// A line that was typed at a question, and is meant for the prompt.
    typed_ahead: Option<String>,
}

pub fn run(context: &mut Context, name: &[String]) -> Result<Response> {
    if context.output.json {
        return Err(Code::Usage
            .because(
                "The table is for people, and has no JSON.",
                "A script can use the commands \"wait\" and \"do\".",
            )
            .into());
    }
    context.output.voice.reader = Reader::Prompt;
    let mut prompt = Prompt {
        console: Console::open(&*context.process)?,
        context,
        name,
        typed_ahead: None,
    };
    let mut session = prompt.open_or_start()?;
    loop {
        prompt.say(WELCOME)?;
        let exit = match seat::named(&session, name)? {
            Some(seat) => one_seat::play(&mut prompt, session, seat)?,
            None => round_the_table::play(&mut prompt, session)?,
        };
        let file = match exit {
            Exit::Over => return Ok(Response::Text(String::new())),
            Exit::Left => {
                let voice = &prompt.context.output.voice;
                return Ok(Response::Text(voice.suggest(
                    "The game is saved. To go on",
                    Suggestion::uno("table").args(name),
                )));
            }
            Exit::Goto(file) => file,
        };
        session = Session::open(file, prompt.context.user.clone())?;
        prompt.context.make_current(&session);
    }
}

/// The parser for what is typed in this game.
fn parser(session: &Session) -> Parser<'_> {
    Parser::new(session.record(), Medium::Typed)
}

impl Prompt<'_> {
    fn open_or_start(&mut self) -> Result<Session> {
        let has_seat = !self.name.is_empty();
        match self.context.open() {
            Ok(session) if has_seat || !session.record().is_over() => return Ok(session),
            Ok(mut session) => {
                let voice = &self.context.output.voice;
                self.say(&render::next_step(&session.scene(None), voice))?;
                if self.offers_more(&session) && self.plays_again(&mut session, None)? {
                    return Ok(session);
                }
            }
            Err(problem) if has_seat || problem.code != Code::NoGame => return Err(problem.into()),
            Err(_) => {}
        }
        self.say("Let's start a new game.\n")?;
        let file = self.context.file()?;
        let mut plan = Plan::default();
        let offer_bots = self.console.is_terminal();
        new::ask_for_players(self.context, &mut self.console, &mut plan, offer_bots)?;
        let (session, backup) = new::create(self.context, file, &plan, false)?;
        self.say(if backup.is_some() { new::KEPT } else { "" })
            .map(|()| session)
    }

    fn say(&mut self, text: &str) -> Result<()> {
        self.context.output.flush_warnings();
        Ok(self.context.output.print(text)?)
    }

    fn refuse(&mut self, problem: &Problem) -> Result<()> {
        self.say(&render::retry(problem, &self.context.output.voice))
    }

    fn show(&mut self, session: &Session, viewer: Option<Seat>, story: &[LogItem]) -> Result<()> {
        self.say(&render::view(
            &self.context.clock.timed(session.scene(viewer)),
            &self.context.output.voice,
            story,
        ))
    }

    /// The next line that is not empty, or `None` at the end of input.
    fn read_line(&mut self, label: &str) -> Result<Option<String>> {
        self.context.send_unsent();
        self.context.output.flush_warnings();
        if let Some(line) = self.typed_ahead.take() {
            return Ok(Some(line));
        }
        loop {
            match self.console.ask(label)? {
                None => return Ok(None),
                Some(Ok(line)) if line.trim().is_empty() => {}
                Some(Ok(line)) => return Ok(Some(line)),
                Some(Err(problem)) => self.refuse(&problem)?,
            }
        }
    }

    /// Readies Tab for a seat, and returns its prompt.
    fn offer_moves(&mut self, session: &Session, seat: Seat) -> String {
        let scene = session.scene(Some(seat));
        let moves = complete::moves(&scene);
        let verbs: Vec<_> = complete::verbs(session)
            .into_iter()
            .filter(|verb| !moves.contains(verb))
            .collect();
        self.console.offer([moves, verbs].concat());
        format!("{}> ", scene.name(seat))
    }

    /// Admits whoever is at the keyboard to a seat, asking for its password if need be.
    /// `None` at the end of input.
    fn admit(&mut self, session: &Session, seat: Seat) -> Result<Option<problem::Result<Actor>>> {
        let record = session.record();
        let admitted = session.actor(seat);
        if admitted.is_ok() || !record.password(seat).is_set() || session.logged_in().is_some() {
            return Ok(Some(admitted));
        }
        let typed = self
            .console
            .ask_secret(&format!("Password for {}: ", record.roster().name(seat)))?;
        Ok(typed.map(|password| Actor::with_password(record, seat, &password?)))
    }

    /// Runs one line for `actor`, while the screen belongs to `viewer`. A refusal is shown, and
    /// the game goes on.
    fn obey(
        &mut self,
        session: &mut Session,
        actor: &Actor,
        viewer: Option<Seat>,
        line: &str,
    ) -> Result<Step> {
        match self
            .try_to_obey(session, actor, viewer, line)
            .map_err(anyhow::Error::downcast::<Problem>)
        {
            Ok(step) => Ok(step),
            Err(Ok(problem)) => self.refuse(&problem).map(|()| Step::Stay),
            Err(Err(error)) => Err(error),
        }
    }

    fn try_to_obey(
        &mut self,
        session: &mut Session,
        actor: &Actor,
        viewer: Option<Seat>,
        line: &str,
    ) -> Result<Step> {
        // Someone who speaks out of turn shares the screen, and is shown no hand.
        let actor = &if viewer == Some(actor.seat()) {
            actor.clone()
        } else {
            actor.clone().overheard()
        };
        let own_view = actor.viewer();
        let request = match own_view {
            Some(seat) => self.read_whole(session, seat, line)?,
            None => Some(parser(session).parse_at_table(line)?),
        };
        let Some(request) = request else {
            return Ok(Step::Stay);
        };
        match request {
            Request::Leave => Ok(Step::Exit(Exit::Left)),
            Request::Goto(game) => {
                let file = self.context.file_for(&game)?;
                seat::named(
                    &Session::open(file.clone(), self.context.user.clone())?,
                    self.name,
                )?;
                Ok(Step::Exit(Exit::Goto(file)))
            }
            Request::Query(query) => {
                session.refresh()?;
                let scene = session.scene(own_view);
                let report = session::report(session.record(), own_view, query)?;
                self.say(&report.text(&scene, &self.context.output.voice))
                    .map(|()| Step::Stay)
            }
            Request::Order(Order::Move(Action::Resign))
                if !moves::confirm_resignation(&mut self.console, session, actor)? =>
            {
                Ok(Step::Stay)
            }
            Request::Order(order) => {
                let now = self.context.now()?;
                let performed = session.perform_aloud(actor, &order, now)?;
                self.context.play_out(session);
                self.context.after_save(session);
                Ok(Step::Played(session.story_of(&performed, viewer)))
            }
        }
    }

    /// Tells what followed from a line, with the table again unless it was only talk.
    fn recount(
        &mut self,
        session: &Session,
        viewer: Option<Seat>,
        story: &[LogItem],
    ) -> Result<()> {
        if story.iter().all(LogItem::is_note) {
            return self.say(&render::story(&session.scene(viewer), story));
        }
        self.say("\n")?;
        let story = self.pause_after_round(session, viewer, story)?;
        self.show(session, viewer, story)
    }
}
