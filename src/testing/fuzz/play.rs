//! Games that use all that a file can hold, and all that can be done with one that loads.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::game::Seat;
use crate::record::{Address, Level, Name, NoteKind, Reason, Record, Since, Trouble};
use crate::render::{self, Report, Voice};
use crate::session::{self, Actor, ReviewJob};
use crate::store::{self, GameFile};
use crate::testing::random::rules_for;
use crate::testing::{Dice, random_move, seeded};
use crate::words::Query;

/// Any rules, some way in. It may be a rematch, and may have a referee.
pub fn any_game(dice: &mut Dice) -> Record {
    let players = dice.random_range(2..5);
    let mut rules = rules_for(players, dice);
    rules.hand_size = dice.random_range(1..5);
    let mut record = seeded(players, rules, dice.random());
    if dice.random_ratio(1, 3) {
        add_referee(&mut record);
    }
    if dice.random() {
        // A rematch is shuffled anew, and this must follow from the dice.
        let mut start = record.start().clone();
        let rematch = record.rematch(0).unwrap();
        start.series.clone_from(&rematch.start().series);
        record = Record::new("test", start, 0).unwrap();
        record.mail = rematch.mail;
    }
    for _ in 0..dice.random_range(0..40) {
        step(&mut record, dice);
    }
    record
}

fn add_referee(record: &mut Record) {
    let address = Address::parse("uno@example.org").unwrap();
    let mail = record.referee(0);
    mail.from = Some(address.clone());
    for seat in Seat::all().take(2) {
        mail.register(seat, address.clone());
        mail.notify(seat, Reason::Remarks(vec!["Understood".to_owned()]));
        mail.thread_under(seat, Some("1@example.org"));
        mail.may_warn(seat, 0);
    }
    mail.stop(Seat::FIRST);
    mail.recipient_mut(Seat::FIRST).unwrap().trouble = Some(Trouble::Bounced("Full".to_owned()));
}

/// Mostly a move. Anything else may be refused. It ends on a person's turn, as a saved game must.
pub fn step(record: &mut Record, dice: &mut Dice) {
    let people: Vec<_> = record.roster().people().iter().collect();
    let seat = *people.choose(dice).unwrap();
    let level = *Level::OPPONENTS.choose(dice).unwrap();
    match dice.random_range(0..20) {
        0..4 => drop(record.undo(seat, 0)),
        4 => drop(record.step_away(seat, level, 0)),
        5 => drop(record.come_back(seat, 0)),
        6 => {
            let name = Name::new(&format!("Late {}", record.roster().len())).unwrap();
            let level = Some(level).filter(|_| dice.random());
            let _ = record.join(name, level, 0);
        }
        7 => drop(record.say(seat, NoteKind::Said, "hello", 0)),
        8 => drop(record.time_out(record.deadline().unwrap_or(0).saturating_add(1))),
        _ => any_move(record, dice),
    }
    while record
        .public()
        .turn()
        .is_some_and(|turn| record.roster().computer(turn).is_some())
    {
        any_move(record, dice);
    }
}

fn any_move(record: &mut Record, dice: &mut Dice) {
    if let Some((seat, action)) = random_move(record.game(), dice) {
        record.apply(seat, action, 0).unwrap();
        record.recall_someone(0);
    }
}

/// Shows a game that loaded, checks it, plays on, and sees that it would load again.
pub fn exercise(mut record: Record, dice: &mut Dice) {
    let was_sound = record.verify().is_ok();
    show(&record);
    for _ in 0..8 {
        step(&mut record, dice);
    }
    show(&record);
    if was_sound {
        assert_eq!(record.verify(), Ok(()));
    }
    if let Ok(bytes) = store::encode(&record) {
        let file = GameFile::at("test.json".as_ref());
        assert_eq!(file.decode(&bytes).unwrap(), record);
    }

    let _ = record.rematch(0);
    for seat in record.roster().people().iter() {
        if let Ok(actor) = Actor::with_password(&record, seat, "") {
            let _ = ReviewJob::new(&record, &actor);
        }
    }
}

fn show(record: &Record) {
    let viewer = record.public().turn();
    let scene = record.scene("", viewer).at(0);
    let status = session::report(record, viewer, Query::Status).unwrap();
    for report in [status, Report::Log(record.story(viewer, Since::Start))] {
        let text = render::plain(&report.text(&scene, &Voice::remote(Default::default())));
        assert!(!text.contains(['\x1b', '\r', '\u{202e}']));
        assert!(
            crate::render::json::tree(&report.json(&scene, Default::default()))["events"]
                .is_array()
        );
    }
}
