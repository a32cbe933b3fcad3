//! One player's prompt, with the others' moves shown as they arrive.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::ending::review_request;
use super::{Exit, Prompt, Step};
use crate::cli::clock::Clock;
use crate::game::Seat;
use crate::record::{LogItem, SeenLog, Since};
use crate::render::{self, Voice};
use crate::session::{Actor, Session};

const POLL: Duration = Duration::from_millis(200);
const AFTER_THE_END: &str =
    "Type \"again\" for a rematch, \"review\" for your mistakes, or \"q\" to leave.\n";

/// What the prompt and the watching thread share.
struct Watched {
    session: Session,
    seat: Seat,
    told: SeenLog,
    clock: Clock,
}

impl Watched {
    fn take_untold(&mut self) -> Vec<LogItem> {
        let record = self.session.record();
        let story = record.story(Some(self.seat), Since::Seen(&self.told));
        self.told = record.seen_log();
        story
    }

    /// What has happened that the player has not been told. A file that cannot be read may be
    /// arriving; if it is not, the next move says so.
    fn news(&mut self) -> Option<String> {
        self.session.refresh().ok()?;
        if self.session.waits_for_computers() {
            self.session
                .let_computers_play(self.clock.now().ok()?)
                .ok()?;
        }
        let story = self.take_untold();
        let scene = self.clock.timed(self.session.scene(Some(self.seat)));
        match scene.view.turn() {
            _ if story.is_empty() => None,
            _ if story.iter().all(LogItem::is_note) => Some(render::story(&scene, &story)),
            Some(turn) if turn != self.seat => {
                Some(render::story(&scene, &story) + &render::next_step(&scene, &Voice::remote()))
            }
            Some(_) => Some(render::view(&scene, &Voice::remote(), &story)),
            None => Some(render::view(&scene, &Voice::remote(), &story) + AFTER_THE_END),
        }
    }
}

fn lock(watched: &Mutex<Watched>) -> MutexGuard<'_, Watched> {
    watched.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn play(prompt: &mut Prompt<'_>, session: Session, seat: Seat) -> Result<Exit> {
    let Some(actor) = prompt.admit(&session, seat)?.transpose()? else {
        return Ok(Exit::Left);
    };
    prompt.show(
        &session,
        Some(seat),
        &session.record().story(Some(seat), Since::LastMove),
    )?;
    let watched = &Mutex::new(Watched {
        told: session.record().seen_log(),
        session,
        seat,
        clock: prompt.context.clock.clone(),
    });
    let mut interject = prompt.console.interjector();
    let colored = prompt.context.output.is_colored();
    let (stop, stopped) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            while stopped.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                let news = lock(watched).news();
                news.into_iter()
                    .for_each(|text| interject(if colored { text } else { render::plain(&text) }));
            }
        });
        let exit = prompt_loop(prompt, watched, &actor);
        drop(stop);
        exit
    })
}

/// Whether there is a game to play, which after the end takes a rematch.
fn goes_on(prompt: &mut Prompt<'_>, watched: &mut Watched, actor: &Actor) -> Result<bool> {
    if !watched.session.record().is_over() {
        return Ok(true);
    }
    if !prompt.plays_again(&mut watched.session, Some(actor))? {
        return Ok(false);
    }
    let story = watched.take_untold();
    prompt.recount(&watched.session, Some(watched.seat), &story)?;
    Ok(true)
}

fn prompt_loop(prompt: &mut Prompt<'_>, watched: &Mutex<Watched>, actor: &Actor) -> Result<Exit> {
    let viewer = Some(actor.seat());
    while goes_on(prompt, &mut lock(watched), actor)? {
        let label = prompt.offer_moves(&lock(watched).session, actor.seat());
        let line = prompt.read_line(&label)?;
        let mut watched = lock(watched);
        prompt.say(&watched.news().unwrap_or_default())?;
        let Some(line) = line else {
            return Ok(if watched.session.record().is_over() {
                Exit::Over
            } else {
                Exit::Left
            });
        };
        if watched.session.record().is_over()
            && let Some(name) = review_request(&line)
        {
            prompt.review(&watched.session, Some(actor), name)?;
            continue;
        }
        match prompt.obey(&mut watched.session, actor, viewer, &line)? {
            Step::Exit(Exit::Left) if watched.session.record().is_over() => return Ok(Exit::Over),
            Step::Exit(exit) => return Ok(exit),
            Step::Stay => {}
            Step::Played(_) => {
                let story = watched.take_untold();
                prompt.recount(&watched.session, viewer, &story)?;
            }
        }
    }
    Ok(Exit::Over)
}
