//! The review of a finished game. It is worked out on the side, so the screen keeps answering.

use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, JoinHandle};

use super::flow::Table;
use super::state::Question;
use crate::game::Seat;
use crate::problem::{Code, Result};
use crate::render::{Review, Width};
use crate::session::{Actor, ReviewJob};

const BAR: usize = 16;

pub struct Reviewing {
    /// The id of the game.
    game: String,
    moves: usize,
    judged: Arc<AtomicUsize>,
    worker: JoinHandle<Review>,
}

impl Reviewing {
    fn progress(&self) -> String {
        let filled = self.judged.load(Ordering::Relaxed) * BAR / self.moves.max(1);
        format!(
            "Reviewing {}{}",
            "█".repeat(filled),
            "·".repeat(BAR - filled)
        )
    }
}

impl Table {
    /// At a shared keyboard, it first asks whose moves are meant.
    pub fn offer_review(&mut self) -> Result<()> {
        match self.own {
            Some(seat) => self.review_seat(seat),
            None => {
                self.ask(Some(Question::Review));
                Ok(())
            }
        }
    }

    pub fn review_seat(&mut self, seat: Seat) -> Result<()> {
        self.ask(None);
        let actor = match self.seated.clone() {
            Some(actor) if actor.seat() == seat => Some(actor),
            _ => self.admit(seat, None)?,
        };
        match actor {
            Some(actor) => self.start_review(&actor),
            None => Ok(()),
        }
    }

    pub fn start_review(&mut self, actor: &Actor) -> Result<()> {
        // One at a time, since each takes all cores.
        if self.reviewing.is_some() {
            return Ok(());
        }
        let job = ReviewJob::new(&self.shown, actor)?;
        let moves = job.moves();
        let judged = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&judged);
        let work = move || {
            job.review(&|moves| {
                counter.fetch_add(moves as usize, Ordering::Relaxed);
            })
        };
        let worker = thread::Builder::new().spawn(work).map_err(|error| {
            Code::Io.because(format!("Cannot start the review: {error}."), "Try again.")
        })?;
        let reviewing = Reviewing {
            game: self.shown.id().to_owned(),
            moves,
            judged,
            worker,
        };
        self.state.inform(reviewing.progress());
        self.reviewing = Some(reviewing);
        Ok(())
    }

    /// Shows how far the review has come, and opens it when it is done.
    pub fn follow_review(&mut self, width: Width) {
        let Some(reviewing) = self.reviewing.take() else {
            return;
        };
        if reviewing.game != self.shown.id() {
            return;
        }
        // A page would cover the question, and take the keys that were meant for it.
        if !reviewing.worker.is_finished() || self.state.question.is_some() {
            self.state.inform(reviewing.progress());
            self.reviewing = Some(reviewing);
            return;
        }
        let review = reviewing
            .worker
            .join()
            .unwrap_or_else(|panic| panic::resume_unwind(panic));
        let text = review.text(&self.scene(), width);
        self.state.banner = None;
        self.state.open_page("Review", text, false);
    }
}
