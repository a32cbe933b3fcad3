//! All of a user's games, kept fresh for `wait --all` without listing a folder while nothing changes.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use super::mine;
use crate::cli::context::Context;
use crate::problem::Result;
use crate::session::Session;
use crate::store::GameFile;

/// Catches what leaves a folder's time as it was, such as a finished game that is written over.
const LIST_EVERY: Duration = Duration::from_secs(60);

pub struct Watch {
    sessions: Vec<Session>,
    /// Games that cannot be read now, and may be any moment.
    awaited: Vec<GameFile>,
    /// Where a game or a login may come or go, and when one last did.
    folders: Vec<(PathBuf, Option<SystemTime>)>,
    began: Instant,
}

fn modified(folder: &Path) -> Option<SystemTime> {
    fs::metadata(folder).and_then(|found| found.modified()).ok()
}

fn stamp(folder: PathBuf) -> (PathBuf, Option<SystemTime>) {
    let time = modified(&folder);
    (folder, time)
}

impl Watch {
    pub fn new(context: &Context) -> Result<Self> {
        // The times are taken first, so that a change while the games are listed leads to another listing.
        let mut folders = HashSet::<_>::from_iter(context.user.folders());
        folders.insert(context.data_dir()?.path().to_owned());
        let places = context.user.places();
        folders.extend(places.iter().map(|place| place.file().folder().to_owned()));
        let mut watch = Self {
            sessions: Vec::new(),
            awaited: Vec::new(),
            folders: folders.into_iter().map(stamp).collect(),
            began: Instant::now(),
        };

        let list = mine::game_list(context)?;
        // The return of a missing file shows in its folder's time.
        watch
            .awaited
            .extend(list.unreadable().map(|(file, _)| file.clone()));
        for game in list.own_games() {
            if game.may_be_unfinished() {
                match Session::open(game.file.clone(), context.user.clone()) {
                    Ok(session) => watch.sessions.push(session),
                    Err(_) => watch.awaited.push(game.file.clone()),
                }
            }
        }
        Ok(watch)
    }

    pub fn refresh(&mut self, context: &mut Context) -> Result<()> {
        for session in &mut self.sessions {
            context.nudge_computers(session);
        }
        context.send_unsent();
        let has_changed = |(folder, time): &(PathBuf, _)| modified(folder) != *time;
        let is_outdated = self.began.elapsed() > LIST_EVERY
            || self.folders.iter().any(has_changed)
            || self.awaited.iter().any(|file| file.load().is_ok())
            || self.sessions.iter_mut().any(|game| game.refresh().is_err());
        if is_outdated {
            *self = Self::new(context)?;
        }
        Ok(())
    }

    /// Whether no game is left that could come to wait.
    pub fn is_idle(&self) -> bool {
        self.awaited.is_empty() && !self.sessions.iter().any(Session::is_still_playing)
    }

    /// The games that wait, the most urgent first. One that can be played comes before one that has forked.
    pub fn waiting(&self, context: &Context) -> Vec<&Session> {
        let mut waiting: Vec<_> = self
            .sessions
            .iter()
            .filter(|game| game.is_own_turn())
            .collect();
        waiting.sort_by_key(|game| (game.conflict().is_some(), mine::urgency(context, game)));
        waiting
    }
}
