//! Lines, as typed and as mailed.

use super::{any_line, rounds};
use crate::game::Rules;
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
