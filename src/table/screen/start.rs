//! The offer of a new game. Enter alone accepts it as it stands.

use ratatui::crossterm::event::KeyCode;

use super::controls::Banner;
use super::event::{Clickable, UserEvent};
use super::line::TypedLine;
use crate::game::{MAX_PLAYERS, Preset};
use crate::problem::Problem;
use crate::record::Level;
use crate::render::Voice;
use crate::setup::Plan;

/// How many computer players someone who plays alone is offered.
const OPPONENTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    People,
    Bots,
    Level,
    Rules,
}

impl Field {
    pub const ALL: [Self; 4] = [Self::People, Self::Bots, Self::Level, Self::Rules];
}

pub enum FormResult {
    Stay,
    Deal,
    Leave,
}

pub struct Form {
    pub field: Field,
    pub names: TypedLine,
    /// `None` until it is set, and follows the names until then.
    bots: Option<usize>,
    pub level: Level,
    pub preset: Preset,
    pub banner: Option<Banner>,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            field: Field::People,
            names: TypedLine::default(),
            bots: None,
            level: Level::Normal,
            preset: Preset::default(),
            banner: None,
        }
    }
}

impl Form {
    pub fn people(&self) -> Vec<String> {
        let text = self.names.text();
        let names = text.split(',').map(str::trim);
        names
            .filter(|name| !name.is_empty())
            .map(str::to_owned)
            .collect()
    }

    pub fn bots(&self) -> usize {
        let usual = if self.people().len() > 1 {
            0
        } else {
            OPPONENTS
        };
        self.bots.unwrap_or(usual)
    }

    pub fn plan(&self) -> Plan {
        Plan {
            names: self.people(),
            bots: self.bots(),
            level: Some(self.level),
            preset: Some(self.preset.name().to_owned()),
            ..Plan::default()
        }
    }

    pub fn refuse(&mut self, problem: &Problem, voice: &Voice) {
        self.banner = Some(Banner::refusal(problem, voice));
    }

    pub fn update(&mut self, event: UserEvent) -> FormResult {
        if event != UserEvent::Tick {
            self.banner = None;
        }
        match event {
            UserEvent::Leave | UserEvent::Key(KeyCode::Esc) => return FormResult::Leave,
            UserEvent::Key(KeyCode::Enter) => return FormResult::Deal,
            // The button comes after the fields.
            UserEvent::Click(Some(Clickable::Choice(place))) => match Field::ALL.get(place) {
                Some(&field) => {
                    self.field = field;
                    self.turn(1);
                }
                None => return FormResult::Deal,
            },
            UserEvent::Key(KeyCode::Down | KeyCode::Tab) => {
                self.field = turned(&Field::ALL, self.field, 1)
            }
            UserEvent::Key(KeyCode::Up | KeyCode::BackTab) => {
                self.field = turned(&Field::ALL, self.field, -1)
            }
            _ if self.field == Field::People => self.names.edit(&event),
            UserEvent::Key(KeyCode::Right | KeyCode::Char(' ')) => self.turn(1),
            UserEvent::Key(KeyCode::Left) => self.turn(-1),
            UserEvent::Key(KeyCode::Char(digit @ '0'..='9')) if self.field == Field::Bots => {
                self.bots = digit.to_digit(10).map(|count| count as usize);
            }
            _ => {}
        }
        FormResult::Stay
    }

    fn turn(&mut self, by: isize) {
        match self.field {
            Field::People => {}
            Field::Bots => {
                let counts: Vec<_> = (0..MAX_PLAYERS).collect();
                self.bots = Some(turned(&counts, self.bots(), by));
            }
            Field::Level => self.level = turned(&Level::OPPONENTS, self.level, by),
            Field::Rules => self.preset = turned(&Preset::ALL, self.preset, by),
        }
    }
}

/// The value so many places on from `value`, round and round.
fn turned<T: Copy + PartialEq>(values: &[T], value: T, by: isize) -> T {
    let place = values.iter().take_while(|&&other| other != value).count();
    values[(place + values.len()).saturating_add_signed(by) % values.len()]
}
