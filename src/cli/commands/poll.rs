//! Waiting for a game to change. It polls, since file events do not cross NFS.

use std::thread;
use std::time::{Duration, Instant};

use crate::cli::context::Context;
use crate::game::Span;
use crate::problem::{Code, Problem, Result};
use crate::session::Session;

/// How long a game may be missing while a sync client or git replaces its file.
pub const MISSING_FOR: Duration = Duration::from_secs(5);

/// Looks often at first, when an answer is likely, and then twice a second.
pub struct Pace {
    began: Instant,
    limit: Option<Span>,
}

impl Pace {
    pub fn new(limit: Option<Span>) -> Self {
        Self {
            began: Instant::now(),
            limit,
        }
    }

    pub fn pause(&self, obstacle: Option<Problem>) -> Result<()> {
        let waited = self.began.elapsed();
        let left = self.limit.map_or(Duration::MAX, |limit| {
            limit.duration().saturating_sub(waited)
        });
        if let Some(limit) = self.limit.filter(|_| left.is_zero()) {
            let hint = obstacle.map_or("Run it again to go on waiting.".into(), |problem| {
                problem.message
            });
            return Err(Code::TimedOut.because(
                format!("Nothing came of waiting for {}.", limit.in_words()),
                hint,
            ));
        }
        thread::sleep(
            (waited / 10)
                .clamp(Duration::from_millis(10), Duration::from_millis(500))
                .min(left),
        );
        Ok(())
    }
}

/// Pauses, reads the game once it can be read, and says whether anything happened in it.
pub fn look_again(context: &mut Context, session: &mut Session, pace: &Pace) -> Result<bool> {
    let revision = session.record().revision();
    context.nudge_computers(session);
    context.send_unsent();
    let have_played = session.record().revision() != revision;
    let began = Instant::now();
    let mut obstacle = None;
    loop {
        pace.pause(obstacle)?;
        obstacle = match session.refresh() {
            Err(problem)
                if problem.transient
                    || problem.code == Code::NoGame && began.elapsed() < MISSING_FOR =>
            {
                Some(problem)
            }
            refreshed => return Ok(refreshed? || have_played),
        };
    }
}
