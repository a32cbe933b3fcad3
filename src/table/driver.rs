//! Carries out a table's effects on the saved game, and brings it the news. Every move is saved as
//! it is made, and no lock is held in between. What takes long to work out gets a thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::model::{Effect, Exit, Input, News, Pacing, Table, TableView};
use super::{Host, Visitor};
use crate::game::Seat;
use crate::hint::Warning;
use crate::language::Language;
use crate::problem::{Problem, Result};
use crate::record::{Level, MovesSoFar, Scene, Time};
use crate::referee;
use crate::render::{Report, Review, Voice};
use crate::session::{self, Change, ComputerMoves, Race, ReviewJob, Session};
use crate::words::Query;

/// How often the file is read for the moves of others.
pub const POLL: Duration = Duration::from_millis(200);

pub struct Driver {
    table: Table,
    session: Session,
    pacing: Pacing,
    now: Option<Time>,
    computers: Option<JoinHandle<ComputerMoves>>,
    /// Whether their moves could not be saved. They try again after the next save that works.
    are_computers_stuck: bool,
    /// The moves after which the last race was run.
    raced_after: Option<MovesSoFar>,
    pending: Option<PendingAnswer>,
}

/// What a front end has to show or do, besides the table itself.
pub enum Message {
    Refusal(Problem),
    Warning(Warning),
    Answer(Answer),
    /// The table is at another game now.
    Arrived,
    Exit(Exit),
}

pub enum Answer {
    /// A report, and the viewer that it was made for.
    Report(Report, Option<Seat>),
    Review(Review),
}

/// A hint or a review that is being worked out.
struct PendingAnswer {
    /// It is dropped unless the same moves and the same hand are still in view.
    asked_at: (MovesSoFar, Option<Seat>),
    /// For a review, how many moves are judged, and of how many.
    progress: Option<(Arc<AtomicU64>, u64)>,
    worker: JoinHandle<Result<Answer>>,
}

impl Driver {
    pub fn open(
        host: &dyn Host,
        mut session: Session,
        visitor: Visitor,
        pacing: Pacing,
    ) -> Result<Self> {
        session.runs_races = pacing == Pacing::MoveByMove;
        let mut driver = Self {
            table: Table::new(session.file().name(), visitor, pacing, *news_of(&session))?,
            session,
            pacing,
            now: host.now().ok(),
            computers: None,
            are_computers_stuck: false,
            raced_after: None,
            pending: None,
        };
        driver.set_language(host.voice().language);
        driver.start_computers();
        Ok(driver)
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn view(&self) -> TableView<'_> {
        TableView {
            scene: self.scene(self.table.viewer()),
            ..self.table.view()
        }
    }

    pub fn scene(&self, viewer: Option<Seat>) -> Scene<'_> {
        let scene = self.table.scene(viewer);
        self.now.map_or(scene, |now| scene.at(now))
    }

    pub fn text_of(&self, answer: &Answer, voice: &Voice) -> String {
        match answer {
            Answer::Report(report, viewer) => report.text(&self.scene(*viewer), voice),
            Answer::Review(review) => review.text(&self.scene(None), voice),
        }
    }

    /// Whether a thread is at work, so that [`Self::poll`] will soon have something.
    pub fn is_thinking(&self) -> bool {
        self.computers.is_some() || self.pending.is_some()
    }

    /// How many moves a review has judged, and of how many.
    pub fn review_progress(&self) -> Option<(u64, u64)> {
        let (judged, moves) = self.pending.as_ref()?.progress.as_ref()?;
        Some((judged.load(Ordering::Relaxed), *moves))
    }

    /// What the computer players wait for, until [`Self::end_race`].
    pub fn race(&self) -> Option<Race> {
        let is_run = || self.raced_after == Some(self.session.record().moves_so_far());
        let is_playing = !self.table.visitor().is_spectator();
        self.session.race().filter(|_| is_playing && !is_run())
    }

    pub fn skip_hand_over(&mut self, skips: bool) {
        self.table.skip_hand_over(skips);
    }

    pub fn set_language(&mut self, language: Language) {
        self.table.language = language;
    }

    pub fn end_race(&mut self) {
        self.raced_after = Some(self.session.record().moves_so_far());
        self.think();
    }

    pub fn send(&mut self, host: &mut dyn Host, input: Input) -> Vec<Message> {
        let reaction = self.table.update(input);
        let message = reaction
            .and_then(|effect| effect.map_or(Ok(None), |effect| self.carry_out(host, effect)));
        self.follow_up(host, message)
    }

    /// Takes in what others and the threads have done.
    pub fn poll(&mut self, host: &mut dyn Host) -> Vec<Message> {
        // A file that cannot be read may be arriving. If it is not, the next move says so.
        let _ = self.session.refresh();
        let thought = self.computers.take_if(|worker| worker.is_finished());
        let saved = thought.map_or(Ok(()), |worker| {
            self.save_computer_moves(host, join(worker))
        });
        // An answer would cover an open question, and take the keys that were meant for it.
        let is_free = self.table.view().question.is_none();
        let ready = self
            .pending
            .take_if(|pending| is_free && pending.worker.is_finished());
        let message = match saved {
            Ok(()) => ready
                .map(|ready| join(ready.worker).map(Message::Answer))
                .transpose(),
            Err(problem) => Ok(Some(Message::Warning(problem.into()))),
        };
        self.follow_up(host, message)
    }

    /// Saves what the computer players are thinking of, so that nobody elsewhere waits for them.
    pub fn close(&mut self, host: &mut dyn Host) {
        if self.race().is_some() {
            let moves = self
                .now
                .map(|now| ComputerMoves::think(self.session.record().clone(), now, false));
            if let Some(Err(problem)) = moves.map(|moves| self.save_computer_moves(host, moves)) {
                host.warn(problem.into());
            }
        }
        if let Some(worker) = self.computers.take()
            && let Err(problem) = self.save_computer_moves(host, join(worker))
        {
            host.warn(problem.into());
        }
    }

    fn carry_out(&mut self, host: &mut dyn Host, effect: Effect) -> Result<Option<Message>> {
        match effect {
            Effect::Perform { actor, order, seen } => {
                self.perform(host, Change::Order(&actor, &order), seen.as_ref())?;
                self.table
                    .update(Input::Done(actor.seat(), order, news_of(&self.session)))?;
            }
            Effect::Rematch { asker } => {
                // Another player may have been quicker to say yes.
                self.session.refresh()?;
                if self.session.record().id() == self.table.shown().id() {
                    self.perform(
                        host,
                        Change::Rematch {
                            asker,
                            force: false,
                        },
                        None,
                    )?;
                }
            }
            Effect::Goto(game) => {
                let next = Self::open(
                    host,
                    host.open_game(&game)?,
                    self.table.visitor().clone(),
                    self.pacing,
                )?;
                self.close(host);
                *self = next;
                host.make_current(&self.session);
                return Ok(Some(Message::Arrived));
            }
            Effect::Hint(seat) => {
                let record = self.table.shown().clone();
                let viewer = Some(seat);
                self.work_out(None, move || {
                    Ok(Answer::Report(
                        session::report(&record, viewer, Query::Hint)?,
                        viewer,
                    ))
                });
            }
            // One at a time, since each takes all cores.
            Effect::Review(_) if self.pending.is_some() => {}
            Effect::Review(actor) => {
                let job = ReviewJob::new(self.table.shown(), &actor)?;
                let judged = Arc::new(AtomicU64::new(0));
                self.work_out(Some((Arc::clone(&judged), job.moves() as u64)), move || {
                    Ok(Answer::Review(job.review(&|moves| {
                        judged.fetch_add(moves, Ordering::Relaxed);
                    })))
                });
            }
            Effect::Report(report, viewer) => {
                return Ok(Some(Message::Answer(Answer::Report(report, viewer))));
            }
            Effect::Exit(exit) => return Ok(Some(Message::Exit(exit))),
        }
        Ok(None)
    }

    fn perform(
        &mut self,
        host: &mut dyn Host,
        change: Change<'_>,
        seen: Option<&MovesSoFar>,
    ) -> Result<()> {
        // The other levels answer at once, and their moves are saved with the change.
        let roster = self.session.record().roster();
        let thinks_long = roster
            .iter()
            .any(|(seat, _)| roster.computer(seat) == Some(Level::Hard));
        if thinks_long && self.pacing == Pacing::MoveByMove {
            self.session.time_for_computers = Duration::ZERO;
        }
        self.session.perform_after(seen, change, host.now()?)?;
        host.note_save(&self.session);
        self.are_computers_stuck = false;
        Ok(())
    }

    fn save_computer_moves(&mut self, host: &mut dyn Host, moves: ComputerMoves) -> Result<()> {
        let saved = host
            .now()
            .and_then(|now| self.session.add_computer_moves(moves, now));
        self.are_computers_stuck = saved.is_err();
        saved.map(|()| host.note_save(&self.session))
    }

    /// A spectator leaves them to the players' tables.
    fn start_computers(&mut self) {
        let is_playing = !self.table.visitor().is_spectator();
        if is_playing && self.session.waits_for_computers() && self.race().is_none() {
            self.think();
        }
    }

    fn think(&mut self) {
        if let Some(now) = self.now
            && self.computers.is_none()
            && !self.are_computers_stuck
        {
            let record = self.session.record().clone();
            let runs_races = self.session.runs_races;
            self.computers = Some(thread::spawn(move || {
                ComputerMoves::think(record, now, runs_races)
            }));
        }
    }

    fn work_out(
        &mut self,
        progress: Option<(Arc<AtomicU64>, u64)>,
        work: impl FnOnce() -> Result<Answer> + Send + 'static,
    ) {
        self.pending = Some(PendingAnswer {
            asked_at: in_view(&self.table),
            progress,
            worker: thread::spawn(work),
        });
    }

    /// Tells the table what the session knows by now, and gathers what there is to say.
    fn follow_up(&mut self, host: &mut dyn Host, message: Result<Option<Message>>) -> Vec<Message> {
        self.now = host.now().ok();
        // News would drop the question, and the rest of the password would be typed in the open.
        let is_behind = self.session.record() != self.table.newest()
            || self.session.scene(None).is_forked != self.table.scene(None).is_forked;
        if is_behind && !self.table.view().asks_password() {
            let _ = self.table.update(Input::News(news_of(&self.session)));
        }
        self.pending
            .take_if(|pending| pending.asked_at != in_view(&self.table));
        self.start_computers();

        let mut warnings = self.session.take_warnings();
        warnings.extend(host.clock_warning(&self.session).map(Warning::for_all));
        let last = message.unwrap_or_else(|problem| Some(Message::Refusal(problem)));
        let messages = warnings.into_iter().map(Message::Warning).chain(last);
        let is_guest = self.table.visitor().is_guest();
        messages
            .filter_map(|message| match message {
                Message::Warning(warning) if is_guest && !warning.is_for_guests => None,
                Message::Refusal(problem) if is_guest => {
                    Some(Message::Refusal(referee::for_guest(problem)))
                }
                message => Some(message),
            })
            .collect()
    }
}

fn news_of(session: &Session) -> Box<News> {
    Box::new(News {
        record: session.record().clone(),
        identity: session.identity(),
        is_forked: session.scene(None).is_forked,
    })
}

fn in_view(table: &Table) -> (MovesSoFar, Option<Seat>) {
    (table.shown().moves_so_far(), table.viewer())
}

fn join<T>(worker: JoinHandle<T>) -> T {
    worker.join().expect("a thread of the table has panicked")
}
