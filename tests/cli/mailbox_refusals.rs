//! A provider that says no, or that numbers its messages anew.

use std::sync::{Arc, Mutex};

use crate::provider::{imap, mailbox, serve};
use crate::referee::reply_to;
use crate::support::Home;

type Lines = Arc<Mutex<Vec<String>>>;

/// An IMAP server that gives `answer`, with its tag for `#`, to each command that starts with
/// `command`, and is content with any other. Also returns the commands that it has heard.
fn imap_that(greeting: &'static str, command: &'static str, answer: &'static str) -> (u16, Lines) {
    let heard = Lines::default();
    let log = Arc::clone(&heard);
    let port = serve(greeting, move |line| {
        let (tag, rest) = line.split_once(' ').unwrap();
        log.lock().unwrap().push(rest.to_owned());
        let usual = "* NO Disk is 98% full\r\n* OK [UIDVALIDITY 7] Open\r\n# OK Done";
        format!(
            "{}\r\n",
            if rest.starts_with(command) {
                answer
            } else {
                usual
            }
        )
        .replace('#', tag)
    });
    (port, heard)
}

fn count(heard: &Lines, start: &str) -> usize {
    heard
        .lock()
        .unwrap()
        .iter()
        .filter(|line| line.starts_with(start))
        .count()
}

#[test]
fn a_refusal_is_given_in_the_servers_own_words() {
    for (greeting, command, answer, status, told) in [
        (
            "* OK Hi\r\n",
            "LOGIN",
            "# NO [UNAVAILABLE] Back at noon",
            3,
            "\"[UNAVAILABLE] Back at noon\"",
        ),
        (
            "* OK Hi\r\n",
            "LOGIN",
            "# NO [ALERT] Use your \x1b[2Jbrowser",
            3,
            "[ALERT] Use your",
        ),
        (
            "* OK Hi\r\n",
            "LOGIN",
            "# NO [AUTHENTICATIONFAILED] Bad",
            4,
            "app password",
        ),
        (
            "* BYE Too many connections\r\n",
            "LOGIN",
            "",
            3,
            "Too many connections",
        ),
        (
            "* OK Hi\r\n",
            "CAPABILITY",
            "* CAPABILITY IMAP4rev1 LOGINDISABLED\r\n# OK Done",
            3,
            "LOGINDISABLED",
        ),
    ] {
        let (port, heard) = imap_that(greeting, command, answer);
        let ran = Home::new().feed(&format!("{} --password-stdin", mailbox(port)), "secret");
        assert!(
            ran.status == status && ran.err.contains(told),
            "{}",
            ran.err
        );
        assert!(
            !ran.err.contains("Some(") && !ran.err.contains('\x1b'),
            "{}",
            ran.err
        );
        assert_eq!(count(&heard, "LOGIN"), usize::from(answer.starts_with('#')));
    }
}

#[test]
fn the_client_names_itself_before_a_folder_and_drops_an_app_passwords_spaces() {
    let (port, heard) = imap_that(
        "* OK Hi\r\n",
        "LOGIN \"club@example.org\" \"abcd ",
        "# NO Bad",
    );
    let home = Home::new();
    home.ok_with(
        &format!("{} --password-stdin", mailbox(port)),
        "abcd efgh ijkl mnop",
    );
    home.ok("referee poll");
    assert_eq!(
        count(&heard, "LOGIN \"club@example.org\" \"abcdefghijklmnop\""),
        2
    );
    let heard = heard.lock().unwrap();
    let first = |start| {
        heard
            .iter()
            .position(|line| line.starts_with(start))
            .unwrap()
    };
    assert!(first("ID (") < first("EXAMINE"));
}

#[test]
fn a_refused_login_is_tried_ever_more_seldom() {
    let (port, heard) = imap_that(
        "* OK Hi\r\n",
        "LOGIN \"club@example.org\" \"wrong",
        "# NO Bad",
    );
    let mut home = Home::new();
    let secret = home.write("secret", "right");
    home.ok(&format!(
        "{} --password-command 'cat {}'",
        mailbox(port),
        secret.display()
    ));
    home.write("secret", "wrong");
    let mut tried_at = Vec::new();
    for minute in (0..200).step_by(5) {
        home.set(
            "UNO_NOW",
            format!("2026-01-05T{}:{:02}:00Z", 10 + minute / 60, minute % 60),
        );
        let before = count(&heard, "LOGIN");
        home.refused("invalid_account", "referee poll");
        tried_at.extend((count(&heard, "LOGIN") > before).then_some(minute));
    }
    assert_eq!(tried_at, [0, 5, 15, 35, 75, 135, 195]);
    home.write("secret", "right");
    home.ok("referee send");
    home.ok("referee poll");
}

#[test]
fn a_reply_under_a_used_number_is_taken_and_the_host_is_told_of_it() {
    let inbox = Arc::new(Mutex::new(
        "From: shop@example.org\r\nSubject: Socks\r\n\r\n".to_owned(),
    ));
    let mut home = Home::game("Alice: r1 r2 r4; Bob: b1", "", "");
    let message = Arc::clone(&inbox);
    let port = imap(1, move |_| message.lock().unwrap().clone());
    home.ok_with(&format!("{} --password-stdin", mailbox(port)), "secret");
    let sendmail = home.write(
        "sendmail",
        format!("#!/bin/sh\ncat > {}\n", home.path("letter").display()),
    );
    crate::unix::set_mode(&sendmail, 0o755);
    home.set("UNO_SENDMAIL", sendmail.to_string_lossy());
    let opened = home.run("referee open --note 'Loser buys lunch' Alice=alice@example.org");
    assert!(
        opened.err.contains("Bob has no address") && opened.out.contains("referee poll --every 1m")
    );
    home.ok("referee poll");

    let letter = std::fs::read_to_string(home.path("letter")).unwrap();
    assert!(letter.contains("Your host writes: Loser buys lunch"));
    *inbox.lock().unwrap() = reply_to(&letter, "alice@example.org", "red 1");
    assert_eq!(
        home.ok("referee poll")["happened"][0]["text"],
        "Alice played Red 1."
    );
    let status = home.run("referee status").out;
    assert!(
        status.contains("It is Bob's turn.")
            && status.contains("club@example.org. The last poll was"),
        "{status}"
    );
}
