//! What a command knows of the process that runs it. A test runs the commands of several machines
//! in one process by giving each its own.

use std::env;
use std::ffi::OsString;
use std::io::{self, BufRead, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};

use crate::mail::Transport;
use crate::store::User;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Output,
    Errors,
}

pub trait Process: Send + Sync {
    /// An environment variable. One that is empty counts as unset.
    fn variable(&self, name: &str) -> Option<OsString>;

    fn user(&self) -> User;

    fn locale(&self) -> Option<String> {
        self.variable("LC_ALL")
            .or_else(|| self.variable("LANG"))?
            .into_string()
            .ok()
    }

    fn input(&self) -> Box<dyn BufRead>;

    fn write(&self, stream: Stream, text: &str) -> io::Result<()>;

    /// Whether a person types the input.
    fn has_keyboard(&self) -> bool {
        false
    }

    fn is_terminal(&self, _: Stream) -> bool {
        false
    }

    fn takes_color(&self, _: Stream) -> bool {
        false
    }

    /// What carries letters in place of the user's mailbox or sendmail.
    fn transport(&self) -> Option<&dyn Transport> {
        None
    }
}

pub struct ThisProcess;

impl Process for ThisProcess {
    fn variable(&self, name: &str) -> Option<OsString> {
        env::var_os(name).filter(|value| !value.is_empty())
    }

    fn user(&self) -> User {
        User::from_environment()
    }

    fn locale(&self) -> Option<String> {
        sys_locale::get_locale()
    }

    fn input(&self) -> Box<dyn BufRead> {
        Box::new(io::stdin().lock())
    }

    fn write(&self, stream: Stream, text: &str) -> io::Result<()> {
        // An old Windows console gets its colours from `AutoStream`.
        let mut stream: Box<dyn Write> = match stream {
            Stream::Output => Box::new(AutoStream::always(io::stdout().lock())),
            Stream::Errors => Box::new(AutoStream::always(io::stderr().lock())),
        };
        stream.write_all(text.as_bytes())?;
        stream.flush()
    }

    fn has_keyboard(&self) -> bool {
        io::stdin().is_terminal()
    }

    fn is_terminal(&self, stream: Stream) -> bool {
        match stream {
            Stream::Output => io::stdout().is_terminal(),
            Stream::Errors => io::stderr().is_terminal(),
        }
    }

    fn takes_color(&self, stream: Stream) -> bool {
        let choice = match stream {
            Stream::Output => AutoStream::choice(&io::stdout()),
            Stream::Errors => AutoStream::choice(&io::stderr()),
        };
        choice != ColorChoice::Never
    }
}
