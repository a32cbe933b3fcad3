use super::computers;
use crate::game::{Action, Refusal, Seat};
use crate::language::text;
use crate::problem::{Code, Result};
use crate::record::{Record, Since};
use crate::render::{self, Report};
use crate::words::{Audience, Query};

/// Answers a question for a viewer who has been admitted to the seat, or for the public.
pub fn report(record: &Record, viewer: Option<Seat>, query: Query) -> Result<Report> {
    Ok(match (query, viewer) {
        (Query::Status, _) => Report::View(record.story(viewer, Since::LastMove)),
        (Query::Player(seat), Some(own)) if seat == own => {
            return report(record, viewer, Query::Status);
        }
        (Query::Player(seat), _) => Report::Player(seat),
        (Query::Hand, Some(_)) => Report::Hand,
        (Query::Top, _) => Report::Top,
        (Query::Log, _) => Report::Log(record.story(viewer, Since::Start)),
        (Query::Rules, _) => Report::Rules,
        (Query::Help, _) => Report::Help(Audience::Anyone),
        (Query::Actions, Some(_)) => Report::Actions,
        (Query::Hint, Some(seat)) => Report::Hint(seat, hint(record, seat)?),
        (Query::Hand | Query::Actions | Query::Hint, None) => {
            return Err(Code::InvalidAccount.because(
                text!("refusal-shows-hand"),
                text!("refusal-shows-hand-hint"),
            ));
        }
    })
}

fn hint(record: &Record, seat: Seat) -> Result<Action> {
    computers::hint(record, seat).ok_or_else(|| {
        let refusal = record
            .game()
            .check(seat, Action::Draw)
            .err()
            .unwrap_or(Refusal::NotYourTurn);
        render::refusal(&record.scene("", Some(seat)), seat, Action::Draw, refusal)
    })
}
