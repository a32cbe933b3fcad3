//! A player's chances through a finished game, and the moves that cost most.

use schemars::JsonSchema;
use serde::Serialize;

use super::Width;
use super::style::{BAD, BOLD, COMMAND, DIM, card, color, paint};
use crate::cards::{Card, CardSet, Hand, Hue};
use crate::game::{Action, Seat};
use crate::record::{Scene, Spelling};

use crate::text::{count, list};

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
    fn text(&self, scene: &Scene<'_>, width: Width, mark: &str) -> String {
        let round = if scene.view.rules().target > 0 {
            format!(", round {}", self.round)
        } else {
            String::new()
        };
        let deed = format!(
            "Move {}{round}: {}",
            self.revision,
            self.spelling(scene).spell(self.played)
        );
        let named = self.hue.filter(|_| self.top.is_wild());
        let named = named
            .map(|hue| format!(" ({})", color(hue)))
            .unwrap_or_default();
        let sight = format!(
            "On {}{named}, holding {}",
            card(self.top),
            list(self.hand.iter().map(card), "and")
        );
        width.wrap(&deed, mark, INDENT) + &width.wrap(&sight, INDENT, INDENT)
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
    pub fn text(&self, scene: &Scene<'_>, width: Width) -> String {
        let name = scene.name(self.seat);
        let is_match = scene.view.rules().target > 0;
        let prize = if is_match { " each round" } else { "" };
        let title = format!("{name}'s chance of winning{prize}, move by move");
        let mut text = width.wrap(&paint(BOLD, title), "", "");
        if self.skipped > 0 {
            let left_out = count(self.skipped, "move");
            let notice = format!(
                "This game is too long to review whole. Left out: {name}'s first {left_out}."
            );
            text += &width.wrap(&notice, "", "");
        }
        text += &self.plot(width.limit() - AXIS);
        text += "\n";
        if self.mistakes.is_empty() {
            let praise = format!("No move was clearly a mistake, by what {name} could see.");
            text += &width.wrap(&praise, "", "");
            if let Some(TurningPoint { after, from, to }) = &self.turning_point {
                let swing = format!(
                    "The turning point: from {:.0}% to {:.0}%, after this move",
                    100.0 * from,
                    100.0 * to
                );
                text += &width.wrap(&paint(BOLD, swing), "", "");
                text += &after.text(scene, width, INDENT);
            }
            return text;
        }
        let heading = format!("What cost most, by what {name} could see");
        text += &width.wrap(&paint(BOLD, heading), "", "");
        for (rank, mistake) in (1..).zip(&self.mistakes) {
            text += &mistake
                .made
                .text(scene, width, &format!("{}  ", paint(BAD, rank)));
            let better = paint(COMMAND, mistake.made.spelling(scene).spell(mistake.better));
            let gain = 100.0 * mistake.cost;
            let advice = format!("Better: {better} (+{gain:.0}% to win)");
            text += &width.wrap(&advice, INDENT, INDENT);
        }
        text
    }

    fn plot(&self, room: usize) -> String {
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
        let mut scale = format!(" move {}", first.revision);
        if last.revision > first.revision {
            let room = (AXIS + columns.len()).saturating_sub(scale.len() + 1);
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
            let plot = plain(&review.plot(39 - AXIS));
            assert!(plot.lines().all(|line| line.chars().count() < 40), "{plot}");
            let foot = plot.lines().nth(ROWS).unwrap();
            assert_eq!(foot.matches('1').count(), 1, "{plot}");
        }
    }
}
