//! Taking a move back. The history keeps both the move and the take-back, for everyone to see.

use super::{Entry, EntryKind, Record, Replay, Time};
use crate::cards::Hand;
use crate::game::{Action, Cause, Event, Game, Seat};
use crate::language::text;
use crate::problem::{Code, Problem, Result};

/// A replay keeps a position for each take-back.
pub(super) const MOST_UNDOS: usize = 10_000;

/// Why a player's last move stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    NoMove,
    IsAway,
    NotAPlay,
    MovedSince(Seat),
    SeatChanged(Seat),
    TimedOut,
    WentOut(Seat),
    GotCards(Seat),
    PlayedDrawnCard(Seat),
    ShowedCards(Seat),
}

/// What a take-back would undo.
struct Stretch {
    /// The revision to return to.
    before: usize,
    /// The player's last move, and then all that followed it.
    entries: Vec<Entry>,
}

impl Record {
    pub fn can_undo(&self, seat: Seat) -> bool {
        self.undo_target(seat).is_ok()
    }

    /// Takes back the last move of `seat`, with the computer moves that followed it.
    pub fn undo(&mut self, seat: Seat, now: Time) -> Result<()> {
        let target = self
            .undo_target(seat)
            .map_err(|obstacle| self.explain(obstacle, seat))?;
        if self.history.undo_targets().count() >= MOST_UNDOS {
            return Err(
                Code::CannotUndo.because(text!("refusal-undo-limit"), text!("refusal-undo-hint"))
            );
        }
        let damaged = |flaw| {
            Code::DamagedGame.because(
                format!("This game cannot be wound back: {flaw}."),
                "It was edited. Play can still go on.",
            )
        };
        let mut replay = Replay::new(self).map_err(damaged)?;
        replay.advance_to(target).map_err(damaged)?;
        let position = replay.record.game.clone();
        // Were the rest edited, that position might not even have the same players.
        replay.finish().map_err(damaged)?;
        self.return_to(target, position, seat, now);
        Ok(())
    }

    pub(super) fn return_to(&mut self, target: usize, position: Game, seat: Seat, now: Time) {
        self.game = position;
        // The turn is granted anew, which restarts its clock.
        let turn = self.public().turn().map(|seat| Event::Turn { seat });
        self.enter(Entry {
            time: now,
            seat,
            kind: EntryKind::Undo { to: target },
            events: turn.into_iter().collect(),
        });
    }

    /// The revision before the last move of `seat`, if the game may return to it now.
    fn undo_target(&self, seat: Seat) -> Result<usize, Obstacle> {
        // Under a referee nobody may peek, so even the only person is held to the rule among people.
        let is_strict = self.is_among_people() || self.is_refereed();
        let stretch = self.stretch_to_undo(seat, is_strict)?;
        match self.leak(seat, &stretch).filter(|_| is_strict) {
            Some(obstacle) => Err(obstacle),
            None => Ok(stretch.before),
        }
    }

    /// The same for a take-back that is in a history. Release 1.1.0 did not ask for [`Self::leak`],
    /// and its games must still replay.
    pub(super) fn past_undo_target(&self, seat: Seat) -> Result<usize, Obstacle> {
        self.stretch_to_undo(seat, self.is_among_people())
            .map(|stretch| stretch.before)
    }

    fn is_among_people(&self) -> bool {
        self.roster.people().len() > 1
    }

    fn stretch_to_undo(&self, seat: Seat, is_strict: bool) -> Result<Stretch, Obstacle> {
        if self.roster.is_away(seat) {
            return Err(Obstacle::IsAway);
        }
        let stretch = self.since_last_move(seat)?;
        let (own_move, later) = stretch.entries.split_first().ok_or(Obstacle::NoMove)?;
        if is_strict && !matches!(own_move.kind, EntryKind::Move(Action::Play(_))) {
            return Err(Obstacle::NotAPlay);
        }
        let new_cards = |entry| self.new_cards(entry).filter(|_| is_strict);
        let obstacle_in = |entry| self.interruption(seat, entry).or(new_cards(entry));
        let newest_obstacle = later.iter().rev().find_map(obstacle_in);
        match newest_obstacle.or(new_cards(own_move)) {
            Some(obstacle) => Err(obstacle),
            None => Ok(stretch),
        }
    }

    /// Goes back to the last move of `seat`, but not past a deal or someone's last card.
    fn since_last_move(&self, seat: Seat) -> Result<Stretch, Obstacle> {
        let is_own_move = |entry: &Entry| match entry.kind {
            // Among people, a late call goes back with the play that it belongs to.
            EntryKind::Move(Action::CallUno) if self.is_among_people() => false,
            EntryKind::Move(_) => entry.seat == seat,
            _ => false,
        };
        let mut entries = Vec::new();
        let mut revisions = self.history.standing_revisions();
        while !entries.last().is_some_and(is_own_move) {
            let entry = revisions
                .next()
                .and_then(|revision| self.history.get(revision));
            let entry = entry.filter(|entry| !entry.deals_or_ends());
            let entry = entry.ok_or(Obstacle::NoMove)?;
            if entry.wins_round() {
                return Err(Obstacle::WentOut(entry.seat));
            }
            entries.push(entry);
        }
        entries.reverse();
        let before = revisions.next().ok_or(Obstacle::NoMove)?;
        Ok(Stretch { before, entries })
    }

    /// Why an entry cannot be taken back along with an earlier move of `seat`. A computer's move can.
    fn interruption(&self, seat: Seat, entry: &Entry) -> Option<Obstacle> {
        match entry.kind {
            EntryKind::Move(_) if entry.seat == seat => None,
            EntryKind::Move(_) if self.roster.computer(entry.seat).is_some() => None,
            EntryKind::Move(_) => Some(Obstacle::MovedSince(entry.seat)),
            EntryKind::Timeout => Some(Obstacle::TimedOut),
            _ => Some(Obstacle::SeatChanged(entry.seat)),
        }
    }

    /// Among people, nobody may learn a card and then choose again.
    fn new_cards(&self, entry: &Entry) -> Option<Obstacle> {
        let people = self.roster.people();
        let mut receivers = entry.events.iter().flat_map(|event| match *event {
            Event::Drew { seat, count, .. } if count > 0 => vec![seat],
            Event::Swapped { seat, other } => vec![seat, other],
            Event::Rotated { .. } => people.iter().collect(),
            _ => Vec::new(),
        });
        let receiver = receivers.find(|&seat| people.contains(seat));
        receiver.map(Obstacle::GotCards)
    }

    /// Whether an event showed everyone cards that were hidden, or mixed some out of sight.
    fn shows_or_mixes(&self, event: &Event) -> bool {
        match *event {
            Event::Flipped { .. }
            | Event::HandsShuffled
            | Event::Discarded { .. }
            | Event::KnockedOut { .. } => true,
            Event::Drew { cause, .. } => {
                cause == Cause::Roulette || self.start.rules.deck.has_backs()
            }
            Event::Dealt { .. }
            | Event::Turn { .. }
            | Event::JumpedIn { .. }
            | Event::Played { .. }
            | Event::Chose { .. }
            | Event::Returned { .. }
            | Event::Passed { .. }
            | Event::Skipped { .. }
            | Event::Reversed { .. }
            | Event::Owes { .. }
            | Event::Swapped { .. }
            | Event::Rotated { .. }
            | Event::Reshuffled
            | Event::Called { .. }
            | Event::Caught { .. }
            | Event::Challenged { .. }
            | Event::TimedOut { .. }
            | Event::Resigned { .. }
            | Event::RoundWon { .. }
            | Event::GameOver { .. }
            | Event::Placed { .. } => false,
        }
    }

    /// How the moves in a stretch have shown what a person holds, or may come to hold.
    fn leak(&self, seat: Seat, stretch: &Stretch) -> Option<Obstacle> {
        let mut drawn = Hand::EMPTY;
        for entry in &stretch.entries {
            // The computer may have made the move, but the hand is a person's.
            if entry.seat != seat && self.roster.people().contains(entry.seat) {
                return Some(Obstacle::MovedSince(entry.seat));
            }
            if entry.has(|event| self.shows_or_mixes(event)) {
                return Some(Obstacle::ShowedCards(entry.seat));
            }
            for event in &entry.events {
                match *event {
                    Event::Drew {
                        cards: Some(cards), ..
                    } => drawn = drawn.union(cards),
                    // The take-back would put this card on the draw pile again.
                    Event::Played { seat, card, .. } if drawn.contains(card) => {
                        return Some(Obstacle::PlayedDrawnCard(seat));
                    }
                    _ => {}
                }
            }
        }
        None
    }

    /// How many cards at the top of the draw pile the only person may have seen, by draws that were
    /// taken back.
    pub(super) fn cards_seen_on_pile(&self) -> usize {
        if self.is_among_people() {
            return 0;
        }
        let deal = self.history.last(Entry::deals_or_ends);
        let deal = deal.map_or(0, |(revision, _)| revision);
        // How many cards had been drawn at each revision since the deal.
        let mut drawn_at = vec![0];
        let mut drawn = 0;
        for (_, entry) in self.history.from(deal + 1) {
            if let EntryKind::Undo { to } = entry.kind {
                drawn = drawn_at.get(to.saturating_sub(deal)).copied().unwrap_or(0);
            }
            for event in entry.events {
                if let Event::Drew { count, .. } = event {
                    drawn += count;
                }
            }
            drawn_at.push(drawn);
        }
        drawn_at.into_iter().fold(drawn, usize::max) - drawn
    }

    fn explain(&self, obstacle: Obstacle, seat: Seat) -> Problem {
        let (reason, player) = match obstacle {
            Obstacle::NoMove => ("no-move", seat),
            Obstacle::IsAway => ("away", seat),
            Obstacle::NotAPlay => ("no-play", seat),
            Obstacle::TimedOut => ("timed-out", seat),
            Obstacle::MovedSince(other) => ("moved", other),
            Obstacle::SeatChanged(other) => ("came-or-went", other),
            Obstacle::WentOut(other) => ("went-out", other),
            Obstacle::ShowedCards(other) => ("showed", other),
            Obstacle::GotCards(other) => ("got-cards", other),
            Obstacle::PlayedDrawnCard(other) => ("played-drawn", other),
        };
        let message = text!("refusal-undo", reason, player = self.roster.name(player));
        Code::CannotUndo.because(message, text!("refusal-undo-hint"))
    }
}
