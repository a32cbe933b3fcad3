//! The computer players of a saved game. They keep nothing between commands: each time, they
//! hear the round's events again.

use crate::bots::{Bot, Bots};
use crate::game::{Action, Event, Seat};
use crate::record::{Level, Record, Time};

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

/// Lets the computer players claim and move, until a person is to move.
pub fn play_on(record: &mut Record, now: Time) {
    let mut mover = record
        .history()
        .last(|_| true)
        .map_or(Seat::FIRST, |(_, entry)| entry.seat);
    let roster = record.roster();
    if roster
        .iter()
        .all(|(seat, _)| roster.computer(seat).is_none())
    {
        return;
    }
    let bot = |(seat, _)| {
        roster
            .computer(seat)
            .map(|level| level.bot(record.dice_seed(seat)) as Box<dyn Bot>)
    };
    let mut bots = Bots::new(roster.iter().map(bot).collect());
    for event in recent_events(record) {
        bots.observe(event);
    }
    while let Some((seat, action)) = bots.next_move(record.game(), mover) {
        let events = record
            .apply(seat, action, now)
            .expect("the built-in players make legal moves");
        for event in events {
            bots.observe(event);
        }
        mover = seat;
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
