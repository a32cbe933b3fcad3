//! Random rules and random play, always from a seed.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::game::{Action, Finish, Game, OPTIONS, Rules, Seat};
use crate::record::Record;
use crate::setup::Plan;

pub type Dice = rand::rngs::Xoshiro256PlusPlus;

/// Runs `test` on the same `cases` values every time, and shrinks one that makes it panic.
pub fn for_all<S: Strategy>(cases: u32, values: S, test: impl Fn(S::Value)) {
    let rng_seed = RngSeed::Fixed(108);
    let config = Config {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&values, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// A number of players, and the default rules or any mix of options that they can play.
pub fn any_rules() -> impl Strategy<Value = (usize, Rules)> {
    (2..=10_usize, any::<u64>())
        .prop_map(|(players, seed)| (players, rules_for(players, &mut Dice::seed_from_u64(seed))))
}

pub fn rules_for(players: usize, dice: &mut Dice) -> Rules {
    if dice.random_ratio(1, 5) {
        return Rules::default();
    }
    let mut rules = Rules::default();
    for option in OPTIONS.iter() {
        let value = option.examples.choose(dice).unwrap();
        rules = rules.with(option.key, value).unwrap();
    }
    rules.teams &= players >= 4 && players.is_multiple_of(2) && rules.finish == Finish::First;

    if rules.deck == crate::cards::Deck::NoMercy {
        let plain = Rules::default();
        rules = Rules {
            teams: false,
            finish: plain.finish,
            last_card: plain.last_card,
            first_card: plain.first_card,
            ..rules
        };
    }
    if players > rules.most_players() {
        rules.deck = crate::cards::Deck::Flip;
    }
    // Small hands bring calls and claims, and large ones spend the piles.
    let hand_sizes = [
        1,
        2,
        3,
        7,
        (rules.deck.most_dealt() / players).min(20) as u8,
    ];
    rules.hand_size = *hand_sizes.choose(dice).unwrap();
    rules.uno_penalty = dice.random_range(1..=10);
    rules
}

pub fn seeded(players: usize, rules: Rules, seed: u64) -> Record {
    let rules = OPTIONS
        .iter()
        .map(|option| format!("{}={}", option.key, (option.get)(&rules)))
        .collect();
    Plan {
        players: Some(players),
        rules,
        seed: Some(seed),
        ..Plan::default()
    }
    .start("test", 0)
    .unwrap()
}

/// Any legal move by anyone, with now and then a call in the play, or a resignation.
pub fn random_move(game: &Game, dice: &mut Dice) -> Option<(Seat, Action)> {
    let public = game.view(None);
    let mut moves = Vec::new();
    for seat in public.seats() {
        let view = game.view(Some(seat));
        moves.extend(view.actions().map(|action| (seat, action)));
    }
    let (seat, action) = *moves.choose(dice)?;
    if dice.random_ratio(1, 150) {
        let playing: Vec<_> = public
            .seats()
            .filter(|&seat| !public.has_left(seat))
            .collect();
        return Some((*playing.choose(dice)?, Action::Resign));
    }
    match action {
        Action::Play(play) if game.view(Some(seat)).with_call(play).calls_uno() => {
            Some((seat, Action::Play(play.with_uno(dice.random()))))
        }
        _ => Some((seat, action)),
    }
}
