//! Other programs as players: `exec:` seats, and `uno bot`.

use std::fs;
use std::process::{Child, Stdio};

use serde_json::Value;

use crate::support::{Home, answer, blocks, eventually};
use crate::unix::{Terminal, recipe};

/// Takes the first listed move, and never calls UNO with a play.
const FIRST_MOVE: &str = r#"while read -r line; do
    printf '%s\n' "$line" >> "${1:-/dev/null}"
    move=
    [[ $line =~ \"actions\":\[\"([^\"]*) ]] && move=${BASH_REMATCH[1]}
    echo "$move"
done
"#;
/// Starts a child of its own, says which, and never answers.
const HANGS: &str = "sleep 600 & echo $! > child.tmp; mv child.tmp child; wait";

fn with_bot(home: Home, source: &str) -> Home {
    home.write("bot.sh", source);
    home
}

fn seats(home: &Home, flags: &str) -> Value {
    home.ok(&format!("simulate --seed 1 {flags}"))["seats"].take()
}

fn lines(home: &Home, file: &str) -> Vec<Value> {
    let text = fs::read_to_string(home.path(file)).unwrap();
    text.lines().map(answer).collect()
}

fn start(home: &Home, line: &str) -> Child {
    home.command(line).stdout(Stdio::null()).spawn().unwrap()
}

fn await_file(home: &Home, file: &str) -> String {
    eventually(file, || fs::read_to_string(home.path(file)).ok())
}

#[test]
fn a_program_plays_the_same_games_on_any_number_of_threads() {
    let home = with_bot(Home::new(), FIRST_MOVE);
    let on = |threads| {
        let flags =
            "--seats 'exec:bash bot.sh,easy,random' --games 8 --preset party --rule target=0";
        seats(&home, &format!("{flags} --threads {threads}"))
    };
    let alone = on(1);
    assert_eq!(alone[0]["forfeits"], 0, "{alone}");
    assert_eq!(alone, on(3));
    assert!(!home.path(".local").exists());
}

#[test]
fn one_process_hears_each_event_once_and_no_hidden_card() {
    let home = with_bot(
        Home::new(),
        &format!("echo started >&2\n{FIRST_MOVE}echo done >&2"),
    );
    let ran = home
        .run(r#"simulate --seats 'exec:bash bot.sh "a,b",easy' --games 4 --threads 1 --seed 1"#);
    assert_eq!(ran.err, "started\ndone\n");
    let lines = lines(&home, "a,b");
    let events: Vec<_> = lines
        .iter()
        .flat_map(|line| line["events"].as_array().unwrap())
        .collect();
    let of_type = |kind: &'static str| events.iter().filter(move |event| event["type"] == kind);
    assert_eq!(of_type("dealt").count(), 4);
    assert_eq!(of_type("game_over").count(), 4);
    assert!(of_type("drew").all(|drew| drew["cards"].is_null() == (drew["player"] == "Bob")));

    home.ok("new Alice Bob");
    let keys = |object: &Value| {
        object
            .as_object()
            .unwrap()
            .keys()
            .cloned()
            .collect::<Vec<_>>()
    };
    assert_eq!(keys(&lines[0]), keys(&home.ok("status Alice")));
}

#[test]
fn each_fault_forfeits_with_its_reason() {
    let answering = |answer: &str| format!("while read -r _; do echo {answer}; done");
    for (source, move_time, reason) in [
        (answering("purple 12"), "1m", "answered \"purple 12\""),
        (answering("pass"), "1m", "answered \"pass\""),
        (answering("undo"), "1m", "not a move"),
        (answering(""), "1m", "empty line"),
        ("exit".to_owned(), "1m", "exited"),
        ("sleep 600 & read -r _; exit 3".to_owned(), "1h", "exited"),
        ("cat /dev/zero".to_owned(), "1m", "4 KiB"),
        (HANGS.to_owned(), "100ms", "within 100 milliseconds"),
    ] {
        let home = with_bot(Home::new(), &source);
        let flags = format!("--seats 'exec:bash bot.sh,random' --games 3 --move-time {move_time}");
        let seats = seats(&home, &flags);
        assert_eq!(
            [&seats[0]["forfeits"], &seats[1]["wins"]],
            [3, 3],
            "{source}"
        );
        let first = &seats[0]["first_forfeit"];
        assert!(
            first["reason"].as_str().unwrap().contains(reason),
            "{first}"
        );
        assert_eq!(first["game"], 1);
        assert_eq!(first["view"]["you"]["name"], "Alice");
    }
}

#[test]
fn a_silent_program_is_reported_before_the_run_ends() {
    let home = with_bot(Home::new(), "while read -r _; do :; done");
    let line = "simulate --seats 'exec:bash bot.sh,random' --games 1000000 --move-time 100ms";
    Terminal::start(home.command(line)).sees("flush");
}

#[test]
fn the_others_play_on_after_a_forfeit() {
    let seats = seats(&Home::new(), "--seats exec:true,easy,easy --games 6");
    let wins = |seat: usize| seats[seat]["wins"].as_u64().unwrap();
    assert_eq!(wins(1) + wins(2), 6);
}

#[test]
fn a_command_that_cannot_run_is_an_error() {
    let home = Home::game("Alice: r1 r2; Bob: b1", "", "");
    for (line, cause) in [
        ("simulate --seats exec:./absent,easy", "Cannot start"),
        ("simulate --seats exec:,easy", "No command"),
        ("simulate --seats \"exec:a 'b,easy\"", "quotes"),
        ("bot Alice -- ./absent", "Cannot start"),
    ] {
        assert!(
            home.refused("invalid_setup", line).contains(cause),
            "{line}"
        );
    }
    home.refused("usage", "simulate --move-time 0");
}

#[test]
fn the_text_judges_the_lead_and_names_partners() {
    let home = Home::new();
    let text = |flags: &str| {
        let text = home.run(&format!("simulate --seed 1 {flags}")).success();
        text.replace('\n', " ")
    };
    let lopsided = text("--seats exec:true,easy --games 20");
    for part in [
        "█",
        "easy over program is real",
        "Forfeits by program: 20",
        "\"hand\"",
    ] {
        assert!(lopsided.contains(part), "{lopsided}");
    }
    assert!(text("--seats easy,easy --games 3").contains("may be luck"));
    let teams = text("--seats easy,basic,random,basic --games 5 --rule teams=on");
    assert!(
        teams.contains("easy with random, and basic 2 with basic 4"),
        "{teams}"
    );
    assert!(teams.contains("200%"));
}

#[test]
#[cfg(target_os = "linux")]
fn what_a_program_started_dies_with_the_run() {
    let home = with_bot(Home::new(), HANGS);
    let mut run = start(
        &home,
        "simulate --seats 'exec:bash bot.sh,easy' --threads 1 --move-time 1h",
    );
    let stat = format!("/proc/{}/stat", await_file(&home, "child").trim());
    home.shell(&format!("kill {}", run.id())).success();
    assert!(!run.wait().unwrap().success());
    eventually("the child's end", || match fs::read_to_string(&stat) {
        Ok(stat) if !stat.contains(") Z") => None,
        _ => Some(()),
    });
}

#[test]
fn two_programs_play_a_saved_game_to_its_end() {
    let home = with_bot(Home::new(), FIRST_MOVE);
    home.ok("new Ann Ben --seed 5 --rule hand-size=3");
    let mut ann = start(&home, "bot Ann --move-time 1m -- bash bot.sh");
    let answer = home.ok("bot Ben --move-time 1m -- bash bot.sh heard");
    assert!(ann.wait().unwrap().success());
    assert_eq!(answer["view"]["over"], true);
    assert_eq!(
        lines(&home, "heard").last().unwrap()["view"],
        answer["view"]
    );
    assert!(
        !String::from_utf8(home.saved().unwrap())
            .unwrap()
            .contains("bot.sh")
    );
    home.refused("game_over", "bot Ann -- bash bot.sh");
}

#[test]
fn a_seated_program_tells_its_moves_as_they_come() {
    let home = with_bot(Home::game("Ann: r1 r2; Ben: b1", "", ""), FIRST_MOVE);
    let mut terminal = Terminal::start(home.command("bot Ann --move-time 1m -- bash bot.sh"));
    terminal.sees("Ann played Red 1.");
    home.ok("resign Ben");
    terminal.ends();
}

#[test]
fn an_answer_to_a_game_that_has_moved_on_is_dropped() {
    let thinks = "read -r _; touch thinking; until [ -e go ]; do sleep 0.02; done; echo draw\n";
    let home = Home::game("Alice: r1; Bob: b1 b2; Carol: g1 g2", "", "");
    let home = with_bot(home, &format!("{thinks}{FIRST_MOVE}"));
    let mut bot = start(&home, "bot Alice --move-time 1m -- bash bot.sh");
    await_file(&home, "thinking");
    home.ok("resign Carol");
    home.write("go", "");
    assert!(bot.wait().unwrap().success());
    assert_eq!(home.view("winner"), "Alice");
    assert_eq!(home.view("revision"), 2);
}

#[test]
fn a_program_may_claim_out_of_turn() {
    let home = with_bot(
        Home::game("Alice: r1 r2; Bob: b1 b2; Carol: g1 g2", "", ""),
        FIRST_MOVE,
    );
    home.ok("play Alice r1");
    let mut bot = start(&home, "bot Carol --move-time 1m -- bash bot.sh");
    eventually("the claim", || (home.view("revision") == 2).then_some(()));
    assert_eq!(home.ok("status Alice")["events"][0]["type"], "caught");
    home.ok("resign Carol");
    assert!(bot.wait().unwrap().success());
}

#[test]
fn a_fault_or_a_password_leaves_a_saved_game_alone() {
    let home = with_bot(Home::game("Alice: r1; Bob: b1", "", ""), FIRST_MOVE);
    assert!(
        home.refused("program_failed", "bot Alice -- true")
            .contains("exited")
    );
    home.ok_with("password Alice --password-stdin", "secret");
    home.ok("logout");
    home.refused("invalid_account", "bot Alice -- bash bot.sh heard");
    assert!(!home.path("heard").exists());
    home.ok_with("login Alice --password-stdin", "secret");
    assert_eq!(home.ok("bot -- bash bot.sh")["view"]["winner"], "Alice");
}

/// Returns its wins in 300 games against `random`.
fn plays_without_fault(home: &Home, command: &str) -> u64 {
    let seated = format!("--move-time 1m --seats 'exec:{command},random'");
    for rules in [
        "--preset classic --rule target=100",
        "--preset party",
        "--rule multiples=on",
    ] {
        let seats = seats(home, &format!("{seated},easy --games 3 {rules}"));
        assert_eq!(seats[0]["forfeits"], 0, "{rules}: {seats}");
    }
    home.ok("new Sam --bots 2 --seed 5");
    let answer = home.ok(&format!("bot Sam --move-time 1m -- {command}"));
    assert_eq!(answer["view"]["over"], true);
    let seats = seats(home, &format!("{seated} --games 300"));
    assert_eq!(seats[0]["forfeits"], 0);
    seats[0]["wins"].as_u64().unwrap()
}

#[test]
#[ignore = "needs python3"]
fn the_pages_python_bot_beats_random() {
    let home = Home::new();
    home.write("bot.py", blocks("docs/bots.md", "python").concat());
    assert!(plays_without_fault(&home, "python3 bot.py") > 150);
}

#[test]
#[ignore = "needs jq"]
fn the_pages_shell_bot_plays() {
    let home = with_bot(Home::new(), &recipe("docs/bots.md", "#!/bin/sh"));
    assert!(plays_without_fault(&home, "sh bot.sh") > 100);
}

#[test]
fn the_scripting_page_shows_the_hermetic_test_as_it_runs() {
    let test = include_str!("hermetic.rs").to_owned();
    assert!(blocks("docs/scripting.md", "rust").contains(&test));
}

#[test]
fn time_in_which_uno_is_stopped_does_not_count() {
    let stops_once = "read -r _; kill -STOP $PPID; sleep 3; kill -CONT $PPID; sleep 0.2; echo r1";
    let home = with_bot(Home::game("Alice: r1; Bob: b1", "", ""), stops_once);
    home.ok("bot Alice --move-time 2s -- bash bot.sh");
    assert_eq!(home.view("winner"), "Alice");
}

#[test]
fn a_jump_in_is_offered_only_with_its_flag() {
    let jump_ins = |flag: &str| {
        let home = with_bot(Home::new(), FIRST_MOVE);
        let flags = "--seats 'exec:bash bot.sh heard,easy,easy' --games 12 --threads 1";
        let seats = seats(&home, &format!("{flags} --rule jump-in=on {flag}"));
        assert_eq!(seats[0]["forfeits"], 0);
        let heard = fs::read_to_string(home.path("heard")).unwrap();
        heard.matches("jumped_in").count()
    };
    assert_eq!(jump_ins(""), 0);
    assert!(jump_ins("--offer-jump-in") > 0);
}

#[test]
fn the_first_losses_are_saved_as_ordinary_games() {
    let home = with_bot(Home::new(), "exit");
    let run = |flags: &str| home.ok(&format!("simulate --seed 1 {flags}"));
    let flags = "--seats random,normal --games 60";
    let mut alone = run(&format!("{flags} --threads 1 --save-losses lost"));
    assert_eq!(alone["seats"], run(flags)["seats"]);
    let saved = alone["saved"].take();
    assert_eq!(saved.as_array().unwrap().len(), 20);
    assert_eq!(
        saved,
        run(&format!("{flags} --threads 3 --save-losses lost"))["saved"]
    );
    for game in [&saved[0], &saved[19]] {
        assert_eq!(
            home.ok(&format!("status -g {game}"))["view"]["winner"],
            "Bob"
        );
        home.ok(&format!("verify {game}"));
    }
    home.ok(&format!("review Alice -g {}", saved[0]));

    let forfeited = run("--seats 'exec:bash bot.sh,easy,easy' --games 1 --save-losses lost");
    home.ok(&format!("verify {}", forfeited["saved"][0]));
    home.refused(
        "io",
        "simulate --games 1000000000 --save-losses bot.sh/lost",
    );
}
