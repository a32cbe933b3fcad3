//! The page of all house rules, which is made from the table of options.

use ratatui::crossterm::event::KeyCode;

use super::event::{Clickable, UserEvent};
use crate::game::{OPTIONS, RuleOption, Rules, Setting, SetupError};

/// By how many points an arrow changes the target.
const POINTS_STEP: isize = 50;

/// The value so many places on from `value`, round and round.
pub fn turned<T: Copy + PartialEq>(values: &[T], value: T, by: isize) -> T {
    let place = values.iter().position(|&other| other == value).unwrap_or(0);
    values[stepped(place, by, values.len())]
}

/// The same for a place among `count`.
pub fn stepped(place: usize, by: isize, count: usize) -> usize {
    (place as isize + by).rem_euclid(count as isize) as usize
}

/// Changes an option by an arrow, a click, a digit or Backspace. A value out of its range is passed over.
pub fn change(rules: &mut Rules, option: &RuleOption, event: &UserEvent) {
    let value = (option.get)(rules);
    let by = match event {
        UserEvent::Key(KeyCode::Right | KeyCode::Char(' ')) | UserEvent::Click(_) => 1,
        UserEvent::Key(KeyCode::Left) => -1,
        _ => 0,
    };
    let candidates = match (value, event) {
        (Setting::Number(number), UserEvent::Key(KeyCode::Char(digit @ '0'..='9'))) => {
            vec![format!("{number}{digit}"), digit.to_string()]
        }
        (Setting::Number(number), UserEvent::Key(KeyCode::Backspace)) => {
            vec![(number / 10).to_string()]
        }
        _ if by == 0 => Vec::new(),
        (Setting::Number(number), _) => {
            let step = if option.key == "target" {
                POINTS_STEP
            } else {
                1
            };
            vec![(number as isize + by * step).to_string()]
        }
        (Setting::Word(_) | Setting::Span(_), _) => {
            vec![turned(option.examples, &value.to_string(), by).to_owned()]
        }
    };
    candidates.iter().find_map(|text| (option.set)(rules, text));
}

/// Takes an event on the page, and returns the row that is chosen after it. `None` closes the page.
pub fn update(rules: &mut Rules, row: usize, event: &UserEvent) -> Option<usize> {
    let row = match *event {
        UserEvent::Key(KeyCode::Enter | KeyCode::Esc) => return None,
        UserEvent::Key(KeyCode::Down | KeyCode::Tab) => {
            return Some(stepped(row, 1, OPTIONS.len()));
        }
        UserEvent::Key(KeyCode::Up | KeyCode::BackTab) => {
            return Some(stepped(row, -1, OPTIONS.len()));
        }
        UserEvent::Scroll(lines) => {
            return Some(
                row.saturating_add_signed(lines.signum())
                    .min(OPTIONS.len() - 1),
            );
        }
        UserEvent::Click(Some(Clickable::Choice(clicked))) => clicked,
        UserEvent::Click(_) => return Some(row),
        _ => row,
    };
    change(rules, OPTIONS.get(row)?, event);
    Some(row)
}

pub fn clash(rules: &Rules, players: usize) -> Option<SetupError> {
    rules
        .check()
        .and_then(|()| rules.check_players(players))
        .err()
}

/// Whether the clash would be gone, or another one, if this option had its default.
pub fn has_part_in_clash(rules: &Rules, players: usize, option: &RuleOption) -> bool {
    let mut mended = *rules;
    (option.set)(&mut mended, &(option.get)(&Rules::default()).to_string());
    clash(rules, players).is_some_and(|error| clash(&mended, players) != Some(error))
}
