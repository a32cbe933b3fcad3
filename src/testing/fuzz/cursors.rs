//! The cursors that scripts hand back.

use rand::RngExt;

use super::play::step;
use super::{any_game, mutate_text, rounds};
use crate::record::{Cursor, Since};

#[test]
fn a_cursor_gives_the_rest_of_the_log_and_a_damaged_one_skips_nothing() {
    for mut dice in rounds(100) {
        let mut record = any_game(&mut dice);
        let cursor = record.cursor();
        let seen = record.story(None, Since::Start).len();
        for _ in 0..dice.random_range(0..5) {
            step(&mut record, &mut dice);
        }
        let whole = record.story(None, Since::Start).len();
        let news = |cursor: &Cursor| {
            let mark = record.seen_at(cursor)?;
            Some(record.story(None, Since::Seen(&mark)).len())
        };
        assert_eq!(news(&cursor), Some(whole - seen));

        for _ in 0..100 {
            let text = mutate_text(&cursor.to_string(), &mut dice);
            if let Some(damaged) = Cursor::parse(&text) {
                assert!(
                    news(&damaged).is_none_or(|new| new >= whole - seen),
                    "{text}"
                );
                assert_eq!(Cursor::parse(&damaged.to_string()), Some(damaged));
            }
        }
    }
}
