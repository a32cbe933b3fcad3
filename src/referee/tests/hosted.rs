//! A game that runs itself: stopping, coming back, playing again, bounces and strangers.

use super::*;
use crate::record::Trouble;

fn hosted() -> HostedGame {
    HostedGame::new(game(["r1 r2 r4", "r5 b2 b4"]).start().record)
}

fn is_away(hosted: &HostedGame) -> bool {
    hosted.record().roster().is_away(Seat::FIRST)
}

#[test]
fn stop_is_confirmed_once_and_back_undoes_it() {
    let mut hosted = hosted();
    assert_eq!(hosted.reply("Alice", "unsubscribe"), "Alice Bob");
    assert!(is_away(&hosted));
    assert_eq!(
        [
            hosted.reply("Bob", "draw"),
            hosted.reply("Alice", "hello?"),
            hosted.reply("Alice", "stop")
        ],
        ["Bob", "", ""]
    );
    assert_eq!(hosted.reply("Alice", "back"), "Alice");
    assert!(!is_away(&hosted));
}

#[test]
fn the_host_hears_of_a_reply_that_does_nothing_after_stop() {
    let mut hosted = hosted();
    for (body, is_ignored) in [
        ("stop", false),
        ("Back!\n\nSorry, I hit that by mistake.", true),
        ("say hello", false),
        ("Back please", false),
        ("hello?", false),
    ] {
        let message = hosted.compose("Alice", &first_letter(&hosted), body);
        assert_eq!(
            !hosted.take_in(&[&message])[0].ignored.is_empty(),
            is_ignored,
            "{body}"
        );
    }
    assert!(!is_away(&hosted));
}

#[test]
fn the_last_person_who_stops_gets_no_mail_and_keeps_the_seat() {
    let mut hosted = hosted();
    hosted.reply("Bob", "away");
    assert!(hosted.reply("Alice", "stop").contains("Alice"));
    assert!(text_of(&hosted.last("Alice")).contains("the game waits for you"));
    assert!(!is_away(&hosted) && !hosted.reply("Alice", "red 1").contains("Alice"));
}

#[test]
fn no_game_waits_for_someone_who_has_resigned() {
    let mut hosted = HostedGame::new(game(["r1 r2", "b1 b2", "g1 g2"]).start().record);
    hosted.reply("Alice", "resign");
    hosted.reply("Alice", "stop");
    let farewell = text_of(&hosted.last("Alice"));
    assert!(farewell.contains("Goodbye") && !farewell.contains("waits"));
}

#[test]
fn a_letter_lists_away_like_any_other_fact() {
    let mut hosted = hosted();
    hosted.reply("Bob", "away");
    assert!(text_of(&hosted.last("Bob")).contains("Bob (you): 3 cards, away\n"));
}

#[test]
fn again_deals_once_and_an_old_letter_moves_nothing_in_the_next_game() {
    let mut hosted = HostedGame::new(game(["r1", "b1 b2"]).start().record);
    hosted.reply("Bob", "again");
    hosted.reply("Alice", "red 1\nagain");
    assert!(hosted.record().is_over(), "the last letters come first");
    let last = hosted.last("Bob");
    assert_eq!(hosted.reply("Alice", "again"), "Alice Bob");
    for (reply, remark) in [("again", "dealt already"), ("draw", "an earlier game")] {
        hosted.answer("Bob", &last, reply);
        assert!(text_of(&hosted.last("Bob")).contains(remark));
    }
    assert_eq!(
        (hosted.record().series_game(), hosted.record().revision()),
        (2, 0)
    );
    hosted.answer("Alice", &first_letter(&hosted), "stop");
    assert!(is_away(&hosted));
}

/// Alice's.
fn first_letter(hosted: &HostedGame) -> String {
    hosted.sent[0].1.clone()
}

#[test]
fn a_bounce_is_kept_with_the_start_of_its_reason() {
    let long = "é".repeat(1000);
    for (field, cause) in [
        (
            "Diagnostic-Code: smtp; 550 No such\r\n    user",
            "550 No such user",
        ),
        (&format!("diagnostic-code: smtp; {long}"), &long[..298]),
        ("Status: 5.1.1", "\"Returned\""),
    ] {
        let mut hosted = hosted();
        hosted.deliver(&format!(
            "From: mailer-daemon@example.org\nSubject: Returned\n\
             Content-Type: multipart/report; boundary=r\n\n\
             --r\nContent-Type: message/delivery-status\n\n{field}\nAction: Failed\n\
             --r\nContent-Type: message/rfc822\n\n{}\n--r--\n",
            hosted.last("Alice")
        ));
        let mail = hosted.record().mail.unwrap();
        let trouble = &mail.recipient(Seat::FIRST).unwrap().trouble;
        assert_eq!(*trouble, Some(Trouble::Bounced(cause.to_owned())));
    }
}

#[test]
fn strangers_do_not_use_up_a_players_answers() {
    let mut hosted = hosted();
    let letter = hosted.last("Alice");
    let warnings = (0..20).filter(|_| !hosted.answer("Eve", &letter, "draw").is_empty());
    assert_eq!(warnings.count(), 3);
    assert!(text_of(&hosted.last("Alice")).contains("Only mail from Alice@example.org counts"));
    assert_eq!(hosted.reply("Alice", "what?"), "Alice");
}

#[test]
fn a_tagged_address_may_answer_without_its_tag_and_a_postmaster_may_play() {
    for (registered, sender, revision) in [
        ("al+uno", "al", 1),
        ("al+uno", "al+x", 0),
        ("postmaster", "postmaster", 1),
    ] {
        let mut hosted = hosted();
        let mut session =
            Session::open(hosted.data_dir().file("test").unwrap(), hosted.user()).unwrap();
        session
            .change(0, |transaction| {
                transaction
                    .mail()
                    .register(Seat::FIRST, address(registered));
                Ok(())
            })
            .unwrap();
        hosted.send(&mut session);
        hosted.answer(sender, &hosted.last(registered), "red 1");
        assert_eq!(hosted.record().revision(), revision, "{sender}");
    }
}

#[test]
fn the_mailed_help_lists_what_works_by_mail() {
    let mut hosted = hosted();
    hosted.reply("Alice", "help");
    let help = text_of(&hosted.last("Alice"));
    assert!(
        ["again", "stop", "resign", "undo", "say TEXT"]
            .iter()
            .all(|word| help.contains(&format!("* \"{word}\": "))),
        "{help}"
    );
    assert!(
        ["goto", "leave", "emotes"]
            .iter()
            .all(|word| !help.contains(&format!("  {word}"))),
        "{help}"
    );
}

#[test]
fn an_address_that_only_one_release_takes_opens_all_the_same() {
    for (text, is_new, format) in [("a..b@example.org", false, 1), ("a&b@example.org", true, 2)] {
        assert_eq!(Address::parse(text).is_ok(), is_new);
        let mut record = game(["r1", "b1"]).start().record;
        record.referee(0).from = Some(Address::try_from(text.to_owned()).unwrap());
        assert_eq!(crate::store::tree(&record)["format"], format);
        HostedGame::new(record);
    }
}

#[test]
fn again_waits_until_everyone_has_been_sent_the_end() {
    let mut hosted = HostedGame::new(game(["r1", "b1 b2"]).start().record);
    let letter = hosted.last("Alice");
    for body in ["red 1", "again"] {
        let message = hosted.compose("Alice", &letter, body);
        hosted.take_in(&[&message]);
    }
    assert_eq!(hosted.record().series_game(), 1);

    hosted
        .send(&mut Session::open(hosted.data_dir().file("test").unwrap(), hosted.user()).unwrap());
    assert!(hosted.last("Bob").contains("game.uno"));
    assert!(text_of(&hosted.last("Alice")).contains("has not gone out to Alice and Bob"));
    hosted.reply("Alice", "again");
    assert_eq!(hosted.record().series_game(), 2);
}
