//! Which replies make a move, and that none makes it twice.

use super::*;

#[test]
fn commands_run_in_order_up_to_a_refusal_or_a_near_miss() {
    for (body, revision, remark) in [
        ("red skip\nthanks\nred 1", 2, "Understood: play Red 1"),
        ("red skip\nblue skip\nred 1", 1, "Not tried: 1 command"),
        ("red skip\ngren 1", 0, "\"gren 1\" is not"),
        ("Red 55\nred 1", 0, "\"Red 55\" is not"),
        ("I play red 1 please\ndraw", 0, "You wrote both"),
        ("RS", 0, "I found no move"),
        ("*red skip*\nred 1 <3", 2, "Understood: play Red 1"),
        (
            "say see you on 2026-01-05 at 10:30:\n---\nMy move at 10:30:\nred 1",
            1,
            "Understood: play Red 1",
        ),
        (
            "On 5 Jan 2026, uno@example.org wrote:\nred 1",
            0,
            "I found no move",
        ),
        (
            "My cards are so hopeless that I have not yet decided whether I want to\nresign.",
            0,
            "end of the sentence",
        ),
        ("I might\nresign\nif this goes on", 0, "end of the sentence"),
        (
            "Hi all,\n\nsay well played\nresign\nAlice",
            1,
            "Understood: resign",
        ),
        (
            "> * Bob says: my cards are so hopeless that I think I may just as well\nresign\"",
            0,
            "I found no move",
        ),
        (
            &format!("{}red 1", "say hi\n".repeat(10)),
            0,
            "One mail can hold 10",
        ),
        (
            &format!("say {}\nred 1", "a".repeat(5000)),
            0,
            "the limit is 4 KiB",
        ),
    ] {
        let mut hosted = HostedGame::new(game(["rs r1 r2 b9", "b1 b2"]).start().record);
        hosted.reply("Alice", body);
        assert!(
            hosted.record().revision() == revision
                && text_of(&hosted.last("Alice")).contains(remark),
            "{body}: {}",
            hosted.last("Alice")
        );
    }
}

#[test]
fn a_message_counts_once_and_a_turn_is_taken_once() {
    let mut hosted = HostedGame::new(game(["rs r1 r2 b9", "b1 b2"]).start().record);
    let first = hosted.last("Alice");
    let message = hosted.compose("Alice", &first, "say hi\nred skip");
    assert_eq!(
        [
            hosted.deliver(&message),
            hosted.deliver(&format!("Received: again\n{message}"))
        ],
        ["Alice", ""]
    );
    hosted.answer("Alice", &first, "draw");
    assert!(text_of(&hosted.last("Alice")).contains("a turn that is over"));
    assert_eq!(
        (hosted.record().revision(), hosted.record().recency().1),
        (1, 2)
    );
}

#[test]
fn no_move_is_offered_once_the_turn_is_over() {
    let mut hosted = HostedGame::new(game(["r5 r6 b9", "b1 b2"]).start().record);
    let first = hosted.last("Alice");
    hosted.reply("Alice", "red 5");
    let second = hosted.last("Alice");
    for (letter, reason) in [(first, "a turn that is over"), (second, "not your turn")] {
        for body in ["sorry I meant red 6", "maybe red 6"] {
            hosted.answer("Alice", &letter, body);
            let answer = text_of(&hosted.last("Alice"));
            assert!(
                answer.contains(reason) && !answer.contains("with just"),
                "{answer}"
            );
        }
    }
}

#[test]
fn a_drawn_card_may_be_played_under_the_token_of_the_same_turn() {
    let mut hosted = HostedGame::new(
        game(["b8 b9", "b1 b2"])
            .rules("classic")
            .draw("r9")
            .start()
            .record,
    );
    let first = hosted.last("Alice");
    hosted.answer("Alice", &first, "draw");
    hosted.answer("Alice", &first, "red 9");
    assert_eq!(hosted.record().revision(), 2);
}

#[test]
fn a_jump_in_or_a_claim_for_an_earlier_card_is_refused() {
    let mut hosted = HostedGame::new(
        game(["r5 r1 r2", "b1 b2 b4", "r5 g1 g2"])
            .rules("jump-in=on")
            .start()
            .record,
    );
    hosted.reply("Alice", "red 5");
    hosted.reply("Carol", "red 5");
    assert!(text_of(&hosted.last("Carol")).contains("meant for an earlier card"));
    hosted.reply("Carol", "red 5");
    assert_eq!(hosted.record().revision(), 2);

    // The turn has come round to Carol since, but her mail offered a jump-in.
    let mut hosted = HostedGame::new(
        game(["r1 r2 r4", "r6 b2 b4", "r3 g1 g2"])
            .rules("jump-in=on")
            .start()
            .record,
    );
    let first = hosted.last("Carol");
    hosted.reply("Alice", "red 1");
    hosted.reply("Bob", "red 6");
    hosted.answer("Carol", &first, "red 3");
    assert_eq!(hosted.record().revision(), 2);
    hosted.reply("Carol", "red 3");
    assert_eq!(hosted.record().revision(), 3);

    let mut hosted = HostedGame::new(game(["+4 +4 r1 r2", "b1 b2"]).start().record);
    hosted.reply("Alice", "+4 blue");
    let first = hosted.last("Bob");
    hosted.reply("Alice", "+4 blue");
    hosted.answer("Bob", &first, "challenge");
    assert_eq!(hosted.record().revision(), 2);
}

#[test]
fn a_token_works_from_its_own_address_alone() {
    let mut hosted = HostedGame::new(game(["r1 r2", "b1 b2"]).start().record);
    let letter = hosted.last("Alice");
    assert_eq!(hosted.answer("Bob", &letter, "draw"), "Alice");
    assert!(text_of(&hosted.last("Alice")).contains("Bob@example.org"));
    assert_eq!(
        hosted.answer("Alice", &letter.replace(".0.0.", ".0.1."), "draw"),
        ""
    );

    let mut session =
        Session::open(hosted.data_dir().file("test").unwrap(), hosted.user()).unwrap();
    open(&mut session, None, &[("Alice", address("new"))], None, 0).unwrap();
    assert_eq!(
        [
            hosted.answer("Alice", &letter, "draw"),
            hosted.answer("new", &letter, "draw")
        ],
        ["", ""]
    );
    assert_eq!(hosted.record().revision(), 0);
}
