//! The turn's clock, in a history that was dated by machines whose clocks may disagree.
//!
//! A history is never dated anew, and replaying it asks only that a timeout be dated more than the
//! limit after the entry that granted the turn. All else here is judged when someone looks.

use std::time::Duration;

use super::mail_clock::TimedTurn;
use super::{Entry, EntryKind, Hold, Record, Time};
use crate::game::{Seat, Span};

/// How far ahead a date may be before a clock is taken to be wrong.
const TOLERANCE: Time = 5 * 60 * 1000;
/// How many entries are searched for a sign of a slow clock, so that a long game costs no more.
const LOOKBACK: usize = 100;

/// Why a turn cannot be timed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotOverdue {
    GameOver,
    NoLimit,
    ComputerToMove,
    Held(Hold),
    /// Whose turn it is, and how long they have.
    Left(Seat, Duration),
}

pub(super) fn is_future(time: Time, now: Time) -> bool {
    time > now.saturating_add(TOLERANCE)
}

impl Record {
    fn turn_limit(&self) -> Option<Time> {
        let limit = self.start.rules.turn_limit?;
        Some(Time::try_from(limit.duration().as_millis()).unwrap_or(Time::MAX))
    }

    pub fn timed_turn(&self) -> Option<TimedTurn> {
        let (limit, seat) = (self.turn_limit()?, self.public().turn()?);
        let (grant, entry) = self.history.grants().next()?;
        Some(TimedTurn {
            seat,
            grant,
            granted: entry.time,
            limit,
        })
    }

    /// When the present turn runs out of time, by the clock that granted it. `None` while the clock stands.
    pub fn deadline(&self) -> Option<Time> {
        let turn = self.timed_turn().filter(|_| self.clock_hold().is_none())?;
        Some(
            self.late_start()
                .unwrap_or(turn.granted)
                .max(turn.granted)
                .saturating_add(turn.limit),
        )
    }

    /// The same, for a machine whose clock says `now`.
    pub fn deadline_at(&self, now: Time) -> Option<Time> {
        let turn = self.timed_turn().filter(|_| self.clock_hold().is_none())?;
        let late_start = self.late_start().filter(|&time| !is_future(time, now));
        Some(
            self.turn_began(turn.limit, now)
                .max(late_start)?
                .saturating_add(turn.limit),
        )
    }

    fn turn_began(&self, limit: Time, now: Time) -> Option<Time> {
        let mut from_the_future = Vec::new();
        let mut began = None;
        for (revision, grant) in self.history.grants() {
            if !is_future(grant.time, now) {
                began = Some(self.latest_date_until(revision, now));
                break;
            }
            from_the_future.push(grant);
        }
        let mut previous: Option<Entry> = None;
        for grant in from_the_future.into_iter().rev() {
            // A timeout is dated by the clock that granted the turn, so it tells how long that
            // took. Any other turn is taken to have lasted as long as it might.
            let lasted = match &previous {
                Some(previous) if grant.kind == EntryKind::Timeout => {
                    grant.time.saturating_sub(previous.time)
                }
                _ => limit,
            };
            let guess = match began {
                Some(began) => Some(began.saturating_add(lasted)),
                // The deal itself is from the future, and only talk can tell the true time.
                None => self.note_times(now).min(),
            };
            began = Some(guess.map_or(grant.time, |guess| guess.min(grant.time)));
            previous = Some(grant);
        }
        began
    }

    /// An entry was made no earlier than anything before it, whatever a slow clock wrote on it.
    fn latest_date_until(&self, revision: usize, now: Time) -> Time {
        let entries = self.history.until(revision).rev().take(LOOKBACK);
        let notes = self.notes.iter().filter(|note| note.after < revision);
        entries
            .map(|(_, entry)| entry.time)
            .chain(notes.map(|note| note.time))
            .filter(|&time| !is_future(time, now))
            .fold(Time::MIN, Time::max)
    }

    /// The dates of the notes, without those from the future.
    pub(super) fn note_times(&self, now: Time) -> impl Iterator<Item = Time> {
        let times = self.notes.iter().map(|note| note.time);
        times.filter(move |&time| !is_future(time, now))
    }

    /// The player whose turn is older than the limit.
    pub fn overdue(&self, now: Time) -> Result<Seat, NotOverdue> {
        if self.computer_to_move().is_some() {
            return Err(NotOverdue::ComputerToMove);
        }
        if let Some(hold) = self.clock_hold() {
            return Err(NotOverdue::Held(hold));
        }
        self.past(self.deadline_at(now), now)
    }

    fn past(&self, deadline: Option<Time>, now: Time) -> Result<Seat, NotOverdue> {
        let seat = self.public().turn().ok_or(NotOverdue::GameOver)?;
        let deadline = deadline.ok_or(NotOverdue::NoLimit)?;
        if now > deadline {
            return Ok(seat);
        }
        let left = Duration::from_millis(deadline.abs_diff(now));
        Err(NotOverdue::Left(seat, left))
    }

    /// Ends an overdue turn, and says whose it was.
    pub fn time_out(&mut self, now: Time) -> Result<Seat, NotOverdue> {
        self.overdue(now)?;
        // After a grant from the future, only a date by that same clock replays.
        let lead = match (self.deadline(), self.deadline_at(now)) {
            (Some(written), Some(judged)) => written.saturating_sub(judged).max(0),
            _ => 0,
        };
        self.enter_timeout(now.saturating_add(lead))
    }

    /// Enters a timeout with this date, if the date of the turn's grant allows it.
    pub(super) fn enter_timeout(&mut self, time: Time) -> Result<Seat, NotOverdue> {
        let earliest = self
            .timed_turn()
            .map(|turn| turn.granted.saturating_add(turn.limit));
        let seat = self.past(earliest, time)?;
        let mut events = Vec::new();
        self.game
            .time_out(|event| events.push(event))
            .map_err(|_| NotOverdue::GameOver)?;
        self.enter(Entry {
            time,
            seat,
            kind: EntryKind::Timeout,
            events,
        });
        Ok(seat)
    }

    /// The warning that a move of the last time round the table is dated in the future.
    pub fn clock_warning(&self, now: Time) -> Option<String> {
        let first = self.history.len().saturating_sub(self.roster.len());
        let mut recent = self.history.from(first);
        let (revision, entry) = recent.rfind(|(_, entry)| is_future(entry.time, now))?;
        let what = match entry.kind {
            EntryKind::Deal => "The deal".to_owned(),
            _ => format!("Move {revision} ({})", self.describe(&entry)),
        };
        let lead = Span::about(Duration::from_millis(entry.time.abs_diff(now))).in_words();
        Some(format!(
            "{what} is dated {lead} in the future. Check the clock here, and on the machine that it came from."
        ))
    }
}
