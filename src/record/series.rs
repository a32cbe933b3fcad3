//! A game and its rematches.

use serde::{Deserialize, Serialize};

use super::{Deal, Record, Start, Time};
use crate::cards::Seed;
use crate::entropy;
use crate::game::{Arrangement, Misdeal, RULES_VERSION, Rules, Seat};

/// What a rematch knows of the games before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Series {
    /// The id of the first game.
    pub id: String,
    /// Which game this is, from 2.
    pub game: u32,
    #[serde(with = "super::seat_number")]
    pub starter: Seat,
    /// The earlier games that each seat won.
    pub wins: Vec<u32>,
}

impl Start {
    pub(super) fn starter(&self) -> Seat {
        match &self.series {
            Some(series) => series.starter,
            None => Seat::FIRST,
        }
    }
}

impl Record {
    /// What a game has in common with its rematches, and what logins and keys hold on to.
    pub fn series_id(&self) -> &str {
        self.start
            .series
            .as_ref()
            .map_or(&self.id, |series| &series.id)
    }

    pub fn dealt_at(&self) -> Option<Time> {
        self.history.get(0).map(|deal| deal.time)
    }

    pub fn series_game(&self) -> u32 {
        self.start.series.as_ref().map_or(1, |series| series.game)
    }

    /// The next game of the series, as it is dealt.
    pub fn rematch(&self, now: Time) -> Result<Self, Misdeal> {
        let scene = self.scene("", None);
        let seats = || scene.view.seats();
        let later_seat = seats().find(|&seat| seat > self.start.starter());
        let series = Series {
            id: self.series_id().to_owned(),
            game: self.series_game().saturating_add(1),
            starter: later_seat.or(seats().next()).expect("a game has players"),
            wins: seats().map(|seat| scene.wins(seat)).collect(),
        };
        let start = Start {
            rules: Rules {
                version: RULES_VERSION,
                ..self.start.rules
            },
            roster: self.roster.with_everyone_back(),
            lexicon: self.start.lexicon.clone(),
            deal: Deal::Shuffled,
            // The last game's seed is public by now, so nothing may follow from it.
            seed: Seed(entropy::bytes()),
            arrangement: Arrangement::default(),
            series: Some(series),
        };
        let mut next = Self::new(&self.name, start, now)?;
        next.passwords.clone_from(&self.passwords);
        if let Some(mail) = &self.mail {
            *next.referee(now) = mail.for_next_game(&self.id);
        }
        Ok(next)
    }
}
