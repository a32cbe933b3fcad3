use std::num::NonZeroUsize;

use proptest::prelude::any;
use rand::SeedableRng;

use super::*;
use crate::game::{Preset, Rules};
use crate::testing::{self, Scenario, any_rules, for_all, game, random_move};

/// A player who has heard the game so far.
fn seated(mut bot: Box<dyn Bot>, record: &crate::record::Record, seat: Seat) -> Box<dyn Bot> {
    for (_, entry) in record.history().from(0) {
        for event in entry.events {
            bot.observe(event.seen_by(Some(seat)));
        }
    }
    bot
}

/// Has `hard` search briefly. Its choice then hangs on single deals, so a leak shows all the sooner.
fn hasty(level: Level) -> Box<dyn Bot> {
    match level {
        Level::Hard => Box::new(search::Hard::new(BotRng::seed_from_u64(7), 60)),
        _ => level.bot(7),
    }
}

fn choice(level: Level, g: &Scenario, name: &str) -> String {
    let mut bot = seated(level.bot(7), &g.record, g.seat(name));
    g.record.spelling().spell(bot.act(&g.view(name)))
}

fn win_rate(rules: Rules, levels: &[Level], games: u64) -> f64 {
    let simulation = levels
        .iter()
        .fold(Simulation::new(rules), |seated, &level| {
            seated.seat(move |seed| level.bot(seed))
        });
    simulation.run(games).unwrap().wins()[0] as f64 / games as f64
}

#[test]
fn every_level_plays_any_rules_to_the_end() {
    for_all(
        100,
        (any_rules(), any::<u64>()),
        |((players, rules), seed)| {
            let levels = [Level::Normal, Level::Easy, Level::Random, Level::Basic]
                .into_iter()
                .cycle()
                .take(players);
            let simulation = levels.fold(Simulation::new(rules).seed(seed), |seated, level| {
                seated.seat(move |seed| level.bot(seed))
            });
            let wins: u64 = simulation.run(4).unwrap().wins().iter().sum();
            assert_eq!(wins, if rules.teams { 8 } else { 4 });
        },
    );
}

#[test]
fn a_choice_is_legal_and_ignores_the_hidden_cards() {
    for_all(
        48,
        (any_rules(), any::<u64>(), 0..60),
        |((players, rules), seed, moves)| {
            let mut record = testing::seeded(players, rules, seed);
            let mut rng = BotRng::seed_from_u64(seed);
            for _ in 0..moves {
                let Some((seat, action)) = random_move(record.game(), &mut rng) else {
                    break;
                };
                record.apply(seat, action, 0).unwrap();
            }
            let Some(seat) = record.public().turn() else {
                return;
            };
            for level in Level::ALL {
                let [real, redealt] =
                    [record.clone(), record.redealt(Some(seat), seed)].map(|record| {
                        let mut bot = seated(hasty(level), &record, seat);
                        let view = record.game().view(Some(seat));
                        (bot.act(&view), bot.claims(Action::ClaimDrawFour, &view))
                    });
                assert_eq!(real, redealt);
                assert!(record.game().view(Some(seat)).allows(real.0));
            }
        },
    );
}

#[test]
fn the_levels_are_in_order() {
    let rates = [Level::Random, Level::Basic, Level::Normal]
        .map(|level| win_rate(Rules::default(), &[level, Level::Random], 10_000));
    assert!((0.48..0.52).contains(&rates[0]), "{rates:?}");
    assert!((0.58..0.63).contains(&rates[1]), "{rates:?}");
    assert!(rates[2] > 0.70, "{rates:?}");
    assert!(win_rate(Rules::default(), &[Level::Easy, Level::Normal], 2000) < 0.3);
}

/// chausner/UnoAI publishes 24.2% for this table. The interval of these games is ±0.35 points.
#[test]
fn normal_beats_the_best_published_player_at_six_seats() -> Result<(), crate::SetupError> {
    let rules = Rules::default()
        .with("after-draw", "play")?
        .with("first-card", "apply")?
        .with("draw-four", "free")?;
    let mut levels = [Level::Random; 6];
    levels[0] = Level::Normal;
    let rate = win_rate(rules, &levels, 60_000);
    assert!(rate >= 0.247, "{rate}");
    Ok(())
}

#[test]
fn normal_beats_both_baselines_at_no_mercy_and_flip() {
    for (preset, against_random) in [(Preset::NoMercy, 0.63), (Preset::Flip, 0.68)] {
        let rules = Rules::from(preset).with("target", "0").unwrap();
        for (baseline, least) in [(Level::Random, against_random), (Level::Basic, 0.53)] {
            let rate = win_rate(rules, &[Level::Normal, baseline], 3_000);
            assert!(rate >= least, "{preset:?} {baseline}: {rate}");
        }
    }
}

#[test]
fn hard_cuts_its_search_short_only_at_large_tables_with_long_rounds() {
    let hard = search::Hard::new(BotRng::seed_from_u64(7), search::ROLLOUTS);
    let budget = |players, rules| hard.budget(&testing::seeded(players, rules, 1).public());
    let party = Rules::from(Preset::Party);
    for players in 2..=4 {
        assert_eq!(budget(players, Rules::default()), search::ROLLOUTS);
        assert_eq!(budget(players, party), search::ROLLOUTS);
    }
    for players in 5..=10 {
        let share = search::ROLLOUTS * 4 / players;
        assert_eq!(budget(players, Rules::default()), share);
    }
    assert!(3 * budget(10, party) < budget(10, Rules::default()));
}

#[test]
fn the_result_depends_on_the_seed_and_not_on_threads() {
    let run = |seed, threads| {
        let simulation = Simulation::new(Rules::default())
            .seat(|seed| Level::Easy.bot(seed))
            .seat(|seed| Level::Basic.bot(seed));
        simulation
            .seed(seed)
            .threads(NonZeroUsize::new(threads).unwrap())
            .run(3001)
            .unwrap()
    };
    assert_eq!(run(1, 1), run(1, 5));
    assert_ne!(run(1, 1), run(2, 1));
}

#[test]
fn an_illegal_move_stops_a_simulation_with_its_reason() {
    struct Passer;
    impl Bot for Passer {
        fn act(&mut self, _: &View<'_>) -> Action {
            Action::Pass
        }
    }
    let error = Simulation::new(Rules::default())
        .seat(|_| Box::new(Passer))
        .seat(|_| Box::new(Passer))
        .run(1)
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "player 0 chose Pass in game 0, but the player may not pass now"
    );
}

#[test]
fn the_baselines_play_as_defined() {
    assert_eq!(
        choice(
            Level::Basic,
            &game(["+4 w g3 b1 b2", "b9"]).start(),
            "Alice"
        ),
        "play Wild Draw 4 Blue"
    );
    assert_eq!(
        choice(Level::Basic, &game(["+4 w r1", "b9"]).start(), "Alice"),
        "play Red 1"
    );
    assert_eq!(
        choice(Level::Random, &game(["+4 r1", "b9"]).start(), "Alice"),
        "play Red 1 uno"
    );
}

#[test]
fn the_better_levels_keep_a_wild_for_last_and_swap_for_the_shortest_hand() {
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(
            choice(level, &game(["w r1", "b7 b8 b9"]).start(), "Alice"),
            "play Red 1 uno"
        );
        let g = game(["r7 b1 b2 g4 g5 y6", "y1 y2 y4 y5 y8 y9", "g9 g8"])
            .rules("seven-zero=on")
            .start();
        assert_eq!(choice(level, &g, "Alice"), "play Red 7 swap Carol");
    }
}

#[test]
fn a_wild_draw_four_is_claimed_only_from_a_long_hand() {
    let claims = |hand| {
        let mut g = game([hand, "b1 b2"]).start();
        g.play("Alice +4 blue");
        seated(Level::Normal.bot(7), &g.record, g.seat("Bob"))
            .claims(Action::ClaimDrawFour, &g.view("Bob"))
    };
    assert!(!claims("+4 g1 g2"));
    assert!(claims("+4 g1 g2 g4 g5 g6 g7 g8 g9 y1 y2 y4 y5 y6"));
}

#[test]
fn easy_sometimes_forgets_the_call_and_sometimes_misses_a_claim() {
    let g = game(["r1 r2", "b9"]).start();
    let calls = (0..100)
        .filter(|&seed| matches!(Level::Easy.bot(seed).act(&g.view("Alice")), Action::Play(play) if play.calls_uno()));
    let claims = (0..100).filter(|&seed| {
        Level::Easy
            .bot(seed)
            .claims(Action::ClaimUno, &g.view("Alice"))
    });
    assert!((50..85).contains(&calls.count()));
    assert!((5..40).contains(&claims.count()));
}

#[test]
fn every_level_sheds_a_number_and_leaves_its_own_color_on_top() {
    let g = game(["r5 g5 b5 g8", "y1 y2"]).rules("multiples=on").start();
    for level in [Level::Random, Level::Basic, Level::Normal, Level::Hard] {
        let expected = "play Red 5 and Blue 5 and Green 5 uno";
        assert_eq!(choice(level, &g, "Alice"), expected, "{level:?}");
    }
}

#[test]
fn every_level_keeps_a_number_for_last() {
    let g = game(["w r1", "b7 b8 b9"]).rules("last-card=number").start();
    for level in Level::ALL {
        let chosen = choice(level, &g, "Alice");
        assert!(chosen.starts_with("play Wild"), "{level:?}: {chosen}");
    }
}

#[test]
fn every_level_deflects_a_debt() {
    let mut g = game(["r+2 g1 g2", "rs b1 b2"]).rules("deflect=on").start();
    g.play("Alice r+2");
    for level in Level::ALL {
        assert_eq!(choice(level, &g, "Bob"), "play Red Skip", "{level:?}");
    }
}

#[test]
fn a_baseline_plays_a_free_wild_draw_four_while_it_holds_the_color() {
    let g = game(["+4 r1 r2", "b9"]).rules("draw-four=free").start();
    assert_eq!(choice(Level::Basic, &g, "Alice"), "play Wild Draw 4 Red");
}

#[test]
fn every_level_spares_its_partner() {
    let hands = ["r+2 r1 b4 b6", "y1", "r9", "g1 g2 g4"];
    let mut g = game(hands).rules("teams=on").start();
    g.play("Bob resign");
    for level in Level::ALL {
        assert_eq!(choice(level, &g, "Alice"), "play Red 1", "{level:?}");
    }
}

#[test]
fn hard_plays_for_the_next_place() {
    let hands = ["r1", "rs r2 r4", "r9", "g1 g2 g4 g5 g6 g7"];
    let mut g = game(hands).rules("finish=places").start();
    g.play("Alice r1");
    assert_eq!(choice(Level::Hard, &g, "Bob"), "play Red Skip");
}

#[test]
fn a_guess_follows_the_draws_and_the_plays_that_were_seen() {
    let mut g = game(["g1 g2 g4 g5", "w r4 r5 b6 b7"]).start();
    // Under Red 3, Alice draws. Bob then spends a wild, though he holds a card that fits.
    for line in ["Alice draw", "Bob w blue", "Alice draw", "Bob b6"] {
        g.play(line);
    }
    let (mut memory, mut clues) = (memory::Memory::new(), clues::Clues::new());
    for event in g
        .record
        .history()
        .from(0)
        .flat_map(|(_, entry)| entry.events)
    {
        memory.observe(event.seen_by(None));
        clues.observe(event.seen_by(None));
    }
    let [alice, bob] = ["Alice", "Bob"].map(|name| g.seat(name));
    let (view, mut rng) = (g.view("Alice"), BotRng::seed_from_u64(1));
    let mut guesser = guesser::Guesser::new(&view, &memory, &clues, &mut rng);
    let (mut blue, mut yellow, mut thrifty) = (0, 0, 0);
    for _ in 0..3000 {
        let (game, habits) = guesser.deal(&mut rng);
        assert_eq!(game.view(Some(alice)).hand(), view.hand());
        let hand = game.view(Some(bob)).hand();
        blue += hand.of_color(crate::Color::Blue).len();
        yellow += hand.of_color(crate::Color::Yellow).len();
        thrifty += usize::from(habits[bob.index()] == clues::Habit::Thrifty);
    }
    assert!(blue > yellow, "he named blue: {blue} against {yellow}");
    assert!((300..1500).contains(&thrifty), "{thrifty}");
}
