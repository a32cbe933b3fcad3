//! Nobody runs out of time on a turn that they have not heard of.

use super::*;
use crate::record::Hold;
use crate::session::Change;

const HOUR: Time = 60 * 60 * 1000;

fn timed() -> HostedGame {
    let mut plan = crate::setup::Plan {
        rules: vec!["turn-limit=1d".to_owned()],
        seed: Some(1),
        ..Default::default()
    };
    let setup = "players = \"Alice, Bob\"\n[piles]\ndiscard = \"r3\"\n[hands]\nAlice = \"r1, r2, r4\"\nBob = \"r5, b1, b2\"";
    plan.read_setup(setup.as_bytes(), "test").unwrap();
    HostedGame::new(plan.start("test", 0).unwrap())
}

impl HostedGame {
    /// What a poll does after the replies. Says whether it ended a turn.
    fn poll_at(&mut self, hour: Time) -> bool {
        self.now = hour * HOUR;
        let mut session = self.session();
        let has_ended = session.perform(Change::Timeout, self.now).is_ok();
        remind_of_deadline(&mut session, self.now).unwrap();
        self.send(&mut session);
        has_ended
    }
}

#[test]
fn a_turn_is_timed_from_its_letter() {
    let mut hosted = timed();
    assert_eq!(hosted.record().deadline(), Some(24 * HOUR));
    let mut session = hosted.session();
    let actor = session.actor(Seat::FIRST).unwrap();
    session
        .perform(Change::Order(&actor, &Order::Move(Action::Draw)), 0)
        .unwrap();
    session
        .perform(Change::Order(&actor, &Order::Move(Action::Pass)), 0)
        .ok();
    assert_eq!(hosted.record().deadline_at(30 * HOUR), None);

    assert!(!hosted.poll_at(30));
    assert_eq!(hosted.record().deadline_at(30 * HOUR), Some(54 * HOUR));
    assert!(!hosted.poll_at(54));
    assert!(hosted.poll_at(55));
    assert_eq!(hosted.record().verify(), Ok(()));
}

#[test]
fn prompt_mail_saves_nothing_that_an_older_release_would_refuse() {
    let mut hosted = timed();
    hosted.now = 1000;
    hosted.reply("Alice", "red 1");
    assert!(crate::store::is_format_1(
        &hosted.session().file().read().unwrap()
    ));
}

#[test]
fn a_bounce_stops_the_clock_until_the_address_is_mended() {
    let mut hosted = timed();
    let bounce = hosted.compose("mailer-daemon", &hosted.last("Alice"), "No such user");
    hosted.deliver(&bounce);
    assert!(!hosted.poll_at(100));
    assert_eq!(
        hosted.record().clock_hold(),
        Some(Hold::Bounced(Seat::FIRST))
    );

    open(
        &mut hosted.session(),
        None,
        &[("Alice", address("Alice"))],
        None,
        hosted.now,
    )
    .unwrap();
    assert!(!hosted.poll_at(101));
    assert_eq!(hosted.record().deadline(), Some(125 * HOUR));
}

#[test]
fn a_question_gives_a_whole_turn_to_answer_but_only_once() {
    let mut hosted = timed();
    for hour in [72, 90] {
        hosted.now = hour * HOUR;
        hosted.reply("Alice", "Should I play red 1?");
        assert!(!hosted.poll_at(hour));
        assert_eq!(hosted.record().deadline(), Some(96 * HOUR));
    }
}

#[test]
fn one_reminder_comes_in_the_last_quarter() {
    let mut hosted = timed();
    let letters = [17, 18, 19, 23].map(|hour| {
        hosted.poll_at(hour);
        hosted.sent.len()
    });
    assert_eq!(letters, [2, 3, 3, 3]);
    assert!(text_of(&hosted.last("Alice")).contains("It is still your turn"));
    assert!(hosted.poll_at(25));
}

#[test]
fn a_game_of_nothing_but_timeouts_rests_until_someone_writes() {
    let mut hosted = timed();
    assert_eq!(
        [25, 50, 75, 100, 125, 500].map(|hour| hosted.poll_at(hour)),
        [true, true, true, true, false, false]
    );
    for name in ["Alice", "Bob"] {
        assert!(text_of(&hosted.last(name)).contains("the game rests"));
    }
    assert_eq!(hosted.reply("Bob", "Hello again, everyone"), "Alice Bob");
    assert!(!hosted.poll_at(524));
    assert!(hosted.poll_at(525));
}
