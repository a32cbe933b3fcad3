//! A guest's session, as the thread that serves it sees it.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use russh::ChannelWriteHalf;
use russh::server::Msg;
use tokio::runtime::Handle;
use tokio::sync::Notify;
use tokio::time;

use crate::party::Presence;

/// A larger window shows the table in its corner.
pub const LARGEST_WINDOW: (u16, u16) = (200, 60);
/// SSH's number for standard error.
const ERRORS: u32 = 1;

pub struct Caller {
    pub presence: Presence,
    /// The words after the address.
    pub words: Vec<u8>,
    /// `TERM`, and what else of the guest's environment counts.
    pub variables: HashMap<&'static str, String>,
    /// `None` without a terminal.
    pub window: Option<Window>,
    pub wire: Wire,
    pub inbox: Inbox,
}

/// What has come for a guest's screen.
pub struct Inbox {
    pub(super) queue: Receiver<Heard>,
    /// Whether the queue holds news. It holds one at a time, so that news cannot fill it.
    pub(super) has_news: Arc<AtomicBool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub columns: u16,
    pub rows: u16,
}

impl Window {
    /// A client that does not know its size sends zeros.
    pub fn new(columns: u32, rows: u32) -> Self {
        let within = |asked: u32, usual: u16, most: u16| match asked {
            0 => usual,
            _ => asked.min(most.into()) as u16,
        };
        Self {
            columns: within(columns, 80, LARGEST_WINDOW.0),
            rows: within(rows, 24, LARGEST_WINDOW.1),
        }
    }
}

/// What wakes a guest's screen.
pub enum Heard {
    Typed(Vec<u8>),
    Resized(Window),
    News,
    /// Nothing more will be typed.
    End,
}

/// The way to the guest.
#[derive(Clone)]
pub struct Wire {
    pub(super) channel: Arc<ChannelWriteHalf<Msg>>,
    pub(super) runtime: Handle,
    pub(super) patience: Duration,
    /// Ends the connection.
    pub(super) end: Arc<Notify>,
}

impl Wire {
    pub fn write(&self, text: String) -> io::Result<()> {
        self.wait_for(self.channel.data_bytes(text))
    }

    pub fn write_error(&self, text: String) -> io::Result<()> {
        self.wait_for(self.channel.extended_data_bytes(ERRORS, text))
    }

    pub(super) fn hang_up(&self, status: u8) {
        let _ = self.wait_for(async {
            self.channel.exit_status(status.into()).await?;
            self.channel.eof().await?;
            self.channel.close().await
        });
        self.end.notify_one();
    }

    /// Only this guest's thread waits, and it holds no lock meanwhile. The runtime does the waiting,
    /// so that its end is an error here.
    fn wait_for(&self, sending: impl Future<Output = Result<(), russh::Error>>) -> io::Result<()> {
        let timer = self.runtime.spawn({
            let patience = self.patience;
            async move { time::sleep(patience).await }
        });
        let alarm = timer.abort_handle();
        let is_sent = self.runtime.block_on(async {
            tokio::select! {
                biased;
                sent = sending => sent.is_ok(),
                _ = timer => false,
            }
        });
        alarm.abort();
        if is_sent {
            return Ok(());
        }
        self.end.notify_one();
        Err(io::ErrorKind::BrokenPipe.into())
    }
}
