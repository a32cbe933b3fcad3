//! The clock of a turn that is played by mail. It runs only once the player has been told.

use serde::{Deserialize, Serialize};

use super::{EntryKind, MailState, Reason, Recipient, Record, Time, Trouble};
use crate::game::Seat;

/// A letter that is accepted this soon after the turn began changes no deadline. Under a short
/// limit, a hundredth of the limit takes its place.
const PROMPT_MAIL: Time = 60 * 1000;
/// After so many rounds of the table with nothing but timeouts, nobody is playing.
const IDLE_ROUNDS: usize = 2;

/// The present turn of a game with a turn limit.
#[derive(Clone, Copy)]
pub struct TimedTurn {
    pub seat: Seat,
    /// The revision that granted it, and that entry's date.
    pub(super) grant: usize,
    pub(super) granted: Time,
    pub(super) limit: Time,
}

/// What mail has done to one turn's clock. It is saved only if there is something to say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TurnClock {
    grant: usize,
    /// When the clock started, if that was after the grant.
    began: Option<Time>,
    /// Whether it starts again with the player's next letter.
    awaits_letter: bool,
    was_asked: bool,
    was_reminded: bool,
}

/// Why the clock stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Unsent(Seat),
    Bounced(Seat),
    /// Every turn has run out for a while, so the game waits until someone writes.
    Resting,
}

impl TurnClock {
    pub(super) fn is_of(&self, turn: TimedTurn) -> bool {
        self.grant == turn.grant
    }
}

impl MailState {
    fn clock_of(&self, turn: TimedTurn) -> TurnClock {
        let fresh = TurnClock {
            grant: turn.grant,
            ..TurnClock::default()
        };
        self.clock
            .filter(|clock| clock.is_of(turn))
            .unwrap_or(fresh)
    }

    fn change_clock(&mut self, turn: TimedTurn, change: impl FnOnce(&mut TurnClock)) {
        let mut clock = self.clock_of(turn);
        change(&mut clock);
        self.clock =
            Some(clock).filter(|clock| TurnClock { grant: 0, ..*clock } != TurnClock::default());
    }

    /// The player whose turn it is, if they get mail.
    fn reader(&self, turn: TimedTurn) -> Option<&Recipient> {
        self.recipient(turn.seat)
            .filter(|recipient| !recipient.stopped)
    }

    fn hold(&self, turn: TimedTurn) -> Option<Hold> {
        let reader = self.reader(turn)?;
        if matches!(reader.trouble, Some(Trouble::Bounced(_))) {
            return Some(Hold::Bounced(turn.seat));
        }
        let is_untold = reader.mailed.entries <= turn.grant || self.clock_of(turn).awaits_letter;
        is_untold.then_some(Hold::Unsent(turn.seat))
    }

    /// For a letter to the player, which tells of this turn and has just been accepted.
    pub(super) fn start_clock(&mut self, turn: TimedTurn, now: Time) {
        let is_late = now.saturating_sub(turn.granted) > PROMPT_MAIL.min(turn.limit / 100);
        match self.hold(turn) {
            Some(Hold::Unsent(_)) => self.change_clock(turn, |clock| {
                clock.awaits_letter = false;
                clock.began = is_late.then_some(now);
            }),
            // This letter may bounce as well.
            Some(Hold::Bounced(_)) => self.restart_clock(turn, now),
            Some(Hold::Resting) | None => {}
        }
    }

    /// Gives the player a whole turn again, from their next letter on.
    pub fn restart_clock(&mut self, turn: TimedTurn, now: Time) {
        let gets_mail = self.reader(turn).is_some();
        self.change_clock(turn, |clock| {
            clock.began = Some(now);
            clock.awaits_letter = gets_mail;
            clock.was_reminded = false;
        });
    }

    /// The same, for the answer to a question. It works once a turn, so nobody can stall for ever.
    pub fn give_time_to_answer(&mut self, turn: TimedTurn, now: Time) {
        if !self.clock_of(turn).was_asked {
            self.restart_clock(turn, now);
            self.change_clock(turn, |clock| clock.was_asked = true);
        }
    }

    pub fn remind_of_deadline(&mut self, turn: TimedTurn) {
        self.notify(turn.seat, Reason::Reminder);
        self.change_clock(turn, |clock| clock.was_reminded = true);
    }
}

impl Record {
    pub fn clock_hold(&self) -> Option<Hold> {
        let mail = self
            .mail
            .as_ref()
            .filter(|mail| !mail.recipients().is_empty())?;
        let turn = self.timed_turn()?;
        let present = self.present().filter(|&seat| self.public().cards(seat) > 0);
        let idle = IDLE_ROUNDS * present.count().max(1);
        if self.timeouts_in_a_row(idle) == idle {
            return Some(Hold::Resting);
        }
        mail.hold(turn)
    }

    /// How many turns have run out since a person last moved or wrote, up to `most`.
    fn timeouts_in_a_row(&self, most: usize) -> usize {
        let woken = self.mail.as_ref().and_then(|mail| mail.woken).unwrap_or(0);
        let newest_first = self.history.from(woken).rev().map(|(_, entry)| entry);
        newest_first
            .filter(|entry| self.roster.computer(entry.seat).is_none())
            .take_while(|entry| entry.kind == EntryKind::Timeout)
            .take(most)
            .count()
    }

    /// Someone has written, so the timeouts so far no longer count towards a rest.
    pub fn wake(&mut self, now: Time) {
        let resting_turn = self
            .timed_turn()
            .filter(|_| self.clock_hold() == Some(Hold::Resting));
        if self.timeouts_in_a_row(1) > 0
            && let Some(mail) = &mut self.mail
        {
            mail.woken = Some(self.history.len());
            resting_turn
                .into_iter()
                .for_each(|turn| mail.restart_clock(turn, now));
        }
    }

    /// When the present turn's clock started, if mail has made that later than its grant.
    pub(super) fn late_start(&self) -> Option<Time> {
        self.mail.as_ref()?.clock_of(self.timed_turn()?).began
    }

    /// The turn whose player should now be reminded: it is in its last quarter.
    pub fn turn_to_remind_of(&self, now: Time) -> Option<TimedTurn> {
        let (mail, turn) = (self.mail.as_ref()?, self.timed_turn()?);
        let left = self.deadline_at(now)?.saturating_sub(now);
        let is_due = (0..=turn.limit / 4).contains(&left) && !mail.clock_of(turn).was_reminded;
        mail.reader(turn).and(is_due.then_some(turn))
    }
}
