//! Questions and answers, from a terminal with line editing, or from a pipe.

mod choices;
mod lines;
pub mod progress;

use std::io::{self, IsTerminal, Write};

use anyhow::{Context as _, Result};
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor, ExternalPrinter};

use self::choices::Choices;
pub use self::lines::Lines;

use crate::language::{Language, Text, say};
use crate::problem::{Code, Problem};
use crate::text::{MAX_LINE, inert};
use crate::words::{Completions, is_yes};

pub enum Console {
    Terminal(Box<Editor<Choices, DefaultHistory>>),
    Pipe(Lines),
}

/// A line, a reason why one could not be read, or `None` at the end of input.
pub type ReadLine = Option<Result<String, Problem>>;

impl Console {
    pub fn terminal() -> Result<Self> {
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .auto_add_history(true)
            .build();
        let mut editor = Editor::with_config(config).context("Cannot use the terminal")?;
        editor.set_helper(Some(Choices(Completions::default())));
        Ok(Self::Terminal(Box::new(editor)))
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Terminal(_))
    }

    /// Sets the lines that Tab completes.
    pub fn offer(&mut self, choices: Completions) {
        if let Self::Terminal(editor) = self {
            editor.set_helper(Some(Choices(choices)));
        }
    }

    /// Ctrl-C counts as the end of input.
    pub fn ask(&mut self, prompt: &str) -> Result<ReadLine> {
        match self {
            Self::Terminal(editor) => match editor.readline(prompt) {
                Ok(line) if line.len() > MAX_LINE => Ok(Some(Err(Problem::line_too_long()))),
                Ok(line) => Ok(Some(Ok(line))),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Ok(Some(Err(not_text())))
                }
                Err(error) => Err(error).context("Cannot read from the terminal"),
            },
            Self::Pipe(lines) => {
                show_at_once(prompt)?;
                let answer = lines.next()?;
                if !io::stdin().is_terminal() {
                    let echo = match &answer {
                        Some(Ok(line)) => line.as_str(),
                        _ => "",
                    };
                    writeln!(io::stdout(), "{}", inert(echo))?;
                }
                Ok(answer)
            }
        }
    }

    pub fn confirm(&mut self, question: Text, language: Language) -> Result<bool> {
        let Some(Ok(answer)) = self.ask(&(say!(language, "table-confirm", question) + " "))? else {
            return Ok(false);
        };
        Ok(is_yes(&answer, language))
    }

    /// Asks without showing or remembering the answer.
    pub fn ask_secret(&mut self, prompt: &str) -> Result<ReadLine> {
        match self {
            Self::Pipe(lines) if !io::stdin().is_terminal() => {
                writeln!(io::stdout(), "{prompt}")?;
                lines.next()
            }
            _ => Ok(hidden_prompt(prompt)?.map(Ok)),
        }
    }

    /// Clears the screen, the scrollback, and the lines that the arrow keys would bring back.
    pub fn wipe(&mut self) -> Result<()> {
        if let Self::Terminal(editor) = self {
            editor.clear_history()?;
            editor.clear_screen()?;
            show_at_once("\x1b[H\x1b[2J\x1b[3J")?;
        }
        Ok(())
    }

    /// A way for another thread to print above the line that is being typed.
    pub fn interjector(&mut self) -> Box<dyn FnMut(String) + Send> {
        if let Self::Terminal(editor) = self
            && let Ok(mut printer) = editor.create_external_printer()
        {
            return Box::new(move |text| drop(printer.print(text)));
        }
        Box::new(|text| drop(write!(io::stdout(), "\n{text}")))
    }
}

/// `None` if the user gives up.
pub fn hidden_prompt(prompt: &str) -> Result<Option<String>> {
    match rpassword::prompt_password(prompt) {
        Ok(typed) => Ok(Some(typed)),
        Err(error) => match error.kind() {
            io::ErrorKind::UnexpectedEof | io::ErrorKind::Interrupted => Ok(None),
            _ => Err(error).context("Cannot read from the terminal"),
        },
    }
}

fn show_at_once(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}

fn not_text() -> Problem {
    Code::Usage.because(
        "That line is not UTF-8 text.",
        "Set your terminal to UTF-8, or save the file that way.",
    )
}
