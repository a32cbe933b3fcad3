//! The games that are one user's, in whatever folders they live.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use super::Session;
use super::login::own_seat;
use crate::game::Seat;
use crate::problem::{Code, Problem, Result};
use crate::record::Time;
use crate::store::{DataDir, GameFile, Glance, Listings, Place, User};

/// A game in which this user is logged in, or is the only person.
pub struct OwnGame {
    pub file: GameFile,
    seat: Seat,
    /// As the file has it. A copy beside it may be further on.
    turn: Option<Seat>,
    may_have_copy: bool,
}

impl OwnGame {
    pub fn may_be_unfinished(&self) -> bool {
        self.turn.is_some() || self.may_have_copy
    }

    pub fn open(&self, user: &User) -> Result<Session> {
        if self.may_have_copy {
            Session::open(self.file.clone(), user.clone())
        } else {
            Session::open_alone(self.file.clone(), user.clone())
        }
    }

    /// Opens the game only if the glance at its file cannot tell.
    pub fn waits(&self, user: &User) -> bool {
        if self.may_have_copy {
            self.open(user).is_ok_and(|session| session.is_own_turn())
        } else {
            self.turn == Some(self.seat)
        }
    }
}

/// A glance at each game in the data directory, and at each that this user is known to have elsewhere.
pub struct Survey {
    user: User,
    /// By real path.
    spots: BTreeMap<PathBuf, Spot>,
}

struct Spot {
    file: GameFile,
    found: Result<Glance>,
    /// The games that this user remembers here.
    places: Vec<Place>,
}

impl Spot {
    fn at(file: GameFile) -> Self {
        Self {
            found: file.glance(),
            file,
            places: Vec::new(),
        }
    }
}

impl Survey {
    /// `chosen` is the current game, which may be from before places were remembered.
    pub fn take(user: &User, data_dir: &DataDir, chosen: Option<GameFile>) -> Result<Self> {
        let mut spots = BTreeMap::new();
        let chosen = chosen.filter(|file| !file.is_backup());
        let names = data_dir.names()?;
        let here = names.iter().filter_map(|name| data_dir.file(name).ok());
        for file in here.chain(chosen) {
            spots
                .entry(file.path().to_owned())
                .or_insert_with(|| Spot::at(file));
        }
        for place in user.places() {
            let file = place.file();
            let spot = spots
                .entry(file.path().to_owned())
                .or_insert_with(|| Spot::at(file));
            spot.places.push(place);
        }
        Ok(Self {
            user: user.clone(),
            spots,
        })
    }

    fn readable(&self) -> impl Iterator<Item = (&GameFile, &Glance)> {
        let spots = self.spots.values();
        spots.filter_map(|spot| Some((&spot.file, spot.found.as_ref().ok()?)))
    }

    /// Finished ones too, by name.
    pub fn own_games(&self) -> Vec<OwnGame> {
        let mut readable: Vec<_> = self.readable().collect();
        // A copy's name starts with its original's, so the original comes first.
        readable.sort_by_key(|(file, _)| file.name());
        let mut originals = HashSet::new();
        let mut listings = Listings::default();
        let mut games = Vec::new();
        for (file, glance) in readable {
            if let Some(seat) = self.own_seat(glance)
                && originals.insert((file.folder(), glance.series_id()))
            {
                games.push(OwnGame {
                    file: file.clone(),
                    seat,
                    turn: glance.turn(),
                    may_have_copy: listings.may_have_copy(file),
                });
            }
        }
        games
    }

    /// The remembered games that cannot be read now, with the reason.
    pub fn out_of_reach(&self) -> impl Iterator<Item = (&GameFile, &Problem)> {
        let remembered = self.spots.values().filter(|spot| !spot.places.is_empty());
        remembered.filter_map(|spot| Some((&spot.file, spot.found.as_ref().err()?)))
    }

    /// Brings what the user remembers up to date, and clears it for games that have been gone a while.
    pub fn tidy(&self, now: Time) {
        let mut gone = Vec::new();
        for spot in self.spots.values() {
            for place in &spot.places {
                let has_left = match &spot.found {
                    Ok(glance) if glance.series_id() == place.id => {
                        self.user.find_again(place);
                        false
                    }
                    Ok(_) => true,
                    Err(problem) => problem.code == Code::NoGame && place.is_vacated(),
                };
                if has_left && self.user.miss(place, now) {
                    gone.push(place);
                }
            }
            self.note_newcomer(spot);
        }
        self.forget(&gone);
    }

    /// Remembers a game that someone else dealt, or one with a login from before places were kept.
    fn note_newcomer(&self, spot: &Spot) {
        if let Ok(glance) = &spot.found
            && spot
                .places
                .iter()
                .all(|place| place.id != glance.series_id())
            && self.own_seat(glance).is_some()
        {
            let place = Place::new(&spot.file, glance.series_id());
            self.user.keep_place(&place);
        }
    }

    fn own_seat(&self, glance: &Glance) -> Option<Seat> {
        let login = self.user.login_to(glance.series_id());
        own_seat(login.as_ref(), glance.people())
    }

    /// Clears at once what is remembered of a game that this user has deleted.
    pub fn forget_deleted(&self, file: &GameFile) {
        if let Some(spot) = self.spots.get(file.path()) {
            self.forget(&spot.places.iter().collect::<Vec<_>>());
        }
    }

    /// A login stays for as long as its series may be anywhere else.
    fn forget(&self, gone: &[&Place]) {
        if gone.is_empty() {
            return;
        }
        for place in gone {
            self.user.forget_place(place);
        }
        let left = self.user.places();
        let remembered = left.iter().map(|place| place.series.as_str());
        let seen = self.readable().map(|(_, glance)| glance.series_id());
        let alive: HashSet<_> = remembered.chain(seen).collect();
        for place in gone {
            if !alive.contains(place.series.as_str()) {
                self.user.forget_series(&place.series);
            }
        }
    }
}
