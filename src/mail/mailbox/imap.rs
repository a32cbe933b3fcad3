//! The inbox, opened with EXAMINE and read with PEEK, so that nothing in it changes.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::sync::Arc;
use std::time::Duration;

use async_imap::error::Error;
use async_imap::imap_proto::{AttributeValue, MailboxDatum, Response, Status};
use async_imap::{Client, Session};
use tokio::net::TcpStream;
use tokio::runtime::{self, Runtime};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use super::connection::{Connection, MAX_ANSWER, Socket};
use super::server::{Security, Server};
use super::{LONGEST_STEP, Mailbox, sift};
use crate::problem::Result;
use crate::store::MAX_FILE;

/// For a whole message on a slow line, or the search of a large folder.
const LONG_PATIENCE: Duration = Duration::from_secs(180);
/// How much of a message's headers is read to tell whether it is ours.
const MAX_HEADERS: usize = 64 << 10;

pub type Uid = u32;

pub struct Inbox {
    session: Session<Connection>,
    runtime: Runtime,
    server: Server,
    /// UIDVALIDITY. When it changes, every UID has lost its meaning.
    pub numbering: u32,
}

impl Inbox {
    pub fn open(mailbox: &Mailbox, password: &str) -> Result<Self> {
        let server = &mailbox.imap;
        let trouble = |error| server.trouble(describe(error));
        let runtime = runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| server.trouble(error))?;
        let client = wait(&runtime, LONGEST_STEP, connect(server)).map_err(trouble)?;
        let login = async {
            let logged_in = client.login(&mailbox.login, password).await;
            logged_in.map_err(|(error, _)| error)
        };
        let mut session = wait(&runtime, LONGEST_STEP, login).map_err(|error| match error {
            Error::No(_) => mailbox.login_refused(server),
            other => trouble(other),
        })?;
        let folder = wait(&runtime, LONG_PATIENCE, session.examine("INBOX")).map_err(trouble)?;
        let numbering = folder
            .uid_validity
            .ok_or_else(|| server.trouble("the inbox did not open"))?;
        Ok(Self {
            session,
            runtime,
            server: server.clone(),
            numbering,
        })
    }

    /// All is read by now, so a goodbye that fails does not matter.
    pub fn close(mut self) {
        let _ = wait(&self.runtime, LONGEST_STEP, self.session.logout());
    }

    pub fn search(&mut self, criteria: &str) -> Result<BTreeSet<Uid>> {
        let mut found = BTreeSet::new();
        self.ask(&format!("UID SEARCH {criteria}"), MAX_ANSWER, |response| {
            if let Response::MailboxData(MailboxDatum::Search(uids)) = response {
                found.extend(uids);
            }
        })?;
        Ok(found)
    }

    /// The headers that [`sift`] reads, of those messages that are still there.
    pub fn headers(&mut self, uids: &[Uid]) -> Result<HashMap<Uid, Vec<u8>>> {
        self.fetch(
            uids,
            &format!(
                "BODY.PEEK[HEADER.FIELDS ({})]<0.{MAX_HEADERS}>",
                sift::HEADERS
            ),
        )
    }

    /// `None` if it is gone. One that is too large is cut just past the limit, which tells so.
    pub fn message(&mut self, uid: Uid) -> Result<Option<Vec<u8>>> {
        let mut found = self.fetch(&[uid], &format!("BODY.PEEK[]<0.{}>", MAX_FILE + 1))?;
        Ok(found.remove(&uid))
    }

    fn fetch(&mut self, uids: &[Uid], section: &str) -> Result<HashMap<Uid, Vec<u8>>> {
        let uids: Vec<_> = uids.iter().map(Uid::to_string).collect();
        let mut found = HashMap::new();
        self.ask(
            &format!("UID FETCH {} (UID {section})", uids.join(",")),
            MAX_FILE + MAX_ANSWER,
            |response| {
                if let Response::Fetch(_, attributes) = response {
                    found.extend(uid_and_content(attributes));
                }
            },
        )?;
        let withheld = || {
            self.server
                .trouble("the server did not hand over a message")
        };
        found
            .into_iter()
            .map(|(uid, content)| Ok((uid, content.ok_or_else(withheld)?)))
            .collect()
    }

    /// Runs a command to its closing OK. The library's own `uid_search` and `uid_fetch` take a
    /// refusal or a dropped line for an empty answer, with which replies would be skipped for good.
    fn ask(
        &mut self,
        command: &str,
        limit: usize,
        mut hear: impl FnMut(&Response<'_>),
    ) -> Result<()> {
        let session = &mut self.session;
        session.get_mut().allow(limit);
        let exchange = async {
            session.run_command(command).await?;
            while let Some(response) = session.read_response().await? {
                match response.parsed() {
                    Response::Done {
                        status: Status::Ok, ..
                    } => return Ok(()),
                    Response::Done { outcome, .. } => {
                        let reason = outcome.information.as_deref().unwrap_or_default();
                        return Err(Error::No(reason.to_owned()));
                    }
                    other => hear(other),
                }
            }
            Err(Error::ConnectionLost)
        };
        wait(&self.runtime, LONG_PATIENCE, exchange)
            .map_err(|error| self.server.trouble(describe(error)))
    }
}

/// `None` for news of flags. The content is `None` where the server gave NIL.
fn uid_and_content(attributes: &[AttributeValue<'_>]) -> Option<(Uid, Option<Vec<u8>>)> {
    let mut uid = None;
    let mut content = None;
    for attribute in attributes {
        match attribute {
            AttributeValue::Uid(found) => uid = Some(*found),
            AttributeValue::BodySection { data, .. } => content = Some(data.as_deref()),
            _ => {}
        }
    }
    Some((uid?, content?.map(<[u8]>::to_vec)))
}

fn wait<T>(
    runtime: &Runtime,
    longest_wait: Duration,
    step: impl Future<Output = Result<T, Error>>,
) -> Result<T, Error> {
    let finished = runtime.block_on(async { tokio::time::timeout(longest_wait, step).await });
    finished.map_err(|_| io::Error::other("the server did not answer in time"))?
}

async fn connect(server: &Server) -> Result<Client<Connection>, Error> {
    let socket = TcpStream::connect((server.host.as_str(), server.port)).await?;
    // A command is written in pieces, and each would wait for the one before.
    socket.set_nodelay(true)?;
    match server.security() {
        Security::Loopback => greeted(Connection::new(socket)).await,
        Security::Tls => greeted(encrypt(socket, server).await?).await,
        Security::StartTls => {
            let mut client = greeted(Connection::new(socket)).await?;
            match client.run_command_and_check_ok("STARTTLS", None).await {
                Ok(()) => {
                    let stream = client.into_inner().into_stream();
                    Ok(Client::new(encrypt(stream, server).await?))
                }
                Err(Error::No(_) | Error::Bad(_)) => {
                    Err(io::Error::other("the server refused STARTTLS").into())
                }
                Err(other) => Err(other),
            }
        }
    }
}

async fn greeted(line: Connection) -> Result<Client<Connection>, Error> {
    let mut client = Client::new(line);
    client.read_response().await?.ok_or(Error::ConnectionLost)?;
    Ok(client)
}

async fn encrypt(stream: impl Socket + 'static, server: &Server) -> io::Result<Connection> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    #[allow(
        deprecated,
        reason = "ring lacks post-quantum key exchange, but aws-lc takes minutes to build"
    )]
    let provider = ring::default_provider();
    let config = ClientConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions()
        .map_err(io::Error::other)?
        .with_root_certificates(roots)
        .with_no_client_auth();
    let name = ServerName::try_from(server.host.clone()).map_err(io::Error::other)?;
    let encrypted = TlsConnector::from(Arc::new(config))
        .connect(name, stream)
        .await?;
    Ok(Connection::new(encrypted))
}

fn describe(error: Error) -> String {
    const DROPPED: &str = "the connection was lost";
    match error {
        Error::ConnectionLost => DROPPED.to_owned(),
        Error::Io(error) if error.kind() == io::ErrorKind::UnexpectedEof => DROPPED.to_owned(),
        // This message goes on to quote the answer, which may be someone's mail.
        Error::Io(error) if error.to_string().contains("during parsing") => {
            "its answer is not IMAP".to_owned()
        }
        Error::Io(error) => error.to_string(),
        Error::No(reason) | Error::Bad(reason) => format!("the server refused ({reason})"),
        other => other.to_string(),
    }
}
