//! The SSH server of a hosted game. It checks a guest's code, and hands each session to a thread
//! of its own. It has no shell, no files and no forwarding to give.

mod caller;
mod connection;
mod door;
mod guest_terminal;
mod listening;
#[cfg(test)]
mod tests;

use std::net::TcpListener;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{future, io};

use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey};
use russh::server::Config;
use russh::{MethodKind, MethodSet};
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time;

pub use self::caller::{Caller, Wire};
use self::door::Door;
pub use self::guest_terminal::GuestTerminal;
pub use self::listening::{listen, venue};
use crate::party::Party;

/// How long a connection may take over each thing that it could drag out.
#[derive(Clone, Copy)]
pub struct Patience {
    /// A first-time guest is asked about the fingerprint within it.
    pub login: Duration,
    /// For an address that has given too many wrong codes.
    pub penalty: Duration,
    /// To take in what is written to it.
    pub reading: Duration,
    /// Between keep-alives, of which three may go unanswered.
    pub silence: Duration,
    /// To hear its last words, once it is to end.
    pub farewell: Duration,
}

impl Patience {
    pub const USUAL: Self = Self {
        login: Duration::from_secs(60),
        penalty: Duration::from_secs(2),
        reading: Duration::from_secs(20),
        silence: Duration::from_secs(10),
        farewell: Duration::from_secs(2),
    };
}

pub struct HostKey(PrivateKey);

impl HostKey {
    pub fn from_seed(seed: &[u8; 32]) -> Self {
        Self(Ed25519Keypair::from_seed(seed).into())
    }

    fn fingerprint(&self) -> String {
        self.0.fingerprint(HashAlg::Sha256).to_string()
    }
}

/// What every connection needs.
pub struct Service {
    party: Arc<Party>,
    config: Arc<Config>,
    door: Door,
    patience: Patience,
    /// Serves one session on the thread that calls it, and returns its exit status.
    serve: Box<dyn Fn(Caller) -> u8 + Send + Sync>,
}

/// A running server. Dropping it closes the party, and waits for the guests to get their terminals back.
pub struct SshServer(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Service {
    pub fn new(
        party: Arc<Party>,
        key: HostKey,
        patience: Patience,
        serve: impl Fn(Caller) -> u8 + Send + Sync + 'static,
    ) -> Self {
        let mut config = Config::default();
        config.keys = vec![key.0];
        config.methods = MethodSet::from(&[MethodKind::None][..]);
        config.max_auth_attempts = 1;
        config.auth_rejection_time = Duration::ZERO;
        config.max_channels = 1;
        config.maximum_packet_size = 4096;
        config.window_size = 32 << 10;
        config.inactivity_timeout = None;
        config.keepalive_interval = Some(patience.silence);
        Self {
            party,
            config: Arc::new(config),
            door: Door::default(),
            patience,
            serve: Box::new(serve),
        }
    }

    /// Serves on a thread of its own. With `at_signal`, a request to end the process closes the
    /// party, and that is called once the guests have gone.
    pub fn start(self, listener: TcpListener, at_signal: Option<fn()>) -> io::Result<SshServer> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let _context = runtime.enter();
        listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let signal = at_signal.map(|_| request_to_end()).transpose()?;
        let (stop, stopped) = oneshot::channel();
        let party = Arc::clone(&self.party);
        thread::Builder::new().spawn(move || party.follow())?;

        let signalled = async move {
            match signal {
                Some(signal) => signal.await,
                None => future::pending().await,
            }
        };
        let ending = async move {
            tokio::select! {
                _ = stopped => None,
                () = signalled => at_signal,
            }
        };
        let server = thread::Builder::new().spawn(move || {
            if let Some(at_signal) = runtime.block_on(Arc::new(self).accept_until(listener, ending))
            {
                at_signal();
            }
        })?;
        Ok(SshServer(Some((stop, server))))
    }

    async fn accept_until<T>(
        self: Arc<Self>,
        listener: tokio::net::TcpListener,
        ending: impl Future<Output = T>,
    ) -> T {
        let mut ending = std::pin::pin!(ending);
        let mut connections = JoinSet::new();
        let result = loop {
            tokio::select! {
                result = &mut ending => break result,
                Some(_) = connections.join_next() => {}
                accepted = listener.accept() => match accepted {
                    Ok((socket, from)) => {
                        connections.spawn(connection::run(Arc::clone(&self), socket, from.ip()));
                    }
                    // The process may be out of files until a connection ends.
                    Err(_) => time::sleep(Duration::from_millis(100)).await,
                },
            }
        };
        self.party.close();
        self.door.close();
        while connections.join_next().await.is_some() {}
        result
    }
}

#[cfg(unix)]
fn request_to_end() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hangup = signal(SignalKind::hangup())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = hangup.recv() => {}
        }
    })
}

#[cfg(windows)]
fn request_to_end() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    let mut close = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}

impl SshServer {
    /// Waits for a signal to end it.
    pub fn wait(mut self) {
        if let Some((_stop, server)) = self.0.take() {
            let _ = server.join();
        }
    }
}

impl Drop for SshServer {
    fn drop(&mut self) {
        if let Some((stop, server)) = self.0.take() {
            drop(stop);
            let _ = server.join();
        }
    }
}
