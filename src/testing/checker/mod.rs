//! One checker over everything. From a seed, a few people on a few machines give every order and
//! share their game in every way, through the real command line. After each step:
//!
//! - every copy opens and verifies (`copies`);
//! - nobody was shown a card that they may not see (`secrets`);
//! - no move or remark is gone without a report and a backup (`losses`);
//! - a cursor has missed and repeated nothing (`feed`).
//!
//! At the end all copies must agree. `UNO_CHECK_SECONDS=600 cargo test checker` runs it long, on
//! new seeds, and `UNO_CHECK_SEED=N` runs one seed.

mod copies;
mod feed;
mod losses;
mod machine;
mod orders;
mod referee;
mod secrets;
mod sharing;
mod world;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};
use std::{env, fmt};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use self::world::World;
use super::Dice;
use crate::{cli, words};

/// A usual run ends as soon as it has reached everything, between these numbers of seeds.
const USUAL_SEEDS: RangeInclusive<u64> = 8..=60;
const STEPS: usize = 70;

type Act = fn(&mut World, usize, &mut Dice);

/// What one machine may do in a step, and how often.
const ACTS: [(u32, Act); 16] = [
    (30, World::make_a_move),
    (24, World::use_a_verb),
    (9, World::come_or_go),
    (1, World::join_at_once),
    (6, World::take_back),
    (5, World::talk),
    (4, World::step_out_briefly),
    (4, World::interrupt_the_computers),
    (5, World::log_in_or_out),
    (4, World::deal_again),
    (3, World::let_time_pass),
    (5, World::look_around),
    (16, World::share),
    (5, World::follow_advice),
    (1, World::delete_and_restore),
    (2, World::run_the_referee),
];

/// The commands that no step runs, since they touch no saved game, or wait for a person or a program.
const LEFT_OUT: [&str; 7] = [
    "completions",
    "man",
    "schema",
    "simulate",
    "table",
    "bot",
    "review",
];

/// The meetings of features that a run must have reached, beside every verb and command.
const MEETINGS: [&str; 14] = [
    "the computers were interrupted",
    "a fork was settled",
    "a latecomer lost a fork",
    "two rematches met",
    "a copy was taken in",
    "a copy was dropped",
    "a move was lost and reported",
    "a log was rewritten",
    "a feed crossed a rematch",
    "a login outlived its seat",
    "a move came by mail",
    "a move came over SSH",
    "a move came in another language",
    "a game ended",
];

/// Its choices follow from its seed and from the game as it finds it, so any steps can be left out.
#[derive(Clone, Copy)]
struct Step {
    act: Act,
    seed: u64,
}

/// How often each verb, command and meeting was reached.
#[derive(Default)]
struct Coverage(BTreeMap<String, usize>);

impl Coverage {
    fn reach(&mut self, what: impl Into<String>) {
        *self.0.entry(what.into()).or_default() += 1;
    }

    fn add(&mut self, other: Self) {
        self.reach("seeds");
        for (what, count) in other.0 {
            *self.0.entry(what).or_default() += count;
        }
    }

    fn missing(&self) -> Vec<String> {
        let verbs = words::usages().map(|(verb, _)| format!("verb {verb}"));
        let definition = cli::args::definition();
        let commands = definition.get_subcommands().map(clap::Command::get_name);
        let commands = commands.filter(|name| !LEFT_OUT.contains(name));
        verbs
            .chain(commands.map(|name| format!("uno {name}")))
            .chain(MEETINGS.map(str::to_owned))
            .filter(|what| !self.0.contains_key(what))
            .collect()
    }
}

struct Failure {
    cause: String,
    commands: Vec<String>,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n\n{}", self.cause, self.commands.join("\n"))
    }
}

fn steps_of(seed: u64) -> Vec<Step> {
    let mut dice = Dice::seed_from_u64(!seed);
    // Each seed favours some acts, since faults hide where a few rare ones come thick.
    let acts = ACTS.map(|(weight, act)| (weight * [1, 1, 4].choose(&mut dice).unwrap(), act));
    let step = |_| Step {
        act: acts.choose_weighted(&mut dice, |row| row.0).unwrap().1,
        seed: dice.random(),
    };
    (0..STEPS).map(step).collect()
}

fn run(seed: u64, steps: &[Step]) -> Result<Coverage, Failure> {
    let mut world = World::new(seed);
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        world.deal();
        for step in steps {
            world.take(step.act, step.seed);
        }
        world.agree();
    }));
    match outcome {
        Ok(()) => Ok(world.coverage),
        Err(panic) => Err(Failure {
            cause: (panic.downcast_ref::<String>().cloned())
                .or_else(|| panic.downcast_ref::<&str>().map(|&text| text.to_owned()))
                .unwrap_or_default(),
            commands: world.transcript,
        }),
    }
}

/// Leaves out ever shorter runs of steps, for as long as the rest still fails.
fn shrink(seed: u64, mut steps: Vec<Step>, mut failure: Failure) -> Failure {
    for length in [32, 16, 8, 4, 2, 1, 1] {
        let mut end = steps.len();
        while end > 0 {
            let start = end.saturating_sub(length);
            let fewer = [&steps[..start], &steps[end..]].concat();
            if let Err(shorter) = run(seed, &fewer) {
                steps = fewer;
                failure = shorter;
            }
            end = start;
        }
    }
    failure
}

fn check(seed: u64) -> Coverage {
    let steps = steps_of(seed);
    run(seed, &steps).unwrap_or_else(|failure| {
        panic!(
            "UNO_CHECK_SEED={seed} fails: {}",
            shrink(seed, steps, failure)
        )
    })
}

fn setting(name: &str) -> Option<u64> {
    env::var(name).ok().map(|text| text.parse().expect(name))
}

#[test]
fn every_order_meets_every_way_of_sharing() {
    if let Some(seed) = setting("UNO_CHECK_SEED") {
        check(seed);
        return;
    }
    let long = Duration::from_secs(setting("UNO_CHECK_SECONDS").unwrap_or(0));
    let began = Instant::now();
    let mut coverage = Coverage::default();
    for seed in 0..*USUAL_SEEDS.end() {
        if seed < *USUAL_SEEDS.start() || !coverage.missing().is_empty() {
            coverage.add(check(seed));
        }
    }
    while began.elapsed() < long {
        coverage.add(check(rand::random::<u32>().into()));
    }
    println!("{:#?}", coverage.0);
    assert_eq!(coverage.missing(), [""; 0], "these were never reached");
}
