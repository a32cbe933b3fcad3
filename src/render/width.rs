//! Fitting text to the reader's screen.

use std::{env, io};

use terminal_size::terminal_size_of;
use textwrap::Options;
use textwrap::core::display_width;

use crate::text::wrapping;

const USUAL_COLUMNS: usize = 80;
/// Narrower than this, a card and its indent no longer fit on a line.
const FEWEST_COLUMNS: usize = 32;
/// Longer lines are hard to read.
const MOST_COLUMNS: usize = 120;

/// How wide text may be. A stream is measured at each use, since a window can be resized.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Width {
    #[default]
    Stdout,
    Stderr,
    Columns(usize),
}

impl Width {
    /// For text that is read elsewhere, such as a letter or a turn file.
    pub const PAGE: Self = Self::Columns(USUAL_COLUMNS);

    /// The longest line. It stops short of the last column, where some terminals wrap by themselves.
    pub fn limit(self) -> usize {
        let columns = match self {
            Self::Stdout => columns_of(terminal_size_of(io::stdout())),
            Self::Stderr => columns_of(terminal_size_of(io::stderr())),
            Self::Columns(columns) => columns,
        };
        columns.clamp(FEWEST_COLUMNS, MOST_COLUMNS) - 1
    }

    fn options<'a>(self, text: &str, first: &'a str, rest: &'a str) -> Options<'a> {
        wrapping(text, self.limit())
            .initial_indent(first)
            .subsequent_indent(rest)
    }

    /// Wraps at spaces, with one indent for the first line and one for the rest. Paths stay whole.
    pub fn wrap(self, text: &str, first: &str, rest: &str) -> String {
        textwrap::fill(text, self.options(text, first, rest).break_words(false)) + "\n"
    }

    /// Wraps a player's own words. Every line gets the mark, so none can pass for the game's.
    pub fn wrap_marked(self, text: &str, first: &str, rest: &str) -> String {
        textwrap::fill(text, self.options(text, first, rest)) + "\n"
    }

    /// Wraps each line but the indented ones, which are commands to copy.
    pub fn wrap_prose(self, text: &str, rest: &str) -> String {
        let fit = |line: &str| {
            if line.starts_with(' ') {
                format!("{line}\n")
            } else {
                self.wrap(line, "", rest)
            }
        };
        text.lines().map(fit).collect()
    }

    /// Puts pieces side by side, and starts a new line rather than break one.
    pub fn fill(self, pieces: &[String], gap: &str, first: &str, rest: &str) -> String {
        let Some((opening, others)) = pieces.split_first() else {
            return String::new();
        };
        let limit = self.limit();
        let mut text = String::new();
        let mut indent = first;
        let mut line = opening.clone();
        for piece in others {
            let longer = format!("{line}{gap}{piece}");
            if display_width(indent) + display_width(&longer) <= limit {
                line = longer;
            } else {
                text += &self.wrap(&line, indent, rest);
                indent = rest;
                line.clone_from(piece);
            }
        }
        text + &self.wrap(&line, indent, rest)
    }

    /// Rows of pieces after their labels. They line up, unless that would leave them little room.
    pub fn labelled(self, rows: &[Row]) -> String {
        let widest = rows.iter().map(|row| display_width(&row.label)).max();
        let column = widest.unwrap_or(0) + 2;
        let lay_out = |row: &Row| {
            if column <= self.limit() / 3 {
                let label = pad(&row.label, column);
                self.fill(&row.pieces, " ", &label, &" ".repeat(column))
            } else {
                let mut pieces = vec![format!("{}:", row.label)];
                pieces.extend_from_slice(&row.pieces);
                self.fill(&pieces, " ", "", "  ")
            }
        };
        rows.iter().map(lay_out).collect()
    }
}

pub struct Row {
    pub label: String,
    pub pieces: Vec<String>,
}

impl Row {
    pub fn new(label: impl Into<String>, pieces: Vec<String>) -> Self {
        Self {
            label: label.into(),
            pieces,
        }
    }
}

fn columns_of(terminal: Option<(terminal_size::Width, terminal_size::Height)>) -> usize {
    let asked = env::var("COLUMNS").ok().and_then(|text| text.parse().ok());
    asked
        .filter(|&columns| columns > 0)
        .or(terminal.map(|(width, _)| usize::from(width.0)))
        .unwrap_or(USUAL_COLUMNS)
}

/// [`Width::wrap`], for standard output.
pub fn wrap(text: &str, first: &str, rest: &str) -> String {
    Width::Stdout.wrap(text, first, rest)
}

/// Pads to a width on the screen, whatever the script and the colours.
pub fn pad(text: &str, width: usize) -> String {
    let padding = " ".repeat(width.saturating_sub(display_width(text)));
    format!("{text}{padding}")
}

/// Ends each piece but the last with `mark`, which then never starts a line.
pub fn separated(mut pieces: Vec<String>, mark: &str) -> Vec<String> {
    for piece in pieces.iter_mut().rev().skip(1) {
        piece.push_str(mark);
    }
    pieces
}
