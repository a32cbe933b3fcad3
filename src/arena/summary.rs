//! A finished simulation, as JSON and as text.

use schemars::JsonSchema;
use serde::Serialize;

use super::results::{Forfeit, Results, is_real_lead, wilson};
use super::seats::Entrant;
use crate::record::Level;
use crate::render::Width;
use crate::render::json::{self, ViewJson};
use crate::text::{count, inert};

const LONGEST_BAR: usize = 60;

pub struct Summary<'a> {
    pub entrants: &'a [Entrant],
    pub results: Results,
    pub has_teams: bool,
    pub games: u64,
    pub seconds: f64,
    pub seed: u64,
    /// The paths of the lost games, if they were to be saved.
    pub saved: Option<Vec<String>>,
}

/// The answer of `simulate`.
#[derive(Serialize, JsonSchema)]
pub struct SimulateAnswer {
    games: u64,
    /// In all games together.
    moves: u64,
    seconds: f64,
    seed: u64,
    /// In the order of `--seats`.
    seats: Vec<EntrantJson>,
    /// With `--save-losses`, the paths of the games.
    #[serde(skip_serializing_if = "Option::is_none")]
    saved: Option<Vec<String>>,
}

#[derive(Serialize, JsonSchema)]
struct EntrantJson {
    /// As in `--seats`.
    level: String,
    wins: u64,
    /// The 95% interval of the win rate, which runs from 0 to 1.
    interval: [f64; 2],
    forfeits: u64,
    first_forfeit: Option<ForfeitJson>,
}

#[derive(Serialize, JsonSchema)]
struct ForfeitJson {
    /// From 1.
    game: u64,
    reason: String,
    /// What the program was shown.
    view: ViewJson,
}

/// A player, or a pair of partners.
struct Contender {
    name: String,
    wins: u64,
}

impl Summary<'_> {
    pub fn json(&self) -> SimulateAnswer {
        let forfeit = |first: &Forfeit| ForfeitJson {
            game: first.game,
            reason: format!("It {}", first.fault),
            view: first.view.clone(),
        };
        let scores = self.entrants.iter().zip(&self.results.scores);
        let seats = scores.map(|(entrant, score)| EntrantJson {
            level: entrant.to_string(),
            wins: score.wins,
            interval: wilson(score.wins, self.games),
            forfeits: score.forfeits,
            first_forfeit: score.first_forfeit.as_ref().map(forfeit),
        });
        SimulateAnswer {
            games: self.games,
            moves: self.results.moves,
            seconds: self.seconds,
            seed: self.seed,
            seats: seats.collect(),
            saved: self.saved.clone(),
        }
    }

    /// Its lines are still to be wrapped.
    pub fn text(&self, width: Width) -> String {
        let mut paragraphs = vec![self.table(), self.chart(width), self.remarks()];
        paragraphs.extend(self.players().filter_map(|player| self.forfeits(player)));
        paragraphs.join("\n")
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.players().filter_map(|player| {
            let fault = self.results.scores[player].fault_at_end.as_ref()?;
            Some(format!(
                "At the end of a game, {} {fault} It was started anew. That line needs an answer too, such as an empty line.",
                self.label(player)
            ))
        })
    }

    fn players(&self) -> std::ops::Range<usize> {
        0..self.entrants.len()
    }

    fn wins(&self, player: usize) -> u64 {
        self.results.scores[player].wins
    }

    fn rate(&self, player: usize) -> f64 {
        self.wins(player) as f64 / self.games as f64
    }

    /// A short name, with the player's number if others are of the same kind.
    fn label(&self, player: usize) -> String {
        let level = self.entrants[player].level();
        let kind = level.map_or("program", Level::name);
        let alike = self.entrants.iter().filter(|other| other.level() == level);
        if alike.count() == 1 {
            kind.to_owned()
        } else {
            format!("{kind} {}", player + 1)
        }
    }

    fn label_width(&self) -> usize {
        let lengths = self.players().map(|player| self.label(player).len());
        lengths.fold("Player".len(), usize::max)
    }

    fn table(&self) -> String {
        let labels = self.label_width();
        let digits = self.games.to_string().len().max("Wins".len());
        let mut table = format!(
            "{:<labels$} {:>digits$}   Rate  95% interval\n",
            "Player", "Wins"
        );
        for player in self.players() {
            let label = self.label(player);
            let wins = self.wins(player);
            let rate = 100.0 * self.rate(player);
            let [low, high] = wilson(wins, self.games).map(|bound| 100.0 * bound);
            table +=
                &format!("{label:<labels$} {wins:>digits$}{rate:>6.1}%  {low:.1}% to {high:.1}%\n");
        }
        table
    }

    /// A bar is solid up to its interval, dark from there to the rate, and light to the interval's end.
    fn chart(&self, width: Width) -> String {
        let labels = self.label_width();
        let room = (width.limit() - labels - 1).min(LONGEST_BAR);
        let interval = |player| wilson(self.wins(player), self.games);
        let highs = self.players().map(|player| interval(player)[1]);
        let highest = highs.fold(0.0, f64::max);
        let cells = |rate: f64| (rate / highest * room as f64 + 0.5) as usize;
        let row = |player| {
            let [low, high] = interval(player).map(cells);
            let rate = cells(self.rate(player)).clamp(low, high);
            let bar = "█".repeat(low) + &"▒".repeat(rate - low) + &"░".repeat(high - rate);
            format!("{:<labels$} {bar}\n", self.label(player))
        };
        self.players().map(row).collect()
    }

    fn sides(&self) -> Vec<Contender> {
        if !self.has_teams {
            let alone = |player| Contender {
                name: self.label(player),
                wins: self.wins(player),
            };
            return self.players().map(alone).collect();
        }
        let teams = self.entrants.len() / 2;
        let pair = |player| Contender {
            name: format!("{} with {}", self.label(player), self.label(player + teams)),
            // A partner who forfeited has no share in the win.
            wins: self.wins(player).max(self.wins(player + teams)),
        };
        (0..teams).map(pair).collect()
    }

    fn verdict(&self) -> String {
        let mut sides = self.sides();
        sides.sort_by_key(|side| std::cmp::Reverse(side.wins));
        let first = &sides[0];
        let second = &sides[1];
        if first.wins == second.wins {
            return format!(
                "Nobody leads: {} and {} are level.",
                first.name, second.name
            );
        }
        let judgement = if is_real_lead(first.wins, second.wins) {
            "is real, with 95% confidence"
        } else {
            "may be luck. More games would tell"
        };
        format!(
            "The lead of {} over {} {judgement}.",
            first.name, second.name
        )
    }

    fn remarks(&self) -> String {
        let mut lines = vec![self.verdict()];
        if self.has_teams {
            let teams: Vec<_> = self.sides().into_iter().map(|side| side.name).collect();
            let has_forfeits = self.results.scores.iter().any(|score| score.forfeits > 0);
            let proviso = if has_forfeits {
                ", less the wins that a partner had forfeited"
            } else {
                ""
            };
            lines.push(format!(
                "The partners are {}. A win counts for both, so the rates add up to 200%{proviso}.",
                teams.join(", and ")
            ));
        }
        for (player, entrant) in self.entrants.iter().enumerate() {
            if entrant.level().is_none() {
                lines.push(format!("Here {} is {entrant}", self.label(player)));
            }
        }
        let Self { seconds, seed, .. } = self;
        let games = count(self.games as usize, "game");
        let length = self.results.moves as f64 / self.games as f64;
        lines.push(format!(
            "{games} of {length:.1} moves on average, in {seconds:.2} s, with seed {seed}."
        ));
        lines.join("\n") + "\n"
    }

    /// The view is indented, so that it is not wrapped and stays valid JSON.
    fn forfeits(&self, player: usize) -> Option<String> {
        let score = &self.results.scores[player];
        let Forfeit { game, fault, view } = score.first_forfeit.as_ref()?;
        let view = json::tree(view);
        Some(format!(
            "Forfeits by {}: {}. In the first, game {game}, it {}\n{}\nIts view was:\n  {view}\n",
            self.label(player),
            score.forfeits,
            inert(&fault.to_string()),
            fault.advice(),
        ))
    }
}
