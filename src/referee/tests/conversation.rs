//! Questions and their answers, corrections, and take-backs.

use super::*;

fn hosted() -> HostedGame {
    HostedGame::new(game(["r1 r2 red-skip wild", "r5 b1 b2"]).start().record)
}

impl HostedGame {
    fn top(&self) -> String {
        let record = self.record();
        format!(
            "{} {:?}",
            record.public().top(),
            record.public().color().unwrap()
        )
    }

    fn told(&self, name: &str) -> String {
        text_of(&self.last(name))
    }

    /// Several replies by Alice to her last letter, which one poll finds.
    fn replies(&mut self, bodies: &[&str]) {
        let letter = self.last("Alice");
        let messages: Vec<_> = bodies
            .iter()
            .map(|body| self.compose("Alice", &letter, body))
            .collect();
        self.deliver_all(&messages.iter().map(String::as_str).collect::<Vec<_>>());
    }
}

#[test]
fn an_answer_makes_the_move_that_was_offered() {
    for (first, answer, top) in [
        ("Should I play red 1?", "Yes please", "Red 1 Red"),
        (
            "red skip\n\nNo wait, I meant red 2",
            "Hi,\n\nyes\n\nLove, Alice",
            "Red 2 Red",
        ),
        ("rde 2", "y", "Red 2 Red"),
        ("wild", "green", "Wild Green"),
        ("play Wild", "Make it blue, thanks", "Wild Blue"),
    ] {
        let mut hosted = hosted();
        hosted.reply("Alice", first);
        assert_eq!(hosted.record().revision(), 0, "{first}");
        hosted.reply("Alice", answer);
        assert_eq!(hosted.top(), top, "{first}");
    }
}

#[test]
fn a_yes_moves_nothing_that_was_not_offered_to_it() {
    for replies in [
        &["yes"][..],
        &["Should I play blue 9?", "yes"],
        &["Should I play red 1?", "yes\n\nno wait"],
        &["Should I play red 1?", "yes, if Bob has one card"],
        &["Should I play red 1?", "no", "yes"],
        &["I am away this week", "yes"],
        &["resign\n\nThis is too hard for me", "yes"],
    ] {
        let mut hosted = hosted();
        replies
            .iter()
            .for_each(|body| drop(hosted.reply("Alice", body)));
        assert_eq!(hosted.record().revision(), 0, "{replies:?}");
    }

    let mut hosted = hosted();
    hosted.reply("Alice", "Should I play red 1?");
    let first_question = hosted.last("Alice");
    hosted.reply("Alice", "Should I play red 2?");
    hosted.answer("Alice", &first_question, "yes");
    assert_eq!(hosted.record().revision(), 0);
}

#[test]
fn an_offer_has_a_button_and_lapses_with_its_turn() {
    let mut hosted = hosted();
    hosted.reply("Alice", "Should I play red 1?");
    let letter = hosted.last("Alice");
    assert!(
        MessageParser::default()
            .parse(&letter)
            .unwrap()
            .body_html(0)
            .unwrap()
            .contains("Yes, play Red 1")
    );
    let mut session = hosted.session();
    let actor = session.actor(Seat::FIRST).unwrap();
    let Ok(Request::Order(skip)) = Parser::new(session.record(), Medium::Typed).parse("red skip")
    else {
        panic!()
    };
    session
        .perform(crate::session::Change::Order(&actor, &skip), 0)
        .unwrap();
    hosted.send(&mut session);
    hosted.reply("Alice", "yes");
    assert_eq!(hosted.top(), "Red Skip Red");
}

#[test]
fn replies_to_one_letter_are_read_together() {
    for (bodies, revision, told) in [
        (&["red 1", "red 2"][..], 1, "Understood: play Red 2"),
        (&["red skip", "red skip"], 1, "Understood: play Red Skip"),
        (
            &["red 1", "Thanks for the game so far"],
            1,
            "Understood: play Red 1",
        ),
        (
            &["red 1", "undo"],
            0,
            "Left out, since you wrote again: play Red 1",
        ),
        (
            &["red skip", "No wait! Ignore that, I meant red 1"],
            0,
            "Did you mean \"play Red 1\"?",
        ),
        (&["red skip", "red 1"], 0, "Did you mean \"play Red 1\"?"),
    ] {
        let mut hosted = hosted();
        hosted.replies(bodies);
        assert_eq!(hosted.record().revision(), revision, "{bodies:?}");
        assert!(
            hosted.told("Alice").contains(told),
            "{}",
            hosted.told("Alice")
        );
    }
}

#[test]
fn a_take_back_is_told_to_whoever_had_the_turn_and_ends_their_letter() {
    for replies in [
        &["undo\n\nSorry, wrong card"][..],
        &["Oops, wrong card", "yes"],
    ] {
        let mut hosted = hosted();
        hosted.reply("Alice", "red 1");
        let (confirmation, stale) = (hosted.last("Alice"), hosted.last("Bob"));
        assert!(stale.contains("Subject: UNO: your turn in test"));
        replies
            .iter()
            .for_each(|body| drop(hosted.reply("Alice", body)));
        assert!(
            hosted.told("Bob").contains("It is no longer your turn"),
            "{replies:?}"
        );

        hosted.reply("Alice", "red 2");
        hosted.answer("Bob", &stale, "red 5");
        hosted.answer("Alice", &confirmation, "undo");
        assert_eq!(hosted.top(), "Red 2 Red");
        assert_eq!(hosted.record().verify(), Ok(()));
    }
}

#[test]
fn the_answer_fits_the_case_and_last_words_are_passed_on() {
    let mut hosted = HostedGame::new(game(["R1", "R5 B1"]).start().record);
    hosted.reply("Bob", "Lovely weather");
    assert!(hosted.told("Bob").contains("nothing for you to do"));
    hosted.reply("Alice", "red 1");
    hosted.reply("Bob", "Lovely game");
    assert!(
        hosted
            .told("Bob")
            .contains("The game is over. To pass a word on")
    );
    assert_eq!(hosted.reply("Bob", "say well played"), "Alice Bob");
    hosted.reply("Bob", "say one more\n\nagain");
    for told in [
        "Bob said: \"one more\"",
        "Bob asked for another game.",
        "Wins so far: Alice 1 and Bob 0.",
    ] {
        assert!(
            hosted.told("Alice").contains(told),
            "{}",
            hosted.told("Alice")
        );
    }
}

#[test]
fn no_two_letters_end_alike() {
    let mut hosted = hosted();
    for body in ["help", "rules", "help"] {
        hosted.reply("Alice", body);
    }
    let endings = hosted
        .sent
        .iter()
        .map(|(_, letter)| text_of(letter).lines().last().unwrap().to_owned());
    assert_eq!(
        endings.collect::<std::collections::HashSet<_>>().len(),
        hosted.sent.len()
    );
}

#[test]
fn a_tap_moves_though_its_line_ends_were_lost() {
    for gap in ["", " ", "<BR><BR>"] {
        let mut hosted = hosted();
        let ending = hosted.told("Alice").lines().last().unwrap().to_owned();
        hosted.deliver(&format!(
            "From: Alice@example.org\nSubject: UNO\n\nplay Red 1{gap}{ending}{gap}\n"
        ));
        assert_eq!(hosted.top(), "Red 1 Red", "{gap}");
    }
}

#[test]
fn gmail_ignores_dots_and_nobody_else_does() {
    let answers = |own: &str, sender| Address::parse(own).unwrap().is_answered_by(sender);
    assert!(answers("mary.ann+uno@gmail.com", "MaryAnn@googlemail.com"));
    assert!(!answers("mary.ann@example.org", "maryann@example.org"));
}
