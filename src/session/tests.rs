//! Copies of one game on several machines.

use std::fs;

use proptest::prelude::any;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use tempfile::TempDir;

use super::*;
use crate::game::{OPTIONS, Rules};
use crate::mail::turn_file;
use crate::record::{LONGEST_STORY, Level, NoteKind};
use crate::setup::Plan;
use crate::store::DataDir;
use crate::testing::{Dice, any_rules, for_all, game};
use crate::words::Order;

struct Machine {
    home: TempDir,
}

impl Machine {
    fn with(record: &Record) -> Self {
        let machine = Self {
            home: TempDir::new().unwrap(),
        };
        assert_eq!(
            machine.import(&turn_file::block(record).unwrap(), false),
            Ok(ImportResult::New)
        );
        machine
    }

    fn data_dir(&self) -> DataDir {
        DataDir::new(Some(self.home.path())).unwrap()
    }

    fn user(&self) -> User {
        User::at(&self.home.path().join("state"))
    }

    fn session(&self) -> Session {
        Session::open(self.data_dir().file("test").unwrap(), self.user()).unwrap()
    }

    fn export(&self) -> String {
        turn_file::block(self.session().record()).unwrap()
    }

    fn import(&self, text: &str, settle: bool) -> Result<ImportResult> {
        let (incoming, _) = turn_file::read(text.as_bytes(), "turn.uno")?;
        let import = Import {
            incoming,
            source: "turn.uno",
            source_path: None,
            target: None,
            settle,
            force: false,
        };
        Ok(import.run(&self.data_dir(), self.user(), 0)?.outcome)
    }
}

/// The turn file of `record` after an edit, with its digest made to fit.
fn forged(record: &Record, from: &str, to: &str) -> String {
    let text = serde_json::to_string(&store::tree(record)).unwrap();
    assert!(text.contains(from), "{from} is not in {text}");
    String::from_utf8(store::seal(
        serde_json::from_str(&text.replace(from, to)).unwrap(),
    ))
    .unwrap()
}

#[test]
fn an_edited_history_is_caught_at_its_first_wrong_move() {
    let mut g = game(["r1 r2 r4", "r5 b2 b4"]).draw("y9").start();
    let machine = Machine::with(&g.record);
    g.play("Alice r1; Bob r5; Alice draw");
    for (from, to, flaw) in [
        (
            "1 R5R p1R5R",
            "1 B2B p1B2B",
            "move 2 (Bob: play Blue 2) does not hold: the card cannot be played now",
        ),
        (
            "d0cY9",
            "d0cWW",
            "move 3 (Alice: draw) does not hold: it has another outcome",
        ),
        ("0 draw", "0 dance", "move 3 is unreadable"),
        ("nR31", "nR41", "the deal does not follow from the seed"),
        (
            "\"score\":0",
            "\"score\":9",
            "the position is not the one that move 3 leads to",
        ),
        ("Bob", "Rob", "its players, rules or deal differ from yours"),
    ] {
        let problem = machine
            .import(&forged(&g.record, from, to), true)
            .unwrap_err();
        assert!(
            problem.code == Code::DamagedGame && problem.message.to_string().contains(flaw),
            "{problem}"
        );
        assert_eq!(machine.session().record().revision(), 0);
    }
}

#[test]
fn an_impossible_position_does_not_load_though_its_digest_fits() {
    let record = game(["r1 r2", "b2 b4"]).start().record;
    let file = GameFile::at("test.json".as_ref());
    for (from, to, flaw) in [
        (
            "\"hand\":\"R1 R2\"",
            "\"hand\":\"R1 WW\"",
            "not one whole deck",
        ),
        ("\"turn\":0", "\"turn\":2", "a seat does not exist"),
        (
            " t0",
            &" m".repeat(1000),
            "an entry of its history is too long",
        ),
        (
            "\"waiting\":\"move\"",
            "\"waiting\":{\"debt\":2}",
            "something impossible",
        ),
        (
            "\"call\":\"none\"",
            "\"call\":\"early\"",
            "does not fit its hand",
        ),
        (
            "\"deal\":\"arranged\"",
            "\"deal\":\"shuffled\"",
            "though it does not say so",
        ),
        (
            "\"verifier\":null",
            "\"verifier\":{\"kib\":4000000,\"passes\":2,\"salt\":\"\",\"hash\":\"\"}",
            "cost too much",
        ),
        ("\"edition\":1", "\"edition\":2", "newer uno"),
    ] {
        let problem = file
            .decode(forged(&record, from, to).as_bytes())
            .unwrap_err();
        assert!(problem.message.to_string().contains(flaw), "{problem}");
    }
}

#[test]
fn the_newer_password_change_wins_a_merge() {
    let record = game(["r1 r2", "b2 b4"]).start().record;
    let here = Machine::with(&record);
    let there = Machine::with(&record);
    let mut session = here.session();
    session
        .set_password(&session.actor(Seat::FIRST).unwrap(), "secret", 5000)
        .unwrap();
    let with_password = here.export();
    assert_eq!(
        there.import(&with_password, false),
        Ok(ImportResult::Updated)
    );
    assert!(there.session().actor(Seat::FIRST).is_err());

    // This machine's clock is behind, and its reset is the later change all the same.
    assert_eq!(there.session().reset_password(Seat::FIRST, 1000), Ok(true));
    assert_eq!(there.import(&with_password, false), Ok(ImportResult::Same));
    assert_eq!(
        here.import(&there.export(), false),
        Ok(ImportResult::Updated)
    );
    assert!(here.session().actor(Seat::FIRST).is_ok());
}

#[test]
fn a_move_meant_for_a_game_that_was_replaced_is_refused() {
    let g = game(["r1 r2", "b2 b4"]).start();
    let machine = Machine::with(&g.record);
    let mut open = machine.session();
    let other = game(["r1 r2", "b2 b4"]).start().record;
    fs::write(open.file().path(), store::encode(&other).unwrap()).unwrap();
    let failure = open.perform(
        Change::Order(
            &open.actor(Seat::FIRST).unwrap(),
            &Order::Move(g.read("Alice r1").1),
        ),
        0,
    );
    assert!(matches!(
        failure,
        Err(Problem {
            code: Code::Stale,
            ..
        })
    ));
    assert_eq!(
        machine.import(&turn_file::block(&other).unwrap(), false),
        Ok(ImportResult::Same)
    );
}

#[test]
fn talk_stops_while_there_is_still_room_for_moves() {
    let mut g = game(["r1 r2", "b2 b4"]).start();
    let talk = "\u{1}".repeat(4096);
    let said = (0..)
        .take_while(|_| g.record.say(Seat::FIRST, NoteKind::Said, &talk, 0).is_ok())
        .count();
    let bytes = store::encode(&g.play("Alice r1").record).unwrap();
    assert!(said > 100 && bytes.len() < store::MAX_FILE / 3);
    assert_eq!(
        GameFile::at("test.json".as_ref()).decode(&bytes).as_ref(),
        Ok(&g.record)
    );
}

#[test]
fn of_a_very_long_log_the_newest_part_is_told_in_order() {
    let mut record = game(["r1 r2", "b2 b4"]).start().record;
    let draw = |record: &mut Record| {
        record
            .apply(record.public().turn().unwrap(), crate::Action::Draw, 0)
            .unwrap()
    };
    for _ in 0..LONGEST_STORY / 2 + 10 {
        draw(&mut record);
    }
    record
        .say(Seat::FIRST, NoteKind::Said, "still here", 0)
        .unwrap();
    draw(&mut record);
    let story = record.story(None, Since::Start);
    assert!(story.len() == LONGEST_STORY && story.is_sorted_by_key(|item| item.revision));
    assert_eq!(
        (story[0].revision, story[LONGEST_STORY - 1].revision),
        (12, record.revision())
    );
    assert!(story[LONGEST_STORY - 3].is_note());
}

#[test]
fn a_take_back_followed_by_the_same_moves_gives_the_same_game() {
    for_all(
        12,
        (any_rules(), any::<u64>()),
        |((players, rules), seed)| {
            let rules = Rules {
                turn_limit: None,
                ..rules
            };
            let plan = Plan {
                players: Some(players),
                bots: players - 1,
                level: Some(if seed % 2 == 0 {
                    Level::Easy
                } else {
                    Level::Normal
                }),
                rules: OPTIONS
                    .iter()
                    .map(|option| format!("{}={}", option.key, (option.get)(&rules)))
                    .collect(),
                seed: Some(seed),
                ..Plan::default()
            };
            let machine = Machine::with(&plan.start("test", 0).unwrap());
            let mut session = machine.session();
            let actor = session.actor(Seat::FIRST).unwrap();
            let mut perform = |order| {
                let performed = session.perform(Change::Order(&actor, &order), 0);
                performed.map(|_| session.record().game().clone())
            };

            let mut dice = Dice::seed_from_u64(seed);
            let mut positions = vec![machine.session().record().game().clone()];
            let mut moves = Vec::new();
            while moves.len() < 8
                && let Some(action) = positions[moves.len()]
                    .view(Some(Seat::FIRST))
                    .actions()
                    .choose(&mut dice)
            {
                positions.push(perform(Order::Move(action)).unwrap());
                moves.push(action);
            }
            let mut standing = moves.len();
            while let Ok(position) = perform(Order::Undo) {
                standing -= 1;
                assert_eq!(position, positions[standing]);
            }
            let view = positions[standing].view(None);
            let is_anyone_out = view.seats().any(|seat| view.place(seat).is_some());
            let was_won = view.round() > 1 || view.turn().is_none() || is_anyone_out;
            assert!(standing == 0 || was_won);
            for (index, &action) in moves.iter().enumerate().skip(standing) {
                assert_eq!(perform(Order::Move(action)).unwrap(), positions[index + 1]);
            }
            machine.session().record().verify().unwrap();
        },
    );
}

#[test]
fn a_move_meant_for_the_game_before_a_rematch_is_refused() {
    let machine = Machine::with(&game(["r1 r2", "b2 b4"]).start().record);
    let mut open = machine.session();
    let rematch = Change::Rematch {
        asker: None,
        force: true,
    };
    machine.session().perform(rematch, 0).unwrap();
    let resign = Order::Move(crate::Action::Resign);
    let problem = open
        .perform(Change::Order(&open.actor(Seat::FIRST).unwrap(), &resign), 0)
        .unwrap_err();
    assert_eq!(
        (problem.code, open.record().series_game()),
        (Code::Stale, 2)
    );
}

#[test]
fn a_change_that_would_not_open_again_is_not_saved() {
    let machine = Machine::with(&game(["r1 r2", "b2 b4"]).start().record);
    let mut session = machine.session();
    let before = session.bytes.clone();
    let nobody = Seat::new(5).unwrap();
    let problem = session
        .change(0, |transaction| {
            transaction.record.say(nobody, NoteKind::Said, "hi", 0)
        })
        .unwrap_err();
    assert!(
        problem.message.to_string().contains("would not open again"),
        "{problem}"
    );
    assert_eq!(session.file().read().unwrap(), before);
    assert_eq!(session.record(), machine.session().record());
}

#[test]
fn talk_that_an_earlier_release_saved_past_the_last_move_is_read() {
    let mut record = game(["r1 r2", "b2 b4"]).start().record;
    record.say(Seat::FIRST, NoteKind::Said, "hi", 0).unwrap();
    let damaged = forged(&record, "\"after\":0", "\"after\":2");
    let opened = GameFile::at("test.json".as_ref()).decode(damaged.as_bytes());
    assert_eq!(opened, Ok(record));
}

#[test]
fn computers_who_were_stopped_go_on_with_the_moves_that_they_would_have_made() {
    let plan = Plan {
        bots: 3,
        level: Some(Level::Easy),
        rules: vec!["turn-limit=1m".to_owned()],
        seed: Some(1),
        ..Plan::default()
    };
    let dealt = plan.start("test", 0).unwrap();
    let [whole, cut] = [computers::BETWEEN_SAVES * 100, Duration::ZERO].map(|time| {
        let machine = Machine::with(&dealt);
        let mut session = machine.session();
        session.time_for_computers = time;
        let actor = session.actor(Seat::FIRST).unwrap();
        let draw = Order::Move(crate::Action::Draw);
        session.perform(Change::Order(&actor, &draw), 0).unwrap();
        machine
    });

    let mut session = cut.session();
    assert!(session.waits_for_computers() && session.record().revision() == 1);
    assert_eq!(store::tree(session.record())["computer_to_move"], true);
    let late = session.perform(Change::Timeout, 3_600_000).unwrap_err();
    assert_eq!(late.code, Code::NotOverdue);
    while session.waits_for_computers() {
        session.let_computers_play(0).unwrap();
    }
    assert_eq!(cut.session().bytes, whole.session().bytes);
}
