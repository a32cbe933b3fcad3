//! The `hard` player: it deals the hidden cards in ways that fit what it has seen, plays each
//! candidate move out in every such deal, and takes the one that wins most.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::heuristic::{choose, sensible_plays, wants_to_claim};
use super::memory::Memory;
use super::weights::TUNED;
use super::{Bot, BotRng, plain};
use crate::cards::{Color, Piece};
use crate::game::{Action, Event, Game, Seat, View};

/// The games played out for one move with up to four players. Larger tables get fewer, longer ones.
pub const ROLLOUTS: usize = 6400;
/// A rollout that runs longer than this has no winner.
const LONGEST_ROLLOUT: usize = 400;
/// The heuristic's own choice starts ahead by this share of the deals, so noise does not unseat it.
const HEAD_START: f32 = 0.01;
/// Where rounds drag on, each seat past the fourth cuts the rollouts as much as this many would.
const SLOW_SEAT: usize = 8;

pub struct Hard {
    pub(super) memory: Memory,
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
        let mut cards = self.unseen(view);
        while candidates.len() > 1 {
            for deal in 0..rollouts.div_ceil(candidates.len()) {
                self.deal(view, &mut cards);
                let game = view.rest_of_round(&cards, self.rng.random());
                // Nobody knows how well the others play, so they are casual in every other deal.
                let casual = (deal % 2 == 0).then(|| BotRng::from_rng(&mut self.rng));
                for candidate in &mut candidates {
                    let won = play_out(
                        game.clone(),
                        self.memory.clone(),
                        me,
                        candidate.action,
                        casual.clone(),
                    );
                    let head_start = if candidate.action == favorite {
                        HEAD_START * shortening
                    } else {
                        0.0
                    };
                    candidate.wins += f32::from(won) + head_start;
                }
            }
            candidates.sort_by(|a, b| b.wins.total_cmp(&a.wins));
            candidates.truncate(candidates.len().div_ceil(2));
        }
        candidates.first().map_or(favorite, |best| best.action)
    }

    /// The cards outside the viewer's hand and the top, with those known to be discarded last.
    pub(super) fn unseen(&self, view: &View<'_>) -> Vec<Piece> {
        let side = view.card_set().side;
        let mut discarded = self.memory.played.without(view.top());
        let (known, loose): (Vec<_>, Vec<_>) = view
            .unseen()
            .iter()
            .partition(|piece| discarded.remove(piece.face(side)));
        [loose, known].concat()
    }

    /// Shuffles the cards that may be anywhere, then fills each hand with cards within its limits.
    pub(super) fn deal(&mut self, view: &View<'_>, cards: &mut [Piece]) {
        let side = view.card_set().side;
        let played = self.memory.played.len();
        let known_discards = played.min(view.discard_pile()).saturating_sub(1);
        let loose = cards.len() - known_discards;
        cards[..loose].shuffle(&mut self.rng);
        let mut place = 0;
        for seat in view.other_seats() {
            let limits = self.memory.limits(view, seat);
            for newer in 0..view.cards(seat) {
                // Picking at random, not the first that fits, leaves the rest evenly shuffled.
                let mut tries = (0..32).map(|_| self.rng.random_range(place..loose));
                if let Some(found) =
                    tries.find(|&index| limits.for_card(cards[index].face(side)) > newer)
                {
                    cards.swap(place, found);
                }
                place += 1;
            }
        }
        view.keep_in_sight(cards);
    }
}

/// Whether `me` or their partner is the next to go out after `action`, playing on by the heuristic.
/// The opponents do too, unless they have a random stream to play casually with.
pub(super) fn play_out(
    mut game: Game,
    mut memory: Memory,
    me: Seat,
    mut action: Action,
    mut casual: Option<BotRng>,
) -> bool {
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
        action = match &mut casual {
            Some(rng) if !is_ours(seat) => plain::basic(&game.view(Some(seat)), rng),
            _ => choose(&game.view(Some(seat)), &memory, &TUNED),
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
        let others = Color::ALL
            .map(Action::Choose)
            .into_iter()
            .chain([Action::Pass]);
        let actions = plays.chain(others.filter(|&action| view.allows(action)));
        let candidates = actions.map(|action| Candidate { action, wins: 0.0 });
        self.search(view, me, favorite, candidates.collect())
    }

    fn observe(&mut self, event: Event) {
        self.memory.observe(event);
    }

    fn claims(&mut self, claim: Action, view: &View<'_>) -> bool {
        wants_to_claim(claim, view, &self.memory)
    }
}
