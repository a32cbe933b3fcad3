//! Where a mail server is, and how the line to it is protected.

use std::fmt;
use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use tokio_rustls::rustls::RootCertStore;
use url::Url;

use crate::problem::{Code, Problem, Result};
use crate::text::{inert, quoted};

/// How many bytes of a server's own words are passed on.
const LONGEST_CITATION: usize = 300;

#[derive(Clone, Copy)]
pub struct Protocol {
    scheme: &'static str,
    port: u16,
    tls_port: u16,
}

pub const IMAP: Protocol = Protocol {
    scheme: "imap",
    port: 143,
    tls_port: 993,
};
/// The ports are those for submission (RFC 6409 and RFC 8314).
pub const SMTP: Protocol = Protocol {
    scheme: "smtp",
    port: 587,
    tls_port: 465,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Security {
    Tls,
    StartTls,
    /// The line does not leave this machine.
    Loopback,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Server {
    scheme: String,
    pub(super) host: String,
    pub(super) port: u16,
}

impl Server {
    pub(super) fn parse(text: &str, protocol: Protocol) -> Result<Self> {
        let scheme = protocol.scheme;
        let example = format!(
            "Give one such as --{scheme} {scheme}s://mail.example.org, with :PORT if it is unusual."
        );
        // Not quoted, since it may hold a password.
        if text.contains('@') {
            return Err(Code::Usage.because(
                format!("--{scheme} takes no login or password."),
                format!("{example} A login goes in --user."),
            ));
        }
        let invalid = || {
            Code::Usage.because(
                format!(
                    "{} is not the URL of an {} server.",
                    quoted(text),
                    scheme.to_uppercase()
                ),
                &example,
            )
        };
        let url = Url::parse(text).map_err(|_| invalid())?;
        let usual_port = match url.scheme().strip_prefix(scheme) {
            Some("") => protocol.port,
            Some("s") => protocol.tls_port,
            _ => return Err(invalid()),
        };
        if !matches!(url.path(), "" | "/") || url.query().is_some() || url.fragment().is_some() {
            return Err(invalid());
        }
        // Each side would wait for the other to speak.
        if url.scheme() == scheme && url.port() == Some(protocol.tls_port) {
            let message = format!(
                "Port {} starts with TLS, and {scheme}:// does not.",
                protocol.tls_port
            );
            return Err(Code::Usage.because(message, format!("Write {scheme}s:// instead.")));
        }
        let host = url.host_str().ok_or_else(invalid)?;
        Ok(Self {
            scheme: url.scheme().to_owned(),
            host: host.trim_matches(['[', ']']).to_lowercase(),
            port: url.port().unwrap_or(usual_port),
        })
    }

    /// A name that merely resolves to loopback does not count, since an answer can be forged.
    pub(super) fn security(&self) -> Security {
        let is_loopback =
            self.host == "localhost" || self.host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        if self.scheme.ends_with('s') {
            Security::Tls
        } else if is_loopback {
            Security::Loopback
        } else {
            Security::StartTls
        }
    }

    pub(super) fn refused(&self, said: &str) -> Problem {
        Code::Io.because(
            format!("{self} refused, and said {}.", cite(said)),
            "Nothing was lost.",
        )
    }

    /// For a refusal that is no verdict on the password.
    pub(super) fn declined_login(&self, said: &str) -> Problem {
        let mut problem = Code::Io.because(
            format!("{self} takes no login now, and said {}.", cite(said)),
            "Do what it asks, or try again later.",
        );
        problem.transient = true;
        problem
    }

    pub(super) fn silent(&self) -> Problem {
        let problem = self.trouble("the server did not answer in time");
        match self.security() {
            Security::Tls => problem,
            Security::StartTls | Security::Loopback => problem.hint(format!(
                "If that port starts with TLS, write {}s:// instead.",
                self.scheme
            )),
        }
    }

    /// A failure on the line to this server, with the likely way out.
    pub(super) fn trouble(&self, cause: impl fmt::Display) -> Problem {
        // Both mail libraries pass on what TLS says as text alone.
        let cause = cause.to_string();
        let hint = if cause.contains("certificate") {
            "Check the server's name and this machine's clock. SSL_CERT_FILE can name a private authority's certificate."
        } else if cause.contains("InvalidContentType") {
            // The server's plain greeting was read as TLS.
            "That port does not start with TLS. Try it with imap:// or smtp://, which use STARTTLS."
        } else if cause.contains("STARTTLS") {
            "The password is never sent unencrypted. Try the server's TLS port, with imaps:// or smtps://."
        } else if cause.contains("past the limit") {
            "If the inbox has had a flood of mail, move that to another folder. Nothing was lost."
        } else {
            "Check the network, and the server's name and port. Nothing was lost."
        };
        Code::Io.because(
            format!("Cannot use {self}: {}.", cause.trim_end_matches('.')),
            hint,
        )
    }
}

pub(super) fn cite(said: &str) -> String {
    let start = &said[..said.floor_char_boundary(LONGEST_CITATION)];
    format!(
        "\"{}\"",
        inert(&start.split_whitespace().collect::<Vec<_>>().join(" "))
    )
}

/// Without any, every certificate would be refused as if the server were at fault.
pub(super) fn trusted_roots() -> Result<RootCertStore> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    match std::env::var_os("SSL_CERT_FILE").map(std::path::PathBuf::from) {
        Some(path) if roots.is_empty() || !path.is_file() => Err(Code::Io.because(
            format!(
                "SSL_CERT_FILE names {}, and no certificate can be read there.",
                quoted(&path.to_string_lossy())
            ),
            "Name a file of PEM certificates, or unset it.",
        )),
        None if roots.is_empty() => Err(Code::Io.because(
            "This machine has no root certificates, so no server can be trusted.",
            "Install them. On Debian they are the package ca-certificates.",
        )),
        _ => Ok(roots),
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scheme, host, port } = self;
        if host.contains(':') {
            write!(f, "{scheme}://[{host}]:{port}")
        } else {
            write!(f, "{scheme}://{host}:{port}")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loopback_goes_without_tls() {
        for (text, protocol, port, security) in [
            ("imaps://mail.example.org", IMAP, 993, Security::Tls),
            ("IMAP://mail.example.org/", IMAP, 143, Security::StartTls),
            ("smtps://localhost", SMTP, 465, Security::Tls),
            (
                "smtp://localhost.example.org",
                SMTP,
                587,
                Security::StartTls,
            ),
            (
                "smtp://127.0.0.1.example.org",
                SMTP,
                587,
                Security::StartTls,
            ),
            ("smtp://192.0.2.1:25", SMTP, 25, Security::StartTls),
            ("smtp://LocalHost:1025", SMTP, 1025, Security::Loopback),
            ("imap://127.0.0.1", IMAP, 143, Security::Loopback),
            ("imap://[::1]:1143", IMAP, 1143, Security::Loopback),
        ] {
            let server = Server::parse(text, protocol).unwrap();
            assert_eq!((server.port, server.security()), (port, security), "{text}");
        }
    }

    #[test]
    fn a_bad_url_is_refused_and_its_password_not_repeated() {
        for text in [
            "",
            "mail.example.org",
            "mail.example.org:993",
            "imaps://",
            "smtps://mail.example.org",
            "imaps://mail.example.org:99999",
            "imaps://mail.example.org/Junk",
            "imap://mail.example.org:993",
            "imaps://me:secret@mail.example.org",
        ] {
            let problem = Server::parse(text, IMAP).unwrap_err();
            assert!(!problem.message.to_string().contains("secret"), "{text}");
        }
    }
}
