//! From a request to the one transaction, with the questions that come between.

use std::time::Instant;

use super::flow::{Access, Exit, Table};
use super::plays;
use super::state::{Question, Stage};
use crate::cards::{Card, Color};
use crate::cli::context::Context;
use crate::game::{Action, Play, Seat};
use crate::problem::{Code, Problem, Result};
use crate::record::LogItem;
use crate::referee;
use crate::render::{self, Report, Voice};
use crate::session::{self, Actor, Change, Session};
use crate::words::{self, Order, Query, Request};

const KEYS: &str = include_str!("keys.txt");

impl Table {
    /// Admits whoever is at the keyboard to a seat. `None` if its password is being asked for.
    pub fn admit(&mut self, seat: Seat, then: Option<Order>) -> Result<Option<Actor>> {
        if self.is_vouched() {
            if self.own != Some(seat) {
                return Err(referee::one_seat_only());
            }
            return Actor::vouched(self.session.record(), seat).map(Some);
        }
        let has_password = self.session.record().password(seat).is_set();
        match self.session.actor(seat) {
            Err(_) if has_password && self.session.logged_in().is_none_or(|own| own == seat) => {
                self.ask(Some(Question::Password(seat, then)));
                Ok(None)
            }
            admitted => admitted.map(Some),
        }
    }

    pub fn seat(&mut self, actor: Actor) {
        self.seated = Some(actor);
        self.settle();
    }

    /// Plays a card of the hand, after asking whether others of its number go with it.
    pub fn pick(&mut self, context: &mut Context, card: Card, now: Instant) -> Result<()> {
        // The colour counts only for a wild, whose colour is asked for.
        let play = Play::new(card, Color::Red);
        if plays::longer(&self.scene().view, play).is_empty() {
            return self.play(context, play, now);
        }
        self.ask(Some(Question::Several(play)));
        Ok(())
    }

    /// Makes a play, after asking for its colour or its opponent if there is a choice.
    pub fn play(&mut self, context: &mut Context, play: Play, now: Instant) -> Result<()> {
        if plays::ways(&self.scene().view, play).len() > 1 && !self.is_paused() {
            self.ask(Some(Question::Play(play)));
            return Ok(());
        }
        self.request(context, self.viewer(), Action::Play(play).into(), now)
    }

    fn is_paused(&self) -> bool {
        matches!(self.state.stage, Stage::RoundOver(_))
    }

    pub fn request(
        &mut self,
        context: &mut Context,
        speaker: Option<Seat>,
        request: Request,
        now: Instant,
    ) -> Result<()> {
        let is_seated = speaker.is_some() && speaker == self.viewer();
        let order = match request {
            Request::Leave | Request::Goto(_)
                if speaker.is_some() && !is_seated && self.own.is_none() =>
            {
                return Err(Code::InvalidAction.because(
                    "One player cannot close everyone's table.",
                    "Say \"away\" or \"resign\" after your name. \"quit\" alone closes it.",
                ));
            }
            Request::Leave => {
                self.exit = Some(Exit::Left);
                return Ok(());
            }
            Request::Goto(game) => return self.go_to(context, &game, now),
            Request::Query(query) => return self.answer(context, is_seated, query),
            Request::Order(Order::Again) if self.shown.is_over() => {
                return self.deal_again(context, now);
            }
            // The next round is dealt already, but nobody has seen it.
            Request::Order(Order::Move(_)) if self.is_paused() => {
                self.advance(now);
                return Err(Code::Stale.because(
                    "That round was over, so no move was made.",
                    "Here is the next.",
                ));
            }
            Request::Order(Order::Join(..)) if self.is_vouched() => {
                return Err(referee::one_seat_only());
            }
            Request::Order(order) => order,
        };
        // A latecomer has no seat to speak from, and is let in by whoever is to play.
        let speaker = match order {
            Order::Join(..) => speaker.or(self.shown.public().turn()),
            _ => speaker,
        };
        let seat = speaker.ok_or_else(who_speaks)?;
        let is_confirmed =
            matches!(self.state.question, Some(Question::Resign(asked)) if asked == seat);
        if order == Order::Move(Action::Resign) && !is_confirmed && !self.shown.is_over() {
            self.ask(Some(Question::Resign(seat)));
            return Ok(());
        }
        let actor = match self.seated.clone() {
            Some(actor) if is_seated => Some(actor),
            _ => self.admit(seat, Some(order.clone()))?.map(Actor::overheard),
        };
        match actor {
            Some(actor) => self.perform(context, &actor, &order, now),
            None => Ok(()),
        }
    }

    /// Carries out an order, unless the game is no longer as the screen shows it.
    pub fn perform(
        &mut self,
        context: &mut Context,
        actor: &Actor,
        order: &Order,
        now: Instant,
    ) -> Result<()> {
        let is_talk = matches!(order, Order::Say(..));
        if !is_talk {
            self.check_fresh(now)?;
        }
        self.session.at = (!is_talk).then(|| self.shown.revision());
        let viewer = self.viewer();
        let time = context.now()?;
        let performed = self.session.perform_aloud(actor, order, time)?;
        let story = self.session.story_of(&performed, viewer);
        if matches!(order, Order::Join(..)) {
            self.share_keyboard();
        }
        let turn = self.session.record().public().turn();
        if !is_talk {
            if matches!(
                order,
                Order::Move(Action::Play(_) | Action::Draw | Action::Pass)
            ) {
                self.last_mover = Some(actor.seat());
            }
            if turn != viewer && !story.iter().any(LogItem::shows_cards) {
                self.hide_hand();
            }
        }
        if !(is_talk && self.is_paused()) {
            self.catch_up(now);
        }
        context.after_save(&mut self.session);
        Ok(())
    }

    /// Someone who kept a seat only as the game's one person now takes turns with the latecomer.
    fn share_keyboard(&mut self) {
        if matches!(&self.access, Access::Local { name } if name.is_empty()) {
            self.own = self.session.own_seat();
        }
    }

    /// The keys and the words that work at this screen.
    fn help(&self, voice: &Voice) -> String {
        let roster = self.shown.roster();
        let lexicon = self.shown.lexicon();
        let verbs = match self.access {
            Access::Local { .. } => words::help(roster, lexicon),
            Access::Vouched => words::help_for_guest(roster, lexicon),
        };
        let verbs = Report::Help(verbs).text(&self.scene(), voice);
        let typing = match self.own {
            Some(_) => "Or type.",
            None => "Or type. Out of turn: \"Ann: catch\".",
        };
        format!("{KEYS}\n{typing}\n\n{verbs}")
    }

    fn check_fresh(&mut self, now: Instant) -> Result<()> {
        self.session.refresh()?;
        if !self.is_behind() {
            return Ok(());
        }
        self.catch_up(now);
        Err(Code::Stale.because("The game moved on, so nothing was done.", "Look again."))
    }

    pub fn deal_again(&mut self, context: &mut Context, now: Instant) -> Result<()> {
        self.check_fresh(now)?;
        self.session.at = None;
        let time = context.now()?;
        match (&self.access, self.own) {
            (Access::Vouched, Some(seat)) => {
                let actor = Actor::vouched(self.session.record(), seat)?;
                self.session
                    .perform(Change::Order(&actor, &Order::Again), time)?;
            }
            _ => {
                let asker = self.session.logged_in();
                self.session.perform(
                    Change::Rematch {
                        asker,
                        force: false,
                    },
                    time,
                )?;
            }
        }
        self.last_mover = None;
        self.catch_up(now);
        context.after_save(&mut self.session);
        Ok(())
    }

    fn go_to(&mut self, context: &mut Context, game: &str, now: Instant) -> Result<()> {
        let Access::Local { name } = &self.access else {
            return Err(referee::one_seat_only());
        };
        let session = Session::open(context.file_for(game)?, context.user.clone())?;
        *self = Self::open(session, name, now)?;
        context.make_current(&self.session);
        Ok(())
    }

    /// Someone who speaks out of turn shares the screen, and is told only what is public.
    fn answer(&mut self, context: &Context, is_seated: bool, query: Query) -> Result<()> {
        let viewer = self.viewer().filter(|_| is_seated);
        let report = session::report(&self.shown, viewer, query)?;
        let scene = self.shown.scene(self.session.file().name(), viewer);
        if matches!(report, Report::Help(_)) {
            let help = self.help(&context.output.voice);
            self.state.open_page("Help", help, false);
            return Ok(());
        }
        let text = report.text(&scene, &context.output.voice);
        let state = &mut self.state;
        match report {
            Report::Log(_) => state.open_page("Log", text, true),
            Report::Rules => state.open_page("Rules", text, false),
            Report::Actions => state.open_page("Your moves", text, false),
            Report::Hint(..) | Report::Player(_) => {
                state.inform(render::plain(&text).trim_end().replace('\n', " "));
            }
            _ => state.open_page("The table", text, true),
        }
        Ok(())
    }
}

fn who_speaks() -> Problem {
    Code::Usage.because(
        "Whose words are those?",
        "Start with your name and a colon.",
    )
}
