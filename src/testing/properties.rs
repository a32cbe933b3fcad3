//! What holds after every move of random play, under any rules.

use proptest::prelude::any;
use rand::{RngExt, SeedableRng};

use super::{Dice, any_rules, for_all, random_move, seeded};
use crate::cards::{Color, Deck, Face, Side};
use crate::game::MAX_PLAYERS;
use crate::game::{Action, Game, Play, Rules, Seat, Uno};
use crate::record::Name;
use crate::record::{Record, Since};
use crate::render::{self, Report, Voice, Width};
use crate::store::{self, GameFile};
use crate::words::{Medium, Order, Parser, Request};

/// Calls `check` at the deal and after each move. A turn limit is sometimes let run out.
fn each_position(
    players: usize,
    rules: Rules,
    seed: u64,
    moves: usize,
    mut check: impl FnMut(&Record),
) -> Record {
    let mut record = seeded(players, rules, seed);
    let mut dice = Dice::seed_from_u64(seed);
    let mut now = 0;
    check(&record);
    for _ in 0..moves {
        let Some((seat, action)) = random_move(record.game(), &mut dice) else {
            break;
        };
        if dice.random_ratio(1, 60) {
            let name = Name::new(&format!("Late {}", record.revision())).unwrap();
            // It is refused at a full table, among partners, or for want of cards.
            let _ = record.join(name, None, now);
        } else if rules.turn_limit.is_some() && dice.random_ratio(1, 10) {
            now += 1 << 30;
            record.time_out(now).unwrap();
        } else {
            record.apply(seat, action, now).unwrap();
        }
        check(&record);
    }
    record
}

/// Every action that could be tried, legal or not, except resigning and the call in a play.
fn every_action(deck: Deck) -> Vec<Action> {
    let plays = [Side::Light, Side::Dark]
        .into_iter()
        .flat_map(|side| deck.on(side).cards().distinct())
        .flat_map(|card| Color::ALL.map(|color| Play::new(card, color)));
    let mut plays: Vec<_> = plays.collect();
    plays.dedup();
    let swaps = |play: Play| {
        Seat::all()
            .take(
                if matches!(play.card().face(), Face::Number(7) | Face::WildSwapHands) {
                    MAX_PLAYERS
                } else {
                    1
                },
            )
            .map(move |seat| play.with_swap(Some(seat)))
    };
    let plays = plays
        .into_iter()
        .flat_map(|play| swaps(play).chain([play]))
        .map(Action::Play);
    let others = [
        Action::Draw,
        Action::Pass,
        Action::CallUno,
        Action::ClaimUno,
        Action::ClaimDrawFour,
    ];
    plays
        .chain(others)
        .chain(Color::ALL.map(Action::Choose))
        .collect()
}

/// All that a viewer can be shown.
fn everything_shown(record: &Record, viewer: Option<Seat>, tries: &[Action]) -> String {
    let scene = record.scene("test", viewer);
    let voice = Voice::default();
    let answers = [
        Report::View(record.story(viewer, Since::LastMove)),
        Report::Log(record.story(viewer, Since::Start)),
        Report::Actions,
    ];
    let mut shown: String = answers
        .iter()
        .map(|report| {
            format!(
                "{}{}",
                report.text(&scene, &voice),
                crate::render::json::tree(&report.json(&scene, Default::default()))
            )
        })
        .collect();
    for (seat, &action) in viewer
        .into_iter()
        .flat_map(|seat| tries.iter().map(move |action| (seat, action)))
    {
        shown += &format!(
            "{:?}",
            record
                .game()
                .check(seat, action)
                .map_err(|why| render::refusal(&scene, seat, action, why))
        );
    }
    format!("{shown}{:?}", scene.view)
}

/// `restore` checks that the cards are exactly the deck, and all else that a load checks.
#[test]
fn the_deck_stays_whole_and_someone_can_move() {
    for_all(
        200,
        (any_rules(), any::<u64>()),
        |((players, rules), seed)| {
            each_position(players, rules, seed, 600, |record| {
                let game = record.game();
                let view = record.public();
                assert_eq!(
                    Game::restore(
                        &game.snapshot(),
                        rules,
                        record.roster().people(),
                        seed.into()
                    )
                    .as_ref(),
                    Ok(game)
                );
                assert_eq!(
                    view.seats().map(|seat| view.cards(seat)).sum::<usize>()
                        + view.draw_pile()
                        + view.discard_pile(),
                    rules.deck.on(Side::Light).cards().len()
                );
                let takes_turn = |action| {
                    matches!(
                        action,
                        Action::Play(_) | Action::Draw | Action::Pass | Action::Choose(_)
                    )
                };
                assert!(
                    view.turn()
                        .is_none_or(|seat| game.view(Some(seat)).actions().any(takes_turn))
                );
            })
            .verify()
            .unwrap();
        },
    );
}

#[test]
fn a_move_never_allocates() {
    for_all(
        200,
        (any_rules(), any::<u64>()),
        |((players, rules), seed)| {
            let mut game = Game::new(rules, players, seed, |_| {}).unwrap();
            let mut dice = Dice::seed_from_u64(seed);
            for _ in 0..300 {
                let Some((seat, action)) = random_move(&game, &mut dice) else {
                    break;
                };
                assert_eq!(
                    allocation_counter::measure(|| game.apply(seat, action, |_| {}).unwrap())
                        .count_total,
                    0
                );
            }
        },
    );
}

#[test]
fn the_listed_actions_are_the_accepted_ones_and_a_refusal_changes_nothing() {
    for_all(
        40,
        (any_rules(), any::<u64>()),
        |((players, rules), seed)| {
            let tries = every_action(rules.deck);
            each_position(players, rules, seed, 120, |record| {
                let mut game = record.game().clone();
                for seat in record.public().seats() {
                    let listed: Vec<_> = record.game().view(Some(seat)).actions().collect();
                    let mut accepted = Vec::new();
                    for &action in tries.iter().chain(&listed) {
                        let mut events = 0;
                        if game.apply(seat, action, |_| events += 1).is_ok() {
                            game.clone_from(record.game());
                            accepted.push(game.check(seat, action).unwrap());
                        } else {
                            assert!(events == 0 && game == *record.game());
                        }
                    }
                    assert!(
                        accepted.iter().all(|action| listed.contains(action)),
                        "{accepted:?} {listed:?}"
                    );
                    assert!(
                        listed.iter().all(|action| accepted.contains(action)),
                        "{accepted:?} {listed:?}"
                    );
                    assert!(
                        listed
                            .iter()
                            .enumerate()
                            .all(|(index, action)| !listed[..index].contains(action))
                    );
                }
            });
        },
    );
}

#[test]
fn saving_then_loading_changes_nothing() {
    for_all(
        40,
        (any_rules(), any::<u64>()),
        |((players, rules), seed)| {
            let file = GameFile::at("test.json".as_ref());
            each_position(players, rules, seed, 100, |record| {
                assert_eq!(
                    file.decode(&store::encode(record).unwrap()).as_ref(),
                    Ok(record)
                );
                let line = record.history().get(record.revision()).unwrap();
                assert_eq!(
                    crate::record::Entry::parse(&line.to_string(), record.roster().len()),
                    Some(line)
                );
            });
        },
    );
}

#[test]
fn printing_then_parsing_an_action_gives_it_back() {
    for_all(
        40,
        (any_rules(), any::<u64>()),
        |((players, rules), seed)| {
            each_position(players, rules, seed, 60, |record| {
                for (seat, action) in record.public().seats().flat_map(|seat| {
                    record
                        .game()
                        .view(Some(seat))
                        .actions()
                        .map(move |action| (seat, action))
                }) {
                    let shown = render::plain(&Voice::remote(Default::default()).action(
                        &record.scene("", None),
                        seat,
                        action,
                    ));
                    for text in [
                        record.spelling().spell(action),
                        shown.replace(' ', "-"),
                        shown,
                    ] {
                        assert_eq!(
                            Parser::new(record, Medium::Mail).parse(&text),
                            Ok(Request::from(action))
                        );
                    }
                }
            });
        },
    );
}

#[test]
fn dealing_the_hidden_cards_again_changes_nothing_that_is_shown() {
    for_all(
        40,
        (any_rules(), any::<u64>()),
        |((players, rules), seed)| {
            let tries = every_action(rules.deck);
            let mut dice = Dice::seed_from_u64(seed);
            each_position(players, rules, seed, 60, |record| {
                let viewer =
                    Seat::new(dice.random_range(0..=players)).filter(|seat| seat.index() < players);
                let other = record.redealt(viewer, dice.random());
                assert_ne!(other.game(), record.game());
                assert_eq!(
                    everything_shown(&other, viewer, &tries),
                    everything_shown(record, viewer, &tries)
                );
            });
        },
    );
}

/// What `seat` reads at a shell, with the log from move `first` on.
fn turn_text(record: &Record, seat: Seat, first: usize, columns: usize) -> String {
    let voice = Voice {
        width: Width::Columns(columns),
        ..Voice::default()
    };
    let known = record.seen_log().before(first);
    let news = record.story(Some(seat), Since::Seen(&known));
    render::plain(&render::view(
        &record.scene("test", Some(seat)),
        &voice,
        &news,
    ))
}

#[test]
fn text_fits_the_screen_and_never_prompts_a_late_call_or_a_uno_claim() {
    for_all(
        40,
        (any_rules(), any::<u64>(), 40..=80_usize),
        |((players, rules), seed, columns)| {
            each_position(players, rules, seed, 60, |record| {
                for seat in record.public().seats() {
                    let text = turn_text(record, seat, record.revision(), columns);
                    let mut prose = text.lines().filter(|line| !line.starts_with("  uno "));
                    assert!(prose.all(|line| line.chars().count() < columns), "{text}");

                    let table = turn_text(record, seat, record.revision() + 1, columns);
                    for words in ["uno call", "call uno", "exposed"] {
                        assert!(!table.to_lowercase().contains(words), "{table}");
                    }
                    let mut claims = table.lines().filter(|line| line.contains("uno claim"));
                    assert!(claims.all(|line| !line.ends_with("uno")), "{table}");
                }
            });
        },
    );
}

#[test]
fn a_turn_and_the_moves_before_it_fit_at_a_glance() {
    for (players, most_lines) in [(4, 14), (10, 23)] {
        for_all(20, any::<u64>(), |seed| {
            each_position(players, Rules::default(), seed, 80, |record| {
                let view = record.public();
                let Some(seat) = view.turn().filter(|&seat| view.cards(seat) <= 8) else {
                    return;
                };
                // A latecomer makes it a larger table, which may take more lines.
                if view.seats().count() > players {
                    return;
                }
                let first = record.history().len().saturating_sub(players - 1);
                let text = turn_text(record, seat, first, 80);
                assert!(text.lines().count() <= most_lines, "{text}");
            });
        });
    }
}

#[test]
fn a_suggested_play_is_legal_and_gets_nobody_caught() {
    for_all(
        40,
        (any_rules(), any::<u64>()),
        |((players, rules), seed)| {
            each_position(players, rules, seed, 60, |record| {
                for seat in record.public().seats() {
                    let scene = record.scene("test", Some(seat));
                    for words in render::examples(&scene, &Voice::remote(Default::default()), seat)
                    {
                        let request =
                            Parser::new(record, Medium::Mail).parse(&render::plain(&words));
                        let Ok(Request::Order(Order::Move(action))) = request else {
                            panic!("{words} is no move");
                        };
                        let mut game = record.game().clone();
                        game.apply(seat, action, |_| {}).unwrap();
                        let is_exposed = game.view(None).uno(seat) == Some(Uno::Exposed);
                        let is_play = matches!(action, Action::Play(_));
                        assert!(!(is_play && is_exposed), "{words}");
                    }
                }
            });
        },
    );
}
