//! The connections that have not logged in yet, and the addresses that have given wrong codes.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::Notify;

pub const MOST_WAITING: usize = 32;
/// From one address, within [`MEMORY`].
pub const MOST_WRONG_CODES: usize = 10;
const MEMORY: Duration = Duration::from_secs(60);
const MOST_REMEMBERED: usize = 1000;

#[derive(Default)]
pub struct Door(Mutex<Doorstep>);

#[derive(Default)]
struct Doorstep {
    /// Oldest first, each with what ends it.
    waiting: Vec<(IpAddr, Arc<Notify>)>,
    wrong_codes: VecDeque<(IpAddr, Instant)>,
}

impl Door {
    fn doorstep(&self) -> MutexGuard<'_, Doorstep> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A newcomer always gets a place. If there is none, the address with the most connections
    /// loses its oldest, so those that keep silent cannot shut anyone out.
    pub fn knock(&self, from: IpAddr, end: &Arc<Notify>) {
        let waiting = &mut self.doorstep().waiting;
        if waiting.len() >= MOST_WAITING {
            let share = |place: usize| {
                waiting
                    .iter()
                    .filter(|(ip, _)| *ip == waiting[place].0)
                    .count()
            };
            if let Some(place) = (0..waiting.len()).rev().max_by_key(|&place| share(place)) {
                waiting.remove(place).1.notify_one();
            }
        }
        waiting.push((from, Arc::clone(end)));
    }

    /// Gives up a place, and says whether the connection still had one.
    pub fn leave(&self, end: &Arc<Notify>) -> bool {
        let waiting = &mut self.doorstep().waiting;
        let place = waiting
            .iter()
            .position(|(_, other)| Arc::ptr_eq(other, end));
        place.map(|place| waiting.remove(place)).is_some()
    }

    pub fn close(&self) {
        for (_, end) in self.doorstep().waiting.drain(..) {
            end.notify_one();
        }
    }

    pub fn note_wrong_code(&self, from: IpAddr, now: Instant) {
        let wrong_codes = &mut self.doorstep().wrong_codes;
        wrong_codes.push_front((from, now));
        wrong_codes.truncate(MOST_REMEMBERED);
    }

    /// Such an address is slowed, not barred, since players may share it with whoever guesses.
    pub fn is_guessing(&self, from: IpAddr, now: Instant) -> bool {
        let wrong_codes = &self.doorstep().wrong_codes;
        let is_recent = |(ip, time): &&(IpAddr, Instant)| *ip == from && now - *time < MEMORY;
        wrong_codes.iter().filter(is_recent).count() >= MOST_WRONG_CODES
    }
}
