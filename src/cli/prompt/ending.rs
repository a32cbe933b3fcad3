//! What the prompt offers once the game is over: a review, and a rematch.

use anyhow::Result;

use super::Prompt;
use crate::cli::commands::review;
use crate::hint::Suggestion;
use crate::problem::{self, Code};
use crate::session::{Actor, Change, Session};
use crate::words::is_yes;

/// What follows the word, if the line asks for a review.
pub fn review_request(line: &str) -> Option<&str> {
    let line = line.trim();
    let (word, name) = line.split_once(' ').unwrap_or((line, ""));
    word.eq_ignore_ascii_case("review").then(|| name.trim())
}

impl Prompt<'_> {
    pub(super) fn offers_more(&self, session: &Session) -> bool {
        self.console.is_terminal() && !session.record().is_refereed()
    }

    /// Makes the offers, and says whether there is a new game to play. `own` keeps the only seat
    /// at this prompt.
    pub(super) fn plays_again(
        &mut self,
        session: &mut Session,
        own: Option<&Actor>,
    ) -> Result<bool> {
        if !self.offers_more(session) {
            self.point_to_review(session, own)?;
            return Ok(false);
        }
        let words = match own.map(Actor::seat).or(session.own_seat()) {
            Some(_) => "review",
            None => "review NAME",
        };
        let offer = format!("Type \"{words}\" to see which moves cost most.");
        self.say(&self.context.output.voice.width.wrap(&offer, "", ""))?;
        self.console.offer(vec!["review".to_owned()]);
        loop {
            let Some(Ok(answer)) = self.console.ask("Again? [y/N] ")? else {
                return Ok(false);
            };
            if let Some(name) = review_request(&answer) {
                self.review(session, own, name)?;
            } else if is_yes(&answer) {
                break;
            } else {
                return Ok(false);
            }
        }
        // Another player may have been quicker to say yes.
        session.refresh()?;
        if session.record().is_over() {
            let rematch = Change::Rematch {
                asker: session.logged_in(),
                force: false,
            };
            self.context.perform(session, rematch)?;
        }
        Ok(true)
    }

    /// For a prompt that asks nothing more.
    fn point_to_review(&mut self, session: &Session, own: Option<&Actor>) -> Result<()> {
        let roster = session.record().roster();
        let Some(seat) = own.map(Actor::seat).or(roster.people().iter().next()) else {
            return Ok(());
        };
        let command = Suggestion::uno("review").by(roster.name(seat).slug());
        let voice = &self.context.output.voice;
        self.say(&voice.suggest("To see which moves cost most", command))
    }

    pub(super) fn review(
        &mut self,
        session: &Session,
        own: Option<&Actor>,
        name: &str,
    ) -> Result<()> {
        let Some(admitted) = self.admit_to_review(session, own, name)? else {
            return Ok(());
        };
        match admitted.and_then(|actor| review::with_progress(self.context, session, &actor)) {
            Ok(review) => {
                let text = review.text(&session.scene(None), self.context.output.voice.width);
                self.say(&format!("\n{text}\n"))
            }
            Err(problem) => self.refuse(&problem),
        }
    }

    /// `None` at the end of input.
    fn admit_to_review(
        &mut self,
        session: &Session,
        own: Option<&Actor>,
        name: &str,
    ) -> Result<Option<problem::Result<Actor>>> {
        let seat = if name.is_empty() {
            own.map(Actor::seat)
                .or(session.own_seat())
                .ok_or_else(|| Code::Usage.because("Whose moves?", "Put a name after \"review\"."))
        } else {
            session.record().roster().seat(name)
        };
        match (seat, own) {
            (Ok(seat), Some(own)) if seat == own.seat() => Ok(Some(Ok(own.clone()))),
            (Ok(seat), _) => self.admit(session, seat),
            (Err(problem), _) => Ok(Some(Err(problem))),
        }
    }
}
