//! What only the tests on Unix use: modes, shell recipes and a pseudo-terminal.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use crate::support::blocks;

pub fn set_mode(path: impl AsRef<Path>, mode: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}

pub fn mode(path: impl AsRef<Path>) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o7777
}

/// The one shell block of a document that holds `needle`.
#[track_caller]
pub fn recipe(document: &str, needle: &str) -> String {
    let found: Vec<_> = blocks(document, "sh")
        .into_iter()
        .filter(|block| block.contains(needle))
        .collect();
    assert_eq!(found.len(), 1, "blocks of {document} with {needle}");
    found.concat()
}

/// A program under a pseudo-terminal.
pub struct Terminal(rexpect::session::PtySession);

impl Terminal {
    pub fn start(mut command: Command) -> Self {
        command.env("TERM", "xterm").env("NO_COLOR", "1");
        Self(rexpect::session::spawn_command(command, Some(60_000)).unwrap())
    }

    /// Waits for `text`, and returns what came before it.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> String {
        self.0.exp_string(text).unwrap()
    }

    pub fn types(&mut self, keys: &str) {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
    }

    #[track_caller]
    pub fn answers(&mut self, prompt: &str, keys: &str) -> String {
        let before = self.sees(prompt);
        self.types(keys);
        before
    }

    #[track_caller]
    pub fn ends(mut self) -> String {
        let rest = self.0.exp_eof().unwrap();
        assert!(
            matches!(
                self.0.process().wait().unwrap(),
                rexpect::process::WaitStatus::Exited(_, 0)
            ),
            "{rest}"
        );
        rest
    }
}
