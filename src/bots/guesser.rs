//! Deals the hidden cards, each deal as often as it is likely after the moves that were seen.
//!
//! A guess at one opponent is all the cards that they have held in the round, in the order in which
//! they got them. It says what they held at each of their moves, and so how likely those moves were.
//! From one deal to the next the guess takes a few small steps, each of which is kept or undone by
//! the rule of Metropolis.

use std::ops::Range;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::BotRng;
use super::clues::{Clue, Clues, Habit, Odds};
use super::deals::HiddenCards;
use super::memory::Memory;
use crate::cards::{Card, Hand, Piece};
use crate::game::{Game, MAX_PLAYERS, Seat, View};

/// The steps of each guess before the first deal, and between two deals.
const FIRST_STEPS: usize = 600;
const STEPS: usize = 6;

/// By seat.
pub type Habits = [Habit; MAX_PLAYERS];

pub struct Guesser<'a> {
    view: View<'a>,
    /// The other hands by seat, the cards that may be in either pile, and the known discards.
    cards: Vec<Piece>,
    /// Where the second of those parts lies.
    loose: Range<usize>,
    guesses: Vec<HandGuess<'a>>,
}

struct HandGuess<'a> {
    seat: Seat,
    clues: &'a [Clue],
    arrivals: Vec<HeldOnce>,
    /// How many of them came before the first clue.
    dealt: usize,
    odds: Odds,
}

#[derive(Clone, Copy)]
enum HeldOnce {
    /// The card is still held, and has this place in [`Guesser::cards`].
    Held(usize),
    Spent(Card),
}

impl<'a> Guesser<'a> {
    pub fn new(view: &View<'a>, memory: &Memory, clues: &'a Clues, rng: &mut BotRng) -> Self {
        let HiddenCards { mut cards, loose } = HiddenCards::of(view, memory);
        cards[..loose].shuffle(rng);

        let mut held = 0;
        let mut guesses = Vec::new();
        for seat in view.other_seats() {
            let places = held..held + view.cards(seat);
            held = places.end;
            if !places.is_empty() {
                let mut guess = HandGuess::new(seat, clues.about(seat), places);
                guess.odds = guess.weigh(view, &cards);
                guesses.push(guess);
            }
        }
        let mut guesser = Self {
            view: *view,
            cards,
            loose: held..loose,
            guesses,
        };
        guesser.wander(FIRST_STEPS, rng);
        guesser
    }

    /// The rest of the round as it may really be, and how the others may play it.
    pub fn deal(&mut self, rng: &mut BotRng) -> (Game, Habits) {
        self.wander(STEPS, rng);
        self.cards[self.loose.clone()].shuffle(rng);
        let mut cards = self.cards.clone();
        self.view.keep_in_sight(&mut cards);
        let mut habits = [Habit::Thrifty; MAX_PLAYERS];
        for guess in &self.guesses {
            habits[guess.seat.index()] = guess.habit(rng);
        }
        (self.view.rest_of_round(&cards, rng.random()), habits)
    }

    fn wander(&mut self, steps: usize, rng: &mut BotRng) {
        for guess in &mut self.guesses {
            for _ in 0..steps {
                let one = rng.random_range(0..guess.arrivals.len());
                match guess.arrivals[one] {
                    HeldOnce::Held(place) if !self.loose.is_empty() && rng.random_ratio(3, 4) => {
                        let other = rng.random_range(self.loose.clone());
                        self.cards.swap(place, other);
                        if !guess.accepts(&self.view, &self.cards, rng) {
                            self.cards.swap(place, other);
                        }
                    }
                    HeldOnce::Held(_) | HeldOnce::Spent(_) => {
                        let other = rng.random_range(0..guess.arrivals.len());
                        guess.arrivals.swap(one, other);
                        if !guess.accepts(&self.view, &self.cards, rng) {
                            guess.arrivals.swap(one, other);
                        }
                    }
                }
            }
        }
    }
}

impl<'a> HandGuess<'a> {
    /// At first, the cards are taken to have been played in the order in which they came.
    fn new(seat: Seat, clues: &'a [Clue], places: Range<usize>) -> Self {
        let spent = clues.iter().filter_map(|clue| clue.spent());
        let arrivals: Vec<_> = spent
            .map(HeldOnce::Spent)
            .chain(places.map(HeldOnce::Held))
            .collect();
        let got = |clue: &Clue| {
            if let Clue::Got(count) = clue {
                *count
            } else {
                0
            }
        };
        Self {
            seat,
            clues,
            dealt: arrivals.len().saturating_sub(clues.iter().map(got).sum()),
            arrivals,
            odds: [0.0; 3],
        }
    }

    /// How likely all the clues are under this guess.
    fn weigh(&self, view: &View<'_>, cards: &[Piece]) -> Odds {
        let side = view.card_set().side;
        let mut arrivals = self.arrivals.iter().map(|arrival| match *arrival {
            HeldOnce::Held(place) => cards[place].face(side),
            HeldOnce::Spent(card) => card,
        });
        let mut hand = Hand::gather(arrivals.by_ref().take(self.dealt));
        let mut odds = [1.0; 3];
        for &clue in self.clues {
            for (all, one) in odds.iter_mut().zip(clue.odds(hand, view.rules())) {
                *all *= one;
            }
            if let Clue::Got(count) = clue {
                hand = arrivals.by_ref().take(count).fold(hand, Hand::with);
            } else if clue.spent().is_some_and(|card| !hand.remove(card)) {
                return [0.0; 3];
            }
        }

        odds
    }

    /// Whether to keep the step that was just taken.
    fn accepts(&mut self, view: &View<'_>, cards: &[Piece], rng: &mut BotRng) -> bool {
        let odds = self.weigh(view, cards);
        let [before, after] = [self.odds, odds].map(|odds| odds.iter().sum::<f64>());
        let is_kept = after >= before * rng.random::<f64>();
        if is_kept {
            self.odds = odds;
        }
        is_kept
    }

    fn habit(&self, rng: &mut BotRng) -> Habit {
        let mut left = self.odds.iter().sum::<f64>() * rng.random::<f64>();
        let is_drawn = |&(_, odds): &(Habit, f64)| {
            left -= odds;
            left < 0.0
        };
        let drawn = Habit::ALL.into_iter().zip(self.odds).find(is_drawn);
        drawn.map_or(Habit::Thrifty, |(habit, _)| habit)
    }
}
