//! The documents say what the program does.

use std::fs;
use std::process::Stdio;

use crate::support::{Home, PROJECT, blocks};
use crate::unix::recipe;

fn document(name: &str) -> String {
    fs::read_to_string(format!("{PROJECT}/{name}")).unwrap()
}

#[test]
fn the_readme_shows_real_output() {
    let home = Home::new();
    let sessions = blocks("README.md", "console").concat();
    assert!(sessions.contains("$ uno play"));
    for step in sessions.split("$ ").skip(1) {
        let (command, shown) = step.split_once('\n').unwrap();
        let printed = home.shell(command).success();
        assert!(
            shown.is_empty() || printed == shown,
            "{command} prints:\n{printed}"
        );
    }
}

#[test]
fn the_readmes_commands_run() {
    let readme = document("README.md");
    let rows = readme.lines().filter(|line| line.starts_with("| "));
    let spans = rows.flat_map(|row| row.split('`'));
    // Hosting and a mailbox wait for others.
    let commands =
        spans.filter(|span| span.starts_with("uno new") || span.starts_with("uno table --"));
    let run = |command| {
        let home = Home::new();
        home.write("Dropbox/other", "");
        home.shell(command).success()
    };
    let printed: Vec<_> = commands.map(run).collect();
    assert!(
        printed.len() == 3 && printed[0].contains("Alice> "),
        "{printed:?}"
    );
}

#[test]
fn the_set_up_example_starts_a_game() {
    let home = Home::new();
    home.ok_with("new --setup -", blocks("docs/commands.md", "toml").concat());
    home.ok("do Alice yeet red 5");
}

#[test]
fn the_table_of_options_is_the_programs() {
    let home = Home::new();
    let page = document("docs/rules.md");
    let presets = ["simple", "classic", "party", "no-mercy"]
        .map(|preset| home.ok(&format!("rules --preset {preset}"))["rules"].take());
    let help = home.run("new --help").success();
    let options: Vec<_> = help
        .split("explains:\n")
        .nth(1)
        .unwrap()
        .lines()
        .filter_map(|line| line.trim().split_once(' '))
        .collect();
    assert_eq!(
        options.len(),
        page.lines()
            .filter(|line| line.starts_with("| `") && line.matches('|').count() == 7)
            .count()
    );
    for (key, values) in options {
        let defaults = presets
            .each_ref()
            .map(|rules| rules[key].to_string().replace('"', ""))
            .join(" | ");
        let row = format!("| `{key}` | {} | {defaults} |", values.trim());
        assert!(
            page.contains(&row) && page.contains(&format!("**`{key}")),
            "{row}"
        );
    }
}

#[test]
fn every_command_and_error_code_is_documented() {
    let home = Home::new();
    let commands = document("docs/commands.md");
    let scripting = document("docs/scripting.md");
    let help = home.run("--help").success();
    let (_, groups) = help.split_once("Playing:\n").unwrap();
    let (groups, _) = groups.split_once("Options").unwrap();
    let rows = groups
        .lines()
        .filter(|line| line.starts_with("  ") && !line.starts_with("   "));
    for command in rows.filter_map(|row| row.split_whitespace().next()) {
        assert!(commands.contains(&format!("`uno {command}")), "{command}");
    }
    let manual = home.run("man").success();
    let statuses = manual
        .split("EXIT STATUS")
        .nth(1)
        .unwrap()
        .split(".SH")
        .next()
        .unwrap();
    // Each of the statuses 1 to 5 is its meaning, a colon, and its codes.
    let lists = statuses.lines().filter_map(|line| line.split_once(": "));
    let codes: Vec<_> = lists
        .take(5)
        .flat_map(|(_, codes)| codes.trim_end_matches('.').split(", "))
        .collect();
    assert!(
        codes.contains(&"stale") && codes.contains(&"timed_out"),
        "{codes:?}"
    );
    for code in codes {
        assert!(scripting.contains(&format!("`{code}`")), "{code}");
    }
}

#[test]
#[ignore = "needs jq"]
fn the_scripting_pages_bot_plays_a_classic_match_and_a_ten_player_party() {
    for flags in [
        "--players 3 --preset classic",
        "--players 10 --preset party",
    ] {
        let home = Home::new();
        let view = home.ok(&format!("new {flags} --seed 2"))["view"].take();
        let script = home.write("bot.sh", recipe("docs/scripting.md", "#!/bin/sh"));
        assert_ne!(home.shell("sh bot.sh Nobody").status, 0);
        let start = |player: &serde_json::Value| {
            home.program("sh")
                .arg(&script)
                .arg(player["name"].as_str().unwrap())
                .stdout(Stdio::null())
                .spawn()
                .unwrap()
        };
        let bots: Vec<_> = view["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(start)
            .collect();
        assert!(
            bots.into_iter()
                .all(|mut bot| bot.wait().unwrap().success())
        );
        let best = home
            .view("players")
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|player| player["score"].as_u64())
            .max();
        assert!(home.view("winner").is_string() && best >= view["rules"]["target"].as_u64());
        home.ok("verify");
    }
}
