//! A verb that came after 1.0.0 takes no word away from a game.

use super::*;

use crate::words::verbs::{Meaning, VERBS, verb};

const RELEASE_1: &str = "play|throw|toss|drop|discard|release|let go|throw away|put|\
    draw|pickup|pick up|get|take|grab|steal|swipe|lift|pass|keep|choose|\
    uno|call uno|announce uno|shout uno|yell uno|scream uno|claim uno|catch|catch uno|\
    claim wild draw 4|challenge|claim +4|examine|status|look|look at|lookat|inspect|\
    talk|say|speak|shout|yell|scream|smile|frown|eat|devour|digest|bite|chew|consume|\
    drink|chug|swallow|smash|bash|destroy|hit|decimate|wield|grab|give|pass|\
    sleep|rest|pass out|hibernate|snooze|go to bed|goto|enter|leave|quit|exit|\
    resign|actions|log|rules|hint|help";

const LOG: Option<Request> = Some(Request::Query(Query::Log));

fn with_player(name: &str) -> Roster {
    let mut roster = roster();
    roster.add(Name::new(name).unwrap(), None).unwrap();
    roster
}

fn with_synonym(word: &str, verb: &str) -> Lexicon {
    lexicon((word, verb), ("wave", "waves")).unwrap()
}

fn with_emote(word: &str) -> Lexicon {
    lexicon(("yeet", "play"), (word, "waves")).unwrap()
}

fn reading(roster: &Roster, lexicon: &Lexicon, medium: Medium, line: &str) -> Option<Request> {
    let parser = Parser {
        roster,
        lexicon,
        cards: Default::default(),
        medium,
        language: Default::default(),
    };
    parser
        .read(line)
        .unwrap()
        .and_then(|parsed| parsed.whole().ok())
}

fn later_phrases() -> Vec<&'static str> {
    let all = VERBS.iter().flat_map(|verb| verb.phrases());
    all.filter(|phrase| !is_release_1_verb(phrase)).collect()
}

#[test]
fn the_phrases_of_release_1_never_change() {
    let marked = VERBS.iter().flat_map(|verb| verb.release_1);
    let mut marked: Vec<_> = marked.copied().collect();
    let mut frozen: Vec<_> = RELEASE_1.split('|').collect();
    marked.sort_unstable();
    frozen.sort_unstable();
    assert_eq!(marked, frozen);
    assert!(frozen.into_iter().all(is_release_1_verb));
    assert!(later_phrases().contains(&"history"));
}

#[test]
fn every_later_phrase_gives_way_to_a_synonym_and_an_emote() {
    let waves = Request::Order(Order::Say(NoteKind::Emoted, "waves".into()));
    for phrase in later_phrases() {
        let synonym = with_synonym(phrase, "draw");
        for medium in [Medium::Typed, Medium::Mail] {
            assert_eq!(
                reading(&roster(), &synonym, medium, phrase),
                Some(Action::Draw.into())
            );
        }
        let emote = with_emote(phrase);
        assert_eq!(
            reading(&roster(), &emote, Medium::Typed, phrase),
            Some(waves.clone())
        );
        assert_eq!(reading(&roster(), &emote, Medium::Mail, phrase), None);
        assert!(
            !typed(&roster(), &emote)
                .verbs()
                .contains(&phrase.to_owned())
        );
    }
}

#[test]
fn a_mail_signed_with_a_later_verb_holds_no_command() {
    let none = Lexicon::default();
    assert_eq!(reading(&roster(), &none, Medium::Mail, "History"), LOG);
    assert!(
        typed(&roster(), &none)
            .verbs()
            .contains(&"history".to_owned())
    );

    let roster = with_player("History");
    let parser = Parser {
        roster: &roster,
        lexicon: &none,
        cards: Default::default(),
        medium: Medium::Mail,
        language: Default::default(),
    };
    assert!(parser.parse("History").is_err());
    assert!(!parser.is_near_miss("History"));
    assert_eq!(reading(&roster, &none, Medium::Typed, "history"), None);
    assert!(
        !typed(&roster, &none)
            .verbs()
            .contains(&"history".to_owned())
    );
}

#[test]
fn a_longer_word_or_name_keeps_its_meaning_and_leaves_the_verb_free() {
    let roster = with_player("Score Bob");
    let lexicon = with_synonym("hand over", "pass");
    let typed = |line| reading(&roster, &lexicon, Medium::Typed, line);
    assert_eq!(typed("hand over"), Some(Action::Pass.into()));
    assert_eq!(typed("hand over now"), None);
    assert_eq!(typed("Score Bob"), None);
    assert_eq!(typed("hand"), Some(Request::Query(Query::Status)));
    assert_eq!(typed("score"), Some(Request::Query(Query::Status)));
}

#[test]
fn a_synonym_may_stand_for_a_later_verb() {
    let lexicon = with_synonym("past", "History");
    assert_eq!(reading(&roster(), &lexicon, Medium::Typed, "past"), LOG);
    assert_eq!(
        reading(&with_player("History"), &lexicon, Medium::Typed, "past"),
        LOG
    );
}

#[test]
fn later_words_leave_the_prose_of_a_mail_alone() {
    let parser = Parser {
        roster: &roster(),
        lexicon: &Lexicon::default(),
        cards: Default::default(),
        medium: Medium::Mail,
        language: Default::default(),
    };
    for line in ["hand", "Score!", "Take history"] {
        assert!(parser.parse(line).is_err(), "{line}");
        assert!(!parser.is_near_miss(line), "{line}");
    }
}

#[test]
fn the_help_leaves_out_what_gave_way() {
    let table = [verb(&[], "", Meaning::Leave, "help-leave").later(&["time out", "pause"])];
    let help = |roster: Roster, lexicon: Lexicon| typed(&roster, &lexicon).help_from(&table);
    assert!(help(roster(), Lexicon::default()).contains("time out"));

    let renamed = help(roster(), with_emote("time"));
    assert!(renamed.contains("pause") && !renamed.contains("time out"));
    assert!(!help(with_player("Pause"), with_emote("time")).contains("pause"));
}
