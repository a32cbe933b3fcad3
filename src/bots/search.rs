//! The `hard` player: it guesses at the hidden cards and at how the others play, plays each candidate
//! move out under every such guess, and takes the one that wins most.

use rand::SeedableRng;

use super::clues::{Clues, Habit};
use super::guesser::{Guesser, Habits};
use super::heuristic::{choose, sensible_plays, wants_to_claim};
use super::memory::Memory;
use super::weights::TUNED;
use super::{Bot, BotRng, plain};
use crate::cards::Color;
use crate::game::{Action, Event, Game, Seat, View};

/// The most games played out for one move with up to four players. Larger tables get fewer, longer ones.
pub const ROLLOUTS: usize = 6400;
/// A rollout that runs longer than this has no winner.
const LONGEST_ROLLOUT: usize = 400;
/// The heuristic's own choice starts ahead by this share of the deals, so noise does not unseat it.
const HEAD_START: f32 = 0.01;
/// After `n` deals, luck alone sets two moves about half of `√n` wins apart. One that trails by this
/// many times `√n` is dropped.
const HOPELESS: f32 = 1.2;

/// Where rounds drag on, each seat past the fourth cuts the rollouts as much as this many would.
const SLOW_SEAT: usize = 8;

pub struct Hard {
    memory: Memory,
    clues: Clues,
    rng: BotRng,
    rollouts: usize,
}

struct Candidate {
    action: Action,
    wins: f32,
}

impl Hard {
    pub fn new(rng: BotRng, rollouts: usize) -> Self {
        Self {
            memory: Memory::new(),
            clues: Clues::new(),
            rng,
            rollouts,
        }
    }

    /// How many games to play out for a move.
    pub(super) fn budget(&self, view: &View<'_>) -> usize {
        // Drawing until a card fits and swapping hands undo progress, so a rollout takes longer.
        let rules = view.rules();
        if rules.draw_until_playable || rules.seven_zero() {
            self.rollouts_at(view, SLOW_SEAT)
        } else {
            self.rollouts_at(view, 1)
        }
    }

    /// The rollouts at this table, if each seat past the fourth counts as `seat_cost` seats.
    fn rollouts_at(&self, view: &View<'_>, seat_cost: usize) -> usize {
        let extra_seats = view.active_players().saturating_sub(4);
        self.rollouts * 4 / (4 + seat_cost * extra_seats)
    }

    /// Successive halving: each stage spends an equal share of the rollouts, and drops the worse half.
    fn search(
        &mut self,
        view: &View<'_>,
        me: Seat,
        favorite: Action,
        mut candidates: Vec<Candidate>,
    ) -> Action {
        let stages = candidates.len().next_power_of_two().ilog2() as usize;
        let budget = self.budget(view);
        let rollouts = budget / stages.max(1);
        // A shortened search is noisier, so the favourite keeps the whole lead of a full one.
        let shortening = self.rollouts_at(view, 1) as f32 / budget.max(1) as f32;
        let mut guesser = Guesser::new(view, &self.memory, &self.clues, &mut self.rng);
        let mut deals = 0;
        while candidates.len() > 1 {
            let survivors = candidates.len().div_ceil(2);
            let last_deal = deals + rollouts.div_ceil(candidates.len());
            while deals < last_deal && candidates.len() > survivors {
                let (game, habits) = guesser.deal(&mut self.rng);
                let dice = BotRng::from_rng(&mut self.rng);
                for Candidate { action, wins } in &mut candidates {
                    let won = play_out(&game, &self.memory, me, *action, &habits, &dice);
                    let head_start = f32::from(*action == favorite) * HEAD_START * shortening;
                    *wins += f32::from(won) + head_start;
                }
                deals += 1;
                drop_the_hopeless(&mut candidates, deals);
            }
            candidates.sort_by(|a, b| b.wins.total_cmp(&a.wins));
            candidates.truncate(survivors);
        }
        candidates.first().map_or(favorite, |best| best.action)
    }
}

fn drop_the_hopeless(candidates: &mut Vec<Candidate>, deals: usize) {
    // Neighbouring deals are alike, so the first few prove nothing.
    if deals.is_multiple_of(128) {
        let best = candidates.iter().map(|one| one.wins).fold(0.0, f32::max);
        candidates.retain(|one| one.wins >= best - HOPELESS * (deals as f32).sqrt());
    }
}

/// Whether `me` or their partner is the next to go out after `action`, if all play on by their habits.
pub(super) fn play_out(
    game: &Game,
    memory: &Memory,
    me: Seat,
    mut action: Action,
    habits: &Habits,
    dice: &BotRng,
) -> bool {
    let (mut game, mut memory, mut dice) = (game.clone(), memory.clone(), dice.clone());
    let partner = game.view(None).partner(me);
    let is_ours = |seat| seat == me || Some(seat) == partner;
    let mut seat = me;
    for _ in 0..LONGEST_ROLLOUT {
        let mut first_out = None;
        let outcome = game.apply(seat, action, |event| {
            memory.observe(event);
            if let Event::RoundWon { seat, .. } | Event::Placed { seat, .. } = event {
                first_out.get_or_insert(seat);
            }
        });
        if let Some(seat) = first_out {
            return is_ours(seat);
        }
        if outcome.is_err() {
            break;
        }
        let Some(turn) = game.view(None).turn() else {
            break;
        };
        seat = turn;
        let view = game.view(Some(seat));
        action = match habits[seat.index()] {
            Habit::Careless => plain::random(&view, &mut dice),
            Habit::Hasty => plain::basic(&view, &mut dice),
            Habit::Thrifty => choose(&view, &memory, &TUNED),
        };
    }
    false
}

impl Bot for Hard {
    fn act(&mut self, view: &View<'_>) -> Action {
        let favorite = choose(view, &self.memory, &TUNED);
        let cards = view.hand().len();
        let Some(me) = view.viewer() else {
            return favorite;
        };
        if cards <= 1 && view.color().is_some() {
            return favorite;
        }
        let plays = sensible_plays(view).map(|play| Action::Play(view.with_call(play)));
        // A card that fits may be worth more later than the card that it costs to keep it.
        let draw = (view.owed() == 0).then_some(Action::Draw);
        let others = Color::ALL
            .map(Action::Choose)
            .into_iter()
            .chain([Action::Pass])
            .chain(draw);
        let actions = plays.chain(others.filter(|&action| view.allows(action)));
        let candidates: Vec<_> = actions
            .map(|action| Candidate { action, wins: 0.0 })
            .collect();
        if candidates.len() < 2 {
            return candidates.first().map_or(favorite, |only| only.action);
        }
        self.search(view, me, favorite, candidates)
    }

    fn observe(&mut self, event: Event) {
        self.memory.observe(event);
        self.clues.observe(event);
    }

    fn claims(&mut self, claim: Action, view: &View<'_>) -> bool {
        wants_to_claim(claim, view, &self.memory)
    }
}
