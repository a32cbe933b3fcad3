//! Letters out, over one connection to the mailbox's SMTP server.

use std::error::Error as _;
use std::io;
use std::sync::{Mutex, PoisonError};

use lettre::address::Envelope;
use lettre::transport::smtp::Error;
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::{SmtpConnection, TlsParameters};
use lettre::transport::smtp::extension::ClientId;

use super::server::{Security, cite, trusted_roots};
use super::{LONGEST_STEP, Mailbox, MailboxLog, Secret};
use crate::mail::Transport;
use crate::problem::{Code, Problem, Result};
use crate::record::{Address, Time};
use crate::store::User;

/// The log's name for this server.
const SERVER: &str = "smtp";

pub struct Smtp {
    mailbox: Mailbox,
    user: User,
    now: Time,
    /// Made for the first letter, so that a password command runs only when there is one.
    connection: Mutex<Option<Result<SmtpConnection>>>,
}

impl Smtp {
    pub fn new(mailbox: Mailbox, user: User, now: Time) -> Self {
        Self {
            mailbox,
            user,
            now,
            connection: Mutex::new(None),
        }
    }

    fn hand_over(&self, envelope: &Envelope, to: &Address, letter: &[u8]) -> Result<()> {
        let mut line = self
            .connection
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        MailboxLog::check(&self.user, to.as_str(), self.now)?;
        let connection = line.get_or_insert_with(|| {
            MailboxLog::check(&self.user, SERVER, self.now)?;
            let connection = log_in(&self.mailbox, &self.mailbox.password.reveal()?);
            connection.inspect_err(|problem| {
                MailboxLog::note_failure(&self.user, SERVER, problem, self.now)
            })
        });
        let Err(error) = connection
            .as_mut()
            .map_err(|problem| problem.clone())?
            .send(envelope, letter)
        else {
            MailboxLog::note_success(&self.user, SERVER);
            MailboxLog::note_success(&self.user, to.as_str());
            return Ok(());
        };
        // The library hangs up after any refusal. One of a single address holds up no other.
        let problem = explain(&self.mailbox, &error);
        let is_address =
            matches!(status(&error), Some(450 | 452 | 501 | 550..=553)) && !is_daily_limit(&error);
        *line = (!is_address).then(|| Err(problem.clone()));
        MailboxLog::note_failure(
            &self.user,
            if is_address { to.as_str() } else { SERVER },
            &problem,
            self.now,
        );
        Err(problem)
    }
}

impl Transport for Smtp {
    fn send(&self, from: &Address, to: &Address, letter: &[u8]) -> io::Result<()> {
        let parse = |address: &Address| address.as_str().parse().map_err(io::Error::other);
        let envelope =
            Envelope::new(Some(parse(from)?), vec![parse(to)?]).map_err(io::Error::other)?;
        // Letters have the line ends that sendmail wants, and SMTP forbids (RFC 5321, 2.3.8).
        let lines: Vec<_> = letter
            .trim_ascii_end()
            .split(|&byte| byte == b'\n')
            .collect();
        self.hand_over(&envelope, to, &lines.join(&b"\r\n"[..]))
            .map_err(io::Error::other)
    }
}

impl Drop for Smtp {
    fn drop(&mut self) {
        if let Ok(Some(Ok(connection))) = self.connection.get_mut() {
            connection.abort();
        }
    }
}

pub fn log_in(mailbox: &Mailbox, secret: &str) -> Result<SmtpConnection> {
    let server = &mailbox.smtp;
    let tls = || {
        trusted_roots()?;
        TlsParameters::new(server.host.clone()).map_err(|error| server.trouble(error))
    };
    let (from_the_start, after_greeting) = match server.security() {
        Security::Tls => (Some(tls()?), None),
        Security::StartTls => (None, Some(tls()?)),
        Security::Loopback => (None, None),
    };
    let mechanisms: &[_] = match mailbox.password {
        Secret::Token(_) => &[Mechanism::Xoauth2],
        Secret::Stored(_) | Secret::Command(_) => &[Mechanism::Plain, Mechanism::Login],
    };
    let name = ClientId::default();
    let connect = || {
        let address = (server.host.as_str(), server.port);
        let mut connection = SmtpConnection::connect(
            address,
            Some(LONGEST_STEP),
            &name,
            from_the_start.as_ref(),
            None,
        )?;
        if let Some(tls) = &after_greeting {
            connection.starttls(tls, &name)?;
        }
        Ok(connection)
    };
    let mut connection = connect().map_err(|error| explain(mailbox, &error))?;
    if connection
        .server_info()
        .get_auth_mechanism(mechanisms)
        .is_none()
    {
        let hint = "Check the port. A server that wants OAuth needs --token-command, and any other a password.";
        return Err(server
            .trouble("it offers no login of this kind")
            .without_hints()
            .hint(hint));
    }
    match connection.auth(
        mechanisms,
        &Credentials::new(mailbox.login.clone(), secret.to_owned()),
    ) {
        Ok(_) => Ok(connection),
        // XOAUTH2 says no by asking again, which the library takes for a fault of its own.
        Err(error) if error.is_client() => Err(mailbox.login_refused(server, "")),
        Err(error) => Err(explain(mailbox, &error)),
    }
}

fn status(error: &Error) -> Option<u16> {
    error.status().map(u16::from)
}

/// The server's reply, with its number.
fn said(error: &Error) -> Option<String> {
    Some(format!(
        "{} {}",
        status(error)?,
        error.source().map(ToString::to_string).unwrap_or_default()
    ))
}

/// Gmail has a code for it. iCloud and others say so in words.
fn is_daily_limit(error: &Error) -> bool {
    let said = said(error).unwrap_or_default().to_lowercase();
    ["5.4.5", "daily", "sending limit", "submissionquotaexceeded"]
        .iter()
        .any(|mark| said.contains(mark))
}

fn explain(mailbox: &Mailbox, error: &Error) -> Problem {
    let server = &mailbox.smtp;
    let cause = error
        .source()
        .and_then(|cause| cause.downcast_ref::<io::Error>());
    match said(error) {
        Some(said) if is_daily_limit(error) => Code::Io.because(
            format!("The account has reached its daily limit of letters: {server} said {}.", cite(&said)),
            "The letters go out once the limit lifts, usually within a day. No turn runs out meanwhile.",
        ),
        // RFC 4954, section 6.
        Some(said) if matches!(status(error), Some(534 | 535)) => mailbox.login_refused(server, &said),
        Some(said) => server.refused(&said),
        // A socket's timeout has two names.
        None if error.is_timeout() || cause.is_some_and(|cause| cause.kind() == io::ErrorKind::WouldBlock) => server.silent(),
        None => server.trouble(error),
    }
}
