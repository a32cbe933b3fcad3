//! One person on one machine, with a home of their own, a fixed clock and a clean environment.

use std::ffi::OsStr;
use std::{env, fs};

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub use crate::schema::answer;

pub const UNO: &str = env!("CARGO_BIN_EXE_uno");
pub const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Home {
    _folder: TempDir,
    root: PathBuf,
    pub env: Vec<(&'static str, String)>,
}

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("all output is UTF-8");
        Self {
            status: output.status.code().unwrap_or(-1),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, 0, "{}{}", self.out, self.err);
        self.out
    }
}

/// Waits for something that another process does. The limit only ends a test that would hang.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(
            began.elapsed() < Duration::from_secs(60),
            "never saw {what}"
        );
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// The fenced blocks of one language in one of the project's documents.
pub fn blocks(document: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(Path::new(PROJECT).join(document)).unwrap();
    let fenced = text.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| Some(block.strip_prefix(language)?.strip_prefix('\n')?.to_owned()))
        .collect()
}

impl Home {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        // Lines are split as a Unix shell would, so a path in one must hold no backslash.
        let real = folder.path().canonicalize().unwrap().display().to_string();
        let root = PathBuf::from(real.trim_start_matches(r"\\?\").replace('\\', "/"));
        let programs = [Path::new(UNO).parent().unwrap().to_owned()].into_iter();
        let path = env::join_paths(programs.chain(env::split_paths(&env::var("PATH").unwrap())));
        let path = path.unwrap().into_string().unwrap();
        let fixed = [
            ("UNO_NOW", "2026-01-05T10:00:00Z"),
            ("TZ", "UTC"),
            ("LANG", "C.UTF-8"),
            ("UNO_SENDMAIL", "false"),
        ];
        let places = [
            ("HOME", ""),
            ("USERPROFILE", ""),
            ("XDG_DATA_HOME", "/.local/share"),
            ("XDG_STATE_HOME", "/.local/state"),
        ];
        let env = (fixed
            .into_iter()
            .map(|(name, value)| (name, value.to_owned())))
        .chain(places.map(|(name, path)| (name, format!("{}{path}", root.display()))))
        .chain(env::var("SystemRoot").map(|windows| ("SystemRoot", windows)))
        .chain([("PATH", path)]);
        Self {
            env: env.collect(),
            root,
            _folder: folder,
        }
    }

    /// A game under Red 3, from `Alice: r1 r2; Bob: b1`, with these cards next in the draw pile.
    pub fn game(hands: &str, draw: &str, flags: &str) -> Self {
        let home = Self::new();
        let list = |cards: &str| format!("{:?}", cards.split_whitespace().collect::<Vec<_>>());
        let hands: Vec<_> = hands
            .split("; ")
            .map(|hand| hand.split_once(": ").unwrap())
            .collect();
        let names: Vec<_> = hands
            .iter()
            .map(|(name, _)| format!("\"{name}\""))
            .collect();
        let hands: String = hands
            .iter()
            .map(|(name, cards)| format!("\"{name}\" = {}\n", list(cards)))
            .collect();
        let piles = format!("discard = [\"r3\"]\ndraw = {}", list(draw));
        home.write(
            "setup.toml",
            format!(
                "players = [{}]\n[hands]\n{hands}[piles]\n{piles}\n",
                names.join(", ")
            ),
        );
        home.ok(&format!("new --setup setup.toml --seed 1 {flags}"));
        home
    }

    pub fn path(&self, path: &str) -> PathBuf {
        format!("{}/{path}", self.root.display()).into()
    }

    pub fn data(&self, name: &str) -> PathBuf {
        self.path(&format!(".local/share/uno/{name}"))
    }

    pub fn saved(&self) -> Option<Vec<u8>> {
        fs::read(self.data("default.json")).ok()
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn set(&mut self, name: &'static str, value: impl Into<String>) {
        self.env.push((name, value.into()));
    }

    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(self.env.iter().cloned())
            .current_dir(&self.root);
        command
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(UNO);
        command.args(shlex::split(line).unwrap());
        command
    }

    pub fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(self.command(line), input.as_ref())
    }

    pub fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }

    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Ran {
        let mut bash = self.program("bash");
        bash.args(["-ec", script]);
        finish(bash, b"")
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Value {
        self.ok_with(line, "")
    }

    #[track_caller]
    pub fn ok_with(&self, line: &str, input: impl AsRef<[u8]>) -> Value {
        answer(&self.feed(&format!("--json {line}"), input).success())
    }

    pub fn view(&self, field: &str) -> Value {
        self.ok("status --public")["view"][field].take()
    }

    /// The one part of a seeded game that is random.
    pub fn id(&self) -> String {
        self.view("id").as_str().unwrap().to_owned()
    }

    /// Runs a command that must fail with `code` and leave the game alone. Returns its message and hint.
    #[track_caller]
    pub fn refused(&self, code: &str, line: &str) -> String {
        self.refused_with(code, line, "")
    }

    #[track_caller]
    pub fn refused_with(&self, code: &str, line: &str, input: impl AsRef<[u8]>) -> String {
        let before = self.saved();
        let ran = self.feed(&format!("--json {line}"), input);
        let answer = answer(&ran.out);
        assert!(
            answer["error"]["code"] == code && ran.status > 0,
            "{line}: {}",
            ran.out
        );
        assert!(
            self.saved() == before,
            "{line} was refused, yet changed the game"
        );
        format!(
            "{} {}",
            answer["error"]["message"].as_str().unwrap(),
            answer["error"]["hint"].as_str().unwrap()
        )
    }

    /// Each command with both its streams and its status.
    pub fn transcript(&self, lines: &[&str]) -> String {
        let entry = |line: &&str| {
            let Ran { status, out, err } = self.run(line);
            let err: String = err
                .lines()
                .map(|line| format!("stderr| {line}\n"))
                .collect();
            format!("$ uno {line}\n{out}{err}[exit {status}]\n\n")
        };
        lines
            .iter()
            .map(entry)
            .collect::<String>()
            .replace(&*self.root.to_string_lossy(), "~")
    }
}

pub fn finish(command: Command, input: &[u8]) -> Ran {
    assert_cmd::Command::from_std(command)
        .write_stdin(input)
        .timeout(Duration::from_secs(300))
        .output()
        .unwrap()
        .into()
}

/// The text as Windows programs save it.
pub fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    [
        marked.as_bytes()[3..].to_vec(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        marked.clone().into_bytes(),
    ]
}
