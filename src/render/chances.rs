//! A player's chances through a finished game, and the moves that cost most.

use serde_json::{Value, json};

use super::Width;
use super::style::{BAD, BOLD, COMMAND, DIM, paint};
use crate::cards::CardSet;
use crate::game::{Action, Seat};
use crate::record::{Scene, Spelling};

use crate::text::count;

const ROWS: usize = 8;
/// What a cell shows when so many eighths of it are filled.
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The columns of `100% ┤`.
const AXIS: usize = 6;
const WIDEST_BAR: usize = 4;

pub struct Review {
    pub seat: Seat,
    /// In the order of the game.
    pub chances: Vec<Chance>,
    /// The worst first.
    pub mistakes: Vec<Mistake>,
    /// How many of the player's first moves were left out of a very long game.
    pub skipped: usize,
}

/// The chance of winning the round, once the game had reached `revision`.
pub struct Chance {
    pub revision: usize,
    pub round: u32,
    pub chance: f64,
}

pub struct Mistake {
    /// The revision that the move made.
    pub revision: usize,
    pub round: u32,
    /// The cards that were in play then.
    pub cards: CardSet,
    pub played: Action,
    pub better: Action,
    pub cost: f64,
}

impl Mistake {
    fn spell(&self, scene: &Scene<'_>, action: Action) -> String {
        Spelling {
            roster: scene.roster,
            cards: self.cards,
        }
        .spell(action)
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
    pub fn json(&self, scene: &Scene<'_>) -> Value {
        let chance = |point: &Chance| json!({ "revision": point.revision, "round": point.round, "chance": point.chance });
        let mistake = |mistake: &Mistake| {
            json!({
                "revision": mistake.revision,
                "round": mistake.round,
                "played": mistake.spell(scene, mistake.played),
                "better": mistake.spell(scene, mistake.better),
                "cost": mistake.cost,
            })
        };
        json!({
            "player": scene.name(self.seat).as_str(),
            "chances": self.chances.iter().map(chance).collect::<Vec<_>>(),
            "mistakes": self.mistakes.iter().map(mistake).collect::<Vec<_>>(),
            "skipped": self.skipped,
        })
    }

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
            return text + &width.wrap(&praise, "", "");
        }
        let heading = format!("What cost most, by what {name} could see");
        text += &width.wrap(&paint(BOLD, heading), "", "");
        for (rank, mistake) in (1..).zip(&self.mistakes) {
            let round = if is_match {
                format!(", round {}", mistake.round)
            } else {
                String::new()
            };
            let played = mistake.spell(scene, mistake.played);
            let deed = format!("Move {}{round}: {played}", mistake.revision);
            text += &width.wrap(&deed, &format!("{}  ", paint(BAD, rank)), "   ");
            let better = paint(COMMAND, mistake.spell(scene, mistake.better));
            let gain = 100.0 * mistake.cost;
            let advice = format!("Better: {better} (+{gain:.0}% to win)");
            text += &width.wrap(&advice, "   ", "   ");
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
            let is_shown =
                |mistake: &Mistake| shown.iter().any(|point| point.revision == mistake.revision);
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
                mistakes: vec![Mistake {
                    cards: CardSet::default(),
                    revision: points,
                    round: 1,
                    played: Action::Draw,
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
