//! Naming the mailbox, and what can be wrong with its servers and login.

use super::{HostedGame, TLS, assert_fails};
use crate::support::Home;

#[test]
fn mistakes_are_refused_before_anything_connects() {
    let home = Home::new();
    for (line, cause) in [
        ("poll", "No mailbox"),
        ("poll --every soon", "not a time"),
        ("poll --every 0s", "not a time"),
        ("mailbox club", "address"),
        ("mailbox club@example.org", "--imap"),
        (
            "mailbox club@example.org --imap localhost --smtp smtp://localhost",
            "URL",
        ),
        (
            "mailbox club@example.org --imap imap://localhost --smtp smtp://localhost",
            "--password-stdin",
        ),
    ] {
        let said = home.refused("usage", &format!("referee {line}"));
        assert!(said.contains(cause), "{line}: {said}");
    }
}

#[test]
#[ignore = "needs root, Dovecot and OpenSMTPD"]
fn a_login_that_fails_or_is_unsafe_is_explained_and_not_saved() {
    let club = HostedGame::without_mailbox();
    for (imap, smtp, cause) in [
        (
            "imaps://other.example.org",
            "smtps://mail.example.org",
            "certificate",
        ),
        (
            "imap://other.example.org",
            "smtps://mail.example.org",
            "certificate",
        ),
        (
            "imaps://mail.example.org",
            "smtps://other.example.org",
            "certificate",
        ),
        (
            "imaps://mail.example.org",
            "smtp://other.example.org",
            "certificate",
        ),
        (
            "imap://mail.example.org:1143",
            "smtps://mail.example.org",
            "STARTTLS",
        ),
        (
            "imaps://mail.example.org",
            "smtp://mail.example.org:25",
            "STARTTLS",
        ),
        (
            "imaps://mail.example.org:143",
            "smtps://mail.example.org",
            "imap://",
        ),
        (
            "imaps://mail.example.org",
            "smtps://mail.example.org:587",
            "smtp://",
        ),
        (
            "imaps://mail.example.org:465",
            "smtps://mail.example.org",
            "Cannot use imaps://",
        ),
    ] {
        assert_fails(
            club.set(&format!("--imap {imap} --smtp {smtp}"), "club pass"),
            3,
            cause,
        );
    }
    let command = format!("uno referee mailbox club@example.org {TLS} --password-command");
    let untrusting = format!("SSL_CERT_FILE=/dev/null {command} 'echo club pass'");
    assert_fails(
        club.0.feed("uno", &untrusting, ""),
        3,
        "SSL_CERT_FILE names",
    );
    assert_fails(
        club.0.feed("uno", &format!("{command} false"), ""),
        4,
        "password command",
    );
    club.0.run(
        "root",
        "echo club@example.org: > /run/mail/barred-submission; sleep 1",
    );
    assert_fails(
        club.set(TLS, "club pass"),
        4,
        "smtps://mail.example.org:465 refused the login",
    );
    assert_fails(
        club.set(TLS, "wrong"),
        4,
        "imaps://mail.example.org:993 refused the login",
    );
    assert_fails(club.0.feed("uno", "uno referee poll", ""), 2, "No mailbox");
}
