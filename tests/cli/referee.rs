//! The referee's commands, with a script in place of sendmail.

use std::fs;

use crate::support::{Home, Ran, encodings, eventually};
use crate::unix::{mode, set_mode};

/// Keeps each letter under its recipient's address, after running `first`.
pub fn use_sendmail(home: &mut Home, first: &str) {
    let script = format!(
        "#!/bin/sh\n{first}\necho \"$*\" >> ~/calls\nfor to; do :; done\ncat > ~/\"$to\"\n"
    );
    let path = home.write("sendmail", script);
    set_mode(&path, 0o755);
    home.set("UNO_SENDMAIL", path.to_string_lossy());
}

fn club() -> Home {
    let mut home = Home::game("Alice: r1 r2 y9; Bob: r5 b7", "", "--rule turn-limit=1d");
    set_mode(home.data("default.json"), 0o644);
    use_sendmail(&mut home, "");
    home.ok("referee open --from uno@example.org Alice=alice@example.org bob=bob@example.org");
    home
}

/// Who was mailed since the last look.
fn mailed(home: &Home) -> String {
    let calls = fs::read_to_string(home.path("calls")).unwrap_or_default();
    home.write("calls", "");
    let calls = calls
        .replace("-i -f uno@example.org -- ", "")
        .replace("@example.org", "");
    let mut names: Vec<_> = calls.lines().collect();
    names.sort_unstable();
    names.join(" ")
}

/// A reply as a mail client would write it.
pub fn reply_to(letter: &str, from: &str, body: &str) -> String {
    let mail = mail_parser::MessageParser::default().parse(letter).unwrap();
    let quote: String = mail
        .body_text(0)
        .unwrap()
        .lines()
        .map(|line| format!("> {line}\n"))
        .collect();
    let to = mail.from().unwrap().first().unwrap().address().unwrap();
    format!(
        "From: {from}\nTo: {to}\nSubject: Re: {}\nIn-Reply-To: <{}>\n\n{body}\n\n{quote}",
        mail.subject().unwrap(),
        mail.message_id().unwrap()
    )
}

fn alice_replies(home: &Home, body: &str) -> String {
    reply_to(
        &fs::read_to_string(home.path("alice@example.org")).unwrap(),
        "alice@example.org",
        body,
    )
}

fn deliver(home: &Home, message: impl AsRef<[u8]>) -> i32 {
    let Ran { status, out, err } = home.feed("referee mail", message);
    assert_eq!(out + &err, "");
    status
}

#[test]
fn a_refereed_game_stays_on_its_host_until_it_is_over() {
    let home = club();
    assert_eq!(
        (mailed(&home), mode(home.data("default.json"))),
        ("alice bob".to_owned(), 0o600)
    );
    home.refused("refereed", "export");
    home.refused_with("refereed", "import -", home.saved().unwrap());
    home.ok("resign Bob");
    let guest = Home::new();
    guest.ok_with("import -", home.run("export").success());
    assert!(
        !String::from_utf8(guest.saved().unwrap())
            .unwrap()
            .contains("example.org")
    );
    assert_eq!(
        guest.ok(&format!(
            "verify {}",
            home.path("bob@example.org").display()
        ))["fingerprint"],
        home.ok("verify")["fingerprint"]
    );
}

#[test]
fn opening_checks_its_addresses() {
    let home = Home::game("Alice: r1; Bob: r5", "", "");
    for addresses in [
        "Alice=a@example.org",
        "--from u@example.org Alice",
        "--from u@example.org Alice=-x@example.org",
        "--from u@example.org Alice=U@example.org",
    ] {
        home.refused("usage", &format!("referee open {addresses}"));
    }
    home.refused(
        "unknown_player",
        "referee open --from u@example.org Zed=z@example.org",
    );
    home.ok("new Cy Di -g ./elsewhere.json");
    assert!(
        home.run("referee open --from u@example.org Cy=c@example.org")
            .err
            .contains("this one is elsewhere")
    );
}

#[test]
fn a_reply_finds_its_game_and_not_a_copy_of_it() {
    for form in 0..5 {
        let home = club();
        fs::copy(home.data("default.json"), home.data("a copy.json")).unwrap();
        home.ok("new Cy Di -g other");
        let reply = alice_replies(&home, "“Red 1”");
        let mut forms = encodings(&reply)
            .into_iter()
            .chain([reply.replace('\n', "\r").into_bytes()]);
        assert_eq!(deliver(&home, forms.nth(form).unwrap()), 0);
        assert_eq!(home.ok("status -g default")["view"]["top"], "Red 1");
    }
}

#[test]
fn every_way_of_moving_causes_the_same_mail() {
    let mut home = club();
    mailed(&home);
    home.ok("draw Alice");
    assert_eq!(mailed(&home), "alice bob");
    home.ok("referee send --remind");
    assert_eq!(mailed(&home), "bob");
    home.set("UNO_NOW", "2026-01-07T10:00:00Z");
    home.ok("timeout --all");
    assert_eq!(mailed(&home), "alice bob");
}

#[test]
fn a_kill_between_saving_and_sending_loses_neither_the_move_nor_the_mail() {
    let mut home = club();
    let message = alice_replies(&home, "red 1");
    mailed(&home);
    use_sendmail(&mut home, "kill -9 $PPID; exit 1");
    assert_eq!(
        (deliver(&home, &message), home.view("top"), mailed(&home)),
        (-1, "Red 1".into(), String::new())
    );

    use_sendmail(&mut home, "");
    assert_eq!(
        (
            deliver(&home, &message),
            home.view("revision"),
            mailed(&home)
        ),
        (0, 1.into(), "alice bob".to_owned())
    );
    assert_eq!(home.ok("referee send")["sent"], 0);
}

#[test]
fn mail_that_cannot_be_sent_waits_without_holding_up_the_rest() {
    let mut home = club();
    mailed(&home);
    use_sendmail(
        &mut home,
        "case $* in *alice*) echo 'alice@example.org is unknown' >&2; exit 67;; esac",
    );
    home.set("SSH_ORIGINAL_COMMAND", "resign");
    let ran = home.run("referee ssh Bob");
    assert!(
        ran.status == 0 && ran.err.contains("waits") && !ran.err.contains("example.org"),
        "{}",
        ran.err
    );
    assert_eq!(mailed(&home), "bob");
    let said = home.refused("io", "referee send");
    assert!(
        said.contains("is unknown") && said.contains("Alice=ADDRESS"),
        "{said}"
    );
    home.refused("game_exists", "new Cy Di");
    use_sendmail(&mut home, "");
    assert_eq!(
        (home.ok("referee send")["sent"].take(), mailed(&home)),
        (1.into(), "alice".to_owned())
    );
}

#[test]
fn the_mail_server_is_asked_to_try_again_while_the_game_cannot_be_used() {
    let home = club();
    let message = alice_replies(&home, "red 1");
    let good = home.saved().unwrap();
    home.write("reply", &message);
    assert_eq!(
        home.shell("ulimit -f 1; uno referee mail < reply").status,
        75
    );
    fs::write(home.data("default.json"), &good[..good.len() / 2]).unwrap();
    assert_eq!(deliver(&home, &message), 75);
    fs::write(home.data("default.json"), "{}").unwrap();
    assert_eq!(deliver(&home, &message), 0);
    fs::write(home.data("default.json"), good).unwrap();
    assert_eq!(
        (deliver(&home, &message), home.view("revision")),
        (0, 1.into())
    );
}

#[test]
fn an_oversized_reply_is_answered_with_the_limit() {
    let home = club();
    assert_eq!(
        deliver(&home, alice_replies(&home, "red 1") + &"a".repeat(33 << 20)),
        0
    );
    assert!(
        home.view("revision") == 0
            && fs::read_to_string(home.path("alice@example.org"))
                .unwrap()
                .contains("32 MiB")
    );
}

#[test]
fn an_ssh_seat_reaches_nothing_but_its_own_words() {
    let mut home = club();
    for (line, status) in [
        ("", 0),
        ("examine Alice", 0),
        ("log --json", 0),
        ("red 1", 1),
        ("export", 2),
        ("status -g x", 2),
        ("draw; id", 2),
        ("goto x", 4),
    ] {
        home.set("SSH_ORIGINAL_COMMAND", line);
        let ran = home.run("referee ssh Bob");
        assert!(
            ran.status == status
                && ran.out.starts_with('{') == line.contains("--json")
                && !(ran.out + &ran.err).contains("Yellow 9"),
            "{line}"
        );
    }
}

#[test]
fn a_key_opens_one_seat_of_one_game_and_adds_nothing_to_its_line() {
    const KEY: &str =
        "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f";
    let home = club();
    let line = home
        .feed("referee key alice -", format!("{KEY} a \"comment\"\r\n"))
        .success();
    let (command, rest) = line
        .strip_prefix("restrict,pty,command=\"")
        .unwrap()
        .split_once("\" ")
        .unwrap();
    assert_eq!(rest, format!("{KEY} uno: Alice\n"));
    assert!(home.shell(command).success().contains("Alice's hand"));
    for file in [
        format!("{KEY}\n{KEY}"),
        format!("command=\"sh\" {KEY}"),
        "-----BEGIN OPENSSH PRIVATE KEY-----".to_owned(),
    ] {
        home.refused_with("usage", "referee key alice -", file);
    }

    home.ok("new Alice Cy --force");
    home.ok("referee open");
    let later = home.shell(command);
    assert!(
        later.status == 4 && later.out.is_empty() && later.err.contains("an earlier game"),
        "{}",
        later.err
    );
}

#[test]
fn the_host_sees_bounces_failures_and_ignored_mail() {
    let mut home = club();
    mailed(&home);
    let bounce =
        alice_replies(&home, "No such user.").replacen("From: alice@", "From: no-reply@", 1);
    assert_eq!((deliver(&home, bounce), mailed(&home)), (0, String::new()));
    deliver(
        &home,
        "From: eve@example.org\nSubject: \x1b[2J hello\n\ndraw\n",
    );
    use_sendmail(
        &mut home,
        "case $* in *bob*) echo refused >&2; exit 1;; esac",
    );
    home.ok("draw Alice");

    let status = home.ok("referee status");
    let [alice, bob] = [0, 1].map(|seat| &status["players"][seat]);
    assert!(alice["problem"].as_str().unwrap().contains("bounced") && alice["waiting"] == false);
    assert!(bob["problem"].as_str().unwrap().contains("refused") && bob["waiting"] == true);
    assert_eq!(status["ignored"][1]["from"], "eve@example.org");
    assert!(!home.run("referee status").success().contains('\x1b'));
    assert_eq!(mode(home.data(".ignored-mail")), 0o600);

    use_sendmail(&mut home, "");
    deliver(&home, alice_replies(&home, "say it works now"));
    let players = home.ok("referee status")["players"].take();
    assert!(players[0]["problem"].is_null() && players[1]["problem"].is_null());
}

#[test]
fn a_move_is_printed_first_and_a_hanging_address_holds_up_no_other() {
    let mut home = club();
    mailed(&home);
    use_sendmail(
        &mut home,
        "case $* in *alice*) until [ -e ~/go ]; do sleep 0.05; done;; esac",
    );
    let out = fs::File::create(home.path("out")).unwrap();
    let mut mover = home.command("draw Alice").stdout(out).spawn().unwrap();
    eventually("Bob's letter", || {
        fs::read_to_string(home.path("calls"))
            .ok()
            .filter(|calls| calls.contains("bob"))
    });
    assert!(
        fs::read_to_string(home.path("out"))
            .unwrap()
            .contains("Alice drew")
    );
    home.write("go", "");
    assert!(mover.wait().unwrap().success());
    assert_eq!(mailed(&home), "alice bob");
}

#[test]
fn the_host_can_remove_a_player_and_open_their_mail_again() {
    let home = club();
    mailed(&home);
    assert_eq!(
        home.ok("referee remove Bob")["view"]["players"][1]["away"],
        true
    );
    assert_eq!(mailed(&home), "bob");
    home.ok("draw Alice");
    assert_eq!(mailed(&home), "alice");
    home.ok("referee open Bob=bob@example.org");
    assert_eq!(mailed(&home), "bob");
}

#[test]
fn a_referee_warns_of_a_game_that_has_been_exported_and_not_of_its_rematch() {
    let home = Home::new();
    home.ok("new Ann Ben");
    home.ok("export");
    assert!(home.run("referee open").err.contains("has been exported"));
    home.ok("rematch --force");
    assert_eq!(home.run("referee open").err, "");
}
