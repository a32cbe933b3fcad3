//! Typed lines: answers to a question, requests, and what Tab offers.

use super::{Choice, Question, Reaction, Table};
use crate::game::{Action, Seat};
use crate::language::{quote, text};
use crate::problem::{Code, Problem, Result};
use crate::words::{COLONS, Completions, Order, Parsed, Parser, Request, is_yes};

impl Table {
    pub(super) fn read(&mut self, line: &str) -> Reaction {
        if let Some(Question::Password(seat, purpose)) = self.question.clone() {
            return self.try_password(seat, purpose, line);
        }
        if let Some(choice) = self.choice_in(line.trim())? {
            return self.choose(choice);
        }
        let (named, words) = self.split_speaker(line)?;
        let parsed = self
            .parser()
            .parse_at_table(words)
            .map_err(|problem| self.explain(problem, line))?;
        if let (Some(seat), Parsed::Whole(Request::Leave | Request::Goto(_))) = (named, &parsed)
            && self.own.is_none()
        {
            return Err(self.closes_for_all(seat));
        }
        if self.question.is_some() {
            self.ask(None);
        }
        let speaker = named.or(self.viewer()).or(self.own);
        let is_seated = speaker.is_some() && speaker == self.viewer();
        match parsed {
            Parsed::Unfinished(unfinished)
                if is_seated && unfinished.can_be_finished(self.shown.public().rules()) =>
            {
                self.finish(unfinished)
            }
            // A 7 may need an opponent without saying so.
            Parsed::Whole(Request::Order(Order::Move(Action::Play(play)))) if is_seated => {
                self.play(play)
            }
            parsed => self.request(speaker, parsed.whole()?),
        }
    }

    fn parser(&self) -> Parser<'_> {
        Parser::typed(&self.shown, self.language)
    }

    /// The choice that a colour, a name, a yes or a no stands for just now.
    fn choice_in(&self, line: &str) -> Result<Option<Choice>> {
        let parser = self.parser();
        let roster = self.shown.roster();
        if let Some(Question::Play(unfinished)) = self.question
            && let Some(whole) = parser.finish(unfinished, line)
        {
            return Ok(Some(Choice::Move(Action::Play(whole))));
        }
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        if self.shown.is_over() && self.language.means(first, "review") {
            return Ok(Some(match rest.trim() {
                "" => Choice::Review,
                name => Choice::ReviewOf(roster.seat(name)?),
            }));
        }
        let is_meant = |choice: &Choice| match *choice {
            Choice::Move(Action::Choose(color)) => parser.color_in(line) == Some(color),
            Choice::Resign(_) | Choice::Again => is_yes(line, self.language),
            Choice::ReviewOf(seat) => roster.find(line) == Some(seat),
            Choice::Cancel | Choice::Leave => {
                line.eq_ignore_ascii_case("n") || self.language.means(line, "no")
            }
            _ => false,
        };
        Ok(self.view().choices().into_iter().find(is_meant))
    }

    /// The player who is named before a colon, if any, and the rest.
    fn split_speaker<'a>(&self, line: &'a str) -> Result<(Option<Seat>, &'a str)> {
        match (self.parser().speaker(line), self.own) {
            (Some((seat, _)), Some(own)) if seat != own => Err(Code::InvalidAccount.because(
                text!("table-own-screen", player = self.shown.roster().name(own)),
                text!("typed-leave-name-out"),
            )),
            (Some((seat, words)), _) => Ok((Some(seat), words)),
            (None, _) => Ok((None, line)),
        }
    }

    /// At a question, words that are no command were meant as its answer.
    fn explain(&self, problem: Problem, line: &str) -> Problem {
        let is_asked = matches!(self.question, Some(Question::Play(_)));
        if !is_asked || problem.code != Code::InvalidAction || line.contains(COLONS) {
            return problem;
        }
        Code::InvalidAction.because(
            text!("table-none-of-those", words = quote(line)),
            text!("table-none-of-those-hint"),
        )
    }

    /// `Dad: leave` speaks for Dad alone.
    fn closes_for_all(&self, seat: Seat) -> Problem {
        let player = self.shown.roster().name(seat);
        Code::InvalidAction.because(
            text!("table-closes-for-all"),
            text!("table-closes-for-all-hint", player),
        )
    }

    /// The words that answer the open question, if it has a list of them.
    pub fn answers(&self) -> Vec<String> {
        let name = |seat| self.shown.roster().name(seat).to_string();
        let word = |choice| match choice {
            Choice::Move(Action::Play(play)) => Some(
                play.swap()
                    .map_or_else(|| self.language.say(play.hue()).to_lowercase(), name),
            ),
            Choice::ReviewOf(seat) => Some(name(seat)),
            _ => None,
        };
        self.view().choices().into_iter().filter_map(word).collect()
    }

    pub fn completions(&self) -> Completions {
        if self.question.is_some() {
            return Completions::among(self.answers());
        }
        let completions = Completions::of(&self.shown, self.viewer(), self.language);
        if self.shown.is_over() {
            completions.with_verb("review")
        } else {
            completions
        }
    }
}
