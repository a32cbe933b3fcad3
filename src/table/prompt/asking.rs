//! How the prompt asks for what the table waits for.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use anyhow::Result;

use super::Prompt;
use crate::console::ReadLine;
use crate::game::Seat;
use crate::hint::Suggestion;
use crate::language::{Joint, Text, say, text};
use crate::render;
use crate::table::driver::{Driver, Message, POLL};
use crate::table::model::{Choice, Input, Purpose, Question, Stage};

impl Prompt<'_> {
    /// `None` if nothing was said that the table need hear.
    pub(super) fn ask(&mut self) -> Result<Option<Input>> {
        // Warnings come before the question.
        self.say("")?;
        self.console.offer(self.driver.table().completions());
        let table = self.driver.view();
        if let Some(question) = table.question.cloned() {
            return self.ask_question(&question);
        }
        match *table.stage {
            Stage::HandOver(seat) if self.awaited.is_some() => {
                let reply = self.put(text!("table-see-hand", player = self.name(seat)))?;
                self.input_in(reply, Some(Choice::Proceed), Choice::Leave)
            }
            Stage::TurnOver if self.hides_hands() => {
                let reply = self.put(text!("table-hide-hand"))?;
                Ok(Some(Input::Choose(
                    reply.map_or(Choice::Leave, |_| Choice::Proceed),
                )))
            }
            Stage::HandOver(_) | Stage::TurnOver | Stage::RoundOver(_) | Stage::Watching => {
                Ok(Some(Input::Choose(Choice::Proceed)))
            }
            Stage::GameOver(_) => self.ask_after_the_end(),
            Stage::Playing => self.ask_for_move(),
        }
    }

    pub(super) fn put(&mut self, question: Text) -> Result<ReadLine> {
        self.console.ask(&(self.host.voice().say(question) + " "))
    }

    fn ask_question(&mut self, question: &Question) -> Result<Option<Input>> {
        let language = self.host.voice().language;
        let answers = Text::list(Joint::Or, self.driver.table().answers());
        let asked = match *question {
            Question::Password(seat, ref purpose) => {
                let reply = self.console.ask_secret(
                    &(say!(language, "table-password", player = self.name(seat)) + " "),
                )?;
                let given_up = if matches!(purpose, Purpose::Sit) {
                    Choice::Leave
                } else {
                    Choice::Cancel
                };
                return Ok(Some(
                    reply
                        .transpose()?
                        .map_or(Input::Choose(given_up), Input::Line),
                ));
            }
            Question::Resign(seat) => {
                let asked = text!("table-really-resign", player = self.name(seat));
                let is_meant =
                    !self.console.is_terminal() || self.console.confirm(asked, language)?;
                return Ok(Some(Input::Choose(if is_meant {
                    Choice::Resign(seat)
                } else {
                    Choice::Cancel
                })));
            }
            Question::Several(play) => return Ok(Some(Input::Choose(Choice::Lay(play)))),
            Question::Play(crate::words::Unfinished::Color { .. }) => {
                text!("table-ask-color", answers)
            }
            Question::Play(_) => text!("table-ask-opponent", answers),
            Question::Review => text!("table-ask-review", answers),
        };
        let reply = self.put(asked)?;
        if matches!((question, &reply), (Question::Play(_), Some(Ok(line))) if line.trim().is_empty())
        {
            self.say_line(text!("table-nothing-played"))?;
        }
        self.input_in(reply, Some(Choice::Cancel), Choice::Cancel)
    }

    fn ask_after_the_end(&mut self) -> Result<Option<Input>> {
        let table = self.driver.table();
        let voice = self.host.voice();
        if !self.offers_more() {
            let roster = table.shown().roster();
            if let Some(seat) = table.own().or(roster.people().iter().next()) {
                let command = Suggestion::uno("review").by(roster.name(seat).slug());
                self.say(&voice.suggest(text!("table-to-review"), command))?;
            }
            return Ok(Some(Input::Choose(Choice::Leave)));
        }
        if !self.has_offered_review {
            self.say_line(text!("table-type-review", own = table.own().is_some()))?;
            self.has_offered_review = true;
        }
        let reply = self.put(text!("table-again"))?;
        self.input_in(reply, Some(Choice::Leave), Choice::Leave)
    }

    fn ask_for_move(&mut self) -> Result<Option<Input>> {
        self.has_offered_review = false;
        let viewer = self.driver.table().viewer();
        let label = format!(
            "{}> ",
            viewer.map(|seat| self.name(seat)).unwrap_or_default()
        );
        let reply = if self.is_shared() {
            self.console.ask(&label)?
        } else {
            self.ask_while_watching(&label)?
        };
        if reply.is_some() && self.driver.table().viewer() != viewer {
            return Ok(None);
        }
        self.input_in(reply, None, Choice::Leave)
    }

    /// Prints the others' moves as they arrive, above the line that is being typed.
    fn ask_while_watching(&mut self, label: &str) -> Result<ReadLine> {
        let Self {
            host,
            console,
            driver,
            narrator,
            ..
        } = self;
        let is_terminal = console.is_terminal();
        let mut news = || {
            if driver.table().viewer().is_none() && !driver.view().is_spectator {
                return String::new();
            }
            let has_turn = |driver: &Driver| {
                driver
                    .table()
                    .own()
                    .is_some_and(|own| driver.view().scene.view.turn() == Some(own))
            };
            let had_turn = has_turn(driver);
            for message in driver.poll(*host) {
                if let Message::Warning(warning) = message {
                    host.warn(warning);
                }
            }
            let text = narrator.news(driver, host.voice());
            let text = if host.is_colored() {
                text
            } else {
                render::plain(&text)
            };
            let bell = if is_terminal && !had_turn && has_turn(driver) {
                "\x07"
            } else {
                ""
            };
            format!("{bell}{text}")
        };
        let mut interject = console.interjector();
        let (stop, stopped) = mpsc::channel::<()>();
        let reply = thread::scope(|scope| {
            let news = &mut news;
            scope.spawn(move || {
                while stopped.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                    let text = news();
                    if !text.is_empty() {
                        interject(text);
                    }
                }
            });
            let _stop = stop;
            console.ask(label)
        })?;
        // A script sends its move once it knows the game from elsewhere, and has read nothing here.
        if !console.is_terminal() {
            let text = news();
            self.say(&text)?;
        }
        Ok(reply)
    }

    /// A line goes to the table as it is. An empty one and the end of input each stand for a choice.
    fn input_in(
        &mut self,
        reply: ReadLine,
        if_empty: Option<Choice>,
        at_end: Choice,
    ) -> Result<Option<Input>> {
        Ok(match reply {
            None => Some(Input::Choose(at_end)),
            Some(Ok(line)) if line.trim().is_empty() => if_empty.map(Input::Choose),
            Some(Ok(line)) => Some(Input::Line(line)),
            Some(Err(problem)) => {
                self.refuse(&problem)?;
                None
            }
        })
    }

    fn name(&self, seat: Seat) -> String {
        self.driver.table().shown().roster().name(seat).to_string()
    }
}
