//! What goes to standard output and standard error, and the exit status.

use std::io::{self, ErrorKind};
use std::sync::Arc;

use clap::ColorChoice;
use serde::Serialize;
use serde_json::{Map, Value};

use super::clock::Clock;
use super::process::{Process, Stream};
use crate::hint::Warning;
use crate::language::say;
use crate::problem::{Code, Problem};
use crate::record::{LogItem, Scene};
use crate::render::json::{self, Envelope, ErrorJson, TextAnswer, ViewAnswer};
use crate::render::{self, BAD, NOTICE, Reader, Report, Voice, Width, paint};

/// What a command may answer with in JSON. A type becomes one by being listed for `uno schema`.
pub trait JsonAnswer: Serialize {}

/// What a command has to say, in the form that was asked for.
pub enum Response {
    Text(String),
    Json(Value),
    /// An error that comes with something to show, such as the final view of a game.
    Despite(Problem, Box<Response>),
    /// No output at all, not even warnings.
    Silence(u8),
}

impl Response {
    /// Puts a remark for people before the text.
    pub fn after(self, remark: &str) -> Self {
        match self {
            Self::Text(text) => Self::Text(Width::Stdout.wrap_prose(remark, "") + &text),
            other => other,
        }
    }
}

pub struct Output {
    process: Arc<dyn Process>,
    pub json: bool,
    color: ColorChoice,
    warnings: Vec<String>,
    /// Whether a change was saved. From then on, nothing can make the command fail.
    pub committed: bool,
    pub voice: Voice,
}

impl Output {
    pub fn new(process: Arc<dyn Process>, json: bool, color: ColorChoice) -> Self {
        Self {
            process,
            json,
            color,
            warnings: Vec::new(),
            committed: false,
            voice: Voice::default(),
        }
    }

    pub fn respond<A: JsonAnswer>(
        &self,
        answer: impl FnOnce() -> A,
        text: impl FnOnce() -> String,
    ) -> Response {
        if self.json {
            Response::Json(json::tree(&answer()))
        } else {
            Response::Text(text())
        }
    }

    /// Like [`Self::respond`], for sentences that are still to be fitted to the screen.
    pub fn tell<A: JsonAnswer>(
        &self,
        answer: impl FnOnce() -> A,
        prose: impl FnOnce() -> String,
    ) -> Response {
        self.respond(answer, || self.voice.width.wrap_prose(&prose(), ""))
    }

    pub fn report(&self, report: &Report, scene: &Scene<'_>) -> Response {
        let scene = &Clock::of(&*self.process).timed(*scene);
        self.respond(
            || report.json(scene, self.voice.language),
            || report.text(scene, &self.voice),
        )
    }

    /// The table after these log items, for a command whose JSON has more to say.
    pub fn view_with<A: JsonAnswer>(
        &self,
        items: &[LogItem],
        scene: &Scene<'_>,
        extend: impl FnOnce(ViewAnswer) -> A,
    ) -> Response {
        let scene = &Clock::of(&*self.process).timed(*scene);
        self.respond(
            || extend(ViewAnswer::of(scene, items, self.voice.language)),
            || render::view(scene, &self.voice, items),
        )
    }

    /// Text that is the whole point, such as a script. In JSON it is the field `text`.
    pub fn document(&self, text: String) -> Response {
        if self.json {
            let text = render::plain(&text);
            Response::Json(json::tree(&TextAnswer { text }))
        } else {
            Response::Text(text)
        }
    }

    pub fn warn(&mut self, warning: impl Into<Warning>) {
        let warning = warning.into();
        let is_private = self.voice.reader == Reader::Remote && !warning.is_for_guests;
        let warning = self.voice.warning(&warning);
        if !is_private && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn is_colored(&self) -> bool {
        self.takes_color(Stream::Output)
    }

    fn takes_color(&self, stream: Stream) -> bool {
        match self.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => self.process.takes_color(stream),
        }
    }

    pub fn print(&self, text: &str) -> io::Result<()> {
        self.print_to(Stream::Output, text)
    }

    fn print_to(&self, stream: Stream, text: &str) -> io::Result<()> {
        if self.takes_color(stream) {
            self.process.write(stream, text)
        } else {
            self.process.write(stream, &render::plain(text))
        }
    }

    /// Lines are wrapped for a terminal alone, so that a script or a log gets each one whole.
    fn complain(&self, label: &str, text: &str) {
        let mut text = format!("{label} {}\n", text.trim_end());
        if self.process.is_terminal(Stream::Errors) {
            text = Width::Stderr.wrap_prose(&text, "  ");
        }
        let _ = self.print_to(Stream::Errors, &text);
    }

    fn print_problem(&self, problem: &Problem) {
        self.complain(
            &paint(BAD, say!(self.voice, "terms-error")),
            &self.voice.say(&problem.message),
        );
        self.complain(
            &paint(render::BOLD, say!(self.voice, "terms-hint")),
            &self.voice.hints(&problem.hints),
        );
    }

    pub fn flush_warnings(&mut self) {
        for warning in std::mem::take(&mut self.warnings) {
            self.warn_at_once(&warning);
        }
    }

    /// On standard error alone.
    pub fn warn_at_once(&self, warning: &str) {
        self.complain(&paint(NOTICE, say!(self.voice, "terms-warning")), warning);
    }

    /// Prints one of several answers.
    pub fn emit(&mut self, response: Response) -> io::Result<()> {
        let written = self.write(response, None);
        self.flush_warnings();
        written
    }

    /// Prints the last answer, and returns the exit status.
    pub fn finish(&mut self, result: anyhow::Result<Response>) -> u8 {
        match result {
            Ok(Response::Silence(status)) => status,
            Ok(Response::Despite(problem, response)) => self.fail(&problem, *response),
            Ok(response) => self.succeed(response),
            // A prompt lost its reader. That is no success unless something was saved.
            Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => {
                if self.committed {
                    0
                } else {
                    Code::Io.exit_status()
                }
            }
            Err(error) => {
                let problem = error
                    .downcast()
                    .unwrap_or_else(|error| stream_problem(&error));
                let nothing = if self.json {
                    Response::Json(Map::new().into())
                } else {
                    Response::Text(String::new())
                };
                self.fail(&problem, nothing)
            }
        }
    }

    fn succeed(&mut self, response: Response) -> u8 {
        let unwritten = self.write_last(response, None).filter(|_| !self.committed);
        unwritten.map_or(0, |problem| {
            self.print_problem(&problem);
            problem.code.exit_status()
        })
    }

    fn fail(&mut self, problem: &Problem, response: Response) -> u8 {
        // JSON holds the problem, if it could be written.
        if self.write_last(response, Some(problem)).is_some() || !self.json {
            self.print_problem(problem);
        }
        problem.code.exit_status()
    }

    /// Says why the answer could not be written. A reader who has had enough, as `head` does, is no reason.
    fn write_last(&mut self, response: Response, problem: Option<&Problem>) -> Option<Problem> {
        let error = self
            .write(response, problem)
            .err()
            .filter(|error| !is_closed_pipe(error));
        let unwritten = error.map(|error| {
            stream_problem(&anyhow::Error::new(error).context("Cannot write the output"))
        });
        if let Some(unwritten) = unwritten.as_ref().filter(|_| self.committed) {
            self.warn(format!("The game is saved. {}", unwritten.message));
        }
        self.flush_warnings();
        unwritten
    }

    fn write(&self, response: Response, problem: Option<&Problem>) -> io::Result<()> {
        match response {
            Response::Json(answer) => {
                let envelope = Envelope {
                    ok: problem.is_none(),
                    error: problem.map(|problem| ErrorJson::of(problem, &self.voice)),
                    warnings: self.warnings.clone(),
                    answer,
                };
                self.process.write(Stream::Output, &envelope.line())
            }
            Response::Text(text) => self.print(&text),
            Response::Despite(..) | Response::Silence(_) => Ok(()),
        }
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
}

fn stream_problem(error: &anyhow::Error) -> Problem {
    Code::Io.because(
        format!("{error:#}."),
        "Check the terminal, pipe or file that this command reads and writes.",
    )
}
