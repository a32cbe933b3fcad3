//! What came of a simulation, and how sure that is.

use super::losses::Losses;
use crate::arena::program::Fault;
use crate::bots::Tally;
use crate::render::json::ViewJson;

/// The standard deviations within which 95% of a normal distribution lies.
const Z: f64 = 1.959_964;

pub struct Results {
    pub moves: u64,
    /// By entrant.
    pub scores: Vec<EntrantScore>,
    pub losses: Losses,
}

#[derive(Default)]
pub struct EntrantScore {
    pub wins: u64,
    pub forfeits: u64,
    pub first_forfeit: Option<Forfeit>,
    /// Something that the program did wrong on being shown the end of a game.
    pub fault_at_end: Option<Fault>,
}

pub struct Forfeit {
    /// Counted from 1.
    pub game: u64,
    pub fault: Fault,
    pub view: ViewJson,
}

impl Results {
    pub fn new(players: usize) -> Self {
        Self {
            moves: 0,
            scores: (0..players).map(|_| EntrantScore::default()).collect(),
            losses: Losses::default(),
        }
    }

    pub fn add(&mut self, other: Self) {
        self.moves += other.moves;
        self.losses.add(other.losses);
        for (sum, score) in self.scores.iter_mut().zip(other.scores) {
            sum.wins += score.wins;
            sum.forfeits += score.forfeits;
            let firsts = [sum.first_forfeit.take(), score.first_forfeit];
            sum.first_forfeit = firsts.into_iter().flatten().min_by_key(|first| first.game);
            sum.fault_at_end = sum.fault_at_end.take().or(score.fault_at_end);
        }
    }
}

impl From<Tally> for Results {
    fn from(tally: Tally) -> Self {
        let score = |&wins| EntrantScore {
            wins,
            ..EntrantScore::default()
        };
        Self {
            moves: tally.moves(),
            scores: tally.wins().iter().map(score).collect(),
            losses: Losses::default(),
        }
    }
}

/// Wilson's 95% interval for a win rate, which holds for few games and extreme rates too.
pub fn wilson(wins: u64, games: u64) -> [f64; 2] {
    let wins = wins as f64;
    let games = games as f64;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread]
        .map(|spread| ((wins + Z * Z / 2.0 + spread) / (games + Z * Z)).clamp(0.0, 1.0))
}

/// Whether equal players would split the games that either won so unevenly less than one time in
/// twenty. This is the sign test, with the continuity correction that few games need.
pub fn is_real_lead(more: u64, fewer: u64) -> bool {
    let lead = (more - fewer) as f64;
    lead - 1.0 > Z * ((more + fewer) as f64).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_intervals() {
        let per_mille = |wins, games| wilson(wins, games).map(|bound| (bound * 1000.0).round());
        assert_eq!(per_mille(50, 100), [404.0, 596.0]);
        assert_eq!(per_mille(0, 10), [0.0, 278.0]);
    }

    #[test]
    fn a_lead_is_real_where_the_exact_binomial_test_says_so() {
        assert!(is_real_lead(6, 0) && !is_real_lead(5, 0));
        assert!(is_real_lead(61, 39) && !is_real_lead(60, 40));
        assert!(!is_real_lead(0, 0));
    }
}
