//! What a user should hear of a game, though it stops nothing.

use super::Session;
use crate::hint::Warning;
use crate::text::quoted;

impl Session {
    /// What went wrong without stopping anything, for the front end to pass on.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        let mut warnings = Vec::from_iter(self.lost.take());
        warnings.append(&mut self.warnings);
        warnings.extend(self.take_late_talk().map(Warning::from));
        warnings.extend(self.lost_seat_warning());
        warnings
    }

    /// A view starts after its viewer's last move, so it would not show talk that came in before that.
    fn take_late_talk(&mut self) -> Option<String> {
        let late = std::mem::take(&mut self.copies.late_talk);
        if late.is_empty() {
            return None;
        }
        let own = self.logged_in()?;
        let last_move = self.record.history().last_move_by(own)?;
        let own_name = self.record.roster().name(own);
        let (name, note) = late
            .iter()
            .rfind(|(name, note)| name != own_name && note.after < last_move)?;
        Some(format!(
            "Talk by {name} arrived late, and is in the log: {}",
            quoted(&note.text)
        ))
    }

    /// Whether other people are likely to open the game with a program of their own.
    pub(super) fn is_played_apart(&self) -> bool {
        let is_shared = self.logged_in().is_some() || self.user.uses_turn_files(&self.record);
        is_shared && self.record.roster().people().len() > 1 && !self.record.is_refereed()
    }
}
