//! The line to an IMAP server, which carries only so much in answer to one command. The library
//! would hold half a gigabyte, and parse a long answer anew for each 4 KiB of it.

use std::fmt::Debug;
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

/// Enough to list 90,000 messages, whatever their numbers.
pub const MAX_ANSWER: usize = 1 << 20;

pub trait Socket: AsyncRead + AsyncWrite + Unpin + Send + Debug {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send + Debug> Socket for T {}

#[derive(Debug)]
pub struct Connection {
    stream: Box<dyn Socket>,
    limit: usize,
    received: usize,
}

impl Connection {
    pub fn new(stream: impl Socket + 'static) -> Self {
        Self {
            stream: Box::new(stream),
            limit: MAX_ANSWER,
            received: 0,
        }
    }

    pub fn into_stream(self) -> Box<dyn Socket> {
        self.stream
    }

    /// Starts the count for the next answer.
    pub fn allow(&mut self, limit: usize) {
        self.limit = limit;
        self.received = 0;
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if self.received > self.limit {
            let cause = format!("its answer is past the limit of {} MiB", self.limit >> 20);
            return Poll::Ready(Err(io::Error::other(cause)));
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        self.received += buffer.filled().len() - before;
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Connection {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;
    use std::task::Waker;

    use super::*;

    fn read(line: &mut Connection) -> Poll<Result<usize, String>> {
        let mut room = [0; 4096];
        let mut buffer = ReadBuf::new(&mut room);
        let read = Pin::new(line).poll_read(&mut Context::from_waker(Waker::noop()), &mut buffer);
        read.map_ok(|()| buffer.filled().len())
            .map_err(|error| error.to_string())
    }

    #[test]
    fn an_answer_ends_at_its_limit_and_the_next_is_counted_anew() {
        let mut line = Connection::new(Cursor::new(vec![b'1'; 2 * MAX_ANSWER]));
        for _ in 0..=MAX_ANSWER / 4096 {
            assert_eq!(read(&mut line), Poll::Ready(Ok(4096)));
        }
        let refusal = "its answer is past the limit of 1 MiB".to_owned();
        assert_eq!(read(&mut line), Poll::Ready(Err(refusal)));
        line.allow(MAX_ANSWER);
        assert_eq!(read(&mut line), Poll::Ready(Ok(4096)));
    }
}
