//! What the screen waits for by itself: the end of a race, and the turn of a player who waits for others.

use std::time::{Duration, Instant};

use crate::language::say;
use crate::session::Race;
use crate::table::driver::Driver;
use crate::table::model::Stage;
use crate::text::inert;

/// How long a person has to call UNO before a computer's claim counts.
pub const TIME_TO_CALL: Duration = Duration::from_secs(1);
/// How long a person has to jump in. It is longer, since the matching card has to be noticed first.
pub const TIME_TO_JUMP_IN: Duration = Duration::from_secs(2);

/// The revision at which a race is run, and when it ends.
#[derive(Default)]
pub struct RaceClock(Option<(usize, Instant)>);

impl RaceClock {
    /// A race starts once its position is in view.
    pub fn run(&mut self, driver: &mut Driver, now: Instant) {
        let is_in_view = !matches!(driver.view().stage, Stage::Watching | Stage::RoundOver(_));
        let Some(race) = driver.race().filter(|_| is_in_view) else {
            return self.0 = None;
        };
        let revision = driver.table().shown().revision();
        let length = match race {
            Race::Call => TIME_TO_CALL,
            Race::JumpIn => TIME_TO_JUMP_IN,
        };
        self.0.take_if(|(started_at, _)| *started_at != revision);
        if now >= self.0.get_or_insert((revision, now + length)).1 {
            driver.end_race();
        }
    }
}

/// How a seat that is played apart from other people is told of its turn.
#[derive(Default)]
pub struct Summons {
    has_waited: bool,
    /// The window's title, once there has been anything to wait for.
    pub title: Option<String>,
}

impl Summons {
    /// Says whether to ring the bell.
    pub fn follow(&mut self, driver: &Driver) -> bool {
        let table = driver.table();
        let Some(own) = table.own() else { return false };
        let is_others_turn = table
            .newest()
            .person_to_move()
            .is_some_and(|seat| seat != own);
        let is_own_turn =
            table.shown().person_to_move() == Some(own) && !table.view().is_watching();
        let has_come = self.has_waited && is_own_turn;
        self.has_waited = !is_own_turn && (self.has_waited || is_others_turn);
        if self.has_waited || self.title.is_some() {
            let game = inert(table.scene(None).game);
            self.title = Some(say!(
                table.language,
                "screen-title",
                game,
                turn = is_own_turn
            ));
        }
        has_come
    }
}
