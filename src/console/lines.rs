//! Answers that come through a pipe.

use std::io::{self, BufRead, Cursor, Read};

use anyhow::{Context as _, Result};

use super::{ReadLine, not_text};
use crate::problem::Problem;
use crate::text::{self, MAX_LINE};

/// How much piped input is passed over in search of the end of a line.
const LONGEST_SKIP: usize = 32 << 20;
const CANNOT_READ: &str = "Cannot read standard input";

/// Piped lines, in UTF-8 or UTF-16, with any line ends.
pub struct Lines {
    source: Box<dyn BufRead>,
    started: bool,
    /// Whether the last line ended in a carriage return, which a line feed may still follow.
    after_return: bool,
}

impl Lines {
    pub fn new(source: impl BufRead + 'static) -> Self {
        Self {
            source: Box::new(source),
            started: false,
            after_return: false,
        }
    }

    /// Reads no further than the end of the line, since the writer may be waiting for our answer.
    pub fn next(&mut self) -> Result<ReadLine> {
        if !self.started {
            self.started = true;
            self.convert_utf16().context(CANNOT_READ)?;
        }
        let mut line = Vec::new();
        for _ in 0..=LONGEST_SKIP {
            match self.next_byte().context(CANNOT_READ)? {
                None if line.is_empty() => return Ok(None),
                None | Some(b'\r' | b'\n') => return Ok(Some(to_text(&line))),
                Some(byte) if line.len() <= MAX_LINE => line.push(byte),
                // The line is too long already, and only its end is of interest.
                Some(_) => {}
            }
        }
        Err(Problem::line_too_long().into())
    }

    /// Leaves out the line feed that follows a carriage return.
    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        let mut bytes = self.source.by_ref().bytes();
        let mut byte = bytes.next().transpose()?;
        if self.after_return && byte == Some(b'\n') {
            byte = bytes.next().transpose()?;
        }
        self.after_return = byte == Some(b'\r');
        Ok(byte)
    }

    /// UTF-16 comes from files and from PowerShell, never from a program that waits for our answer.
    fn convert_utf16(&mut self) -> io::Result<()> {
        if !text::is_utf16(self.source.fill_buf()?) {
            return Ok(());
        }
        let mut bytes = text::read_at_most(&mut self.source, LONGEST_SKIP, 0)?;
        if let Some(text) = text::decode(&bytes) {
            bytes = text.into_owned().into_bytes();
        }
        self.source = Box::new(Cursor::new(bytes));
        Ok(())
    }
}

fn to_text(line: &[u8]) -> Result<String, Problem> {
    if line.len() > MAX_LINE {
        return Err(Problem::line_too_long());
    }
    let line = str::from_utf8(line).map_err(|_| not_text())?;
    // Files that were joined have a byte-order mark each.
    Ok(line.trim_start_matches('\u{feff}').to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A writer that waits for our answer. To read from it would hang.
    struct Waiting;

    impl Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("read past the end of the line");
        }
    }

    #[test]
    fn a_line_is_answered_without_waiting_for_more() {
        for sent in ["\n", "y\n", "y\r", "red 5\r\n", "\u{feff}draw\n"] {
            let mut lines = Lines::new(io::BufReader::new(sent.as_bytes().chain(Waiting)));
            let line = lines.next().unwrap().unwrap().unwrap();
            assert_eq!(line, sent.trim_matches(['\u{feff}', '\r', '\n']));
        }
    }

    #[test]
    fn any_encoding_and_line_end_gives_the_same_lines() {
        for text in ["Zoë\r\n\nb\rc", "\u{feff}Zoë\n\r\nb\r\nc\r\n"] {
            let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes().to_vec(), little, big] {
                let mut lines = Lines::new(Cursor::new(bytes));
                let read = std::iter::from_fn(|| lines.next().unwrap());
                let read: Vec<_> = read.map(Result::unwrap).collect();
                assert_eq!(read, ["Zoë", "", "b", "c"]);
            }
        }
    }
}
