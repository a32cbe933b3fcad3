//! The computer players of a saved game.
//!
//! They keep nothing: for each move they hear the round's events again, and take their dice from the
//! record. So it does not matter who lets them play on, or when, and two machines that both do so
//! get the same moves.

use std::time::{Duration, Instant};

use super::{Race, Session};
use crate::bots::{Bot, Bots};
use crate::game::{Action, Event, Seat};
use crate::problem::Result;
use crate::record::{Level, MovesSoFar, Record, Time};

/// How long they play on between two saves. Nearly always a person is to move long before.
pub const BETWEEN_SAVES: Duration = Duration::from_millis(250);

/// How many moves back a computer player remembers, so that a long game costs no more.
const RECALL: usize = 200;

/// What was taken back is forgotten.
fn recent_events(record: &Record) -> impl Iterator<Item = Event> {
    let history = record.history();
    let revisions: Vec<_> = history.standing_revisions().take(RECALL).collect();
    revisions
        .into_iter()
        .rev()
        .filter_map(|revision| history.get(revision))
        .flat_map(|entry| entry.events)
}

/// A claim by a computer player, or else the turn of one.
fn next_move(record: &Record) -> Option<(Seat, Action)> {
    let roster = record.roster();
    let claimants = record.game().claimants();
    let bot = |(seat, _)| {
        let may_move = claimants.contains(seat) || record.public().turn() == Some(seat);
        let level = roster.computer(seat).filter(|_| may_move)?;
        Some(level.bot(record.dice_seed(seat)) as Box<dyn Bot>)
    };
    let mut bots = Bots::new(roster.iter().map(bot).collect());
    if bots.are_observing() {
        recent_events(record).for_each(|event| bots.observe(event));
    }
    let (_, last) = record.history().last(|_| true)?;
    bots.next_move(record.game(), last.seat)
}

/// Lets the computer players claim and move until a person is to move. If that takes past `until`,
/// they stop before one of their own turns. They also stop wherever `must_wait` says so.
pub fn play_on(
    record: &mut Record,
    now: Time,
    until: Instant,
    must_wait: impl Fn(&Record) -> bool,
) -> Vec<(Seat, Action)> {
    let mut moves = Vec::new();
    while (Instant::now() < until || record.computer_to_move().is_none())
        && !must_wait(record)
        && let Some((seat, action)) = next_move(record)
    {
        apply(record, seat, action, now);
        moves.push((seat, action));
    }
    moves
}

/// The moves of computer players who come before the first person, in a game that is not saved yet.
pub fn let_computers_open(record: &mut Record, now: Time) {
    play_on(record, now, Instant::now() + BETWEEN_SAVES, |_| false);
}

fn apply(record: &mut Record, seat: Seat, action: Action, now: Time) {
    record
        .apply(seat, action, now)
        .expect("the built-in players make legal moves");
}

/// What the computer players would do next. They think while the game is not locked.
pub struct ComputerMoves {
    after: MovesSoFar,
    moves: Vec<(Seat, Action)>,
}

impl ComputerMoves {
    /// With `runs_races`, they stop at the next race. One that the game stands at is over.
    pub fn think(mut record: Record, now: Time, runs_races: bool) -> Self {
        let start = record.revision();
        let must_wait = |record: &Record| {
            runs_races && record.revision() > start && Race::in_game(record).is_some()
        };
        Self {
            after: record.moves_so_far(),
            moves: play_on(&mut record, now, Instant::now() + BETWEEN_SAVES, must_wait),
        }
    }
}

impl Session {
    /// Whether the computer players have stopped before one of their turns, and can go on.
    pub fn waits_for_computers(&self) -> bool {
        self.record.computer_to_move().is_some() && self.can_go_on()
    }

    /// What the computer players are held back for.
    pub fn race(&self) -> Option<Race> {
        Race::in_game(&self.record).filter(|_| self.runs_races && self.can_go_on())
    }

    fn can_go_on(&self) -> bool {
        !self.file.is_backup() && self.copies.forks.is_empty()
    }

    /// Lets them go on for a moment, and saves their moves.
    pub fn let_computers_play(&mut self, now: Time) -> Result<()> {
        self.add_computer_moves(ComputerMoves::think(self.record.clone(), now, false), now)
    }

    /// The moves are dropped if the game has changed since they were thought of.
    pub fn add_computer_moves(&mut self, thought: ComputerMoves, now: Time) -> Result<()> {
        self.change(now, |transaction| {
            if transaction.record.moves_so_far() == thought.after
                && transaction.copies.forks.is_empty()
            {
                for (seat, action) in thought.moves {
                    apply(transaction.record, seat, action, now);
                }
            }
            Ok(())
        })
    }
}

/// What the best computer player would do at `seat`, or `None` if it is not that seat's turn.
/// It keeps quiet about a missed UNO call: noticing is the game.
pub fn hint(record: &Record, seat: Seat) -> Option<Action> {
    let view = record.game().view(Some(seat));
    if view.turn() != Some(seat) {
        return None;
    }
    let mut bot = Level::Hard.bot(record.dice_seed(seat));
    for event in recent_events(record) {
        bot.observe(event.seen_by(Some(seat)));
    }
    let claims = view.allows(Action::ClaimDrawFour) && bot.claims(Action::ClaimDrawFour, &view);
    Some(if claims {
        Action::ClaimDrawFour
    } else {
        bot.act(&view)
    })
}
