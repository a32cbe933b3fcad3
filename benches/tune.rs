//! Finds the weights of the `normal` player, and prints them as `src/bots/weights.rs`.
//!
//!     cargo run --release --example tune > weights.rs && mv weights.rs src/bots/
//!
//! Name sets after `--`, such as `-- throng`, to tune only those and keep the others.
//!
//! It is an evolution strategy: each step tries mirrored pairs of random nudges on the same deals,
//! and moves towards the side that won more. It is seeded, so it repeats.

#[path = "../src/bots/decks.rs"]
mod decks;
#[path = "../src/bots/features.rs"]
mod features;
#[path = "../src/bots/heuristic.rs"]
mod heuristic;
#[path = "../src/bots/house.rs"]
mod house;
#[path = "../src/bots/memory.rs"]
mod memory;
#[path = "../src/bots/weights.rs"]
mod weights;

use std::array::from_fn;
use std::env;
use std::error::Error;

use features::{NAMES, Vector};
use heuristic::{Normal, Weights};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use uno_table::{
    Action, Bot, Card, Cause, Color, Event, Face, Hand, Level, Play, Rules, Seat, SetupError,
    Simulation, View,
};
use weights::TUNED;

const PAIRS: u32 = 24;
/// Tuning uses seeds from here up. Published figures use smaller ones.
const FIRST_SEED: u64 = 1 << 40;

/// How one field of `Weights` is tuned.
struct Set {
    name: &'static str,
    built_in: Vector,
    start: Vector,
    players: usize,
    rules: Rules,
    opponents: &'static [Level],
    steps: u32,
    /// The games that judge one nudge.
    games: u64,
    nudge: f32,
}

fn sets() -> Result<[Set; 3], SetupError> {
    let duel = Set {
        name: "duel",
        built_in: TUNED.duel.into(),
        start: [0.0; _],
        players: 2,
        rules: Rules::default(),
        opponents: &[Level::Random, Level::Basic],
        steps: 300,
        games: 5000,
        nudge: 0.6,
    };
    let crowd = Set {
        name: "crowd",
        built_in: TUNED.crowd.into(),
        players: 4,
        ..duel
    };
    // Large tables are slow to play, so this set only refines the last. Its table is the one for
    // which chausner/UnoAI publishes a win rate.
    let throng = Set {
        name: "throng",
        built_in: TUNED.throng.into(),
        start: TUNED.crowd.into(),
        players: 6,
        rules: Rules::default()
            .with("after-draw", "play")?
            .with("first-card", "apply")?
            .with("draw-four", "free")?,
        opponents: &[Level::Random],
        steps: 90,
        games: 2500,
        nudge: 1.0,
    };
    Ok([duel, crowd, throng])
}

fn win_rate(set: &Set, vector: Vector, opponent: Level, seed: u64) -> f32 {
    let weights = Weights {
        duel: vector.into(),
        crowd: vector.into(),
        throng: vector.into(),
    };
    let mut simulation = Simulation::new(set.rules)
        .seed(seed)
        .seat(|_| Box::new(Normal::new(&weights)));
    for _ in 1..set.players {
        simulation = simulation.seat(move |seed| opponent.bot(seed));
    }
    let tally = simulation
        .run(set.games)
        .expect("the heuristic plays legal moves");
    tally.wins()[0] as f32 / set.games as f32
}

fn tune(set: &Set) -> Vector {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(set.players as u64);
    let mut best = set.start;
    let mut average = set.start;
    for step in 0..set.steps {
        let mut slope: Vector = [0.0; _];
        let mut mean = 0.0;
        for pair in 0..PAIRS {
            let nudge: Vector = from_fn(|_| if rng.random() { set.nudge } else { -set.nudge });
            let opponent = set.opponents[pair as usize % set.opponents.len()];
            let seed = FIRST_SEED + u64::from(step * PAIRS + pair);
            let up = win_rate(set, from_fn(|i| best[i] + nudge[i]), opponent, seed);
            let down = win_rate(set, from_fn(|i| best[i] - nudge[i]), opponent, seed);
            slope = from_fn(|i| slope[i] + (up - down) * nudge[i]);
            mean += (up + down) / (2 * PAIRS) as f32;
        }
        let squares: f32 = slope.iter().map(|x| x * x).sum();
        let length = squares.sqrt().max(f32::EPSILON);
        let stride = 1.0 - 0.6 * step as f32 / set.steps as f32;
        best = from_fn(|i| best[i] + stride * slope[i] / length);
        // The steps are noisy, and their running average is better than any one of them.
        let window = set.steps as f32 / 10.0;
        average = from_fn(|i| average[i] + (best[i] - average[i]) / window);
        eprintln!("{}, step {step}: {:.1}% wins", set.name, 100.0 * mean);
    }
    average
}

fn main() -> Result<(), Box<dyn Error>> {
    let sets = sets()?;
    // Cargo adds `--bench` to the arguments.
    let named: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let known = sets.each_ref().map(|set| set.name);
    if let Some(name) = named.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(format!("there is no set {name}: try {}", known.join(", ")).into());
    }
    println!("//! Written by `benches/tune.rs`.\n");
    println!("use super::features::Features;");
    println!("use super::heuristic::Weights;\n");
    println!("#[allow(clippy::approx_constant, reason = \"any likeness is chance\")]");
    println!("pub static TUNED: Weights = Weights {{");
    for set in &sets {
        let is_wanted = named.is_empty() || named.iter().any(|name| name == set.name);
        let weights = if is_wanted { tune(set) } else { set.built_in };
        println!("    {}: Features {{", set.name);
        for (name, weight) in NAMES.iter().zip(weights) {
            println!("        {name}: {weight:.2},");
        }
        println!("    }},");
    }
    println!("}};");
    Ok(())
}
