//! Judging a player's moves afterwards, by playing each out in deals that fit what they had seen.

use std::convert::Infallible;
use std::num::NonZeroUsize;

use rand::{RngExt, SeedableRng};

use super::BotRng;
use super::clues::Habit;
use super::deals::HiddenCards;
use super::heuristic::sensible_plays;
use super::memory::Memory;
use super::schedule::Schedule;
use super::search::play_out;

use crate::cards::Color;
use crate::game::{Action, Event, Game, MAX_PLAYERS, Seat, View};

/// The deals that a chance is taken from. It is then right to about three points in a hundred.
const CHANCE_DEALS: usize = 1000;
/// The rollouts that are shared among the moves on offer, to find the most promising one.
const SCREENING_ROLLOUTS: usize = 3000;
const FEWEST_SCREENING_DEALS: usize = 50;
/// The deals in which that move then meets the one that was made.
const DUEL_DEALS: usize = 3000;
/// Real opponents differ from those of the rollouts by more than this.
const SMALLEST_COST: f64 = 0.02;
/// The weight of the decisions that can be judged in full, in a few seconds. More are each given
/// fewer deals, and then only the larger mistakes stand out, which are the ones that are named.
const FULL_WEIGHT: usize = 800;
/// With more than this, the deals would be too few.
pub const MOST_WEIGHT: usize = 10 * FULL_WEIGHT;

/// Follows a game from one seat.
pub struct Observer {
    seat: Seat,
    memory: Memory,
}

/// One move on the player's turn, with all that they knew, and nothing else.
pub struct Decision {
    /// Looks like the real game to the player. Its hidden cards are made up.
    lookalike: Game,
    memory: Memory,
    seat: Seat,
    played: Action,
    /// The moves that it is measured against.
    rivals: Vec<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// Of winning the round after the move.
    pub chance: f64,
    pub better: Option<Better>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Better {
    pub action: Action,
    /// How much higher the chance would have been.
    pub gain: f64,
}

/// How all the decisions of one review are judged.
#[derive(Clone, Copy)]
struct Thresholds {
    /// In standard errors.
    margin: f64,
    /// The weights of all these decisions, added up.
    weight: usize,
}

impl Thresholds {
    fn share_of(self, deals: usize) -> usize {
        (deals * FULL_WEIGHT).div_ceil(self.weight.max(FULL_WEIGHT))
    }
}

impl Observer {
    pub fn new(seat: Seat) -> Self {
        Self {
            seat,
            memory: Memory::new(),
        }
    }

    pub fn observe(&mut self, event: Event) {
        self.memory.observe(event.seen_by(Some(self.seat)));
    }

    /// `None` for what rollouts cannot judge: calls, claims, resigning, and moves out of turn.
    pub fn decision(&self, view: &View<'_>, played: Action) -> Option<Decision> {
        if !played.is_part_of_turn() || view.turn() != Some(self.seat) {
            return None;
        }
        Some(Decision {
            lookalike: view.sample(0),
            memory: self.memory.clone(),
            seat: self.seat,
            played,
            rivals: rivals(view, played),
        })
    }
}

fn rivals(view: &View<'_>, played: Action) -> Vec<Action> {
    let played = match played {
        Action::Play(play) => Action::Play(view.with_call(play)),
        other => other,
    };
    let plays = sensible_plays(view).map(|play| Action::Play(view.with_call(play)));
    let others = Color::ALL
        .map(Action::Choose)
        .into_iter()
        .chain([Action::Pass])
        .filter(|&action| view.allows(action));
    plays
        .chain(others)
        .filter(|&action| action != played)
        .collect()
}

impl Decision {
    /// For a move that somebody else made: it has a chance, and is no mistake.
    pub fn without_blame(self) -> Self {
        Self {
            rivals: Vec::new(),
            ..self
        }
    }

    /// What judging it costs: a rollout lasts about as long as there are cards in the hands.
    pub fn weight(&self) -> usize {
        let view = self.lookalike.view(None);
        let cards: usize = view.seats().map(|seat| view.cards(seat)).sum();
        cards.max(5 * view.seats().count())
    }

    /// The best of several moves owes part of its lead to luck. So it is picked in one set of
    /// deals, and has to prove itself in another, by the margin in the thresholds.
    fn judge(&self, seed: u64, thresholds: Thresholds) -> Verdict {
        let mut rng = BotRng::seed_from_u64(seed);
        let mut wins = 0;
        let deals = thresholds.share_of(CHANCE_DEALS);
        self.play(&[self.played], deals, &mut rng, |won| {
            wins += u32::from(won[0]);
        });
        let challenger = self.most_promising(thresholds, &mut rng);
        Verdict {
            chance: f64::from(wins) / deals as f64,
            better: challenger.and_then(|action| self.duel(action, thresholds, &mut rng)),
        }
    }

    fn most_promising(&self, thresholds: Thresholds, rng: &mut BotRng) -> Option<Action> {
        if self.rivals.len() < 2 {
            return self.rivals.first().copied();
        }
        let deals = (SCREENING_ROLLOUTS / self.rivals.len()).max(FEWEST_SCREENING_DEALS);
        let mut wins = vec![0; self.rivals.len()];
        self.play(&self.rivals, thresholds.share_of(deals), rng, |won| {
            for (sum, &won) in wins.iter_mut().zip(won) {
                *sum += u32::from(won);
            }
        });
        let best = self.rivals.iter().zip(wins).max_by_key(|&(_, wins)| wins);
        best.map(|(&action, _)| action)
    }

    fn duel(&self, action: Action, thresholds: Thresholds, rng: &mut BotRng) -> Option<Better> {
        let mut gained = 0;
        let mut lost = 0;
        let deals = thresholds.share_of(DUEL_DEALS);
        self.play(&[self.played, action], deals, rng, |won| match won {
            [false, true] => gained += 1,
            [true, false] => lost += 1,
            _ => {}
        });
        let gain = (f64::from(gained) - f64::from(lost)) / deals as f64;
        let is_better = gain >= SMALLEST_COST && is_beyond_noise(gained, lost, thresholds.margin);
        is_better.then_some(Better { action, gain })
    }

    /// Plays all of `actions` out in each of the same deals, and tells `tally` which of them won.
    fn play(
        &self,
        actions: &[Action],
        deals: usize,
        rng: &mut BotRng,
        mut tally: impl FnMut(&[bool]),
    ) {
        let view = self.lookalike.view(Some(self.seat));
        let mut hidden = HiddenCards::of(&view, &self.memory);
        for deal in 0..deals {
            // The search's guesses are finer, but each follows from the last, and the test for noise
            // needs deals that do not.
            hidden.deal(&view, &self.memory, rng);
            let game = view.rest_of_round(&hidden.cards, rng.random());
            // Nobody knows how well the opponents play, so they are hasty in every other deal.
            let mut habits = [[Habit::Hasty, Habit::Thrifty][deal % 2]; MAX_PLAYERS];
            for ours in [self.seat].into_iter().chain(view.partner(self.seat)) {
                habits[ours.index()] = Habit::Thrifty;
            }
            let dice = BotRng::from_rng(rng);
            let wins =
                |&action: &Action| play_out(&game, &self.memory, self.seat, action, &habits, &dice);
            tally(&actions.iter().map(wins).collect::<Vec<_>>());
        }
    }
}

/// McNemar's test: between two equal moves, each deal that only one of them wins is a coin toss.
fn is_beyond_noise(gained: u32, lost: u32, margin: f64) -> bool {
    f64::from(gained) - f64::from(lost) > margin * f64::from(gained + lost).sqrt()
}

/// The standard errors that luck passes in fewer than one review in a hundred, however many duels
/// it has. One duel passes `z` with a chance below `exp(-z² / 2)`, which is set to `1 / 128 duels`.
fn margin(duels: usize) -> f64 {
    let halvings = duels.next_power_of_two().ilog2() + 7;
    (2.0 * std::f64::consts::LN_2 * f64::from(halvings)).sqrt()
}

/// A verdict for each decision, the same on any number of threads. `progress` is told of each
/// batch that is done.
pub fn judge_all(
    decisions: &[Decision],
    threads: NonZeroUsize,
    progress: &(dyn Fn(u64) + Sync),
) -> Vec<Verdict> {
    let duels = decisions.iter().filter(|one| !one.rivals.is_empty());
    let thresholds = Thresholds {
        margin: margin(duels.count()),
        weight: decisions.iter().map(Decision::weight).sum(),
    };
    let schedule = Schedule {
        games: decisions.len() as u64,
        threads,
        progress,
    };
    let Ok(by_thread) = schedule.run(Vec::new, |judged, index| {
        judged.push((index, decisions[index as usize].judge(index, thresholds)));
        Ok::<_, Infallible>(())
    });
    let mut judged = by_thread.concat();
    judged.sort_by_key(|&(index, _)| index);
    judged.into_iter().map(|(_, verdict)| verdict).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rules;

    fn opening(game: &Game, events: &[Event]) -> Decision {
        let seat = game.view(None).turn().unwrap();
        let mut observer = Observer::new(seat);
        for &event in events {
            observer.observe(event);
        }
        let view = game.view(Some(seat));
        let first = view.actions().next().unwrap();
        observer.decision(&view, first).unwrap()
    }

    #[test]
    fn neither_hidden_cards_nor_threads_change_a_verdict() {
        let mut events = Vec::new();
        let game = Game::new(Rules::default(), 2, 3, |event| events.push(event)).unwrap();
        let redealt = game.redealt(game.view(None).turn(), 9);
        let verdicts = |game: &Game, threads| {
            let decisions = [
                opening(game, &events),
                opening(game, &events).without_blame(),
            ];
            judge_all(&decisions, NonZeroUsize::new(threads).unwrap(), &|_| {})
        };
        let real = verdicts(&game, 1);
        assert!(real.iter().all(|one| (0.1..0.9).contains(&one.chance)));
        assert_eq!(real, verdicts(&redealt, 2));
    }

    #[test]
    fn a_long_game_shares_out_the_deals_of_a_short_one() {
        let deals = |weight| {
            Thresholds {
                margin: 0.0,
                weight,
            }
            .share_of(DUEL_DEALS)
        };
        assert_eq!([0, FULL_WEIGHT, MOST_WEIGHT].map(deals), [3000, 3000, 300]);
    }

    #[test]
    fn a_longer_game_needs_a_clearer_lead() {
        assert!(!is_beyond_noise(0, 0, margin(1)));
        assert!(!is_beyond_noise(540, 460, margin(1)));
        assert!(is_beyond_noise(560, 440, margin(1)));
        assert!(!is_beyond_noise(560, 440, margin(500)));
        assert!(is_beyond_noise(600, 400, margin(500)));
    }
}
