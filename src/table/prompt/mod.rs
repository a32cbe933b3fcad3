//! The table at a line prompt, which suits screen readers and pipes.

mod asking;
mod narrator;
mod telling;

use std::thread;
use std::time::Duration;

use anyhow::Result;

use self::narrator::Narrator;
use super::driver::{Answer, Driver, Message};
use super::interview::offer_players;
use super::model::{Choice, Input, Pacing, Purpose, Question, Stage};
use super::{Host, Visitor};
use crate::console::{Console, progress};
use crate::language::{Text, text};
use crate::problem::{Code, Problem};
use crate::render;
use crate::session::Session;
use crate::setup::Plan;

/// How often a thread that is at work is asked for its result.
const GLIMPSE: Duration = Duration::from_millis(10);

struct Prompt<'a> {
    host: &'a mut dyn Host,
    console: &'a mut Console,
    driver: Driver,
    narrator: Narrator,
    /// Who has been asked to take the keyboard, and has not yet.
    awaited: Option<crate::game::Seat>,
    has_offered_review: bool,
}

/// Plays until the visitor leaves, and returns the last words.
pub fn run(host: &mut dyn Host, console: &mut Console, visitor: &Visitor) -> Result<String> {
    let session = match host.open_current_game() {
        Ok(session) => session,
        Err(problem) if problem.code == Code::NoGame && visitor.is_unnamed() => {
            start_game(host, console)?
        }
        Err(problem) => return Err(problem.into()),
    };
    let is_finished = visitor.is_unnamed() && session.record().is_over();
    let mut prompt = Prompt::open(host, console, session, visitor)?;
    if is_finished && !prompt.offer_rematch()? {
        let session = start_game(host, console)?;
        prompt = Prompt::open(host, console, session, visitor)?;
    }
    prompt.welcome()?;
    while prompt.take_turn()? {}
    prompt.leave()
}

fn start_game(host: &mut dyn Host, console: &mut Console) -> Result<Session> {
    host.print(&host.voice().wrap(text!("table-new-game"), "", ""))?;
    let mut plan = Plan::default();
    offer_players(host, console, &mut plan)?;
    let (session, backup) = host.create_game(&plan)?;
    if backup.is_some() {
        host.print(&host.voice().wrap(text!("table-backed-up"), "", ""))?;
    }
    Ok(session)
}

impl<'a> Prompt<'a> {
    fn open(
        host: &'a mut dyn Host,
        console: &'a mut Console,
        session: Session,
        visitor: &Visitor,
    ) -> Result<Self> {
        let driver = Driver::open(host, session, visitor.clone(), Pacing::AllAtOnce)?;
        Ok(Self {
            host,
            console,
            driver,
            narrator: Narrator::default(),
            awaited: None,
            has_offered_review: false,
        })
    }

    /// For a game that was over already. Says whether the next one has been dealt.
    fn offer_rematch(&mut self) -> Result<bool> {
        self.say(&render::next_step(
            &self.driver.scene(None),
            self.host.voice(),
        ))?;
        while self.offers_more() && self.driver.table().shown().is_over() && self.ask_and_obey()? {
            self.wait_for_threads()?;
        }
        Ok(!self.driver.table().shown().is_over())
    }

    /// Tells what is new, and takes one answer. Says whether the table stays open.
    fn take_turn(&mut self) -> Result<bool> {
        self.wait_for_threads()?;
        self.tell()?;
        self.host.send_letters();
        self.ask_and_obey()
    }

    fn ask_and_obey(&mut self) -> Result<bool> {
        let Some(input) = self.ask()? else {
            return Ok(true);
        };
        let is_proceeding = matches!(input, Input::Choose(Choice::Proceed));
        let mut messages = self.driver.send(self.host, input);
        let is_refusal = |message: &mut Message| matches!(message, Message::Refusal(_));
        if let Some(Message::Refusal(problem)) = messages.pop_if(is_refusal) {
            self.pass_on(messages)?;
            return self.take_refusal(problem, is_proceeding).map(|()| true);
        }
        self.pass_on(messages)
    }

    /// A seat that cannot be had ends the prompt, unless others at the keyboard can try again.
    fn take_refusal(&mut self, problem: Problem, is_proceeding: bool) -> Result<()> {
        let is_shared = self.is_shared();
        match self.driver.view().question {
            Some(Question::Password(_, Purpose::Sit)) if is_shared => {}
            Some(Question::Password(_, Purpose::Sit)) => return Err(problem.into()),
            Some(Question::Password(..)) => {
                drop(self.driver.send(self.host, Input::Choose(Choice::Cancel)))
            }
            _ if is_proceeding => return Err(problem.into()),
            _ => {}
        }
        self.refuse(&problem)
    }

    /// Says whether the table stays open.
    fn pass_on(&mut self, messages: Vec<Message>) -> Result<bool> {
        for message in messages {
            match message {
                Message::Refusal(problem) => self.refuse(&problem)?,
                Message::Warning(warning) => self.host.warn(warning),
                Message::Answer(answer) => {
                    let text = self.driver.text_of(&answer, self.host.voice());
                    match answer {
                        Answer::Report(..) => self.say(&text)?,
                        Answer::Review(_) => self.say(&format!("\n{text}\n"))?,
                    }
                }
                Message::Arrived => {
                    self.clear_hand()?;
                    self.narrator = Narrator::default();
                    self.awaited = None;
                    self.welcome()?;
                }
                Message::Exit(_) => return Ok(false),
            }
        }
        Ok(true)
    }

    /// A prompt has nothing to draw meanwhile, so it waits for computer players, hints and reviews.
    fn wait_for_threads(&mut self) -> Result<()> {
        let (mut bar, language) = (None, self.host.voice().language);
        let first = self.driver.table().shown().revision();
        while self.driver.is_thinking() && self.driver.view().question.is_none() {
            let played = self.driver.table().shown().revision().saturating_sub(first) as u64;
            match self.driver.review_progress() {
                Some((judged, moves)) => bar
                    .get_or_insert_with(|| progress::review(moves, true, language))
                    .set_position(judged),
                None if played > 0 => bar
                    .get_or_insert_with(|| progress::computer_moves(true, language))
                    .set_position(played),
                None => {}
            }
            thread::sleep(GLIMPSE);
            let messages = self.driver.poll(self.host);
            if !messages.is_empty() {
                bar = None;
            }
            self.pass_on(messages)?;
        }
        Ok(())
    }

    fn leave(mut self) -> Result<String> {
        self.driver.close(self.host);
        if matches!(self.driver.view().stage, Stage::GameOver(_)) {
            return Ok(String::new());
        }
        if self.hides_hands() {
            self.console.wipe()?;
        }
        Ok(self.driver.table().visitor().farewell(self.host.voice()))
    }

    fn say(&mut self, text: &str) -> Result<()> {
        Ok(self.host.print(text)?)
    }

    fn say_line(&mut self, text: Text) -> Result<()> {
        self.say(&self.host.voice().wrap(text, "", ""))
    }

    fn welcome(&mut self) -> Result<()> {
        self.say_line(text!("table-welcome"))?;
        self.say_line(text!("table-welcome-more"))?;
        self.say("\n")
    }

    fn refuse(&mut self, problem: &Problem) -> Result<()> {
        self.say(&render::retry(problem, self.host.voice()))
    }

    /// Whether several people share a screen that can be cleared.
    fn hides_hands(&self) -> bool {
        self.console.is_terminal() && self.is_shared()
    }

    fn is_shared(&self) -> bool {
        self.driver.table().own().is_none() && !self.driver.view().is_spectator
    }

    /// Whether a finished game leads on to a review or a rematch.
    fn offers_more(&self) -> bool {
        self.console.is_terminal()
            && !self.driver.table().shown().is_refereed()
            && !self.driver.view().is_spectator
    }
}
