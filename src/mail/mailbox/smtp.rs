//! Letters out, through the mailbox's SMTP server.

use std::io;
use std::sync::OnceLock;

use lettre::address::Envelope;
use lettre::transport::smtp::Error;
use lettre::transport::smtp::authentication::Credentials;
use lettre::transport::smtp::client::{Tls, TlsParameters};
use lettre::{SmtpTransport, Transport as _};

use super::server::Security;
use super::{LONGEST_STEP, Mailbox};
use crate::mail::Transport;
use crate::problem::{Problem, Result};
use crate::record::Address;

pub struct Smtp {
    mailbox: Mailbox,
    /// Made for the first letter, so that a password command runs only when there is one.
    client: OnceLock<Result<SmtpTransport>>,
}

impl Smtp {
    pub fn new(mailbox: Mailbox) -> Self {
        Self {
            mailbox,
            client: OnceLock::new(),
        }
    }
}

impl Transport for Smtp {
    fn send(&self, from: &Address, to: &Address, letter: &[u8]) -> io::Result<()> {
        let mailbox = &self.mailbox;
        let client = self
            .client
            .get_or_init(|| client(mailbox, &mailbox.password.reveal()?));
        let client = client
            .as_ref()
            .map_err(|problem| io::Error::other(problem.clone()))?;
        let parse = |address: &Address| address.as_str().parse().map_err(io::Error::other);
        let envelope =
            Envelope::new(Some(parse(from)?), vec![parse(to)?]).map_err(io::Error::other)?;
        // Letters have the line ends that sendmail wants, and SMTP forbids (RFC 5321, 2.3.8).
        let lines: Vec<_> = letter
            .trim_ascii_end()
            .split(|&byte| byte == b'\n')
            .collect();
        match client.send_raw(&envelope, &lines.join(&b"\r\n"[..])) {
            Ok(_) => Ok(()),
            Err(error) => Err(io::Error::other(explain(mailbox, &error))),
        }
    }
}

pub fn try_login(mailbox: &Mailbox, password: &str) -> Result<()> {
    match client(mailbox, password)?.test_connection() {
        Ok(true) => Ok(()),
        Ok(false) => Err(mailbox.smtp.trouble("the server hung up")),
        Err(error) => Err(explain(mailbox, &error)),
    }
}

fn client(mailbox: &Mailbox, password: &str) -> Result<SmtpTransport> {
    let server = &mailbox.smtp;
    let parameters =
        || TlsParameters::new(server.host.clone()).map_err(|error| server.trouble(error));
    let tls = match server.security() {
        Security::Tls => Tls::Wrapper(parameters()?),
        Security::StartTls => Tls::Required(parameters()?),
        Security::Loopback => Tls::None,
    };
    Ok(SmtpTransport::builder_dangerous(&server.host)
        .port(server.port)
        .tls(tls)
        .timeout(Some(LONGEST_STEP))
        .credentials(Credentials::new(mailbox.login.clone(), password.to_owned()))
        .build())
}

fn explain(mailbox: &Mailbox, error: &Error) -> Problem {
    // RFC 4954, section 6.
    if matches!(error.status().map(u16::from), Some(534 | 535)) {
        mailbox.login_refused(&mailbox.smtp)
    } else if error.is_timeout() {
        mailbox.smtp.trouble("the server did not answer in time")
    } else {
        mailbox.smtp.trouble(error)
    }
}
