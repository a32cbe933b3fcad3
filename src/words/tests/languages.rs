//! What is understood beside English. The sample lines are model-written.

use proptest::prelude::any;
use rand::SeedableRng;

use super::*;
use crate::cards::{Deck, Side};
use crate::language::{Joint, Language, Text};
use crate::testing::{Dice, any_rules, random_move, seeded};

fn read_in(code: &str, roster: &Roster, lexicon: &Lexicon, line: &str) -> String {
    let parser = Parser {
        language: Language::named(code).unwrap(),
        ..typed(roster, lexicon)
    };
    match parser.parse(line) {
        Ok(Request::Order(Order::Move(action))) => parser.spelling().spell(action),
        Ok(Request::Order(Order::Say(_, text))) => format!("say {text}"),
        Ok(other) => format!("{other:?}"),
        Err(problem) => problem.code.name().to_owned(),
    }
}

/// Each row is a reading, then its spellings between bars.
#[track_caller]
fn check_in(code: &str, rows: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for (meaning, lines) in rows {
        for line in lines.split('|') {
            let found = read_in(code, &roster(), &Lexicon::default(), line);
            if found != *meaning {
                wrong.push(format!("{line:?} is {found}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn spanish() {
    check_in(
        "es",
        &[
            (
                "play Red 5",
                "rojo 5|5 rojo|5 ROJA|juego el cinco rojo|red 5|r5|rojo5",
            ),
            ("play Red 1", "rojo uno|uno rojo"),
            ("play Red 2 uno", "rojo 2 uno|¡rojo 2, UNO!"),
            (
                "play Wild Blue",
                "comodín azul|comodin azul|comodi\u{301}n blue",
            ),
            ("play Wild Draw 4 Green", "+4 verde|comodín +4 verde"),
            ("play Red 7 swap Mary Ann", "rojo 7 cambio con Mary Ann"),
            ("draw", "robar|robo|draw"),
            ("say rojo 5", "decir rojo 5"),
            ("invalid_action", "a5|5 a|no rojo 5|si rojo 5"),
        ],
    );
}

#[test]
fn portuguese() {
    check_in(
        "pt",
        &[
            ("play Red 1", "1 vermelho|vermelha 1|um vermelho"),
            ("play Wild Blue", "curinga azul|coringa azul"),
            ("draw", "comprar|compro"),
            ("invalid_action", "v5|curinga v|não vermelho 5"),
        ],
    );
}

#[test]
fn german() {
    check_in(
        "de",
        &[
            ("play Green 5", "grün 5|grun 5|gruen 5|5 GRÜN|grüne fünf"),
            ("play Wild Blue", "Farbwahl blau|Farbenwahl Blau"),
            ("play Red 5", "r5|rote 5"),
            ("play Red 7 swap Bob", "rot 7, mit Bob tauschen"),
            // English would take it for green.
            ("invalid_action", "g5|wild g|+4g|nicht rot 5"),
        ],
    );
}

#[test]
fn chinese() {
    check_in(
        "zh",
        &[
            ("play Red 1", "红1|红色1|出红1|红 1|红一|红１"),
            ("play Wild Blue", "万能牌蓝色|万能牌 蓝"),
            ("play Red 2 uno", "红2uno|红2 UNO！|红2喊uno"),
            ("play Red 7 swap Bob", "红7换Bob|红7跟Bob换|红7，和Bob换"),
            ("draw", "摸牌|摸1张"),
            ("say 我没有红色了", "说我没有红色了|说：我没有红色了"),
            ("invalid_action", "不出红1|红1吗"),
        ],
    );
}

#[test]
fn only_the_readers_language_is_understood() {
    check_in("en", &[("invalid_action", "rojo 5|ziehen|红1")]);
    check_in("de", &[("invalid_action", "rojo 5")]);
}

#[test]
fn a_games_own_words_and_names_come_first() {
    let mut roster = roster();
    roster.add(Name::new("Rosa").unwrap(), None).unwrap();
    let lexicon = lexicon(("robar", "pass"), ("paso", "steps")).unwrap();
    let read = |line| read_in("es", &roster, &lexicon, line);
    assert_eq!(read("robar"), "pass");
    assert_eq!(read("paso"), "say steps");
    assert_eq!(read("rojo 7 cambio Rosa"), "play Red 7 swap Rosa");
}

#[test]
fn every_move_that_a_language_prints_parses_back() {
    for_all(
        40,
        (any_rules(), any::<u64>()),
        |((players, rules), seed)| {
            let mut dice = Dice::seed_from_u64(seed);
            let mut record = seeded(players, rules, seed);
            for _ in 0..40 {
                let Some((seat, action)) = random_move(record.game(), &mut dice) else {
                    break;
                };
                let spelling = record.spelling();
                let texts = [
                    spelling.show(action),
                    spelling.words(action),
                    spelling.short_words(action),
                ];
                for language in Language::all() {
                    for text in &texts {
                        let line = language.say(text);
                        let parsed = Parser::typed(&record, language).parse(&line);
                        assert_eq!(parsed, Ok(action.into()), "{line} in {language:?}");
                    }
                }
                record.apply(seat, action, 0).unwrap();
            }
        },
    );
}

#[test]
fn every_card_that_a_language_prints_parses_back() {
    let (roster, lexicon) = (roster(), Lexicon::default());
    let sets = Deck::ALL
        .into_iter()
        .flat_map(|deck| [Side::Light, Side::Dark].map(|side| deck.on(side)));
    for cards in sets {
        let english = Parser {
            cards,
            ..typed(&roster, &lexicon)
        };
        for card in cards.cards().distinct() {
            let hues = if card.names_color() {
                cards.side.hues().map(Some).to_vec()
            } else {
                vec![None]
            };
            for hue in hues {
                let words = Text::list(
                    Joint::Space,
                    [Text::from(card)].into_iter().chain(hue.map(Text::from)),
                );
                let meant = english.parse_so_far(&words.to_string()).unwrap();
                for language in Language::all() {
                    let line = language.say(&words);
                    assert_eq!(
                        Parser {
                            language,
                            ..english
                        }
                        .parse_so_far(&line)
                        .as_ref(),
                        Ok(&meant),
                        "{line}"
                    );
                }
            }
        }
    }
}
