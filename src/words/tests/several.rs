//! Several cards in one move, and joining.

use super::*;

fn with_players(names: &[&str], medium: Medium, line: &str) -> Option<String> {
    let mut roster = roster();
    for name in names {
        roster.add(Name::new(name).unwrap(), None).unwrap();
    }
    let parser = Parser {
        roster: &roster,
        lexicon: &Lexicon::default(),
        cards: Default::default(),
        medium,
        language: Default::default(),
    };
    match parser.parse(line).ok()? {
        Request::Order(Order::Move(action)) => Some(spelling(&roster).spell(action)),
        other => Some(format!("{other:?}")),
    }
}

#[test]
fn cards_of_one_number_are_one_play() {
    check(&[
        (
            "play Red 5 and Blue 5",
            "red 5 and blue 5|r5 b5|5 red, 5 blue|red-5-and-blue-5|play red five blue five",
        ),
        (
            "play Red 5 and Green 5 and Blue 5 uno",
            "r5 g5 b5 uno|uno r5, g5 and b5|r5 g5 b5 and uno",
        ),
        (
            "play Red 7 and Blue 7 swap Bob",
            "r7 b7 bob|r7 and b7 swap Bob|r7 and b7 and swap with Bob",
        ),
        (
            "invalid_action:",
            "r5 and r6|red skip and blue skip|wild and r5|r5 wild|r5 and|r5 or b5|r5 b5 Bob|\
             r5 r5 r5 r5 r5 r5 r5 r5 r5",
        ),
        (
            "invalid_action: Did you mean \"red 5 and green 5\"?",
            "red 5 and gren 5",
        ),
    ]);
}

#[test]
fn a_name_that_looks_like_more_cards_stays_a_name() {
    for (line, meaning) in [
        ("r7 and", "play Red 7 swap And"),
        ("r7 b7 uno", "play Red 7 swap B7 uno"),
        ("r7 and b7 and", "play Red 7 and Blue 7 swap And"),
        ("red 7 red 7 red", "play Red 7 and Red 7 swap Red"),
    ] {
        let found = with_players(&["And", "Red", "B7"], Medium::Typed, line);
        assert_eq!(found.as_deref(), Some(meaning), "{line}");
    }
}

#[test]
fn mail_plays_several_cards_only_where_all_are_meant() {
    let mailed = |line| with_players(&[], Medium::Mail, line);
    let polite = mailed("Hi all! I'll play my red 5 and my blue 5, thanks.");
    assert_eq!(polite.as_deref(), Some("play Red 5 and Blue 5"));
    for line in [
        "red 5 or blue 5",
        "red 5 and blue 5?",
        "Red 5... blue 5",
        "red 5 (blue 5)",
        "red 5, sorry, blue 5",
        "red 5 then blue 5",
    ] {
        assert_eq!(mailed(line), None, "{line}");
    }
}

#[test]
fn joining_takes_a_name_and_is_never_mailed() {
    let join = Request::Order(Order::Join(Name::new("Great Gran").unwrap(), None));
    assert_eq!(read("Join Great Gran"), format!("{join:?}"));
    check(&[("invalid_action:", "join"), ("invalid_setup:", "join 5")]);
    assert_eq!(with_players(&[], Medium::Mail, "join Gran"), None);
}
