//! How the screen follows the game: moves shown one at a time, pauses, and whose hand is in view.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;

use super::draw::{self, Hotspots};
use super::menu;
use super::review::Reviewing;
use super::state::{Question, Stage, State};
use crate::cli::commands::seat;
use crate::game::{Event, Finish, Seat};
use crate::problem::Result;
use crate::record::{Entry, LogItem, MailedUpTo, Record, RoundEnd, Scene, Since};
use crate::session::{Actor, Session};

/// How often the file is read for the moves of others.
pub const POLL: Duration = Duration::from_millis(200);
/// How long each move stays on the screen before the next.
pub const BEAT: Duration = Duration::from_millis(550);
/// Nobody reacts faster. An Enter or a click so soon after the screen changed by itself was meant
/// for the screen before.
pub const REACTION: Duration = Duration::from_millis(250);
/// Nobody passes a keyboard or reads a hand faster, and a held key starts to repeat sooner.
pub const LOOK: Duration = Duration::from_millis(700);
/// A held key repeats faster than this.
pub const REPEAT: Duration = Duration::from_millis(120);
/// How many moves the story beside the piles reaches back.
const RECOUNTED: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Left,
    NewGame,
}

/// By what right someone is at the keyboard.
pub enum Access {
    /// They are a user of this machine. `name` is the one seat to keep, in any game.
    Local { name: Vec<String> },
    /// An SSH key vouches for one seat. The logins and the other games here are not theirs.
    Vouched,
}

pub struct Table {
    pub session: Session,
    pub access: Access,
    /// The one seat to keep, or `None` where everyone shares the keyboard.
    pub own: Option<Seat>,
    /// Whose hand is on the screen.
    pub seated: Option<Actor>,
    /// Who made the last move at this keyboard. A late call at the hand-over is theirs.
    pub last_mover: Option<Seat>,
    /// The game as it is on the screen, and the states of it that are still to be shown.
    pub shown: Record,
    coming: VecDeque<Record>,
    pub log: Vec<LogItem>,
    pub state: State,
    /// The last line, which the Up key brings back.
    pub last_line: String,
    next_beat: Instant,
    next_poll: Instant,
    /// Until when an Enter or a click is not taken as a choice.
    pub wary_until: Instant,
    pub reviewing: Option<Reviewing>,
    pub exit: Option<Exit>,
}

impl Table {
    pub fn open(session: Session, name: &[String], now: Instant) -> Result<Self> {
        let own = seat::named(&session, name)?.or(session.own_seat());
        let name = name.to_vec();
        Self::start(session, Access::Local { name }, own, now)
    }

    pub fn open_vouched(session: Session, seat: Seat, now: Instant) -> Result<Self> {
        Self::start(session, Access::Vouched, Some(seat), now)
    }

    fn start(session: Session, access: Access, own: Option<Seat>, now: Instant) -> Result<Self> {
        let mut table = Self {
            access,
            own,
            seated: None,
            last_mover: None,
            shown: session.record().clone(),
            coming: VecDeque::new(),
            log: Vec::new(),
            state: State::default(),
            last_line: String::new(),
            next_beat: now,
            next_poll: now + POLL,
            wary_until: now,
            reviewing: None,
            exit: None,
            session,
        };
        if let Some(seat) = own {
            table.seated = table.admit(seat, None)?;
        }
        let question = table.state.question.take();
        table.settle();
        table.state.question = question;
        Ok(table)
    }

    pub fn is_vouched(&self) -> bool {
        matches!(self.access, Access::Vouched)
    }

    pub fn viewer(&self) -> Option<Seat> {
        self.seated.as_ref().map(Actor::seat)
    }

    pub fn scene(&self) -> Scene<'_> {
        self.shown.scene(self.session.file().name(), self.viewer())
    }

    pub fn draw(&self, buffer: &mut Buffer) -> Hotspots {
        draw::table(buffer, &self.scene(), &self.log, &self.state)
    }

    /// How long nothing will happen by itself.
    pub fn patience(&self, now: Instant) -> Duration {
        match self.state.stage {
            Stage::Watching => self.next_beat.saturating_duration_since(now),
            _ => POLL,
        }
    }

    pub fn tick(&mut self, now: Instant) {
        match self.state.stage {
            Stage::Watching if now >= self.next_beat => {
                self.advance(now);
                self.wary_until = now + REACTION;
            }
            Stage::Watching | Stage::RoundOver(_) => {}
            // News would drop the question, and the rest of the password would be typed in the open.
            _ if self.state.asks_password() => {}
            _ if now >= self.next_poll => {
                self.next_poll = now + POLL;
                // A file that cannot be read may be arriving. If it is not, the next move says so.
                if self.session.refresh().is_ok() && self.session.record() != &self.shown {
                    if self.is_behind() {
                        self.wary_until = now + REACTION;
                    }
                    self.catch_up(now);
                }
            }
            _ => {}
        }
    }

    /// Whether the game has moves that the screen lacks.
    pub fn is_behind(&self) -> bool {
        let record = self.session.record();
        record.id() != self.shown.id() || record.history() != self.shown.history()
    }

    /// Starts to show whatever the session holds and the screen does not.
    pub fn catch_up(&mut self, now: Instant) {
        let mut warnings = self.session.take_warnings();
        warnings.retain(|warning| warning.is_for_guests || !self.is_vouched());
        let warnings: Vec<_> = warnings
            .into_iter()
            .map(|warning| warning.message)
            .collect();
        if !warnings.is_empty() {
            self.state.inform(warnings.join(" "));
        }
        let record = self.session.record();
        if !self.is_behind() {
            // Talk leaves the cursor and any question as they are, but a new password may not.
            self.shown = record.clone();
            if self.has_lost_seat() {
                self.settle();
            }
            return self.read_log();
        }
        self.coming.clear();
        if record.id() == self.shown.id() {
            self.coming
                .extend(record.states_since(self.shown.revision()));
            self.coming.pop_back();
        }
        self.coming.push_back(record.clone());
        self.advance(now);
    }

    /// Shows the next move, and pauses if it ended a round.
    pub fn advance(&mut self, now: Instant) {
        let Some(next) = self.coming.pop_front() else {
            return self.settle();
        };
        self.shown = next;
        self.next_beat = now + BEAT;
        self.read_log();
        match self.round_end() {
            Some(end) if !self.shown.is_over() => {
                // Everyone gathers round for the scores.
                self.hide_hand();
                self.enter(Stage::RoundOver(end));
            }
            _ if self.coming.is_empty() => self.settle(),
            _ => self.enter(Stage::Watching),
        }
    }

    /// Goes on to the next screen that waits for the user.
    pub fn skip(&mut self, now: Instant) {
        while matches!(self.state.stage, Stage::Watching) {
            self.advance(now);
        }
    }

    fn round_end(&self) -> Option<Box<RoundEnd>> {
        let revision = self.winning_move()?;
        let items = self.log.iter().filter(|item| item.revision == revision);
        items.filter_map(|item| item.round_end.clone()).next()
    }

    /// If the newest move ended a round that somebody won, the move that won it. In a game for
    /// places that is an earlier one.
    fn winning_move(&self) -> Option<usize> {
        let history = self.shown.history();
        let newest = self.shown.revision();
        let entry = history.get(newest)?;
        if !ends_round(&entry) {
            return None;
        }
        if entry.wins_round() {
            return Some(newest);
        }
        if self.shown.public().rules().finish != Finish::Places {
            return None;
        }
        let earlier = history.from(0).rev().skip(1);
        let mut this_round = earlier.take_while(|(_, entry)| !ends_round(entry));
        let (revision, _) = this_round.find(|(_, entry)| entry.wins_round())?;
        Some(revision)
    }

    fn has_lost_seat(&self) -> bool {
        let record = self.session.record();
        self.seated
            .as_ref()
            .is_some_and(|actor| actor.check(record).is_err())
    }

    /// Enters the stage that the game calls for, with nothing left to show.
    pub fn settle(&mut self) {
        if self.has_lost_seat() {
            self.unseat();
        }
        let stage = match (self.shown.public().turn(), self.viewer()) {
            (None, _) => {
                self.hide_hand();
                self.read_log();
                Stage::GameOver(self.round_end())
            }
            (Some(_), None) if self.shown.computer_to_move().is_some() => Stage::Playing,
            (Some(turn), None) => Stage::HandOver(self.own.unwrap_or(turn)),
            (Some(turn), Some(viewer)) if viewer != turn && self.own.is_none() => Stage::TurnOver,
            (Some(_), Some(_)) => Stage::Playing,
        };
        self.read_log();
        self.enter(stage);
    }

    /// At a shared keyboard, takes the hand off the screen.
    pub fn hide_hand(&mut self) {
        if self.own.is_none() && self.seated.is_some() {
            self.unseat();
        }
    }

    /// Whatever was typed or answered may name a card, and goes with the hand.
    fn unseat(&mut self) {
        self.seated = None;
        self.state = State::default();
        self.last_line.clear();
        self.read_log();
    }

    fn enter(&mut self, stage: Stage) {
        self.state.stage = stage;
        self.ask(None);
    }

    pub fn ask(&mut self, question: Option<Question>) {
        // Half a password must not turn into plain text.
        if self.state.asks_password() {
            self.state.line.take();
        }
        self.state.question = question;
        self.state.cursor = menu::first(&self.scene(), &self.state);
    }

    fn read_log(&mut self) {
        let recent = self.shown.revision().saturating_sub(RECOUNTED);
        // The score sheet reads the places from the log.
        let first = self.winning_move().map_or(recent, |won| won.min(recent));
        let since = Since::After(MailedUpTo {
            entries: first,
            ..MailedUpTo::default()
        });
        self.log = self.shown.story(self.viewer(), since);
        self.log.retain(|item| item.revision >= first);
    }
}

fn ends_round(entry: &Entry) -> bool {
    entry.has(|event| matches!(event, Event::Dealt { .. } | Event::GameOver { .. }))
}
