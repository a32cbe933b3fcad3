//! The mailbox's password, or the way to get it.

use std::io::{self, Read};
use std::process::{Command, Output, Stdio};
use std::thread;

use serde::{Deserialize, Serialize};

use crate::problem::{Code, Result};
use crate::text::{decode, quoted, read_at_most};

/// The most bytes that a command may print, on each of its outputs.
const MAX_OUTPUT: usize = 64 << 10;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Secret {
    #[serde(rename = "kept")]
    Stored(String),
    /// A shell command that prints it on its first line.
    Command(String),
    /// A shell command that prints an OAuth token. The token itself is never kept.
    Token(String),
}

impl Secret {
    pub(super) fn reveal(&self) -> Result<String> {
        match self {
            Self::Stored(password) => Ok(password.clone()),
            Self::Command(command) => first_line_of(command, "password"),
            Self::Token(command) => first_line_of(command, "token"),
        }
    }

    /// Google shows an app password as four groups of four letters, and people paste the spaces too.
    pub(super) fn without_spaces(&self) -> Option<Self> {
        let Self::Stored(password) = self else {
            return None;
        };
        let groups: Vec<_> = password.split_whitespace().collect();
        let is_app_password = groups.len() == 4 && groups.iter().all(|group| group.len() == 4);
        is_app_password.then(|| Self::Stored(groups.concat()))
    }
}

fn first_line_of(command: &str, secret: &str) -> Result<String> {
    let failed = |cause: &str| {
        Code::InvalidAccount.because(
            format!("The {secret} command {cause}."),
            format!(
                "Run it by itself. It must print the {secret} on its first line, also from cron."
            ),
        )
    };
    let output =
        run(&mut shell(command)).map_err(|error| failed(&format!("did not start: {error}")))?;
    if output.stdout.len().max(output.stderr.len()) > MAX_OUTPUT {
        return Err(failed("printed more than the limit of 64 KiB"));
    }
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        let mut cause = format!("ended with {}", output.status);
        if let Some(line) = complaint.lines().next() {
            cause += &format!(", and said {}", quoted(line));
        }
        return Err(failed(&cause));
    }
    let printed = decode(&output.stdout).ok_or_else(|| failed("did not print UTF-8"))?;
    match printed.lines().next() {
        None | Some("") => Err(failed(&format!("printed no {secret}"))),
        Some(line) => Ok(line.to_owned()),
    }
}

/// Like `Command::output`, but each pipe is closed just past the limit, which ends an endless writer.
fn run(command: &mut Command) -> io::Result<Output> {
    fn read(pipe: Option<impl Read>) -> io::Result<Vec<u8>> {
        read_at_most(pipe.expect("it is piped"), MAX_OUTPUT, 0)
    }
    let mut child = command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let errors = child.stderr.take();
    let stderr = thread::Builder::new().spawn(|| read(errors))?;
    Ok(Output {
        stdout: read(child.stdout.take())?,
        stderr: stderr.join().expect("reading does not panic")?,
        status: child.wait()?,
    })
}

#[cfg(not(windows))]
fn shell(line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]);
    shell
}

/// cmd does not know the `\"` with which `arg` would pass a quote on. With `/S` it drops the outer
/// quotes, and runs the rest as it stands.
#[cfg(windows)]
fn shell(line: &str) -> Command {
    use std::os::windows::process::CommandExt;

    let mut shell = Command::new("cmd");
    shell.raw_arg(format!("/D /S /C \"{line}\""));
    shell
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_is_read_from_a_quoted_path_as_notepad_saves_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("my password.txt");
        std::fs::write(&path, "\u{feff}secret\r\nmore\r\n").unwrap();
        let program = if cfg!(windows) { "type" } else { "cat" };
        let command = format!("{program} \"{}\"", path.display());
        assert_eq!(first_line_of(&command, "password").unwrap(), "secret");
    }
}
