//! A game that is hosted live: who is connected, by what right, and who waits for a seat. It knows
//! no network and no screen. The game itself is a refereed file like any other.

mod hosting;
mod passcodes;
mod presence;
#[cfg(test)]
pub mod tests;
mod venue;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use self::passcodes::{Passcode, Passcodes, Ticket};
pub use self::presence::{Dismissal, Presence};
pub use self::venue::Venue;
use crate::game::Seats;
use crate::record::{Name, Record};
use crate::store::{GameFile, User};

/// How often a party looks for changes to its game and its codes.
pub const GLANCE: Duration = Duration::from_millis(30);
/// How many connections one code may have. One more takes the place of the oldest, which may be
/// dead without our knowing.
const MOST_PER_SEAT: usize = 8;
const MOST_PER_SHARED_CODE: usize = 24;

pub struct Party {
    pub venue: Venue,
    user: User,
    state: Mutex<PartyState>,
    /// Counts the changes that a screen may have to show.
    news: AtomicU64,
}

struct PartyState {
    /// `None` until the deal.
    game: Option<HostedGame>,
    codes: Passcodes,
    /// Oldest first.
    visits: Vec<Visit>,
    last_id: u64,
    /// The names that are at the table, or will be without having asked.
    taken: Vec<Name>,
    is_closed: bool,
}

#[derive(Clone)]
struct HostedGame {
    file: GameFile,
    series: String,
}

/// One guest's connection.
struct Visit {
    id: u64,
    code: Passcode,
    /// The name under which they ask for a seat.
    wish: Option<Name>,
    is_at_table: bool,
    nudge: Box<dyn Fn(Nudge) + Send>,
}

/// What a connection is told. It must not wait for anything to take that in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    News,
    Dismissed,
}

/// Someone who has given a name, and waits for a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    id: u64,
    pub name: Name,
}

impl Party {
    pub fn new(user: User, venue: Venue) -> Arc<Self> {
        Arc::new(Self {
            venue,
            user,
            state: Mutex::new(PartyState {
                game: None,
                codes: Passcodes::random(),
                visits: Vec::new(),
                last_id: 0,
                taken: Vec::new(),
                is_closed: false,
            }),
            news: AtomicU64::new(0),
        })
    }

    /// A guest's thread that panics must not take the party with it.
    fn state(&self) -> MutexGuard<'_, PartyState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes a change, sends away those whose codes it ends, and tells the others.
    fn change<T>(&self, change: impl FnOnce(&mut PartyState) -> T) -> T {
        let mut state = self.state();
        if let Some(codes) = self.saved_codes(&state) {
            state.codes = codes;
        }
        let result = change(&mut state);
        let (codes, is_closed) = (state.codes.clone(), state.is_closed);
        state.dismiss(|visit| is_closed || codes.ticket(&visit.code).is_none());
        self.news.fetch_add(1, Ordering::Release);
        for visit in &state.visits {
            (visit.nudge)(Nudge::News);
        }
        result
    }

    /// Another command may have changed them.
    fn saved_codes(&self, state: &PartyState) -> Option<Passcodes> {
        Passcodes::load(&self.user, &state.game.as_ref()?.series)
    }

    /// Lets in whoever gives a code as their user name.
    pub fn admit(
        self: &Arc<Self>,
        user_name: &str,
        nudge: impl Fn(Nudge) + Send + 'static,
    ) -> Option<Presence> {
        let code = Passcode::typed(user_name);
        // A stranger's guess must not wake every screen.
        let ticket = {
            let state = self.state();
            self.saved_codes(&state)
                .unwrap_or_else(|| state.codes.clone())
                .ticket(&code)?
        };
        let most = match ticket {
            Ticket::Seat(_) => MOST_PER_SEAT,
            Ticket::Invitation | Ticket::Watch => MOST_PER_SHARED_CODE,
        };
        let id = self.change(|state| {
            let same_code = state.visits.iter().filter(|visit| visit.code == code);
            let oldest = same_code.rev().nth(most - 1).map(|visit| visit.id);
            state.dismiss(|visit| Some(visit.id) == oldest);
            state.last_id += 1;
            state.visits.push(Visit {
                id: state.last_id,
                code,
                wish: None,
                is_at_table: false,
                nudge: Box::new(nudge),
            });
            state.last_id
        });
        Some(Presence::of_guest(self, id))
    }

    /// A number that changes whenever the game, the codes or the guests do.
    pub fn news(&self) -> u64 {
        self.news.load(Ordering::Acquire)
    }

    pub fn codes(&self) -> Passcodes {
        self.state().codes.clone()
    }

    pub fn file(&self) -> Option<GameFile> {
        Some(self.state().game.as_ref()?.file.clone())
    }

    pub fn arrivals(&self) -> Vec<Arrival> {
        let state = self.state();
        let arrival = |visit: &Visit| {
            Some(Arrival {
                id: visit.id,
                name: visit.wish.clone()?,
            })
        };
        state.visits.iter().filter_map(arrival).collect()
    }

    /// The people who play neither at a guest's table, nor at the host's, nor by mail.
    pub fn offline(&self, record: &Record) -> Seats {
        let state = self.state();
        let is_offline = |&seat: &_| {
            let name = record.roster().name(seat);
            let code = state.codes.of(name);
            let is_theirs = |visit: &Visit| visit.is_at_table && Some(&visit.code) == code;
            !state.visits.iter().any(is_theirs)
                && !state.codes.is_hosts(name)
                && record
                    .recipient(seat)
                    .is_none_or(|recipient| recipient.stopped)
        };
        record.roster().people().iter().filter(is_offline).collect()
    }

    /// Sends everyone away.
    pub fn close(&self) {
        self.change(|state| state.is_closed = true);
    }
}

impl PartyState {
    fn dismiss(&mut self, is_to_go: impl Fn(&Visit) -> bool) {
        for visit in self.visits.extract_if(.., |visit| is_to_go(visit)) {
            (visit.nudge)(Nudge::Dismissed);
        }
    }

    fn visit(&mut self, id: u64) -> Option<&mut Visit> {
        self.visits.iter_mut().find(|visit| visit.id == id)
    }

    /// Gives someone who waited the code of the seat that now has their name.
    fn seat(&mut self, arrival: &Arrival) {
        if let Some(code) = self.codes.of(&arrival.name).cloned()
            && let Some(visit) = self.visit(arrival.id)
        {
            (visit.code, visit.wish) = (code, None);
        }
    }
}
