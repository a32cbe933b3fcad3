//! Lines, as typed and as mailed.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{any_line, rounds};
use crate::cards::{Deck, Side};
use crate::game::{Action, Rules};
use crate::language::Language;
use crate::testing::seeded;
use crate::words::{Medium, Order, Parser, Request};

#[test]
fn a_line_is_refused_with_a_hint_or_means_what_its_spelling_does() {
    let record = seeded(3, Rules::default(), 0);
    let parsers = [Medium::Typed, Medium::Mail].map(|medium| Parser::new(&record, medium));
    let (mut moves, mut others, mut refused) = (0, 0, 0);
    for mut dice in rounds(5) {
        let line = any_line(&mut dice);
        for parser in &parsers {
            match parser.parse(&line) {
                Ok(Request::Order(Order::Move(action))) => {
                    let spelled = record.spelling().spell(action);
                    assert_eq!(parser.parse(&spelled), Ok(action.into()), "{line:?}");
                    moves += 1;
                }
                Ok(_) => others += 1,
                Err(problem) => {
                    assert_eq!(problem.code.exit_status(), 2, "{line:?}");
                    assert!(
                        !problem.message.to_string().contains(char::is_control),
                        "{line:?}"
                    );
                    assert!(!problem.hints.is_empty(), "{line:?}");
                    parser.is_near_miss(&line);
                    refused += 1;
                }
            }
        }
    }
    assert!(
        moves > 10 && others > 10 && refused > 10,
        "{moves} moves, {others} other commands, {refused} refusals"
    );
}

#[test]
fn so_is_a_line_in_any_language_and_for_any_deck() {
    let record = seeded(3, Rules::default(), 0);
    let mut moves = 0;
    for mut dice in rounds(5) {
        let language = Language::all().skip(1).choose(&mut dice).unwrap();
        let deck = *Deck::ALL.choose(&mut dice).unwrap();
        let side = if deck.has_backs() && dice.random() {
            Side::Dark
        } else {
            Side::Light
        };
        let parser = Parser {
            cards: deck.on(side),
            medium: *[Medium::Typed, Medium::Mail].choose(&mut dice).unwrap(),
            ..Parser::typed(&record, language)
        };
        let mut line = String::new();
        for _ in 0..dice.random_range(1..5) {
            line += &match dice.random_range(0..8) {
                0 => any_line(&mut dice),
                1 | 2 => language.say(parser.cards.cards().iter().choose(&mut dice).unwrap()),
                _ => language
                    .glossary()
                    .entries()
                    .choose(&mut dice)
                    .unwrap()
                    .0
                    .to_owned(),
            };
            line += [" ", " ", " ", "", "，", "\u{301}", ": "]
                .choose(&mut dice)
                .unwrap();
        }
        match parser.parse(&line) {
            // A deck without a bluff has no name for the claim, and never offers it.
            Ok(request)
                if request == Action::ClaimDrawFour.into() && parser.cards.bluff().is_none() => {}
            Ok(Request::Order(Order::Move(action))) => {
                let shown = language.say(parser.spelling().show(action));
                assert_eq!(parser.parse(&shown), Ok(action.into()), "{line:?}");
                moves += 1;
            }
            Ok(_) => {}
            Err(problem) => assert!(!language.say(problem.message).contains(char::is_control)),
        }
        crate::mail::reply::read(&line, "", None, &parser);
    }
    assert!(moves > 10, "{moves} moves");
}
