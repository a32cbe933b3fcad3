//! A player's chances through a finished game, and the moves that cost most.

use schemars::JsonSchema;
use serde::Serialize;

use super::Voice;
use super::style::{BAD, BOLD, COMMAND, DIM, card, color, paint};
use crate::cards::{Card, CardSet, Hand, Hue};
use crate::game::{Action, Seat};
use crate::record::{Scene, Spelling};

use crate::language::{Joint, Text, say, text};

const ROWS: usize = 8;
/// What a cell shows when so many eighths of it are filled.
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The columns of `100% ┤`.
const AXIS: usize = 6;
const WIDEST_BAR: usize = 4;
const INDENT: &str = "   ";

pub struct Review {
    pub seat: Seat,
    /// In the order of the game.
    pub chances: Vec<Chance>,
    /// The worst first.
    pub mistakes: Vec<Mistake>,
    /// Only where there is no mistake to name.
    pub turning_point: Option<TurningPoint>,
    /// How many of the player's first moves were left out of a very long game.
    pub skipped: usize,
}

/// The chance of winning the round, once the game had reached `revision`.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Chance {
    pub revision: usize,
    pub round: u32,
    pub chance: f64,
}

/// A move, and what its player had before them.
#[derive(Clone, Copy)]
pub struct PastMove {
    /// The revision that the move made.
    pub revision: usize,
    pub round: u32,
    pub cards: CardSet,
    pub hand: Hand,
    pub top: Card,
    pub hue: Option<Hue>,
    pub played: Action,
}

pub struct Mistake {
    pub made: PastMove,
    pub better: Action,
    pub cost: f64,
}

/// The move after which the chance changed most.
pub struct TurningPoint {
    pub after: PastMove,
    pub from: f64,
    pub to: f64,
}

impl PastMove {
    pub(super) fn spelling<'a>(&self, scene: &Scene<'a>) -> Spelling<'a> {
        Spelling {
            roster: scene.roster,
            cards: self.cards,
        }
    }

    /// `mark` takes three columns.
    fn text(&self, scene: &Scene<'_>, voice: &Voice, mark: &str) -> String {
        let deed = text!(
            "review-move",
            number = self.revision,
            round = self.round,
            rounds = scene.view.rules().target > 0,
            action = self.spelling(scene).show(self.played),
        );
        let top = match self.hue.filter(|_| self.top.is_wild()) {
            Some(hue) => text!(
                "review-top-with-color",
                card = card(self.top),
                color = color(hue)
            ),
            None => card(self.top),
        };
        let cards = Text::list(Joint::And, self.hand.iter().map(card));
        voice.wrap(deed, mark, INDENT)
            + &voice.wrap(text!("review-sight", top, cards), INDENT, INDENT)
    }
}

/// One column of the plot.
struct Column {
    /// In eighths of a row.
    height: usize,
    /// The rank of the worst mistake in it, from 1.
    mistake: Option<usize>,
    starts_bar: bool,
}

impl Review {
    pub fn text(&self, scene: &Scene<'_>, voice: &Voice) -> String {
        let player = scene.name(self.seat);
        let line = |text: Text| voice.wrap(text, "", "");
        let percent = |chance: f64| format!("{:.0}", 100.0 * chance);
        let mut text = line(
            text!(
                "review-title",
                player,
                rounds = scene.view.rules().target > 0
            )
            .styled(BOLD),
        );
        if self.skipped > 0 {
            text += &line(text!("review-left-out", player, count = self.skipped));
        }
        text += &self.plot(voice.width.limit() - AXIS, voice);
        text += "\n";
        if self.mistakes.is_empty() {
            text += &line(text!("review-no-mistake", player));
            if let Some(TurningPoint { after, from, to }) = &self.turning_point {
                text += &line(
                    text!(
                        "review-turning-point",
                        from = percent(*from),
                        to = percent(*to)
                    )
                    .styled(BOLD),
                );
                text += &after.text(scene, voice, INDENT);
            }
            return text;
        }
        text += &line(text!("review-mistakes", player).styled(BOLD));
        for (rank, Mistake { made, better, cost }) in (1..).zip(&self.mistakes) {
            text += &made.text(scene, voice, &format!("{}  ", paint(BAD, rank)));
            let action = made.spelling(scene).show(*better).styled(COMMAND);
            text += &voice.wrap(
                text!("review-better", action, gain = percent(*cost)),
                INDENT,
                INDENT,
            );
        }
        text
    }

    fn plot(&self, room: usize, voice: &Voice) -> String {
        let (Some(first), Some(last)) = (self.chances.first(), self.chances.last()) else {
            return String::new();
        };
        let columns = self.columns(room);
        let mut text = String::new();
        for row in (0..ROWS).rev() {
            let label = match row + 1 {
                ROWS => "100% ┤",
                top if top == ROWS / 2 => " 50% ┤",
                _ => "     │",
            };
            let cells: String = columns.iter().map(|column| column.cell(row)).collect();
            text += &format!("{}{}\n", paint(DIM, label), cells.trim_end());
        }
        let foot: String = columns.iter().map(Column::foot).collect();
        text += &format!("{}{foot}\n", paint(DIM, "  0% └"));
        let mut scale = format!(" {}", say!(voice, "board-move", number = first.revision));
        if last.revision > first.revision {
            let room =
                (AXIS + columns.len()).saturating_sub(textwrap::core::display_width(&scale) + 1);
            scale += &format!(" {:>room$}", last.revision);
        }
        text + &paint(DIM, scale) + "\n"
    }

    /// A short game gets wide bars. In a long one, a column is the average of several moves.
    fn columns(&self, room: usize) -> Vec<Column> {
        let points = self.chances.len();
        let count = match room / points {
            0 => room,
            bar => points * bar.min(WIDEST_BAR),
        };
        let column = |index: usize| {
            let start = index * points / count;
            let end = ((index + 1) * points / count).max(start + 1);
            let shown = &self.chances[start..end];
            let mean = shown.iter().map(|point| point.chance).sum::<f64>() / shown.len() as f64;
            let is_shown = |mistake: &Mistake| {
                shown
                    .iter()
                    .any(|point| point.revision == mistake.made.revision)
            };
            Column {
                height: (mean * (8 * ROWS) as f64 + 0.5) as usize,
                mistake: self.mistakes.iter().position(is_shown).map(|at| at + 1),
                starts_bar: index == 0 || (index - 1) * points / count < start,
            }
        };
        (0..count).map(column).collect()
    }
}

impl Column {
    fn cell(&self, row: usize) -> String {
        let filled = self.height.saturating_sub(8 * row).min(8);
        match self.mistake {
            Some(_) if filled > 0 => paint(BAD, EIGHTHS[filled]),
            _ => EIGHTHS[filled].to_string(),
        }
    }

    fn foot(&self) -> String {
        match self.mistake {
            Some(rank) if self.starts_bar => paint(BAD, rank),
            _ => paint(DIM, '─'),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::plain;

    #[test]
    fn a_plot_of_any_length_fits_and_marks_its_mistake_once() {
        for points in [1, 2, 9, 32, 33, 34, 1000] {
            let chance = |revision| Chance {
                revision,
                round: 1,
                chance: revision as f64 / points as f64,
            };
            let review = Review {
                seat: Seat::FIRST,
                chances: (1..=points).map(chance).collect(),
                turning_point: None,
                mistakes: vec![Mistake {
                    made: PastMove {
                        revision: points,
                        round: 1,
                        cards: CardSet::default(),
                        hand: Hand::EMPTY,
                        top: Card::WILD,
                        hue: None,
                        played: Action::Draw,
                    },
                    better: Action::Pass,
                    cost: 0.5,
                }],
                skipped: 0,
            };
            let plot = plain(&review.plot(39 - AXIS, &Voice::default()));
            assert!(plot.lines().all(|line| line.chars().count() < 40), "{plot}");
            let foot = plot.lines().nth(ROWS).unwrap();
            assert_eq!(foot.matches('1').count(), 1, "{plot}");
        }
    }
}
