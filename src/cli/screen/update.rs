//! What each key and click does.

use std::mem::discriminant;
use std::time::Instant;

use ratatui::crossterm::event::KeyCode;

use super::event::{Clickable, Shortcut, UserEvent};
use super::flow::{Exit, LOOK, REPEAT, Table};
use super::line::TypedLine;
use super::menu::{self, Choice};
use super::state::{Banner, Question, Stage};
use crate::cli::context::Context;
use crate::game::Action;
use crate::problem::Result;
use crate::referee;
use crate::words::{Order, Query, Request};

/// How many lines Page Up and Page Down scroll: a page of the smallest screen.
const PAGE: isize = 16;

impl Table {
    pub fn update(&mut self, context: &mut Context, event: UserEvent, now: Instant) {
        match event {
            UserEvent::Tick => {
                if !matches!(self.state.stage, Stage::Watching) {
                    context.nudge_computers(&mut self.session);
                }
                self.tick(now);
                self.follow_review(context.output.voice.width);
                if let Some(warning) = context.clock_warning(&self.session) {
                    self.state.inform(warning);
                }
            }
            UserEvent::Leave => self.exit = Some(Exit::Left),
            _ if self.state.page.is_some() => self.read_page(&event),
            UserEvent::Scroll(_) => {}
            _ => {
                self.state.banner = None;
                let before = self.state.stage.clone();
                let reacted = self.react(context, &event, now);
                if is_new_sight(&before, &self.state.stage) {
                    self.wary_until = now + LOOK;
                }
                if let Err(mut problem) = reacted {
                    if self.is_vouched() {
                        problem = referee::for_guest(problem);
                    }
                    self.state.banner = Some(Banner::refusal(&problem, &context.output.voice));
                }
            }
        }
    }

    fn react(&mut self, context: &mut Context, event: &UserEvent, now: Instant) -> Result<()> {
        let shortcut = self.shortcut_in(event);
        if matches!(self.state.stage, Stage::Watching) {
            self.skip(now);
            return match shortcut {
                Some(Shortcut::Help | Shortcut::Undo) => self.react(context, event, now),
                // A call or a claim was meant for a moment that has passed.
                Some(_) => Ok(()),
                None => {
                    self.state.line.edit(event);
                    Ok(())
                }
            };
        }
        let is_too_soon = now < self.wary_until;
        match shortcut {
            Some(Shortcut::Challenge) if is_too_soon => return Ok(()),
            Some(shortcut) => return self.take_shortcut(context, shortcut, now),
            None => {}
        }
        let is_typing = !self.state.line.is_empty() || self.state.asks_password();
        match *event {
            UserEvent::Key(KeyCode::Enter) if is_typing => return self.submit(context, now),
            UserEvent::Key(KeyCode::Enter) | UserEvent::Click(_) if is_too_soon => {
                self.wary_until = self.wary_until.max(now + REPEAT);
            }
            UserEvent::Key(KeyCode::Enter) => {
                if let Some(place) = self.state.cursor {
                    return self.choose(context, place, now);
                }
            }
            UserEvent::Click(Some(Clickable::Choice(place))) => {
                return self.choose(context, place, now);
            }
            UserEvent::Key(KeyCode::Esc) if self.state.question.is_some() => self.ask(None),
            UserEvent::Key(KeyCode::Esc) => self.state.line = TypedLine::default(),
            _ if self.state.asks_password() => self.state.line.edit(event),
            UserEvent::Key(KeyCode::Tab) => self.complete(),
            _ if is_typing => self.state.line.edit(event),
            UserEvent::Key(KeyCode::Right) => self.move_cursor(true),
            UserEvent::Key(KeyCode::Left) => self.move_cursor(false),
            UserEvent::Key(KeyCode::Down) => self.move_to_buttons(),
            UserEvent::Key(KeyCode::Up) => self.state.line = TypedLine::new(self.last_line.clone()),
            UserEvent::Key(KeyCode::Char(' ')) => {}
            _ => self.state.line.edit(event),
        }
        Ok(())
    }

    fn shortcut_in(&self, event: &UserEvent) -> Option<Shortcut> {
        match *event {
            _ if self.state.asks_password() => None,
            UserEvent::Click(Some(Clickable::Shortcut(shortcut))) => Some(shortcut),
            UserEvent::Control('z') => Some(Shortcut::Undo),
            UserEvent::Key(KeyCode::F(1)) => Some(Shortcut::Help),
            UserEvent::Key(KeyCode::Char(symbol)) if self.state.line.is_empty() => {
                Shortcut::of(symbol)
            }
            _ => None,
        }
    }

    /// With no hand on the screen, a key speaks for the player whom it most concerns.
    fn take_shortcut(&mut self, context: &mut Context, key: Shortcut, now: Instant) -> Result<()> {
        if key == Shortcut::Call && self.call_with_chosen_cards() {
            return Ok(());
        }
        let next = self.shown.public().turn();
        let (concerned, request) = match key {
            Shortcut::Call => (self.last_mover, Action::CallUno.into()),
            Shortcut::Catch => (next, Action::ClaimUno.into()),
            Shortcut::Challenge => (menu::victim(&self.scene()), Action::ClaimDrawFour.into()),
            Shortcut::Undo => {
                let mut people = self.shown.roster().people().iter();
                let able = people.find(|&seat| self.shown.can_undo(seat));
                (able.or(self.last_mover), Request::Order(Order::Undo))
            }
            Shortcut::Help => (None, Request::Query(Query::Help)),
        };
        let speaker = self.viewer().or(self.own).or(concerned).or(next);
        self.request(context, speaker, request, now)
    }

    /// Makes the call part of the play that is being put together, if that play leaves one card.
    /// From a hand of three or more it could not be made beforehand.
    fn call_with_chosen_cards(&mut self) -> bool {
        let view = self.shown.game().view(self.viewer());
        let play = match &mut self.state.question {
            Some(Question::Several(play)) => play,
            Some(Question::Play(play)) if play.card_count() > 1 => play,
            _ => return false,
        };
        *play = view.with_call(*play);
        play.calls_uno()
    }

    fn move_cursor(&mut self, is_forward: bool) {
        self.state.cursor = menu::step(&self.scene(), &self.state, is_forward);
    }

    fn move_to_buttons(&mut self) {
        let choices = menu::choices(&self.scene(), &self.state);
        let is_button = |choice: &Choice| !matches!(choice, Choice::Card(_));
        self.state.cursor = choices.iter().position(is_button).or(self.state.cursor);
    }

    fn choose(&mut self, context: &mut Context, place: usize, now: Instant) -> Result<()> {
        match menu::choices(&self.scene(), &self.state).get(place) {
            Some(&choice) => self.take(context, choice, now),
            None => Ok(()),
        }
    }

    pub fn take(&mut self, context: &mut Context, choice: Choice, now: Instant) -> Result<()> {
        match choice {
            Choice::Card(card) => return self.pick(context, card, now),
            Choice::Add(play) => self.ask(Some(Question::Several(play))),
            Choice::Lay(play) => return self.play(context, play, now),
            Choice::Move(action) => {
                return self.request(context, self.viewer(), action.into(), now);
            }
            Choice::Challenge(seat) => {
                return self.request(context, Some(seat), Action::ClaimDrawFour.into(), now);
            }
            Choice::Resign(seat) => {
                return self.request(context, Some(seat), Action::Resign.into(), now);
            }
            Choice::Again => return self.deal_again(context, now),
            Choice::Review => return self.offer_review(),
            Choice::ReviewOf(seat) => return self.review_seat(seat),
            Choice::Proceed => return self.proceed(now),
            Choice::Cancel => self.ask(None),
            Choice::NewGame => self.exit = Some(Exit::NewGame),
            Choice::Leave => self.exit = Some(Exit::Left),
        }
        Ok(())
    }

    fn proceed(&mut self, now: Instant) -> Result<()> {
        match self.state.stage {
            Stage::HandOver(seat) => {
                if let Some(actor) = self.admit(seat, None)? {
                    self.seat(actor);
                }
            }
            Stage::TurnOver => {
                self.hide_hand();
                self.settle();
            }
            _ => self.advance(now),
        }
        Ok(())
    }

    /// Any key but those that scroll closes the page, and a letter also starts a word.
    fn read_page(&mut self, event: &UserEvent) {
        let down = match *event {
            UserEvent::Scroll(lines) => lines,
            UserEvent::Key(KeyCode::Up) => -1,
            UserEvent::Key(KeyCode::Down) => 1,
            UserEvent::Key(KeyCode::PageUp) => -PAGE,
            UserEvent::Key(KeyCode::PageDown | KeyCode::Char(' ')) => PAGE,
            UserEvent::Key(KeyCode::Char('?')) => return self.state.page = None,
            _ => {
                self.state.page = None;
                return self.state.line.edit(event);
            }
        };
        if let Some(page) = &mut self.state.page {
            page.scroll_down(down);
        }
    }
}

/// Whether a key has brought up a hand, a hand-over or a result, which a second tap of the same
/// key must not wave through.
fn is_new_sight(before: &Stage, after: &Stage) -> bool {
    match (before, after) {
        (_, Stage::Watching) | (Stage::Watching, Stage::Playing) => false,
        _ => discriminant(before) != discriminant(after),
    }
}
