//! Times `uno` against its peers in one run: `cargo bench`. docs/performance.md has the results.
//!
//! `cargo bench --bench speed -- WORD` runs one part: `moves`, `simulate`, `folders` or `programs`.
//!
//! The first two need `sqlite3`, GNU `time`, Node and npm, and fetch `uno-engine` into `benches/peer`.
//! The last needs `python3`. `UNO_BENCH_PROGRAM=PATH` times another build, such as the static one.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tempfile::TempDir;
use uno_table::{Action, Game, Level, Rules};

const UNO: &str = match option_env!("UNO_BENCH_PROGRAM") {
    Some(program) => program,
    None => env!("CARGO_BIN_EXE_uno"),
};
const PEER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peer");
const BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/bot.py");
const NAMES: [&str; 4] = ["Alice", "Bob", "Carol", "Dave"];
const MOVE_RUNS: usize = 400;
const FOLDER_RUNS: usize = 200;
const PARTS: [&str; 4] = ["moves", "simulate", "folders", "programs"];
const SIMULATION_RUNS: usize = 21;
const PROGRAM_RUNS: usize = 5;

fn output(command: &mut Command) -> Result<String> {
    let done = command
        .output()
        .with_context(|| format!("cannot run {command:?}"))?;
    ensure!(
        done.status.success(),
        "{command:?} failed: {}",
        String::from_utf8_lossy(&done.stderr)
    );
    Ok(String::from_utf8(done.stdout)?)
}

fn prepare_peers() -> Result<()> {
    let mut missing = vec!["sqlite3", "time", "node", "npm"];
    missing.retain(|program| output(Command::new(program).arg("--version")).is_err());
    ensure!(
        missing.is_empty(),
        "cannot run {}: install what is missing and run this again (Debian's packages are sqlite3, time, nodejs and npm)",
        missing.join(", ")
    );
    output(
        Command::new("npm")
            .args(["ci", "--omit=dev", "--ignore-scripts"])
            .current_dir(PEER),
    )?;
    Ok(())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn milliseconds(command: &mut Command) -> Result<f64> {
    let began = Instant::now();
    let status = command.stdout(Stdio::null()).status()?;
    ensure!(status.success(), "{command:?} failed");
    Ok(began.elapsed().as_secs_f64() * 1000.0)
}

/// The first moves of a four-player match under seed 1, each as a name and words.
fn moves(count: usize) -> Result<Vec<(&'static str, String)>> {
    let mut game = Game::new(
        Rules::default().with("target", "10000")?,
        NAMES.len(),
        1,
        |_| {},
    )?;
    let mut player = Level::Basic.bot(1);
    let mut next = |_| {
        let seat = game.view(None).turn().context("the match ended")?;
        let action = player.act(&game.view(Some(seat)));
        game.apply(seat, action, |_| {})?;
        let words = match action {
            Action::Play(play) if play.card().is_wild() => {
                format!("{} {}", play.card(), play.color())
            }
            Action::Play(play) => play.card().to_string(),
            _ => "draw".to_owned(),
        };
        let call = if matches!(action, Action::Play(play) if play.calls_uno()) {
            " uno"
        } else {
            ""
        };
        Ok((NAMES[seat.index()], words + call))
    };
    (0..count).map(&mut next).collect()
}

/// Not in /tmp, which may be in memory, where a sync costs nothing.
fn new_home() -> Result<TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

fn command_in(home: &TempDir, program: &str) -> Command {
    let mut command = Command::new(program);
    command
        .env_clear()
        .env("PATH", std::env::var_os("PATH").unwrap_or_default())
        .env("HOME", home.path())
        .env("XDG_DATA_HOME", home.path().join("data"))
        .env("XDG_STATE_HOME", home.path().join("state"))
        .current_dir(home);
    command
}

/// Times move `depth + 1` of a game, taking turns with one durable insert by `sqlite3`.
fn saved_move(depth: usize) -> Result<()> {
    let home = new_home()?;
    let in_home = |program: &str| command_in(&home, program);
    let mut moves = moves(depth + 1)?;
    let (name, words) = moves.pop().context("there is no move to time")?;
    play(&home, "default", &moves)?;
    output(in_home("sqlite3").args(["moves.db", "create table moves(player, move)"]))?;

    let game = home.path().join("data/uno/default.json");
    let mut saved = vec![(game.clone(), fs::read(&game)?)];
    for entry in fs::read_dir(home.path().join("state/uno"))? {
        let path = entry?.path();
        if path.is_file() {
            let bytes = fs::read(&path)?;
            saved.push((path, bytes));
        }
    }
    let rewind = || -> Result<()> {
        for (path, bytes) in &saved {
            fs::write(path, bytes)?;
            File::open(path)?.sync_all()?;
        }
        Ok(())
    };

    let at = depth.to_string();
    let insert = format!("insert into moves values('{name}', '{words}')");
    let play = ["play", name, &words, "--at", &at];
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for _ in 0..MOVE_RUNS {
        ours.push(milliseconds(in_home(UNO).args(play))?);
        rewind()?;
        theirs.push(milliseconds(
            in_home("sqlite3").args(["moves.db", &insert]),
        )?);
    }
    let ours = median(ours);
    let theirs = median(theirs);
    let size = fs::metadata(&game)?.len() / 1000;
    output(
        in_home("time")
            .args(["-f", "%M", "-o", "peak", UNO])
            .args(play),
    )?;
    let kibibytes: f64 = fs::read_to_string(home.path().join("peak"))?
        .trim()
        .parse()?;
    let peak = kibibytes * 1024.0 / 1e6;
    println!(
        "move after {depth:>4}: {ours:.2} ms, sqlite3 {theirs:.2} ms, ratio {:.2}; file {size} kB, memory {peak:.1} MB",
        ours / theirs
    );
    Ok(())
}

fn uno(home: &TempDir, arguments: &[&str]) -> Command {
    let mut command = command_in(home, UNO);
    command.args(arguments);
    command
}

/// Starts a game, and makes these moves in it.
fn play(home: &TempDir, game: &str, moves: &[(&str, String)]) -> Result<()> {
    let new = [
        "new",
        "--players",
        "4",
        "--seed",
        "1",
        "--rule",
        "target=10000",
    ];
    output(uno(home, &new).args(["-g", game]))?;
    let script = home.path().join("moves");
    let lines: String = moves
        .iter()
        .map(|(_, words)| format!("{words}\n"))
        .collect();
    fs::write(&script, lines)?;
    output(uno(home, &["table"]).stdin(File::open(script)?))?;
    Ok(())
}

/// Starts a game, makes 60 moves in it, and logs in.
fn begin(home: &TempDir, game: &str) -> Result<()> {
    play(home, game, &moves(60)?)?;
    output(&mut uno(home, &["login", "Alice"]))?;
    Ok(())
}

/// Runs two commands in turn, and prints how the first compares.
fn compare(what: &str, mut ours: Command, against: &str, mut base: Command) -> Result<()> {
    let mut times = Vec::new();
    let mut base_times = Vec::new();
    for _ in 0..FOLDER_RUNS {
        times.push(milliseconds(&mut ours)?);
        base_times.push(milliseconds(&mut base)?);
    }
    let time = median(times);
    let base = median(base_times);
    println!(
        "{what}: {time:.2} ms, {against} {base:.2} ms, ratio {:.2}",
        time / base
    );
    Ok(())
}

fn count_of_twenty() -> Result<()> {
    let home = new_home()?;
    for number in 0..20 {
        begin(&home, &format!("folder-{number}/game.json"))?;
    }
    let count = uno(&home, &["games", "--mine", "--count"]);
    compare(
        "count of 20 games",
        count,
        "one status",
        uno(&home, &["status"]),
    )
}

fn status_beside_films() -> Result<()> {
    let home = new_home()?;
    begin(&home, "tidy/friday.json")?;
    begin(&home, "films/friday.json")?;
    for number in 0..20 {
        let film = home.path().join(format!("films/friday night {number}.mp4"));
        File::create(film)?.set_len(100_000_000)?;
    }
    let status = |game| uno(&home, &["status", "-g", game]);
    compare(
        "status beside 2 GB",
        status("films/friday.json"),
        "tidy",
        status("tidy/friday.json"),
    )
}

fn tab_among_games() -> Result<()> {
    let tidy = new_home()?;
    let crowded = new_home()?;
    begin(&tidy, "default")?;
    begin(&crowded, "default")?;
    let games = crowded.path().join("data/uno");
    for number in 1..2000 {
        fs::copy(
            games.join("default.json"),
            games.join(format!("game-{number}.json")),
        )?;
    }
    for line in ["uno play ", "uno status -g def"] {
        let tab = |home| {
            let mut command = uno(home, &[line, line]);
            command.env("UNO_COMPLETE", "fish");
            command
        };
        let what = format!("Tab after {line:?} among 2,000 games");
        compare(&what, tab(&crowded), "tidy", tab(&tidy))?;
    }
    Ok(())
}

fn moves_a_second(command: &mut Command) -> Result<f64> {
    let answer: Value = serde_json::from_str(&output(command)?)?;
    let moves = answer["moves"].as_f64().context("no moves")?;
    let seconds = answer["seconds"].as_f64().context("no seconds")?;
    Ok(moves / seconds)
}

/// Moves a second, in three runs that follow each other.
struct Speeds {
    peer: f64,
    one_thread: f64,
    two_threads: f64,
}

fn simulation() -> Result<()> {
    let simulate = |threads| {
        moves_a_second(Command::new(UNO).args([
            "simulate",
            "--json",
            "--seats",
            "random,random",
            "--games",
            "400000",
            "--threads",
            threads,
        ]))
    };
    let peer = || moves_a_second(Command::new("node").arg(Path::new(PEER).join("random-play.js")));
    let mut runs = Vec::new();
    for _ in 0..SIMULATION_RUNS {
        runs.push(Speeds {
            peer: peer()?,
            one_thread: simulate("1")?,
            two_threads: simulate("2")?,
        });
    }
    let median_of = |figure: fn(&Speeds) -> f64| median(runs.iter().map(figure).collect());
    let peer = median_of(|run| run.peer / 1e6);
    let one = median_of(|run| run.one_thread / 1e6);
    let two = median_of(|run| run.two_threads / 1e6);
    // A shared machine changes speed from one second to the next, so each ratio is of neighbouring runs.
    let lead = median_of(|run| run.one_thread / run.peer);
    let gain = median_of(|run| run.two_threads / run.one_thread);
    println!(
        "simulate, one thread: {one:.1} million moves a second, uno-engine {peer:.2}, ratio {lead:.1}"
    );
    println!(
        "simulate, two threads: {two:.1} million moves a second, ratio to one thread {gain:.2}"
    );
    Ok(())
}

/// Games a second of one Python bot against `normal`, on one thread, start-up included.
fn python_bot() -> Result<()> {
    const SEATED_GAMES: u32 = 1000;
    const COMMAND_GAMES: u32 = 30;
    let mut seated_rates = Vec::new();
    let mut command_rates = Vec::new();
    let mut ratios = Vec::new();
    for _ in 0..PROGRAM_RUNS {
        let home = new_home()?;
        fs::copy(BOT, home.path().join("bot.py"))?;
        let mut simulate = uno(
            &home,
            &["simulate", "--json", "--threads", "1", "--seed", "1"],
        );
        simulate.args(["--seats", "exec:python3 bot.py,normal"]);
        simulate.args(["--games", &SEATED_GAMES.to_string()]);
        let began = Instant::now();
        let answer: Value = serde_json::from_str(&output(&mut simulate)?)?;
        let seated = f64::from(SEATED_GAMES) / began.elapsed().as_secs_f64();
        ensure!(
            answer["seats"][0]["forfeits"] == 0,
            "the bot forfeited: {answer}"
        );

        let mut commands = command_in(&home, "python3");
        commands.args(["bot.py", UNO, &COMMAND_GAMES.to_string()]);
        let by_command = f64::from(COMMAND_GAMES) * 1000.0 / milliseconds(&mut commands)?;
        seated_rates.push(seated);
        command_rates.push(by_command);
        ratios.push(seated / by_command);
    }
    println!(
        "Python bot through exec: {:.0} games a second, a command a move {:.1}, ratio {:.1}",
        median(seated_rates),
        median(command_rates),
        median(ratios)
    );
    Ok(())
}

fn main() -> Result<()> {
    // `cargo test --all-targets` starts this too.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let mut words: Vec<_> = std::env::args().skip(1).collect();
    words.retain(|word| !word.starts_with('-'));
    ensure!(
        words.iter().all(|word| PARTS.contains(&word.as_str())),
        "the parts are {}",
        PARTS.join(", ")
    );
    let wants = |part| words.is_empty() || words.iter().any(|word| word == part);
    if wants("moves") || wants("simulate") {
        prepare_peers()?;
    }
    if wants("moves") {
        for depth in [60, 600, 6000] {
            saved_move(depth)?;
        }
    }
    if wants("simulate") {
        simulation()?;
    }
    if wants("folders") {
        count_of_twenty()?;
        status_beside_films()?;
        tab_among_games()?;
    }
    if wants("programs") {
        python_bot()?;
    }
    Ok(())
}
