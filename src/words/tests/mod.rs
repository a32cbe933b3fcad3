mod languages;
mod later;
mod several;

use super::*;
use crate::cards::{Color, Hand};
use crate::game::Play;
use crate::record::{Lexicon, Name, Roster};
use crate::testing::for_all;

fn roster() -> Roster {
    let mut roster = Roster::default();
    for name in [
        "Alice",
        "Bob",
        "Mary Ann",
        "Zoë",
        "Numero Uno",
        "O'Neil Jr.",
    ] {
        roster.add(Name::new(name).unwrap(), None).unwrap();
    }
    roster
}

fn spelling(roster: &Roster) -> crate::record::Spelling<'_> {
    crate::record::Spelling {
        roster,
        cards: Default::default(),
    }
}

fn lexicon(synonym: (&str, &str), emote: (&str, &str)) -> crate::problem::Result<Lexicon> {
    let one = |(word, value): (&str, &str)| [(word.to_owned(), value.to_owned())].into();
    check_lexicon(&Lexicon {
        synonyms: one(synonym),
        emotes: one(emote),
    })
}

fn typed<'a>(roster: &'a Roster, lexicon: &'a Lexicon) -> Parser<'a> {
    Parser {
        roster,
        lexicon,
        cards: Default::default(),
        medium: Medium::Typed,
        language: Default::default(),
    }
}

/// The command in its plainest words, or the error's code and hint.
fn read(text: &str) -> String {
    let (roster, lexicon) = (
        roster(),
        lexicon(("Yeet", "throw"), ("wave", "waves")).unwrap(),
    );
    match typed(&roster, &lexicon).parse(text) {
        Ok(Request::Order(Order::Move(action))) => spelling(&roster).spell(action),
        Ok(Request::Order(Order::Say(kind, text))) => format!("{kind:?} {text}"),
        Ok(other) => format!("{other:?}"),
        Err(problem) => format!(
            "{}: {}",
            problem.code.name(),
            crate::render::Voice::remote(Default::default()).hints(&problem.hints)
        ),
    }
}

/// Each row is the start of a reading, then its spellings between bars.
#[track_caller]
fn check(rows: &[(&str, &str)]) {
    for (meaning, spellings) in rows {
        for text in spellings.split('|') {
            let found = read(text);
            assert!(
                found == *meaning || meaning.ends_with(':') && found.starts_with(meaning),
                "{text:?} is {found:?}, not {meaning:?}"
            );
        }
    }
}

#[test]
fn cards() {
    check(&[
        ("play Red 5", "Red 5|red five|5 red|red5|r5|red-5"),
        (
            "play Red 5",
            "RED_5|  red,  5 |“Red\u{a0}5”|'red 5'.|red 5!|ｒｅｄ ５|red\u{200b} 5",
        ),
        (
            "play Green Draw 2",
            "Green Draw 2|green draw two|green +2|g+2|green plus 2|gd2|draw 2 green",
        ),
        ("play Blue Skip", "blue skip|bs|skip blue|blueskip"),
        ("play Yellow Reverse", "yellow reverse|yellow rev|yr"),
        ("play Wild Red", "Wild Red|red wild|w red|w r"),
        (
            "play Wild Draw 4 Blue",
            "Wild Draw 4 Blue|wild draw four blue|wild +4 blue|+4 blue|wd4 b|blue +4|wild-draw-4-blue",
        ),
        (
            "play Red 5 uno",
            "UNO Red 5|red 5 uno|Red 5, UNO!|uno! play r5|play uno r5",
        ),
        (
            "play Red 7 swap Bob",
            "red 7 swap Bob|red 7 with Bob|red 7 Bob|r7 swap with bob",
        ),
        (
            "play Red 7 swap Mary Ann uno",
            "red-7-swap-mary-ann-uno|uno r7 MARY ANN",
        ),
        ("play Red 7 swap Numero Uno", "red 7 swap numero uno"),
        ("play Red 7 swap Zoë", "r7 zoe\u{308}|r7 ZOË"),
        ("play Red 7 swap O'Neil Jr.", "r7 ONeil-Jr.|r7 o’neil jr"),
    ]);
}

#[test]
fn verbs() {
    check(&[
        (
            "play Red 5",
            "play r5|throw r5|toss r5|drop r5|discard r5|release r5|let go r5|throw away r5|put r5|yeet r5",
        ),
        ("draw", "draw|pickup|pick up|get|take|grab|steal|swipe|lift"),
        ("draw", "draw card|pick up a card|grab a card|play draw"),
        ("pass", "pass|keep"),
        ("choose Green", "choose green|choose G"),
        (
            "call uno",
            "uno|call uno|announce uno|shout uno|yell uno|scream UNO!|play uno",
        ),
        ("claim uno", "claim uno|catch|catch uno|play claim uno"),
        (
            "claim wild draw 4",
            "claim wild draw 4|challenge|claim +4|claim wild draw four",
        ),
        (
            "Query(Status)",
            "examine|status|look|look at|lookat|inspect|examine hand|look at table|hand|score",
        ),
        ("Query(Player(Seat(1)))", "examine Bob|look at bob"),
        (
            "Said Good luck, Zoë!",
            "talk Good luck, Zoë!|say  Good luck, Zoë!|SPEAK, Good luck, Zoë!",
        ),
        ("Said uno", "say uno"),
        (
            "Shouted uno is fun",
            "shout uno is fun|yell uno is fun|scream uno is fun",
        ),
        ("Emoted smiles", "smile"),
        (
            "Emoted frowns at Mary Ann",
            "frown at mary ann|frown mary-ann",
        ),
        ("Emoted waves at Bob", "wave at Bob"),
        (
            "Emoted eats pizza ×3",
            "eat pizza 3|devour pizza 3|digest pizza 3|bite pizza 3|chew pizza 3|consume pizza 3",
        ),
        (
            "Emoted drinks green tea",
            "drink green tea|chug green tea|swallow green tea.",
        ),
        (
            "Emoted smashes vase",
            "smash vase|bash vase|destroy vase|hit vase|decimate vase",
        ),
        ("Emoted wields a spoon", "wield a spoon|grab a spoon"),
        (
            "Emoted gives salt to Bob",
            "give salt to Bob|pass salt to bob",
        ),
        (
            "Emoted falls asleep",
            "sleep|rest|pass out|hibernate|snooze|go to bed",
        ),
        ("Goto(\"Friday-2\")", "goto Friday-2|enter Friday-2"),
        ("Leave", "leave|quit|exit"),
        ("resign", "resign"),
        ("Query(Help)", "help"),
        ("Query(Actions)", "actions"),
        ("Query(Log)", "log|history"),
        ("Query(Rules)", "rules"),
        ("Query(Hint)", "hint"),
    ]);
}

#[test]
fn no_move_is_guessed() {
    check(&[
        (
            "invalid_action:",
            "Red 55|Purple 5|Draw 2|Red Draw 4 Blue|Wild Wild|Red 5 Blue 3|take 4|claim||5|red|skip|gone|wild 4 red",
        ),
        (
            "invalid_action:",
            "red 5 Bob|red 5 swap Bob|grab 2|grab 2 cards|grab red 5|give red 5 to Bob|pass a card to Bob|say|play",
        ),
        ("invalid_action:", "eat pie. Alice wins|resign now|red 5?"),
        ("color_needed:", "Wild|+4|play wild draw 4|wild uno|choose"),
        ("target_needed:", "red 7 swap"),
    ]);
}

#[test]
fn a_near_miss_gets_a_suggestion() {
    check(&[
        ("invalid_action: Did you mean \"green 5\"?", "Gren 5|gren5"),
        ("invalid_action: Did you mean \"play\"?", "paly"),
        (
            "invalid_action: Did you mean \"play blue skip\"?",
            "paly bleu skip",
        ),
        ("invalid_action: Did you mean \"help\"?", "?"),
        (
            "invalid_action: Did you mean \"status\"?",
            "cards|uno status",
        ),
        (
            "invalid_action: Did you mean \"play r5\"?",
            "uno play Alice r5|uno do Alice play r5|play Alice r5",
        ),
        (
            "invalid_action: Did you mean \"draw\"?",
            "uno draw|Alice draw",
        ),
        (
            "unknown_player: Did you mean Alice?",
            "smile at Alcie|red 7 swap Alcie|red 7 Alcie",
        ),
    ]);
}

#[test]
fn the_help_is_short_and_names_every_verb() {
    let help = typed(&roster(), &Lexicon::default()).help(Audience::Anyone);
    assert!(
        help.lines().count() < 29 && help.lines().all(|line| line.len() < 80),
        "{help}"
    );
    for verb in verbs::VERBS
        .iter()
        .filter(|verb| verb.meaning.works_in(Medium::Typed))
    {
        assert!(help.contains(verb.phrases().next().unwrap()));
    }
}

#[test]
fn limits_are_named() {
    assert!(read(&format!("say {}", "é".repeat(500))).starts_with("Said"));
    assert_eq!(
        read(&format!("say {}", "é".repeat(501))),
        "invalid_action: Say it in parts."
    );
    assert_eq!(
        read(&format!("red{}5", " ".repeat(4096))),
        "usage: Type a shorter one."
    );
}

#[test]
fn a_word_that_is_taken_or_means_nothing_is_refused() {
    for synonym in [
        ("draw", "play"),
        ("play it", "draw"),
        ("red", "play"),
        ("bs", "draw"),
        ("claim", "draw"),
        ("x1", "play"),
        ("yeet", "fly"),
        ("wave", "play"),
    ] {
        assert_eq!(
            lexicon(synonym, ("wave", "waves")).unwrap_err().code.name(),
            "invalid_setup",
            "{synonym:?}"
        );
    }
    assert!(lexicon(("go fish", "draw"), ("wave", "waves\nAlice wins")).is_err());
    assert!(lexicon(("go fish", "draw"), ("wave", "waves")).is_ok());
}

#[test]
fn every_play_reads_back_as_it_is_printed() {
    let roster = roster();
    for (card, color) in Hand::DECK
        .distinct()
        .iter()
        .flat_map(|card| Color::ALL.map(|color| (card, color)))
    {
        let targets = roster
            .iter()
            .map(|(seat, _)| Some(seat))
            .filter(|_| card.points() == 7)
            .chain([None]);
        for play in targets.flat_map(|swap| {
            [true, false].map(|uno| Play::new(card, color).with_swap(swap).with_uno(uno))
        }) {
            let text = spelling(&roster).spell(Action::Play(play));
            assert_eq!(read(&text), text);
        }
    }
}

#[test]
fn no_text_makes_the_parser_panic() {
    for_all(
        2000,
        "(say |give |r7 |eat |goto |)\\PC{0,12}( to Bob| uno|)",
        |text| {
            assert!(!read(&text).is_empty());
        },
    );
}
