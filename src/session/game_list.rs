//! The games in a data directory, and those that a user has in other folders.

use std::collections::{BTreeMap, HashSet};

use super::{Identity, Session};
use crate::game::Seat;
use crate::problem::{Code, Problem, Result};
use crate::record::{Record, Time};
use crate::store::{DataDir, GameFile, Listings, Originals, Place, User};

pub struct GameList {
    user: User,
    /// By name.
    games: Vec<ListedGame>,
}

pub struct ListedGame {
    pub file: GameFile,
    /// As the file has it. A copy beside it may be further on.
    loaded: Result<Record>,
    /// The games that this user remembers at this path.
    places: Vec<Place>,
    is_copy: bool,
    may_have_copy: bool,
    /// This user's, if they are logged in or are the game's only person.
    own_seat: Option<Seat>,
}

impl ListedGame {
    pub fn may_be_unfinished(&self) -> bool {
        self.may_have_copy || self.loaded.as_ref().is_ok_and(|record| !record.is_over())
    }

    pub fn open(&self, user: &User) -> Result<Session> {
        let open = if self.may_have_copy {
            Session::open
        } else {
            Session::open_alone
        };
        open(self.file.clone(), user.clone())
    }

    /// Whether it is this user's turn.
    pub fn waits(&self, user: &User) -> bool {
        if self.may_have_copy {
            return self.open(user).is_ok_and(|session| session.is_own_turn());
        }
        let turn = self.loaded.as_ref().ok().and_then(Record::person_to_move);
        turn.is_some() && turn == self.own_seat
    }
}

impl GameList {
    /// `chosen` is the current game, which may be from before places were remembered.
    pub fn read(user: &User, data_dir: &DataDir, chosen: Option<GameFile>) -> Result<Self> {
        let at_hand = data_dir
            .files()?
            .into_iter()
            .chain(chosen.filter(|file| !file.is_backup()));
        let remembered = user
            .places()
            .into_iter()
            .map(|place| (place.file(), Some(place)));
        let mut by_path = BTreeMap::new();
        for (file, place) in at_hand.map(|file| (file, None)).chain(remembered) {
            let (_, places) = by_path
                .entry(file.path().to_owned())
                .or_insert((file, Vec::new()));
            places.extend(place);
        }
        let mut files: Vec<_> = by_path.into_values().collect();
        files.sort_by(|(one, _), (other, _)| one.name().cmp(other.name()));

        let mut originals = Originals::default();
        let mut listings = Listings::default();
        let list = |(file, places): (GameFile, _)| {
            let loaded = file.load();
            ListedGame {
                is_copy: !originals.admit(&file, &loaded),
                may_have_copy: listings.may_have_copy(&file),
                own_seat: loaded
                    .as_ref()
                    .ok()
                    .and_then(|record| Identity(user.login(record)).own_seat(record)),
                file,
                loaded,
                places,
            }
        };
        Ok(Self {
            user: user.clone(),
            games: files.into_iter().map(list).collect(),
        })
    }

    /// Without the copies that sync clients and downloads leave.
    pub fn games(&self) -> impl Iterator<Item = &ListedGame> {
        self.games.iter().filter(|game| !game.is_copy)
    }

    /// The games in which this user has a seat, finished or not.
    pub fn own_games(&self) -> impl Iterator<Item = &ListedGame> {
        self.games().filter(|game| game.own_seat.is_some())
    }

    /// The remembered games that are there, and cannot be read now.
    pub fn unreadable(&self) -> impl Iterator<Item = (&GameFile, &Problem)> {
        let remembered = self.games.iter().filter(|game| !game.places.is_empty());
        remembered
            .filter_map(|game| Some((&game.file, game.loaded.as_ref().err()?)))
            .filter(|(_, problem)| problem.code != Code::NoGame)
    }

    /// Brings what the user remembers up to date, and clears it for games that have been gone a while.
    pub fn tidy(&self, now: Time) {
        let mut gone = Vec::new();
        for game in &self.games {
            for place in &game.places {
                let has_left = match &game.loaded {
                    Ok(record) if record.series_id() == place.id => {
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
        }
        self.own_games().for_each(|game| self.note_newcomer(game));
        self.forget(&gone);
    }

    /// Remembers a game that someone else dealt, or one with a login from before places were kept.
    fn note_newcomer(&self, game: &ListedGame) {
        if let Ok(record) = &game.loaded
            && game
                .places
                .iter()
                .all(|place| place.id != record.series_id())
        {
            self.user
                .keep_place(&Place::new(&game.file, record.series_id()));
        }
    }

    /// Clears at once what is remembered of a game that this user has deleted.
    pub fn forget_deleted(&self, file: &GameFile) {
        if let Some(game) = self
            .games
            .iter()
            .find(|game| game.file.path() == file.path())
        {
            self.forget(&game.places.iter().collect::<Vec<_>>());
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
        let seen = self
            .games
            .iter()
            .flat_map(|game| &game.loaded)
            .map(Record::series_id);
        let alive: HashSet<_> = remembered.chain(seen).collect();
        for place in gone
            .iter()
            .filter(|place| !alive.contains(place.series.as_str()))
        {
            self.user.forget_series(&place.series);
        }
    }
}
