//! A line to an IMAP server. Folders are opened with EXAMINE and read with PEEK, so nothing changes.
//!
//! The library only parses the answers. Its own commands hide what the server said, and take a
//! refusal or a dropped line for an empty answer, with which replies would be skipped for good.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use async_imap::Client;
use async_imap::imap_proto::{Capability, Outcome, Response, ResponseCode, Status};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::runtime::{self, Runtime};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::ClientConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::ServerName;

use super::connection::{Connection, MAX_ANSWER, Socket};
use super::server::{Security, Server, trusted_roots};
use super::{LONGEST_STEP, Mailbox, Secret};
use crate::problem::{Problem, Result};

/// For a whole message on a slow line, or the search of a large folder.
const LONGEST_ANSWER: Duration = Duration::from_secs(180);

/// The codes of RFC 5530 and RFC 3501 with which a refused login is not about the password.
const NOT_THE_PASSWORD: [&str; 7] = [
    "[UNAVAILABLE]",
    "[ALERT]",
    "[INUSE]",
    "[LIMIT]",
    "[SERVERBUG]",
    "[CONTACTADMIN]",
    "[PRIVACYREQUIRED]",
];

pub struct Imap {
    client: Client<Connection>,
    runtime: Runtime,
    pub server: Server,
}

/// What the server said in refusing a command.
pub type CommandOutcome = Result<(), String>;

impl Imap {
    pub fn log_in(mailbox: &Mailbox, secret: &str) -> Result<Self> {
        let server = &mailbox.imap;
        let runtime = runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| server.trouble(error))?;
        let tls = (server.security() != Security::Loopback)
            .then(tls_connector)
            .transpose()?;
        let connected = wait(&runtime, LONGEST_STEP, connect(server, tls));
        let (client, is_logged_in) = connected.map_err(|error| trouble(server, &error))?;
        let mut imap = Self {
            client,
            runtime,
            server: server.clone(),
        };
        if !is_logged_in {
            imap.prove(mailbox, secret)?;
        }
        // 163.com opens no folder for a client that has not named itself. Others may refuse the command.
        imap.try_to_ask(
            concat!(
                "ID (\"name\" \"uno\" \"version\" \"",
                env!("CARGO_PKG_VERSION"),
                "\")"
            ),
            |_| {},
        )?;
        Ok(imap)
    }

    fn prove(&mut self, mailbox: &Mailbox, secret: &str) -> Result<()> {
        let (mut refuses_login, mut takes_plain) = (false, false);
        self.ask("CAPABILITY", MAX_ANSWER, |response| {
            let Response::Capabilities(capabilities) = response else {
                return;
            };
            for capability in capabilities {
                match capability {
                    Capability::Atom(name) => {
                        refuses_login |= name.eq_ignore_ascii_case("LOGINDISABLED")
                    }
                    Capability::Auth(name) => takes_plain |= name.eq_ignore_ascii_case("PLAIN"),
                    Capability::Imap4rev1 => {}
                }
            }
        })?;
        let login = &mailbox.login;
        let (command, proof) = match mailbox.password {
            Secret::Token(_) => (
                "AUTHENTICATE XOAUTH2".to_owned(),
                format!("user={login}\x01auth=Bearer {secret}\x01\x01"),
            ),
            _ if !refuses_login => (
                format!("LOGIN {} {}", quote(login), quote(secret)),
                String::new(),
            ),
            _ if takes_plain => (
                "AUTHENTICATE PLAIN".to_owned(),
                format!("\0{login}\0{secret}"),
            ),
            _ => {
                let hint =
                    "Try its TLS port, with imaps://. If it wants OAuth, use --token-command.";
                return Err(self
                    .server
                    .trouble("it takes no password on this line (LOGINDISABLED)")
                    .without_hints()
                    .hint(hint));
            }
        };
        let exchange = exchange(
            &mut self.client,
            &command,
            BASE64.encode(proof),
            MAX_ANSWER,
            |_| {},
        );
        match wait(&self.runtime, LONGEST_STEP, exchange)
            .map_err(|error| trouble(&self.server, &error))?
        {
            Ok(()) => Ok(()),
            Err(said)
                if NOT_THE_PASSWORD
                    .iter()
                    .any(|code| said.to_uppercase().starts_with(code)) =>
            {
                Err(self.server.declined_login(&said))
            }
            Err(said) => Err(mailbox.login_refused(&self.server, &said)),
        }
    }

    /// All is read by now, so a goodbye that fails does not matter.
    pub fn close(mut self) {
        let _ = wait(
            &self.runtime,
            LONGEST_STEP,
            exchange(
                &mut self.client,
                "LOGOUT",
                String::new(),
                MAX_ANSWER,
                |_| {},
            ),
        );
    }

    /// Runs a command to its closing OK, and reads no more than `limit` bytes of its answer.
    pub fn ask(
        &mut self,
        command: &str,
        limit: usize,
        hear: impl FnMut(&Response<'_>),
    ) -> Result<()> {
        self.run(command, limit, hear)?
            .map_err(|said| self.server.refused(&said))
    }

    /// For a command that the server is free to refuse.
    pub fn try_to_ask(&mut self, command: &str, hear: impl FnMut(&Response<'_>)) -> Result<()> {
        self.run(command, MAX_ANSWER, hear).map(drop)
    }

    fn run(
        &mut self,
        command: &str,
        limit: usize,
        hear: impl FnMut(&Response<'_>),
    ) -> Result<CommandOutcome> {
        let exchange = exchange(&mut self.client, command, String::new(), limit, hear);
        wait(&self.runtime, LONGEST_ANSWER, exchange).map_err(|error| trouble(&self.server, &error))
    }
}

/// A line end cannot be quoted, and would start another command.
pub fn quote(text: &str) -> String {
    format!(
        "\"{}\"",
        text.replace(['\r', '\n'], "")
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
    )
}

/// One command is under way at a time, so all have the same tag. `proof` answers the server's first
/// request to go on. A second is XOAUTH2's way to say no, and wants an empty line.
async fn exchange(
    client: &mut Client<Connection>,
    command: &str,
    mut proof: String,
    limit: usize,
    mut hear: impl FnMut(&Response<'_>),
) -> io::Result<CommandOutcome> {
    client.get_mut().allow(limit);
    write_line(client, &format!("U {command}")).await?;
    let mut goodbye = None;
    while let Some(response) = client.read_response().await? {
        match response.parsed() {
            Response::Done {
                status: Status::Ok, ..
            } => return Ok(Ok(())),
            Response::Done { outcome, .. } => return Ok(Err(words(outcome))),
            Response::Data {
                status: Status::Bye,
                outcome,
            } => goodbye = Some(words(outcome)),
            Response::Continue(_) => write_line(client, &std::mem::take(&mut proof)).await?,
            other => hear(other),
        }
    }
    Err(goodbye.map_or(io::ErrorKind::UnexpectedEof.into(), |said| hung_up(&said)))
}

async fn write_line(client: &mut Client<Connection>, line: &str) -> io::Result<()> {
    client
        .get_mut()
        .write_all(format!("{line}\r\n").as_bytes())
        .await?;
    client.get_mut().flush().await
}

/// The parser leaves a code that it does not know in the text.
fn words(outcome: &Outcome<'_>) -> String {
    let alert = if outcome.code == Some(ResponseCode::Alert) {
        "[ALERT] "
    } else {
        ""
    };
    format!(
        "{alert}{}",
        outcome.information.as_deref().unwrap_or_default()
    )
}

fn hung_up(said: &str) -> io::Error {
    io::Error::other(format!(
        "it hung up, and said {}",
        super::server::cite(said)
    ))
}

fn wait<T>(
    runtime: &Runtime,
    longest_wait: Duration,
    step: impl Future<Output = io::Result<T>>,
) -> io::Result<T> {
    runtime.block_on(async { tokio::time::timeout(longest_wait, step).await })?
}

/// Also says whether the greeting has logged us in.
async fn connect(
    server: &Server,
    tls: Option<TlsConnector>,
) -> io::Result<(Client<Connection>, bool)> {
    let socket = TcpStream::connect((server.host.as_str(), server.port)).await?;
    let Some(tls) = tls else {
        return greeted(Connection::new(socket)).await;
    };
    if server.security() == Security::Tls {
        return greeted(encrypt(socket, server, &tls).await?).await;
    }
    let (mut client, _) = greeted(Connection::new(socket)).await?;
    if exchange(&mut client, "STARTTLS", String::new(), MAX_ANSWER, |_| {})
        .await?
        .is_err()
    {
        return Err(io::Error::other("the server refused STARTTLS"));
    }
    let stream = client.into_inner().into_stream();
    Ok((Client::new(encrypt(stream, server, &tls).await?), false))
}

async fn greeted(line: Connection) -> io::Result<(Client<Connection>, bool)> {
    let mut client = Client::new(line);
    let greeting = client
        .read_response()
        .await?
        .ok_or(io::ErrorKind::UnexpectedEof)?;
    match greeting.parsed() {
        Response::Data {
            status: Status::Ok, ..
        } => Ok((client, false)),
        Response::Data {
            status: Status::PreAuth,
            ..
        } => Ok((client, true)),
        Response::Data { outcome, .. } => Err(hung_up(&words(outcome))),
        _ => Err(io::Error::other("its greeting is not IMAP")),
    }
}

fn tls_connector() -> Result<TlsConnector> {
    #[allow(
        deprecated,
        reason = "ring lacks post-quantum key exchange, but aws-lc takes minutes to build"
    )]
    let provider = ring::default_provider();
    let config = ClientConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions()
        .expect("ring has the default versions")
        .with_root_certificates(trusted_roots()?)
        .with_no_client_auth();
    Ok(TlsConnector::from(Arc::new(config)))
}

async fn encrypt(
    stream: impl Socket + 'static,
    server: &Server,
    tls: &TlsConnector,
) -> io::Result<Connection> {
    let name = ServerName::try_from(server.host.clone()).map_err(io::Error::other)?;
    Ok(Connection::new(tls.connect(name, stream).await?))
}

fn trouble(server: &Server, error: &io::Error) -> Problem {
    match error.kind() {
        io::ErrorKind::TimedOut => server.silent(),
        io::ErrorKind::UnexpectedEof => server.trouble("the connection was lost"),
        // This message goes on to quote the answer, which may be someone's mail.
        _ if error.to_string().contains("during parsing") => {
            server.trouble("its answer is not IMAP")
        }
        _ => server.trouble(error),
    }
}
