//! What the prompt prints before it asks.

use anyhow::Result;

use super::{Prompt, narrator};
use crate::game::Seat;
use crate::language::{say, text};
use crate::record::LogItem;
use crate::render::{self, BOLD, paint};
use crate::table::model::Stage;

impl Prompt<'_> {
    pub(super) fn tell(&mut self) -> Result<()> {
        let table = self.driver.view();
        if table.question.is_some() {
            return Ok(());
        }
        let is_same_hand =
            self.narrator.has_begun() && self.narrator.hand == table.scene.view.viewer();
        match *table.stage {
            Stage::HandOver(seat) => self.hand_over(seat),
            // The room has yet to hear this, so it stays untold.
            Stage::TurnOver => self.say_story(&self.narrator.untold(&self.driver)),
            Stage::GameOver(_) if self.narrator.has_begun() => {
                self.narrator.hand = table.scene.view.viewer();
                self.recount()
            }
            _ if is_same_hand => self.recount(),
            _ => {
                if self.awaited.take().is_some() {
                    self.console.wipe()?;
                }
                self.clear_hand()?;
                let text = self.narrator.first_sight(&self.driver, self.host.voice());
                self.say(&text)
            }
        }
    }

    /// Tells what followed from a line, with the table again unless it was only talk.
    fn recount(&mut self) -> Result<()> {
        let story = self.narrator.take_untold(&self.driver);
        if story.iter().all(LogItem::is_note) {
            return self.say_story(&story);
        }
        self.say("\n")?;
        let mut rest = &story[..];
        if self.console.is_terminal()
            && !self.driver.table().shown().is_over()
            && let Some((round, next)) = narrator::split_at_next_round(&story)
        {
            self.say_story(round)?;
            self.put(text!("table-next-round"))?;
            self.say("\n")?;
            rest = next;
        }
        self.say(&render::view(
            &self.driver.view().scene,
            self.host.voice(),
            rest,
        ))
    }

    /// Hides the last hand, and calls the next player to the keyboard if anyone else could look.
    fn hand_over(&mut self, seat: Seat) -> Result<()> {
        let roster = self.driver.table().shown().roster();
        let present = roster
            .people()
            .iter()
            .filter(|&seat| !roster.is_away(seat))
            .count();
        let call = paint(
            BOLD,
            say!(
                self.host.voice(),
                "table-pass-keyboard",
                player = roster.name(seat)
            ),
        );
        // Whoever has just gone away still has their hand on the screen.
        let waits = self.hides_hands()
            && (present > 1 || self.narrator.hand.is_some() || self.awaited.is_some());
        self.clear_hand()?;
        if !waits {
            return Ok(());
        }
        let story = self.narrator.take_untold(&self.driver);
        if self.awaited.replace(seat) != Some(seat) || !story.is_empty() {
            self.say_story(&story)?;
            self.say(&format!("\n{call}\n"))?;
        }
        Ok(())
    }

    /// Takes a hand off a terminal. In a pipe, an empty line sets the next one apart.
    pub(super) fn clear_hand(&mut self) -> Result<()> {
        match self.narrator.hand.take() {
            None => Ok(()),
            Some(_) if self.console.is_terminal() => self.console.wipe(),
            Some(_) => self.say("\n"),
        }
    }

    fn say_story(&mut self, story: &[LogItem]) -> Result<()> {
        self.say(&render::story(
            &self.driver.view().scene,
            story,
            self.host.voice(),
        ))
    }
}
