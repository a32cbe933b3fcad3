//! `uno host` on loopback, with OpenSSH's client as the guest.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::screen::Screen;
use crate::support::{Home, Ran, eventually};
use crate::unix::mode;

const HANDS: &str = "Ann: r1 r2 y9; Bob: r5 b6 b7";
const OPTIONS: &str = "-F none -oBatchMode=yes -oLogLevel=ERROR -oUserKnownHostsFile=known \
    -oStrictHostKeyChecking=accept-new -oHostKeyAlias=table";

struct Served<'a> {
    home: &'a Home,
    child: Child,
    answer: Value,
}

impl<'a> Served<'a> {
    fn new(home: &'a Home) -> Self {
        let mut command = home.command("host --json --listen 127.0.0.1:0");
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut line)
            .unwrap();
        Self {
            home,
            child,
            answer: crate::support::answer(&line),
        }
    }

    fn code(&self, seat: usize) -> &str {
        self.answer["seats"][seat]["code"].as_str().unwrap()
    }

    fn line(&self, flags: &str, code: &str) -> String {
        format!(
            "ssh {OPTIONS} -p {} {flags} {code}@127.0.0.1",
            self.answer["port"]
        )
    }

    fn ssh(&self, flags: &str, code: &str, words: &str) -> Ran {
        self.home
            .shell(&format!("{} {words}", self.line(flags, code)))
    }

    fn signal(&mut self, signal: &str) -> Option<i32> {
        self.home
            .shell(&format!("kill -{signal} {}", self.child.id()))
            .success();
        self.child.wait().unwrap().code()
    }
}

impl Drop for Served<'_> {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The `ssh` line on a screen, as a test can run it.
fn line_on(screen: &Screen) -> String {
    screen
        .row_with("ssh -p")
        .replace("ssh ", &format!("ssh {OPTIONS} "))
}

#[test]
fn the_codes_and_the_key_are_the_hosts_alone_and_outlive_each_signal() {
    let home = Home::game(HANDS, "", "");
    let mut first = Served::new(&home);
    assert_eq!(first.signal("INT"), Some(0));
    let mut second = Served::new(&home);
    assert_eq!(second.signal("TERM"), Some(0));
    assert_eq!(first.code(1), second.code(1));
    for field in ["fingerprint", "watch"] {
        assert_eq!(first.answer[field], second.answer[field]);
    }
    let command = format!(
        "ssh -p {} {}@127.0.0.1",
        first.answer["port"],
        first.code(1)
    );
    assert_eq!(first.answer["seats"][1]["command"], command);
    let state = fs::read_dir(home.path(".local/state/uno"))
        .unwrap()
        .map(|file| file.unwrap().path());
    assert!(
        state
            .filter(|path| path.is_file())
            .all(|path| mode(path) == 0o600)
    );
    home.refused("refereed", "export");
}

#[test]
fn what_cannot_be_hosted_says_why() {
    let home = Home::new();
    home.refused("no_game", "host --listen 127.0.0.1:0");
    home.ok("new Ann --bots 1");
    assert!(
        home.refused("usage", "host --listen laptop")
            .contains("0.0.0.0:2222")
    );
    assert!(
        home.refused("usage", "host --new --listen 127.0.0.1:0")
            .contains("terminal")
    );
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let busy = format!("host --listen {}", taken.local_addr().unwrap());
    assert!(home.refused("io", &busy).contains("Another program"));
    home.write(".local/state/uno/host-key", "?");
    assert!(
        home.refused("io", "host --listen 127.0.0.1:0")
            .contains("Delete that file")
    );
}

#[test]
#[ignore = "needs ssh"]
fn a_code_scripts_one_seat_and_opens_nothing_else() {
    let home = Home::game(HANDS, "", "");
    let host = Served::new(&home);
    let (ann, bob, watch) = (
        host.code(0),
        host.code(1),
        host.answer["watch"].as_str().unwrap(),
    );
    for (code, words, status) in [
        (bob, "red 5", 1),
        (bob, "goto other", 4),
        (bob, "join Eve", 4),
        (bob, "'draw; cat setup.toml'", 2),
        (bob, "status Ann", 0),
        (bob, &"x".repeat(5000), 2),
        (watch, "draw", 4),
        (watch, "hand", 0),
        (watch, "status --json", 0),
        ("ann", "draw", 255),
    ] {
        let ran = host.ssh("", code, words);
        let told = ran.out + &ran.err;
        assert_eq!(ran.status, status, "{words}: {told}");
        assert!(
            !told.contains("Yellow 9") && !told.contains(".local"),
            "{told}"
        );
    }
    let own_port = format!("127.0.0.1:{}", host.answer["port"]);
    for (flags, words) in [
        ("-s".to_owned(), "sftp"),
        (format!("-W {own_port}"), ""),
        (format!("-oExitOnForwardFailure=yes -N -R 0:{own_port}"), ""),
    ] {
        assert_eq!(host.ssh(&flags, bob, words).status, 255, "{flags}");
    }
    assert_eq!(home.view("revision"), 0);
    assert!(host.ssh("", ann, "red 1").success().contains("Yellow 9"));

    fs::write(home.data("default.json"), "{").unwrap();
    let damaged = host.ssh("", bob, "status");
    assert!(
        damaged.status == 3 && !damaged.err.contains(".local"),
        "{}",
        damaged.err
    );
}

#[test]
#[ignore = "needs ssh"]
fn a_connection_has_one_session() {
    let home = Home::game(HANDS, "", "");
    let host = Served::new(&home);
    let shared = "-oControlPath=shared -oProxyCommand=false";
    let table = Screen::running(&home, &host.line("-M -oControlPath=shared", host.code(0)));
    table.sees("Your turn");
    assert_eq!(host.ssh(shared, host.code(0), "red 1").status, 255);
    assert_eq!(home.view("revision"), 0);
}

#[test]
#[ignore = "needs ssh"]
fn strangers_and_silent_connections_do_not_shut_a_player_out() {
    let home = Home::game(HANDS, "", "");
    let host = Served::new(&home);
    let address = format!("127.0.0.1:{}", host.answer["port"]);
    let _silent: Vec<_> = (0..200)
        .map(|_| TcpStream::connect(&address).unwrap())
        .collect();
    for _ in 0..11 {
        assert_eq!(host.ssh("", "1234", "status").status, 255);
    }
    host.ssh("", host.code(0), "red 1").success();
}

#[test]
#[ignore = "needs ssh"]
fn a_killed_host_loses_no_move_and_a_signal_gives_guests_their_terminals_back() {
    let home = Home::game(HANDS, "", "");
    let mut host = Served::new(&home);
    host.ssh("", host.code(0), "red 1").success();
    host.signal("KILL");

    let mut host = Served::new(&home);
    let mut bob = Screen::running(&home, &host.line("", host.code(1)));
    bob.clicks("Draw");
    eventually("the draw", || (home.view("revision") == 2).then_some(()));
    assert_eq!(host.signal("TERM"), Some(0));
    bob.is_given_back(0);
    bob.sees("The host has stopped hosting");
    bob.sees(host.code(1));
}

#[test]
#[ignore = "needs ssh"]
fn a_new_code_and_a_paste_past_the_limit_each_end_a_table() {
    let home = Home::game(HANDS, "", "");
    let host = Served::new(&home);
    let mut ann = Screen::running(&home, &host.line("", host.code(0)));
    let bob = Screen::running(&home, &host.line("", host.code(1)));
    ann.sees("Your turn");
    bob.sees("Waiting for Ann");
    let renewed = home.ok("host Bob --new-code");
    bob.is_given_back(4);
    assert_eq!(host.ssh("", host.code(1), "status").status, 255);
    host.ssh("", renewed["code"].as_str().unwrap(), "status")
        .success();

    ann.types(&format!("\x1b[200~{}", "x".repeat((64 << 10) + 1)));
    ann.sees("64 KiB");
    assert_eq!(home.view("revision"), 0);
}

#[test]
#[ignore = "needs ssh"]
fn a_guest_has_a_window_and_colours_of_their_own() {
    let home = Home::game(HANDS, "", "");
    let host = Served::new(&home);
    let words = |flags| host.ssh(flags, host.code(0), "status").success();
    assert!(words("-tt").contains("\x1b[") && words("-tt").contains("\r\n"));
    assert!(!words("-tt -oSetEnv=NO_COLOR=1").contains('\x1b') && !words("").contains('\x1b'));

    let line = format!("tty > tty; {}", host.line("", host.code(0)));
    let ann = Screen::running(&home, &line);
    ann.sees("Your turn");
    home.shell("stty -F \"$(cat tty)\" rows 10 cols 60")
        .success();
    ann.sees("Enlarge it");
}

#[test]
#[ignore = "needs ssh"]
fn three_play_a_whole_game_from_the_menu_and_the_lobby_and_one_drops_and_returns() {
    let mut home = Home::game("Old: r1; Timer: b1", "", "");
    home.set("USER", "ann");
    home.set("UNO_LISTEN", "127.0.0.1:0");
    home.write(
        ".local/state/uno/table",
        r#"{"rules": ["hand-size=2"], "skips_flourishes": true}"#,
    );
    let mut ann = Screen::running(&home, "uno table Old");
    ann.sees("Your turn");
    ann.types("\x1b");
    ann.clicks("Host a new game");
    ann.sees("Waiting for guests");
    let invitation = line_on(&ann);
    let [mut bob, mut cleo] = ["Bob", "Cleo"].map(|name| {
        let mut guest = Screen::running(&home, &invitation);
        guest.sees("What is your name?");
        guest.types(&format!("{name}\r"));
        ann.sees(name);
        guest
    });
    ann.types("\r");
    bob.sees("Only this line");
    let way_back = line_on(&bob);
    assert_ne!(way_back, invitation);
    cleo.sees("Only this line");
    cleo.types("\x1b");

    // The host is told of a drop only if her table has shown the guest.
    ann.sees("Your turn");
    eventually("both guests", || {
        ann.find("offline").is_none().then_some(())
    });
    // The escape of ssh itself, which cuts the connection.
    bob.types("\r~.");
    ann.sees("Bob is offline");
    bob = Screen::running(&home, &way_back);
    bob.sees("Waiting for Ann");

    let mut screens = [ann, bob, cleo];
    while let Some(turn) = home.view("turn").as_str() {
        let revision = home.view("revision");
        let action = home.ok(&format!("actions {turn}"))["actions"][0].take();
        let screen = &mut screens[["Ann", "Bob", "Cleo"]
            .iter()
            .position(|name| *name == turn)
            .unwrap()];
        // A screen that has not heard of the last move yet refuses this one.
        eventually("the move", || {
            screen.types(&format!("\x15{}\r", action.as_str().unwrap()));
            let made = |_| {
                std::thread::sleep(Duration::from_millis(50));
                home.view("revision") != revision
            };
            (0..40).any(made).then_some(())
        });
    }
    screens
        .iter()
        .for_each(|screen| _ = screen.sees("wins the game"));
    home.ok("verify");
    screens[0].types("\x03");
    screens.iter().for_each(|screen| screen.is_given_back(0));
}

#[test]
fn a_frozen_game_is_served_with_the_key_and_the_codes_that_it_had() {
    let home = crate::format_2::with_game("hosted");
    crate::format_2::install(&home, "hosted", ".local/state/uno");
    let served = Served::new(&home);
    let fingerprint = "SHA256:0qQ2uzYbgRRNAj+WGrTFD8y6ELbGKkJGp8LXLWA4RMI";
    assert_eq!(served.answer["fingerprint"], fingerprint);
    assert_eq!(served.code(1), "8729-2463-1881-6615-6832");
    assert_eq!(served.answer["watch"], "4941-3193-8482-2454-9280");
}

#[test]
#[ignore = "needs ssh"]
fn a_guest_who_returns_has_the_language_that_they_chose() {
    let home = Home::game(HANDS, "", "");
    let host = Served::new(&home);
    let line = host.line("", host.code(0));
    let mut ann = Screen::running(&home, &line);
    ann.sees("Your turn");
    ann.types("\x1b");
    ann.clicks("Language");
    ann.sees("Idioma");
    drop(ann);
    Screen::running(&home, &line).sees("Te toca");
}
