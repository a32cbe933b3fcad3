//! Why a turn's clock stands still.

use crate::hint::Suggestion;
use crate::problem::{Code, Problem};
use crate::record::{Hold, Roster};

/// For the host, with what to do about it.
pub fn hold(roster: &Roster, hold: Hold) -> Problem {
    let (seat, problem) = match hold {
        Hold::Resting => {
            return Code::NotOverdue.because(
                "The game rests, since every turn ran out for two rounds of the table.",
                "It goes on when anyone moves, talks or answers a letter.",
            );
        }
        Hold::Unsent(seat) => {
            let message = format!(
                "The clock waits until {}'s letter has gone out.",
                roster.name(seat)
            );
            (
                seat,
                Code::NotOverdue
                    .saying(message)
                    .suggest("To send it now", Suggestion::uno("referee send")),
            )
        }
        Hold::Bounced(seat) => {
            let message = format!(
                "A letter to {} bounced, and the game waits for them until that is mended.",
                roster.name(seat)
            );
            (seat, Code::NotOverdue.saying(message))
        }
    };
    let name = roster.name(seat).slug();
    problem
        .suggest(
            "To give the right address",
            Suggestion::uno("referee open").args([format!("{name}=ADDRESS")]),
        )
        .suggest(
            "To let the computer keep the seat",
            Suggestion::uno("referee remove").args([name]),
        )
}
