//! Handing a letter to the mail server of this host.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::Transport;
use crate::record::Address;
use crate::text::read_at_most;

const SENDMAIL_PATIENCE: Duration = Duration::from_secs(30);

/// The programs to try, in order. The `PATH` of cron and of mail servers often lacks `/usr/sbin`.
pub struct Sendmail<'a> {
    programs: Vec<OsString>,
    /// Where a letter is kept, in a file without a name, while it is handed over.
    scratch: &'a Path,
}

impl<'a> Sendmail<'a> {
    /// With no `program`, the usual ones are tried.
    pub fn new(program: Option<OsString>, scratch: &'a Path) -> Self {
        let usual = || {
            ["sendmail", "/usr/sbin/sendmail", "/usr/lib/sendmail"]
                .map(OsString::from)
                .to_vec()
        };
        Self {
            programs: program.map_or_else(usual, |name| vec![name]),
            scratch,
        }
    }
}

impl Transport for Sendmail<'_> {
    fn send(&self, from: &Address, to: &Address, letter: &[u8]) -> io::Result<()> {
        // From a pipe, sendmail would take a letter that our death cut short for a whole one.
        let mut input = tempfile::tempfile_in(self.scratch)?;
        let mut errors = tempfile::tempfile_in(self.scratch)?;
        input.write_all(letter)?;
        input.rewind()?;
        let start = |program| {
            let mut command = Command::new(program);
            command.args(["-i", "-f", from.as_str(), "--", to.as_str()]);
            command
                .stdin(input.try_clone()?)
                .stdout(Stdio::null())
                .stderr(errors.try_clone()?)
                .spawn()
        };
        let started = self.programs.iter().map(start).find(|child| {
            !child
                .as_ref()
                .is_err_and(|error| error.kind() == ErrorKind::NotFound)
        });
        let mut child = started.unwrap_or_else(|| {
            Err(io::Error::other(format!(
                "There is no program {}.",
                self.programs[0].display()
            )))
        })?;

        let began = Instant::now();
        let status = loop {
            match child.try_wait()? {
                Some(status) => break status,
                None if began.elapsed() > SENDMAIL_PATIENCE => child.kill()?,
                None => thread::sleep(
                    (began.elapsed() / 4)
                        .clamp(Duration::from_millis(1), Duration::from_millis(50)),
                ),
            }
        };
        if status.success() {
            return Ok(());
        }
        errors.rewind()?;
        let said = String::from_utf8_lossy(&read_at_most(errors, 200, 0)?)
            .trim()
            .to_owned();
        Err(io::Error::other(format!(
            "sendmail ended with {status}{}{said}",
            if said.is_empty() { "" } else { ": " }
        )))
    }
}
