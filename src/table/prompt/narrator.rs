//! What the prompt has not told yet, put into text.

use crate::game::{Event, Seat};
use crate::language::text;
use crate::record::{Content, LogItem, SeenLog, Since};
use crate::render::{self, Voice};
use crate::table::driver::Driver;

#[derive(Default)]
pub struct Narrator {
    /// `None` before anything is told.
    told: Option<SeenLog>,
    /// Whose hand is on the screen.
    pub hand: Option<Seat>,
}

impl Narrator {
    /// What is still to be told, to whoever is in view.
    pub fn untold(&self, driver: &Driver) -> Vec<LogItem> {
        let table = driver.table();
        table.shown().story(
            table.viewer(),
            self.told.as_ref().map_or(Since::LastMove, Since::Seen),
        )
    }

    pub fn take_untold(&mut self, driver: &Driver) -> Vec<LogItem> {
        let story = self.untold(driver);
        self.told = Some(driver.table().shown().seen_log());
        story
    }

    /// The table for someone who has just sat down, with all that happened since their last move.
    pub fn first_sight(&mut self, driver: &Driver, voice: &Voice) -> String {
        *self = Self {
            told: None,
            hand: driver.table().viewer(),
        };
        render::view(&driver.view().scene, voice, &self.take_untold(driver))
    }

    pub fn has_begun(&self) -> bool {
        self.told.is_some()
    }

    /// What others have done, for a player who keeps one seat. The whole table comes only with
    /// their turn, or with the end.
    pub fn news(&mut self, driver: &Driver, voice: &Voice) -> String {
        let scene = driver.view().scene;
        if let Some(seat) = self.hand.filter(|_| scene.view.viewer().is_none()) {
            return voice.wrap(
                text!("table-seat-closed", player = scene.name(seat)),
                "",
                "",
            );
        }
        let story = self.take_untold(driver);
        let told = || render::story(&scene, &story, voice);
        let voice = Voice {
            width: voice.width,
            ..Voice::remote(voice.language)
        };
        match scene.view.turn() {
            _ if story.iter().all(LogItem::is_note) => told(),
            None => {
                render::view(&scene, &voice, &story)
                    + &voice.wrap(text!("table-after-the-end"), "", "")
            }
            turn if turn == scene.view.viewer() => render::view(&scene, &voice, &story),
            Some(_) => told() + &render::next_step(&scene, &voice),
        }
    }
}

/// The story up to the last deal of a later round, and the rest. Where the others play on for
/// places, a round is won well before it ends.
pub fn split_at_next_round(story: &[LogItem]) -> Option<(&[LogItem], &[LogItem])> {
    let is_deal = |item: &LogItem| {
        matches!(
            item.content,
            Content::Event(Event::Dealt { round: 2.., .. })
        )
    };
    Some(story.split_at(story.iter().rposition(is_deal)?))
}
