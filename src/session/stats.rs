//! What the finished games add up to.
//!
//! Only people have a record, and one name is one person in every game. Computer players count by
//! their level, since their names are made up and may be a person's in another game.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::problem::{Problem, Result};
use crate::record::{Level, Name, Record, Roster, Time};
use crate::store::{DataDir, GameFile};

#[derive(Clone, Copy, Default, Serialize, JsonSchema)]
pub struct WinCount {
    pub games: usize,
    pub wins: usize,
}

impl WinCount {
    fn add(&mut self, has_won: bool) {
        self.games += 1;
        self.wins += usize::from(has_won);
    }
}

pub struct Career {
    pub name: Name,
    pub overall: WinCount,
    /// The wins since the last loss.
    pub streak: usize,
    pub best_streak: usize,
    /// For each of `Level::OPPONENTS`, the games in which it had a seat.
    against: [WinCount; Level::OPPONENTS.len()],
}

impl Career {
    fn new(name: Name) -> Self {
        Self {
            name,
            overall: WinCount::default(),
            streak: 0,
            best_streak: 0,
            against: Default::default(),
        }
    }

    fn add(&mut self, game: &Finished) {
        let has_won = game.winners.iter().any(|name| name.is(&self.name));
        self.overall.add(has_won);
        self.streak = if has_won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        for (level, tally) in Level::OPPONENTS.into_iter().zip(&mut self.against) {
            if game
                .roster
                .iter()
                .any(|(_, other)| other.level == Some(level))
            {
                tally.add(has_won);
            }
        }
    }

    /// The record against each level that this person has met.
    pub fn against(&self) -> impl Iterator<Item = (Level, WinCount)> {
        let levels = Level::OPPONENTS.into_iter().zip(self.against);
        levels.filter(|(_, tally)| tally.games > 0)
    }
}

/// As much of a finished game as counts here.
struct Finished {
    ended: Option<Time>,
    series_game: u32,
    roster: Roster,
    winners: Vec<Name>,
}

impl Finished {
    fn new(record: &Record) -> Self {
        let last = record.history().from(record.revision()).next();
        let winners = record.public().winners();
        Self {
            ended: last.map(|(_, entry)| entry.time),
            series_game: record.series_game(),
            roster: record.roster().clone(),
            winners: winners
                .map(|seat| record.roster().name(seat).clone())
                .collect(),
        }
    }
}

pub struct Stats {
    pub games: usize,
    /// Those with the most wins first.
    pub people: Vec<Career>,
    /// Why some files were passed over.
    pub unread: Vec<Problem>,
}

impl Stats {
    /// Reads the games in these folders and in their backups.
    pub fn gather(folders: &[DataDir]) -> Result<Self> {
        let backups: Vec<_> = folders.iter().map(DataDir::backups).collect();
        let mut standing = BTreeMap::new();
        let mut unread = Vec::new();
        for folder in folders.iter().chain(&backups) {
            for (file, loaded) in folder.games()? {
                match loaded {
                    Ok(record) => keep_the_copy_that_stood(&mut standing, &file, record),
                    Err(problem) => unread.push(problem),
                }
            }
        }
        let records = standing.values().map(|copy| &copy.record);
        let mut finished: Vec<_> = records
            .filter(|record| record.is_over())
            .map(Finished::new)
            .collect();
        finished.sort_by_key(|game| (game.ended, game.series_game));
        Ok(Self {
            games: finished.len(),
            people: careers(&finished),
            unread,
        })
    }
}

struct KnownCopy {
    is_in_play: bool,
    record: Record,
}

/// A game that is in play stands over its backups. Among those, the one that would win a fork did so.
/// Two rematches that were dealt at once have different ids, so a game goes by its place in its series.
fn keep_the_copy_that_stood(
    standing: &mut BTreeMap<(String, u32), KnownCopy>,
    file: &GameFile,
    record: Record,
) {
    let game = (record.series_id().to_owned(), record.series_game());
    let is_in_play = !file.is_backup();
    let outranks = |known: &KnownCopy| {
        let by_place = is_in_play.cmp(&known.is_in_play);
        by_place.then_with(|| record.rank(&known.record)).is_gt()
    };
    if standing.get(&game).is_none_or(outranks) {
        standing.insert(game, KnownCopy { is_in_play, record });
    }
}

fn careers(games: &[Finished]) -> Vec<Career> {
    let mut people: Vec<Career> = Vec::new();
    for game in games {
        for seat in game.roster.people().iter() {
            let name = game.roster.name(seat);
            let known = people.iter().position(|career| career.name.is(name));
            let index = known.unwrap_or(people.len());
            if known.is_none() {
                people.push(Career::new(name.clone()));
            }
            people[index].add(game);
        }
    }
    people.sort_by_key(|career| (Reverse(career.overall.wins), career.overall.games));
    people
}
