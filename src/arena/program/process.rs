//! A child process that answers a line with a line, in limited time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Command};

use super::Fault;
use super::watchdog::WatchedChild;
use crate::game::Span;
use crate::text::MAX_LINE;

pub struct Conversation {
    child: WatchedChild,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    move_time: Span,
}

impl Conversation {
    pub fn start(name: &str, arguments: &[String], move_time: Span) -> io::Result<Self> {
        let mut command = Command::new(name);
        command.args(arguments);
        let (child, input, output) = WatchedChild::spawn(command)?;
        Ok(Self {
            child,
            input,
            output: BufReader::new(output),
            move_time,
        })
    }

    /// Returns the answer without the space around it.
    pub fn exchange(&mut self, line: &str) -> Result<String, Fault> {
        let mut answer = Vec::new();
        let exchanged = self.child.within(self.move_time.duration(), || {
            self.input.write_all(line.as_bytes())?;
            let mut line = self.output.by_ref().take(MAX_LINE as u64 + 1);
            line.read_until(b'\n', &mut answer)
        });
        match exchanged {
            None => Err(Fault::Silent(self.move_time)),
            Some(Ok(_)) if answer.ends_with(b"\n") => {
                Ok(String::from_utf8_lossy(&answer).trim().to_owned())
            }
            Some(Ok(length)) if length > MAX_LINE => Err(Fault::Overlong),
            Some(_) => Err(Fault::Exited),
        }
    }

    pub fn finish(mut self) {
        drop(self.input);
        self.child.within(self.move_time.duration(), || {
            io::copy(&mut self.output, &mut io::sink())
        });
    }
}
