//! The full screen under a pseudo-terminal, read as a terminal would show it.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use rexpect::process::PtyProcess;

use crate::support::{Home, eventually};

pub struct Screen {
    _process: PtyProcess,
    keyboard: File,
    terminal: Arc<Mutex<vt100::Parser>>,
}

impl Screen {
    fn open(home: &Home) -> Self {
        Self::running(home, "sh -c 'echo $$ > pid; exec uno table'")
    }

    /// A shell stays behind the command, to say how it ended and how it left the terminal.
    pub fn running(home: &Home, command: &str) -> Self {
        let script = format!(
            "stty sane rows 24 cols 80
            {command}
            echo \"status $?\"; stty -a; echo finished; read -r _"
        );
        let mut shell = home.program("sh");
        shell.args(["-c", &script]).env("TERM", "xterm-256color");
        let process = PtyProcess::new(shell).unwrap();
        let terminal = Arc::new(Mutex::new(vt100::Parser::new(24, 80, 0)));
        let mut output = process.get_file_handle().unwrap();
        let fed = Arc::clone(&terminal);
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut bytes) {
                fed.lock().unwrap().process(&bytes[..length]);
            }
        });
        Self {
            keyboard: process.get_file_handle().unwrap(),
            _process: process,
            terminal,
        }
    }

    /// The column and row at which `text` is shown last.
    pub fn find(&self, text: &str) -> Option<(usize, usize)> {
        let rows: Vec<_> = self.terminal.lock().unwrap().screen().rows(0, 80).collect();
        let in_row = |(y, row): (usize, &String)| Some((row[..row.find(text)?].chars().count(), y));
        rows.iter().enumerate().rev().find_map(in_row)
    }

    #[track_caller]
    pub fn sees(&self, text: &str) -> (usize, usize) {
        eventually(text, || self.find(text))
    }

    #[track_caller]
    pub fn row_with(&self, text: &str) -> String {
        let (_, row) = self.sees(text);
        let terminal = self.terminal.lock().unwrap();
        terminal
            .screen()
            .rows(0, 80)
            .nth(row)
            .unwrap()
            .trim()
            .to_owned()
    }

    pub fn types(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    #[track_caller]
    pub fn clicks(&mut self, text: &str) {
        let (x, y) = self.sees(text);
        // A click straight after a new sight counts as the second of a double click.
        thread::sleep(Duration::from_millis(750));
        let place = format!("\x1b[<0;{};{}", x + 1, y + 1);
        self.types(&format!("{place}M{place}m"));
    }

    #[track_caller]
    pub fn is_given_back(&self, status: i32) {
        self.sees("finished");
        self.sees(&format!("status {status}"));
        self.sees(" icanon");
        let terminal = self.terminal.lock().unwrap();
        let screen = terminal.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}

#[test]
fn from_an_empty_home_enter_starts_a_game_against_the_computer() {
    let home = Home::new();
    let mut screen = Screen::open(&home);
    screen.sees("Enter deals");
    screen.types("\r");
    screen.sees("Your turn");
    screen.types("\x03");
    screen.is_given_back(0);
    screen.sees("The game is saved");
    assert_eq!(home.view("players")[3]["bot"], true);
}

#[test]
fn enter_alone_plays_a_whole_game() {
    let home = Home::new();
    home.ok("new Ann --bots 2 --seed 7 --rule hand-size=3");
    let mut screen = Screen::open(&home);
    screen.sees("Your turn");
    // An Enter too many takes the offer of another game, and the first is then in the backups.
    eventually("the end", || {
        screen.types("\r");
        (home.ok("stats")["players"][0]["games"].as_u64() > Some(0)).then_some(())
    });
}

#[test]
fn the_mouse_plays_a_whole_game() {
    let home = Home::game("Ann: wild b9; Ben: g1 g2", "y4", "");
    let mut screen = Screen::open(&home);
    for text in ["Show my hand", "UNO   /"] {
        screen.clicks(text);
        screen.sees("Your turn");
    }
    screen.sees("Ann called UNO!");
    for text in [
        "★",
        "Blue◂",
        "Show my hand",
        "Draw◂",
        "Hide my hand",
        "Show my hand",
    ] {
        screen.clicks(text);
    }
    screen.sees("Enter plays Blue 9");
    screen.clicks("║ Blue");
    screen.sees("Ann wins the game!");
    screen.clicks("Leave");
    screen.is_given_back(0);
}

#[test]
fn words_play_a_whole_game_and_ask_for_another() {
    let home = Home::game("Ann: r1 r2; Ben: r5 b7 b8", "", "");
    home.ok("login Ann");
    let mut screen = Screen::open(&home);
    screen.sees("Your turn");
    screen.types("nonsense\r");
    screen.sees("is not a card");
    screen.types("red 1 uno\r");
    screen.sees("Waiting for Ben");
    home.ok("logout");
    home.ok("play Ben r5");
    screen.sees("Ben played Red 5");
    screen.types("red\t\r");
    screen.sees("Again?");
    screen.types("again\r");
    screen.sees("game 2");
    screen.types("quit\r");
    screen.is_given_back(0);
}

#[test]
fn goto_leads_to_another_game() {
    let home = Home::game("Ann: r1 r2; Ben: r5 b7", "", "");
    home.ok("new Cy Di -g other");
    let mut screen = Screen::open(&home);
    screen.sees("Show my hand");
    screen.types("goto default\r");
    screen.sees("Pass the keyboard to Ann");
}

#[test]
fn a_signal_gives_the_terminal_back() {
    let home = Home::game("Ann: r1 r2; Ben: r5 b7", "", "");
    for signal in [1, 2, 15] {
        let screen = Screen::open(&home);
        screen.sees("Show my hand");
        let pid = fs::read_to_string(home.path("pid")).unwrap();
        home.shell(&format!("kill -{signal} {pid}")).success();
        screen.is_given_back(128 + signal);
    }
}
