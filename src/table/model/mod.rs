//! The table itself: whose hand is in view, what is asked, and what an input comes to. It changes
//! no game. It returns an [`Effect`], and hears the result as news.

mod aloud;
mod choices;
mod lines;
mod news;
mod orders;
mod seating;

use std::collections::VecDeque;

pub use self::choices::{Choice, Shortcut};
pub use self::news::{News, Pacing};
use super::Visitor;
use crate::game::{Play, Seat, Seats};
use crate::language::Language;
use crate::problem::Result;
use crate::record::{LogItem, MovesSoFar, Record, RoundEnd, Scene};
use crate::render::Report;
use crate::session::{Actor, Identity};
use crate::words::{Order, Request, Unfinished};

pub struct Table {
    game: String,
    visitor: Visitor,
    identity: Identity,
    pacing: Pacing,
    /// What may be typed beside English.
    pub language: Language,
    /// The one seat to keep, or `None` where everyone shares the keyboard.
    own: Option<Seat>,
    /// Whether a seat without a password gets its hand as soon as it has the turn.
    skips_hand_over: bool,
    /// Whose hand is in view.
    seated: Option<Actor>,
    /// Whether the viewer has moved, and has had no card to look at since.
    is_done_with_hand: bool,
    /// Who made the last move at this keyboard. A late call at the hand-over is theirs.
    last_mover: Option<Seat>,
    /// The game as it is in view, and the states of it that are still to be shown.
    shown: Record,
    coming: VecDeque<Record>,
    is_forked: bool,
    log: Vec<LogItem>,
    stage: Stage,
    question: Option<Question>,
    /// How often the choices have been replaced.
    offers: usize,
}

/// What the table is waiting for.
#[derive(Clone, Debug)]
pub enum Stage {
    /// A move, by the viewer or by someone elsewhere.
    Playing,
    /// Moves that are saved already are being shown one at a time.
    Watching,
    /// The turn has gone on, and the viewer is still reading their hand.
    TurnOver,
    /// This player is to take the keyboard. Only the public table is shown.
    HandOver(Seat),
    RoundOver(Box<RoundEnd>),
    /// There is no round's end if the game ended by resignation.
    GameOver(Option<Box<RoundEnd>>),
}

#[derive(Clone, Debug)]
pub enum Question {
    /// A wild's colour, or the opponent to swap hands with.
    Play(Unfinished),
    /// Whether more cards of the same number join these.
    Several(Play),
    Resign(Seat),
    /// Whose moves to review.
    Review,
    Password(Seat, Purpose),
}

/// What someone is admitted to a seat for.
#[derive(Clone, Debug)]
pub enum Purpose {
    Sit,
    Review,
    /// An order from someone whose hand is not in view.
    Give(Order),
}

pub enum Input {
    Line(String),
    Choose(Choice),
    Shortcut(Shortcut),
    Goto(String),
    /// The move in view has been there long enough.
    NextMove,
    News(Box<News>),
    /// This seat's order is saved.
    Done(Seat, Order, Box<News>),
}

pub enum Effect {
    /// Save the order. With `seen`, refuse it if the game has other moves than these.
    Perform {
        actor: Actor,
        order: Order,
        seen: Option<MovesSoFar>,
    },
    Rematch {
        asker: Option<Seat>,
    },
    Goto(String),
    Hint(Seat),
    Review(Actor),
    /// Show a report, which was made for this viewer.
    Report(Report, Option<Seat>),
    Exit(Exit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Left,
    NewGame,
    Host(Hosting),
}

/// What the user wants to host for guests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hosting {
    ThisGame,
    NewGame,
}

/// An error is a refusal to show, and play goes on.
type Reaction = Result<Option<Effect>>;

/// All that a front end may show. It holds no card that the viewer may not see.
#[derive(Clone, Copy)]
pub struct TableView<'a> {
    pub scene: Scene<'a>,
    /// The latest moves and talk.
    pub log: &'a [LogItem],
    pub stage: &'a Stage,
    pub question: Option<&'a Question>,
    pub language: Language,
    pub is_spectator: bool,
    /// The people of a hosted game who are not connected.
    pub offline: Seats,
}

impl Table {
    pub fn new(game: &str, visitor: Visitor, pacing: Pacing, news: News) -> Result<Self> {
        let mut table = Self {
            game: game.to_owned(),
            visitor,
            identity: news.identity,
            pacing,
            language: Language::english(),
            own: None,
            skips_hand_over: false,
            seated: None,
            is_done_with_hand: false,
            last_mover: None,
            shown: news.record,
            coming: VecDeque::new(),
            is_forked: news.is_forked,
            log: Vec::new(),
            stage: Stage::Playing,
            question: None,
            offers: 0,
        };
        table.own = table.own_seat_in(&table.shown)?;
        table.settle();
        if let Some(own) = table.own {
            table.admit(own, Purpose::Sit)?;
        }
        Ok(table)
    }

    pub fn update(&mut self, input: Input) -> Reaction {
        match input {
            Input::Line(line) => return self.read(&line),
            Input::Choose(choice) => return self.choose(choice),
            Input::Shortcut(shortcut) => return self.take_shortcut(shortcut),
            Input::Goto(game) => return self.request(None, Request::Goto(game)),
            Input::NextMove => self.advance(),
            Input::News(news) => self.take_news(*news),
            Input::Done(seat, order, news) => self.take_result(seat, &order, *news)?,
        }
        Ok(None)
    }

    pub fn view(&self) -> TableView<'_> {
        TableView {
            scene: self.scene(self.viewer()),
            log: &self.log,
            stage: &self.stage,
            question: self.question.as_ref(),
            language: self.language,
            is_spectator: self.visitor.is_spectator(),
            offline: Seats::NONE,
        }
    }

    pub fn scene(&self, viewer: Option<Seat>) -> Scene<'_> {
        let mut scene = self.shown.scene(&self.game, viewer);
        scene.is_forked = self.is_forked;
        scene.is_spoken = self.pacing == Pacing::AllAtOnce;
        scene
    }

    pub fn shown(&self) -> &Record {
        &self.shown
    }

    pub fn visitor(&self) -> &Visitor {
        &self.visitor
    }

    pub fn own(&self) -> Option<Seat> {
        self.own
    }

    pub fn viewer(&self) -> Option<Seat> {
        self.seated.as_ref().map(Actor::seat)
    }

    /// A number that changes whenever the choices are replaced. Talk leaves it as it is.
    pub fn offers(&self) -> usize {
        self.offers
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.ask(None);
    }

    fn ask(&mut self, question: Option<Question>) {
        self.question = question;
        self.offers += 1;
    }

    fn asking(&mut self, question: Question) -> Reaction {
        self.ask(Some(question));
        Ok(None)
    }
}

impl TableView<'_> {
    pub fn asks_password(&self) -> bool {
        matches!(self.question, Some(Question::Password(..)))
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.stage, Stage::Watching)
    }

    /// Whether the cards of the hand are what there is to choose from.
    pub fn offers_hand(&self) -> bool {
        matches!(self.stage, Stage::Playing) && self.question.is_none()
    }
}
