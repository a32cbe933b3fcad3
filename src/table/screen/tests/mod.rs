//! The screen without a terminal: events go in, and pictures are drawn into a buffer.

mod behavior;
mod house;
mod languages;
mod menus;
mod party;
mod pictures;
mod review;
mod waiting;

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use tempfile::TempDir;

use super::draw::Hotspots;
use super::event::UserEvent;
use super::start::Form;
use super::update::{LOOK, Screen};
use crate::record::Record;
use crate::session::{Change, Session};
use crate::setup::Plan;
use crate::table::driver::POLL;
use crate::table::model::{Exit, Table};
use crate::table::testing::TestHost;
use crate::table::{Host, Visitor};
use crate::words::{Medium, Parser, Request};

struct Rig {
    folder: Arc<TempDir>,
    host: TestHost,
    screen: Screen,
    exit: Option<Exit>,
    now: Instant,
}

/// A game under Red 3, from `Ann: r1 r2; Bob: b1`, whose last `bots` seats are computer players.
fn arranged(hands: &str, bots: usize, rules: &str) -> Record {
    let list = |cards: &str| format!("{:?}", cards.split(' ').collect::<Vec<_>>());
    let hands: Vec<_> = hands
        .split("; ")
        .map(|hand| hand.split_once(": ").unwrap())
        .collect();
    let mut setup = format!(
        "[piles]\ndiscard = [\"r3\"]\ndraw = {}\n[hands]\n",
        list("y9 y8 y6 y4")
    );
    for (name, cards) in &hands {
        setup += &format!("{name} = {}\n", list(cards));
    }
    let people = &hands[..hands.len() - bots];
    let mut plan = Plan {
        names: people.iter().map(|(name, _)| (*name).to_owned()).collect(),
        bots,
        rules: rules.split_whitespace().map(str::to_owned).collect(),
        seed: Some(1),
        ..Plan::default()
    };
    plan.read_setup(setup.as_bytes(), "test").unwrap();
    plan.start("friday", 0).unwrap()
}

/// A line end is Enter, and `<`, `>`, `↑` and `↓` are the arrows.
fn key_of(key: char) -> UserEvent {
    UserEvent::Key(match key {
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        '\x1b' => KeyCode::Esc,
        '<' => KeyCode::Left,
        '>' => KeyCode::Right,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        _ => KeyCode::Char(key),
    })
}

fn text_of(buffer: &Buffer) -> String {
    let row = |cells: &[ratatui::buffer::Cell]| {
        let row: String = cells.iter().map(|cell| cell.symbol()).collect();
        format!("{}\n", row.trim_end())
    };
    buffer
        .content
        .chunks(buffer.area.width.into())
        .map(row)
        .collect()
}

impl Rig {
    fn new(record: Record, name: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        TestHost::at(folder.path()).save(record).unwrap();
        let name = name.iter().map(|&word| word.to_owned()).collect();
        Self::visit(&Arc::new(folder), Visitor::Local { name })
    }

    /// One more table at the game in this folder.
    fn visit(folder: &Arc<TempDir>, visitor: Visitor) -> Self {
        let mut host = TestHost::at(folder.path());
        let session = host.open_current_game().unwrap();
        let now = Instant::now();
        let mut screen = Screen::open(&host, session, visitor, now).unwrap();
        // They would cover what most tests look for.
        screen.preferences.skips_flourishes = true;
        Self {
            folder: Arc::clone(folder),
            screen,
            host,
            exit: None,
            now,
        }
    }

    fn form(&self) -> Form {
        Form::remembered(&self.host)
    }

    fn table(&self) -> &Table {
        self.screen.driver.table()
    }

    fn send(&mut self, event: UserEvent) {
        self.exit = self.screen.update(&mut self.host, &event, self.now);
    }

    fn finish_thinking(&mut self) {
        while self.screen.driver.is_thinking() {
            thread::sleep(Duration::from_millis(10));
            self.wait(POLL);
        }
    }

    /// Unhurried keys.
    fn types(&mut self, keys: &str) {
        for key in keys.chars() {
            self.now += LOOK;
            self.send(key_of(key));
        }
    }

    fn wait(&mut self, time: Duration) {
        self.now += time;
        self.send(UserEvent::Tick);
    }

    fn session(&self) -> Session {
        self.host.open_game("friday").unwrap()
    }

    fn revision(&self) -> usize {
        self.session().record().revision()
    }

    fn elsewhere(&self, name: &str, words: &str) {
        let mut session = self.session();
        let seat = session.record().roster().find(name).unwrap();
        let parsed = Parser::new(session.record(), Medium::Typed).parse(words);
        let Ok(Request::Order(order)) = parsed else {
            panic!("{words} is no order");
        };
        let actor = session.actor(seat).unwrap();
        session.perform(Change::Order(&actor, &order), 1).unwrap();
    }

    fn draw(&mut self, width: u16, height: u16) -> (Buffer, Hotspots) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let hotspots = self.screen.draw(&mut buffer, self.host.voice());
        (buffer, hotspots)
    }

    fn picture(&mut self, width: u16, height: u16) -> String {
        text_of(&self.draw(width, height).0)
    }

    #[track_caller]
    fn sees(&mut self, text: &str) {
        let picture = self.picture(107, 30);
        assert!(picture.contains(text), "no {text:?} in\n{picture}");
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) {
        let picture = self.picture(107, 30);
        assert!(!picture.contains(text), "{text:?} in\n{picture}");
    }
}

/// The test runs itself again under a pseudo-terminal, since the program has no way to panic.
#[cfg(unix)]
#[test]
fn a_panic_gives_the_terminal_back_before_it_is_reported() {
    const INNER: &str = "UNO_TEST_PANICS";
    if std::env::var_os(INNER).is_some() {
        // It is the hook that must give it back, before the message and not after.
        std::mem::forget(super::own_terminal::OwnTerminal::borrow().unwrap());
        panic!("on purpose");
    }
    let mut shell = std::process::Command::new("sh");
    let script =
        "stty sane rows 24 cols 80; \"$0\" --nocapture a_panic_gives_the_terminal; stty -a";
    shell
        .args(["-c", script])
        .arg(std::env::current_exe().unwrap())
        .env(INNER, "1");
    let mut terminal = rexpect::session::spawn_command(shell, Some(60_000)).unwrap();
    for text in [
        "\x1b[?1049h",
        "\x1b[?1000l",
        "\x1b[?1049l",
        "on purpose",
        " icanon",
    ] {
        terminal.exp_string(text).unwrap();
    }
}
