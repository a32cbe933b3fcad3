//! Turn files, synced folders, git and `wait`.

use std::fs;
use std::process::Stdio;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use crate::support::{Home, Ran, encodings, eventually};
use crate::unix::recipe;

const GUIDE: &str = "docs/friends.md";

fn game() -> Home {
    Home::game("Alice: r1 r2 r4; Bob: r5 b2 b4", "", "")
}

fn export(home: &Home) -> String {
    home.run("export").success()
}

fn pair() -> (Home, Home) {
    let alice = game();
    let bob = Home::new();
    bob.ok_with("import -", export(&alice));
    (alice, bob)
}

fn quoted(text: &str, mark: &str) -> String {
    text.lines()
        .map(|line| format!("{mark}{line}\r\n"))
        .collect()
}

fn rewrapped(text: &str, width: usize, joint: &str) -> String {
    let flat: Vec<_> = text.replace('\n', " ").chars().collect();
    flat.chunks(width)
        .map(String::from_iter)
        .collect::<Vec<_>>()
        .join(joint)
}

fn attached(bytes: &[u8]) -> String {
    let headers = "From: alice@example.org\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nYour turn!\n--b\n";
    let part = "Content-Type: application/octet-stream\nContent-Transfer-Encoding: base64\n\n";
    format!(
        "{headers}{part}{}\n--b--\n",
        rewrapped(&STANDARD.encode(bytes), 76, "\n")
    )
}

#[test]
fn a_game_survives_whatever_mail_does_to_it() {
    let alice = game();
    let old = export(&alice);
    alice.ok("play Alice r1");
    let turn = export(&alice);
    let file = String::from_utf8(alice.saved().unwrap()).unwrap();
    assert!(
        turn.lines().all(|line| line.is_ascii() && line.len() < 80) && !turn.contains("Blue 2")
    );
    let forms = [
        quoted(&quoted(&turn, "> "), ">"),
        quoted(&rewrapped(&turn, 37, "\n"), "| "),
        turn.replace(' ', "=20").replace('[', "=5B"),
        rewrapped(&turn, 75, "=\r\n"),
        format!(
            "From: a@example.org\nContent-Type: text/html\n\n<div>{}</div>",
            turn.replace('+', "&#43;").replace('\n', "</div><div>")
        ),
        format!("{old}{turn}{}", quoted(&old, "> ")),
        turn.repeat(2),
        attached(turn.as_bytes()),
        attached(&encodings(&turn)[1]),
        format!("1234  \n{}<plist/>", attached(turn.as_bytes())),
        format!(
            "From a@example.org Mon\n{}\nFrom a@example.org Tue\n{}",
            attached(old.as_bytes()),
            attached(turn.as_bytes())
        ),
        attached(file.as_bytes()),
        format!(
            "Here it is {{at last}}:\n{}",
            quoted(
                &file.replace("after-", "after-\n").replace(" Y", "\nY"),
                "> "
            )
        ),
        format!("{file}\n-- \nAlice"),
    ];
    for form in forms
        .into_iter()
        .map(String::into_bytes)
        .chain(encodings(&turn))
    {
        let bob = Home::new();
        bob.ok_with("import -", &form);
        assert_eq!(
            bob.saved(),
            alice.saved(),
            "{}",
            String::from_utf8_lossy(&form)
        );
    }
}

#[test]
fn a_broken_turn_file_names_the_cause() {
    let (alice, bob) = pair();
    let turn = export(&alice);
    let lines: Vec<_> = turn.lines().collect();
    let last = lines.len() - 1;
    for (text, cause) in [
        (lines[..last - 2].join("\n"), "cut off before its end"),
        (lines[last - 2..].join("\n"), "cut off at its start"),
        (
            [&lines[..last - 4], &lines[last - 3..]].concat().join("\n"),
            "lacks some lines",
        ),
        ("Hello!".to_owned(), "holds no game"),
        (String::new(), "is empty"),
    ] {
        assert!(
            bob.refused_with("damaged_game", "import -", text)
                .contains(cause),
            "{cause}"
        );
    }
    let half_broken = bob.ok_with(
        "import -",
        format!("{turn}{}", lines[..last - 2].join("\n")),
    );
    assert!(
        half_broken["warnings"][0]
            .as_str()
            .unwrap()
            .contains("may be newer")
    );
}

#[test]
fn the_email_recipe_passes_a_turn_and_shows_the_new_moves() {
    let alice = Home::new();
    let bob = Home::new();
    alice
        .shell(&recipe(GUIDE, "uno new Alice Bob -g letters"))
        .success();
    fs::copy(alice.path("turn.uno"), bob.path("turn.uno")).unwrap();
    assert!(
        bob.shell(&recipe(GUIDE, "uno import turn.uno"))
            .success()
            .contains("Bob's hand")
    );
    let shown = alice
        .feed("import -", fs::read(bob.path("turn.uno")).unwrap())
        .success();
    assert!(
        shown.contains("Bob drew a card.")
            && shown.contains("Alice's hand")
            && !shown.contains("has started"),
        "{shown}"
    );
    alice.refused("older_copy", "import turn.uno");
}

#[test]
fn a_fork_is_shown_then_settled_alike_on_both_sides() {
    let (alice, bob) = pair();
    alice.ok("play Alice r1");
    bob.ok("play Alice r2");
    alice.write("bob.uno", export(&bob));
    bob.write("alice.uno", export(&alice));
    let shown = alice.transcript(&["import bob.uno", "import bob.uno --settle"])
        + &bob.transcript(&["import alice.uno --settle"]);
    insta::assert_snapshot!(
        shown
            .lines()
            .filter(|line| !line.contains("/backups/"))
            .collect::<Vec<_>>()
            .join("\n")
    );
    assert_eq!(alice.saved(), bob.saved());
}

#[test]
fn an_import_never_takes_the_place_of_another_file() {
    let alice = game();
    let bob = Home::new();
    bob.ok("new Cy Di");
    let own = bob.saved();
    bob.refused_with("game_exists", "import - -g default", export(&alice));
    assert_eq!(
        (
            bob.ok_with("import -", export(&alice))["view"]["game"].take(),
            bob.saved()
        ),
        ("default-2".into(), own)
    );

    fs::copy(alice.data("default.json"), alice.path(".. up.json")).unwrap();
    assert_eq!(
        Home::new().ok_with("import -", alice.run("export -g './.. up.json'").out)["view"]["game"],
        "up"
    );

    let turn = export(&alice);
    for content in ["", "{\"format\": 2}"] {
        fs::write(alice.data("default.json"), content).unwrap();
        alice.refused(
            "game_exists",
            &format!(
                "export -g './.. up.json' -o {}",
                alice.data("default.json").display()
            ),
        );
    }
    fs::write(alice.data("default.json"), "").unwrap();
    assert!(
        alice
            .refused_with("damaged_game", "import -", turn)
            .contains("may still be arriving")
    );
}

#[test]
fn a_conflict_copy_stops_play_until_the_printed_command_settles_it() {
    let names = [
        "default.sync-conflict-20260101-120000-ABCDEFG.json",
        "default (Bob's conflicted copy).json",
        "default 2.json",
    ];
    for (name, card) in names.into_iter().zip(["r1", "r4", "r4"]) {
        let (alice, bob) = pair();
        fs::write(alice.data(name), bob.saved().unwrap()).unwrap();
        alice.ok("play Alice r2");
        bob.ok(&format!("play Alice {card}"));
        fs::write(alice.data(name), bob.saved().unwrap()).unwrap();
        assert!(alice.run("status").err.contains(name));
        assert_eq!(alice.ok("games")["games"].as_array().unwrap().len(), 1);
        alice.refused("diverged", "wait Bob");
        alice
            .shell(
                alice
                    .refused("diverged", "draw Bob")
                    .lines()
                    .last()
                    .unwrap(),
            )
            .success();
        assert_eq!(alice.ok("draw Bob")["warnings"], json!(null));
    }
}

#[test]
fn a_game_that_went_back_or_changed_its_past_is_noticed() {
    let (alice, bob) = pair();
    let old = alice.saved().unwrap();
    alice.ok("play Alice r1");
    let newest = export(&alice);
    bob.ok("play Alice r2");
    for (file, warning) in [
        (bob.saved().unwrap(), "changed its past"),
        (old, "gone back"),
    ] {
        fs::write(alice.data("default.json"), file).unwrap();
        assert!(alice.run("status").err.contains(warning));
    }
    assert_eq!(alice.ok_with("import -", newest)["warnings"], json!(null));
}

#[test]
fn wait_sits_out_a_file_that_is_still_arriving() {
    let (alice, bob) = pair();
    alice.refused("timed_out", "wait Bob --timeout 100ms");
    fs::write(bob.data("default.json"), "").unwrap();
    let waiting = bob
        .command("wait Bob --json")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    bob.refused("timed_out", "wait Bob --timeout 300ms");
    alice.ok("play Alice r1");
    fs::write(bob.data("default.json"), alice.saved().unwrap()).unwrap();
    assert!(
        Ran::from(waiting.wait_with_output().unwrap())
            .success()
            .contains("\"turn\":\"Bob\"")
    );
}

#[test]
fn wait_ends_at_any_change_or_with_the_game() {
    let home = Home::game("Alice: r1; Bob: r5; Carol: g1", "", "");
    let mut waiting = home
        .command("wait Bob --any")
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let talk_until_it_returns = || {
        home.ok("say Alice hi");
        waiting.try_wait().unwrap()
    };
    assert!(eventually("the wait to end", talk_until_it_returns).success());
    home.ok("resign Carol");
    home.ok("wait Bob --any --at 0");
    home.refused("player_left", "wait Carol");
    home.ok("play Alice r1");
    let Ran { status, out, .. } = home.run("wait Bob --json");
    assert!(status == 1 && out.contains("game_over") && out.contains("\"winner\":\"Alice\""));
}

#[test]
#[ignore = "needs git"]
fn two_clones_take_turns_and_a_fork_never_merges() {
    let alice = Home::new();
    let bob = Home::new();
    let origin = Home::new();
    origin
        .shell("git init -q --bare -b main games.git")
        .success();
    let git = |home: &Home, script: &str| home.shell(&format!("cd games; {script}"));
    for home in [&alice, &bob] {
        home.write(
            ".gitconfig",
            "[user]\nname = Player\nemail = player@example.org\n[init]\ndefaultBranch = main\n",
        );
        home.shell(&format!(
            "git clone -q {}",
            origin.path("games.git").display()
        ))
        .success();
    }
    git(&alice, &recipe(GUIDE, ".gitignore")).success();
    let turn = |name| recipe(GUIDE, "git pull").replace("Alice", name);
    git(&alice, &turn("Alice")).success();
    git(&bob, &turn("Bob")).success();

    git(&alice, &turn("Alice")).success();
    git(
        &bob,
        "uno resign Bob -g ./friday.json; git commit -qam resign",
    )
    .success();
    for merge in [
        "git merge -X ours FETCH_HEAD",
        "git merge -X theirs FETCH_HEAD",
        "echo '*.json merge=union' > .gitattributes; git merge FETCH_HEAD",
    ] {
        let script = format!(
            "git fetch -q; rm -rf ../trial; cp -r . ../trial; cd ../trial
            cp friday.json ../ours; git show FETCH_HEAD:friday.json > ../theirs
            {merge}; cmp -s friday.json ../ours || cmp -s friday.json ../theirs || ! uno status -g ./friday.json"
        );
        git(&bob, &script).success();
    }
    assert_ne!(git(&bob, "git pull --no-rebase").status, 0);
    assert!(
        bob.refused("damaged_game", "status -g games/friday.json")
            .contains("git conflict")
    );
    assert!(
        git(&bob, &recipe(GUIDE, "--ours"))
            .success()
            .contains("must move again")
    );
    git(&alice, "git pull -q; uno verify -g ./friday.json").success();
    assert_eq!(
        git(&alice, "cat friday.json").success(),
        git(&bob, "cat friday.json").success()
    );
    assert_eq!(git(&bob, "git status --porcelain").success(), "");
}

#[test]
fn a_game_that_travels_by_mail_says_to_export_and_not_to_wait() {
    let alice = Home::game("Alice: r1 r2; Bob: b1 b2", "", "");
    let bob = Home::new();
    alice.ok("login Alice");
    assert!(alice.run("draw").success().ends_with("uno wait\n"));
    bob.ok_with("import -", alice.run("export").success());
    bob.ok("login Bob");
    for shown in [alice.run("status"), bob.run("draw")] {
        assert!(shown.success().ends_with("uno export -o turn.uno\n"));
    }
}
