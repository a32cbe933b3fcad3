//! One connection: a code, then one session. russh refuses whatever is not accepted here.

use std::collections::HashMap;
use std::net::IpAddr;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::thread;
use std::time::Instant;

use russh::server::{self, Auth, ChannelOpenHandle, Handler, Msg, Session};
use russh::{Channel, ChannelId, Error, Pty};
use tokio::net::TcpStream;
use tokio::runtime::Handle;
use tokio::sync::Notify;
use tokio::time;

use super::Service;
use super::caller::{Caller, Heard, Inbox, Window, Wire};
use crate::party::{Nudge, Presence};
use crate::problem::Code;

/// The variables that a guest may set, besides `TERM`.
const VARIABLES: [&str; 4] = ["NO_COLOR", "UNO_LANG", "LC_ALL", "LANG"];
const LONGEST_VALUE: usize = 64;
/// Packets of keys that the screen has not taken yet.
const MOST_UNREAD: usize = 256;

pub async fn run(service: Arc<Service>, socket: TcpStream, from: IpAddr) {
    let end = Arc::new(Notify::new());
    let is_logged_in = Arc::new(AtomicBool::new(false));
    service.door.knock(from, &end);
    let _ = socket.set_nodelay(true);
    let (keyboard, input) = mpsc::sync_channel(MOST_UNREAD);
    let connection = Client {
        service: Arc::clone(&service),
        from,
        end: Arc::clone(&end),
        is_logged_in: Arc::clone(&is_logged_in),
        keyboard: keyboard.clone(),
        has_news: Arc::default(),
        input: Some(input),
        presence: None,
        wire: None,
        window: None,
        variables: HashMap::new(),
    };
    let mut talk = std::pin::pin!(async {
        let config = Arc::clone(&service.config);
        server::start_stream(config, socket, connection)
            .await?
            .1
            .await
    });
    let too_slow = async {
        time::sleep(service.patience.login).await;
        if is_logged_in.load(Ordering::Relaxed) {
            std::future::pending::<()>().await;
        }
    };
    tokio::select! {
        _ = &mut talk => {}
        () = too_slow => {}
        () = end.notified() => if is_logged_in.load(Ordering::Relaxed) {
            let _ = time::timeout(service.patience.farewell, talk).await;
        },
    }
    service.door.leave(&end);
    // A screen whose queue is full is busy, and finds the wire cut when it next writes.
    let _ = keyboard.try_send(Heard::End);
}

struct Client {
    service: Arc<Service>,
    from: IpAddr,
    end: Arc<Notify>,
    is_logged_in: Arc<AtomicBool>,
    keyboard: SyncSender<Heard>,
    has_news: Arc<AtomicBool>,
    /// These three go to the session's thread, so there can be only one.
    input: Option<Receiver<Heard>>,
    presence: Option<Presence>,
    wire: Option<Wire>,
    window: Option<Window>,
    variables: HashMap<&'static str, String>,
}

impl Client {
    fn start(
        &mut self,
        words: &[u8],
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        let (Some(presence), Some(wire), Some(input)) =
            (self.presence.take(), self.wire.take(), self.input.take())
        else {
            return session.channel_failure(channel);
        };
        let caller = Caller {
            presence,
            words: words.to_vec(),
            variables: self.variables.clone(),
            window: self.window,
            wire: wire.clone(),
            inbox: Inbox {
                queue: input,
                has_news: Arc::clone(&self.has_news),
            },
        };
        let service = Arc::clone(&self.service);
        session.channel_success(channel)?;
        thread::Builder::new().spawn(move || {
            let served = panic::catch_unwind(AssertUnwindSafe(|| (service.serve)(caller)));
            wire.hang_up(served.unwrap_or(Code::Io.exit_status()));
        })?;
        Ok(())
    }

    /// Keys are never dropped, since the rest of a line could mean another move.
    fn hear(&self, heard: Heard) -> Result<(), Error> {
        match self.keyboard.try_send(heard) {
            Err(TrySendError::Full(_)) if self.window.is_some() => Err(Error::Disconnect),
            _ => Ok(()),
        }
    }

    fn set_variable(&mut self, name: &'static str, value: &str) {
        if !value.is_empty() && value.len() <= LONGEST_VALUE {
            self.variables.insert(name, value.to_owned());
        }
    }
}

impl Handler for Client {
    type Error = Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        let door = &self.service.door;
        if door.is_guessing(self.from, Instant::now()) {
            time::sleep(self.service.patience.penalty).await;
        }
        let (keyboard, end) = (self.keyboard.clone(), Arc::clone(&self.end));
        let has_news = Arc::clone(&self.has_news);
        self.presence = self.service.party.admit(user, move |nudge| {
            if !has_news.swap(true, Ordering::AcqRel) {
                let _ = keyboard.try_send(Heard::News);
            }
            if nudge == Nudge::Dismissed {
                end.notify_one();
            }
        });
        if self.presence.is_none() {
            door.note_wrong_code(self.from, Instant::now());
            return Ok(Auth::reject());
        }
        door.leave(&self.end);
        self.is_logged_in.store(true, Ordering::Relaxed);
        Ok(Auth::Accept)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if self.presence.is_some() && self.wire.is_none() {
            self.wire = Some(Wire {
                channel: Arc::new(channel.split().1),
                runtime: Handle::current(),
                patience: self.service.patience.reading,
                end: Arc::clone(&self.end),
            });
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.window = Some(Window::new(columns, rows));
        self.set_variable("TERM", term);
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        let Some(known) = VARIABLES.into_iter().find(|&known| known == name) else {
            return session.channel_failure(channel);
        };
        self.set_variable(known, value);
        session.channel_success(channel)
    }

    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.start(&[], channel, session)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        words: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.start(words, channel, session)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn data(&mut self, _: ChannelId, keys: &[u8], _: &mut Session) -> Result<(), Error> {
        self.hear(Heard::Typed(keys.to_vec()))
    }

    async fn window_change_request(
        &mut self,
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        self.hear(Heard::Resized(Window::new(columns, rows)))
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.hear(Heard::End)
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.end.notify_one();
        self.hear(Heard::End)
    }
}
