//! What can be done to a game while its lock is held.

use std::path::PathBuf;
use std::time::Instant;

use super::copies::Copies;
use super::{Actor, Race, computers};
use crate::game::{Action, Seat, Span};
use crate::hint::{Suggestion, Warning};
use crate::language::{Joint, Text, text};
use crate::problem::{Code, Result};
use crate::record::{Level, MailState, Name, NotOverdue, Record, Scene, Time};
use crate::render;
use crate::render::misdeal_problem;
use crate::store::{GameFile, Lock};
use crate::words::Order;

/// All that a front end can ask of a game.
#[derive(Clone)]
pub enum Change<'a> {
    /// What a player says or does.
    Order(&'a Actor, &'a Order),
    /// A latecomer, and the level if it is a computer player.
    Join(Name, Option<Level>),
    /// The end of an overdue turn.
    Timeout,
    /// No more mail for a seat.
    Stop(Seat),
    Rematch {
        /// Those who are away stay so, except for whoever asked.
        asker: Option<Seat>,
        /// Whether it may replace a game that is unfinished, or whose last letters still wait.
        force: bool,
    },
}

pub struct Transaction<'a> {
    pub(super) record: &'a mut Record,
    pub now: Time,
    pub(super) file: &'a GameFile,
    pub(super) lock: &'a Lock,
    pub(super) copies: &'a Copies,
    /// The revision that the game must be at, if the caller insists on one.
    pub(super) at: Option<usize>,
    /// When the computer players must stop, so that the change is saved and the lock is let go.
    pub(super) save_by: Instant,
    pub(super) runs_races: bool,
    pub(super) effects: Effects,
}

/// What is left to do once a change is saved.
#[derive(Default)]
pub(super) struct Effects {
    pub warnings: Vec<Warning>,
    /// Whether this user decided on the game's newest moves.
    pub moved: bool,
    /// Copies beside the game whose moves are safe elsewhere.
    pub obsolete: Vec<PathBuf>,
    /// Where the game before a rematch has gone.
    pub backup: Option<PathBuf>,
}

impl Transaction<'_> {
    pub fn record(&self) -> &Record {
        self.record
    }

    /// The referee's addresses and letters. It makes the game a refereed one, if it is not yet.
    pub fn mail(&mut self) -> &mut MailState {
        self.record.referee(self.now)
    }

    /// Ends a refereed game's rest, since someone has shown that they are there.
    pub fn wake(&mut self) {
        self.record.wake(self.now);
    }

    /// The warnings so far, for a front end that passes them on with the change itself.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.effects.warnings)
    }

    /// Makes one change, and lets the computer players answer it. Every front end comes through
    /// here. A failure changes nothing, and says why in no more detail than a player may be shown.
    pub fn perform(&mut self, change: Change<'_>) -> Result<()> {
        if let Change::Order(actor, _) = change {
            // A password may have been set since the actor was admitted.
            actor.check(self.record)?;
        }
        // Two copies can always merge their talk, so a fork does not stop it.
        let is_talk = matches!(change, Change::Order(_, Order::Say(..)));
        if !is_talk && let Some(conflict) = self.copies.conflict(self.file) {
            return Err(conflict);
        }
        self.check_revision()?;

        match change {
            Change::Order(actor, order) => self.obey(actor, order),
            Change::Join(name, level) => self.join(name, level),
            Change::Timeout => self.time_out(),
            Change::Stop(seat) => {
                self.stop(seat);
                Ok(())
            }
            Change::Rematch { asker, force } => self.rematch(asker, force),
        }
    }

    fn obey(&mut self, actor: &Actor, order: &Order) -> Result<()> {
        let seat = actor.seat();
        match *order {
            Order::Say(kind, ref text) => {
                self.record.say(seat, kind, text, self.now)?;
                self.wake();
            }
            Order::Move(action) => self.make_move(actor, action)?,
            Order::Undo => self.undo(seat)?,
            Order::Away(level) => self.step_away(seat, level)?,
            Order::Back => self.come_back(seat)?,
            Order::Join(..) if actor.is_guest => {
                return Err(
                    Code::Refereed.because(text!("refusal-host-seats"), text!("refusal-ask-host"))
                );
            }
            Order::Join(ref name, level) => self.join(name.clone(), level)?,
            Order::Language(language) => self
                .record
                .mail
                .iter_mut()
                .for_each(|mail| mail.set_language(seat, language)),
            Order::Stop => self.stop(seat),
            Order::Again => self.rematch(Some(seat), false)?,
        }
        self.effects
            .warnings
            .extend(order.caution().map(Warning::for_all));
        Ok(())
    }

    fn scene(&self, viewer: Option<Seat>) -> Scene<'_> {
        self.record.scene(self.file.name(), viewer)
    }

    fn make_move(&mut self, actor: &Actor, action: Action) -> Result<()> {
        let seat = actor.seat();
        if let Err(refusal) = self.record.apply(seat, action, self.now) {
            return Err(render::refusal(
                &self.scene(actor.viewer()),
                seat,
                action,
                refusal,
            ));
        }
        self.record.recall_someone(self.now);
        self.play_on();
        Ok(())
    }

    fn play_on(&mut self) {
        computers::play_on(self.record, self.now, self.save_by, |record| {
            self.runs_races && Race::in_game(record).is_some()
        });
        self.effects.moved = true;
    }

    fn step_away(&mut self, seat: Seat, level: Level) -> Result<()> {
        let roster = self.record.roster();
        let is_playing = !self.record.is_over() && !self.record.public().has_left(seat);
        if is_playing && roster.stand_in(seat) == Some(level) {
            let warning = text!("refusal-away-already", player = roster.name(seat));
            self.effects.warnings.push(Warning::for_all(warning));
            return Ok(());
        }
        self.record.step_away(seat, level, self.now)?;
        self.play_on();
        Ok(())
    }

    fn come_back(&mut self, seat: Seat) -> Result<()> {
        let roster = self.record.roster();
        if !roster.is_away(seat) && !self.record.public().has_left(seat) {
            let warning = text!("refusal-not-away", player = roster.name(seat));
            self.effects.warnings.push(Warning::for_all(warning));
            return Ok(());
        }
        self.record.come_back(seat, self.now)?;
        self.effects.moved = true;
        Ok(())
    }

    fn time_out(&mut self) -> Result<()> {
        match self.record.time_out(self.now) {
            Ok(_) => {
                self.play_on();
                Ok(())
            }
            Err(NotOverdue::GameOver) => Err(render::game_over(&self.scene(None))),
            Err(NotOverdue::Held(hold)) => Err(render::hold(self.record.roster(), hold)),
            Err(NotOverdue::NoLimit) => {
                Err(Code::NotOverdue
                    .because(text!("refusal-no-limit"), text!("refusal-no-limit-hint")))
            }
            Err(NotOverdue::ComputerToMove) => Err(Code::NotOverdue.because(
                text!("refusal-computer-turn"),
                text!("refusal-computer-turn-hint"),
            )),
            Err(NotOverdue::Left(seat, left)) => Err(Code::NotOverdue.because(
                text!(
                    "refusal-not-overdue",
                    player = self.record.roster().name(seat)
                ),
                text!("refusal-not-overdue-hint", time = Span::about(left)),
            )),
        }
    }

    /// Ends the mail to a seat, and has the computer keep it if the game can go on that way.
    fn stop(&mut self, seat: Seat) {
        if !self.record.roster().is_away(seat) {
            // The last person at the table stays, and so does anyone after the end.
            let _ = self.step_away(seat, Level::Normal);
        }
        if let Some(mail) = &mut self.record.mail {
            mail.stop(seat);
        }
    }

    fn join(&mut self, name: Name, level: Option<Level>) -> Result<()> {
        self.record.join(name, level, self.now)?;
        self.play_on();
        Ok(())
    }

    fn undo(&mut self, seat: Seat) -> Result<()> {
        if self.record.is_over() {
            return Err(render::game_over(&self.scene(None)));
        }

        // The computer players have had their say in the position that this returns to.
        self.record.undo(seat, self.now)?;
        self.effects.moved = true;
        Ok(())
    }

    fn rematch(&mut self, asker: Option<Seat>, force: bool) -> Result<()> {
        if !force {
            if !self.record.is_over() {
                return Err(Code::GameExists.because(
                    text!("refusal-unfinished", game = self.file.name()),
                    text!("refusal-unfinished-hint"),
                ));
            }
            check_ending_sent(self.record)?;
        }
        let mut next = self.record.rematch(self.now).map_err(misdeal_problem)?;
        for (seat, member) in self.record.roster().iter() {
            let recipient = self.record.recipient(seat);
            let has_stopped = recipient.is_some_and(|recipient| recipient.stopped);
            let stand_in = member.away.or(has_stopped.then_some(Level::Normal));
            if let Some(level) = stand_in
                && Some(seat) != asker
            {
                // It fails only for the last person, who then stays.
                let _ = next.step_away(seat, level, self.now);
            }
        }
        self.write_to_next_game(&mut next, asker);
        self.effects.backup = Some(self.file.back_up_record(self.lock, self.record)?);
        *self.record = next;
        self.play_on();
        Ok(())
    }

    /// Has a rematch's first letters say who asked for it, and carry any last words that have not gone out.
    fn write_to_next_game(&self, next: &mut Record, asker: Option<Seat>) {
        let name = |seat| self.record.roster().name(seat);
        for recipient in self.record.mail.iter().flat_map(MailState::recipients) {
            let talk = self.record.unsent_talk(recipient);
            let last_words = talk.map(|note| {
                text!(
                    "mail-said-after",
                    player = name(note.seat),
                    words = &note.text
                )
            });
            let other = asker.filter(|&asker| asker != recipient.seat);
            let request = other.map(|asker| text!("mail-asked-again", player = name(asker)));
            let remarks: Vec<_> = last_words.chain(request).collect();
            if !remarks.is_empty() {
                next.referee(self.now).remark(recipient.seat, remarks);
            }
        }
    }

    pub(super) fn check_revision(&self) -> Result<()> {
        let revision = self.record.revision();
        match self.at {
            Some(at) if at != revision => Err(Code::Stale
                .saying(format!("The game is at revision {revision}, not {at}."))
                .suggest(
                    "Your move may have been made already. Before you try again",
                    Suggestion::words("log"),
                )),
            _ => Ok(()),
        }
    }
}

/// A game's last letter holds the proof of a fair deal, and cannot be written once the game is gone.
pub(super) fn check_ending_sent(record: &Record) -> Result<()> {
    let untold = record.seats_not_told_of_the_end();
    let Some(first) = untold.iter().next() else {
        return Ok(());
    };
    let name = |seat| record.roster().name(seat);
    Err(Code::GameExists
        .because(
            text!(
                "mail-ending-unsent",
                players = Text::list(Joint::And, untold.iter().map(name))
            ),
            text!("mail-ending-unsent-hint"),
        )
        .suggest("To send it now", Suggestion::uno("referee send"))
        .suggest(
            "If the address no longer works",
            Suggestion::uno("referee remove").args([name(first).slug()]),
        ))
}
