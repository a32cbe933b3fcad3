//! How the table follows the game: moves shown in turn, pauses, and the hand-over.

use super::{Stage, Table};
use crate::game::{Action, Event, Finish, Seat};
use crate::problem::Result;
use crate::record::{Entry, LogItem, Record, RoundEnd, Since};
use crate::session::Identity;
use crate::words::Order;

/// How many moves the story beside the piles reaches back.
const RECOUNTED: usize = 24;

/// The game as it is saved.
pub struct News {
    pub record: Record,
    pub identity: Identity,
    pub is_forked: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pacing {
    /// Each move is shown by itself, and the end of a round waits to be read.
    MoveByMove,
    /// The view goes straight to the newest state.
    AllAtOnce,
}

impl Table {
    /// The newest state that the table has heard of.
    pub fn newest(&self) -> &Record {
        self.coming.back().unwrap_or(&self.shown)
    }

    pub(super) fn take_news(
        &mut self,
        News {
            record,
            identity,
            is_forked,
        }: News,
    ) {
        self.identity = identity;
        self.is_forked = is_forked;
        let is_same_game = record.id() == self.newest().id();
        let has_moved = !is_same_game || record.history() != self.newest().history();
        let has_lost_seat = self
            .seated
            .as_ref()
            .is_some_and(|actor| actor.check(&record).is_err());
        if has_lost_seat {
            self.unseat();
        }
        if !has_moved {
            *self.coming.back_mut().unwrap_or(&mut self.shown) = record;
            if has_lost_seat && self.coming.is_empty() && !self.is_paused() {
                self.settle();
            }
            return self.read_log();
        }
        if !is_same_game {
            self.last_mover = None;
            self.coming.clear();
            self.hide_hand();
        }
        self.hide_hand_if_done(&record);
        let is_paced = is_same_game && self.pacing == Pacing::MoveByMove;
        if is_paced {
            let mut between: Vec<_> = record
                .states_since(self.newest().revision())
                .into_iter()
                .collect();
            between.pop();
            self.coming.extend(between);
        }
        self.coming.push_back(record);
        if !is_paced {
            self.advance();
        } else if !self.is_paused() {
            self.enter(Stage::Watching);
        }
    }

    /// One's own move is shown without a wait.
    pub(super) fn take_result(&mut self, seat: Seat, order: &Order, news: News) -> Result<()> {
        let is_talk = matches!(order, Order::Say(..));
        self.is_done_with_hand |= !is_talk;
        if matches!(
            order,
            Order::Move(Action::Play(_) | Action::Draw | Action::Pass)
        ) {
            self.last_mover = Some(seat);
        }
        if matches!(order, Order::Join(..)) {
            // Someone who kept a seat only as the game's one person now takes turns with the latecomer.
            self.own = self.own_seat_in(&news.record)?;
        }
        self.take_news(news);
        if !is_talk {
            self.advance();
        }
        Ok(())
    }

    /// Nobody needs to be asked to hide a hand in which nothing is new.
    fn hide_hand_if_done(&mut self, record: &Record) {
        let story = record.story(self.viewer(), Since::Seen(&self.newest().seen_log()));
        self.is_done_with_hand &= !story.iter().any(LogItem::shows_cards);
        if self.is_done_with_hand && record.computer_to_move().is_none() {
            self.is_done_with_hand = false;
            if record.public().turn() != self.viewer() {
                self.hide_hand();
            }
        }
    }

    /// Whether the scores of a round are in view. The next is dealt already, but nobody has seen it.
    pub(super) fn is_paused(&self) -> bool {
        matches!(self.stage, Stage::RoundOver(_))
    }

    /// Shows the next move, and pauses if it ended a round.
    pub(super) fn advance(&mut self) {
        let Some(next) = self.coming.pop_front() else {
            return self.settle();
        };
        self.shown = next;
        self.read_log();
        match self.round_end() {
            Some(end) if self.pacing == Pacing::MoveByMove && !self.shown.is_over() => {
                // Everyone gathers round for the scores.
                self.hide_hand();
                self.enter(Stage::RoundOver(end));
            }
            _ if self.coming.is_empty() => self.settle(),
            _ => self.enter(Stage::Watching),
        }
    }

    /// Enters the stage that the game calls for, with nothing left to show.
    pub(super) fn settle(&mut self) {
        if self.shown.is_over() {
            self.hide_hand();
        }
        self.seat_at_once();
        self.read_log();
        let stage = match (self.shown.public().turn(), self.viewer(), self.own) {
            (None, ..) => Stage::GameOver(self.round_end()),
            _ if self.visitor.is_spectator() => Stage::Playing,
            (Some(_), None, Some(own)) => Stage::HandOver(own),
            (Some(_), Some(_), Some(_)) => Stage::Playing,
            (Some(_), _, None) if self.shown.computer_to_move().is_some() => Stage::Playing,
            (Some(turn), None, None) => Stage::HandOver(turn),
            (Some(turn), Some(viewer), None) if viewer == turn => Stage::Playing,
            (Some(_), Some(_), None) => Stage::TurnOver,
        };
        self.enter(stage);
    }

    fn round_end(&self) -> Option<Box<RoundEnd>> {
        let revision = self.winning_move()?;
        let mut items = self.log.iter().filter(|item| item.revision == revision);
        items.find_map(|item| item.round_end.clone())
    }

    /// If the newest move ended a round that somebody won, the move that won it. In a game for
    /// places that is an earlier one.
    fn winning_move(&self) -> Option<usize> {
        let history = self.shown.history();
        let newest = self.shown.revision();
        let entry = history.get(newest).filter(ends_round)?;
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

    pub(super) fn read_log(&mut self) {
        let recent = self.shown.revision().saturating_sub(RECOUNTED);
        // The score sheet reads the places from the log.
        let first = self.winning_move().map_or(recent, |won| won.min(recent));
        self.log = self.shown.story_from(self.viewer(), first);
    }
}

fn ends_round(entry: &Entry) -> bool {
    entry.has(|event| matches!(event, Event::Dealt { .. } | Event::GameOver { .. }))
}
