//! All that `draw` gets besides the scene and the log.

use super::line::TypedLine;
use crate::game::{Play, Seat};
use crate::problem::Problem;
use crate::record::RoundEnd;
use crate::render::{self, Voice};
use crate::words::Order;

#[derive(Clone, Debug, Default)]
pub struct State {
    /// The time that the turn's clock is drawn for.
    pub now: Option<crate::record::Time>,
    pub stage: Stage,
    pub question: Option<Question>,
    /// The place among the choices that Enter takes.
    pub cursor: Option<usize>,
    pub line: TypedLine,
    pub banner: Option<Banner>,
    pub page: Option<Page>,
}

/// What the table is waiting for.
#[derive(Clone, Debug, Default)]
pub enum Stage {
    /// A move, by the viewer or by someone elsewhere.
    #[default]
    Playing,
    /// Moves that are saved already are being shown one at a time.
    Watching,
    /// The turn has gone on, and the viewer is still reading their hand.
    TurnOver,
    /// This player is to take the keyboard. Only the public table is shown.
    HandOver(Seat),
    RoundOver(Box<RoundEnd>),
    /// There is no round's end if the game ended by resignation.
    GameOver(Option<Box<RoundEnd>>),
}

#[derive(Clone, Debug)]
pub enum Question {
    /// A wild's colour, or a 7's opponent.
    Play(Play),
    /// Whether more cards of the same number join these.
    Several(Play),
    Resign(Seat),
    /// Whose moves to review.
    Review,
    /// Without an order, the password is for taking the seat, or after the end for its review.
    Password(Seat, Option<Order>),
}

/// An answer to the last thing that the user did.
#[derive(Clone, Debug)]
pub struct Banner {
    pub text: String,
    pub is_refusal: bool,
}

/// A text that covers the table.
#[derive(Clone, Debug)]
pub struct Page {
    pub title: &'static str,
    pub text: String,
    /// How many lines it is scrolled from where it opened.
    pub scroll: usize,
    /// How far it can be scrolled on the screen as it is.
    pub most_scroll: usize,
    pub opens_at_end: bool,
}

impl Banner {
    pub fn refusal(problem: &Problem, voice: &Voice) -> Self {
        let hints = render::plain(&voice.hints(&problem.hints));
        let hints: Vec<_> = hints.lines().map(str::trim).collect();
        Self {
            text: format!("{} {}", problem.message, hints.join(" ")),
            is_refusal: true,
        }
    }
}

impl Page {
    pub fn scroll_down(&mut self, lines: isize) {
        let away = if self.opens_at_end { -lines } else { lines };
        self.scroll = self
            .scroll
            .saturating_add_signed(away)
            .min(self.most_scroll);
    }
}

impl State {
    pub fn inform(&mut self, text: impl Into<String>) {
        self.banner = Some(Banner {
            text: text.into(),
            is_refusal: false,
        });
    }

    pub fn open_page(&mut self, title: &'static str, text: String, opens_at_end: bool) {
        self.page = Some(Page {
            title,
            text,
            scroll: 0,
            most_scroll: 0,
            opens_at_end,
        });
    }

    pub fn asks_password(&self) -> bool {
        matches!(self.question, Some(Question::Password(..)))
    }
}
