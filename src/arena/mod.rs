//! Matches between computer players and other programs. It touches no file.

mod games;
mod losses;
pub mod program;
mod results;
mod seats;
mod summary;

use anyhow::Result;

use self::games::Arena;
pub use self::games::Terms;
use self::results::Results;
use self::seats::Entrant;
pub use self::seats::parse as entrants;
pub use self::summary::{SimulateAnswer, Summary};
use crate::bots::{Level, Schedule, Simulation};
use crate::record::Time;

pub fn run(terms: &Terms<'_>, schedule: &Schedule<'_>, now: Time) -> Result<Results> {
    if let Some(levels) = terms.entrants.iter().map(Entrant::level).collect()
        && !terms.keeps_losses
    {
        return among_levels(levels, terms, schedule);
    }
    let mut total = Results::new(terms.entrants.len());
    for arena in schedule.run(|| Arena::new(terms, now), Arena::play)? {
        total.add(arena.close());
    }
    Ok(total)
}

/// The built-in players need no record of the game, and are far faster without one.
fn among_levels(levels: Vec<Level>, terms: &Terms<'_>, schedule: &Schedule<'_>) -> Result<Results> {
    let mut simulation = Simulation::new(terms.rules)
        .seed(terms.seed)
        .threads(schedule.threads);
    for level in levels {
        simulation = simulation.seat(move |seed| level.bot(seed));
    }
    Ok(simulation
        .run_reporting(schedule.games, schedule.progress)?
        .into())
}
