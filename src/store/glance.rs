//! Whose turn it is, read without checking the digest or building the game, which is most of what
//! it costs to open one. It is for choosing and counting games, and never for showing or changing one.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::GameFile;
use crate::game::Seat;
use crate::problem::{Code, Result};
use crate::text;

#[derive(Deserialize)]
pub struct Glance {
    id: String,
    series: Option<Series>,
    players: Vec<Player>,
    position: Position,
}

#[derive(Deserialize)]
struct Series {
    id: String,
}

#[derive(Deserialize)]
struct Player {
    name: String,
    level: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Position {
    turn: usize,
    waiting: Waiting,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Waiting {
    Move,
    Color,
    Drawn(IgnoredAny),
    Debt(IgnoredAny),
    Deflected(IgnoredAny),
    Over(IgnoredAny),
}

impl Glance {
    pub fn series_id(&self) -> &str {
        self.series.as_ref().map_or(&self.id, |series| &series.id)
    }

    pub fn people(&self) -> impl Iterator<Item = (Seat, &str)> + Clone {
        let seats = Seat::all().zip(&self.players);
        seats
            .filter(|(_, player)| player.level.is_none())
            .map(|(seat, player)| (seat, player.name.as_str()))
    }

    /// None once the game is over.
    pub fn turn(&self) -> Option<Seat> {
        match self.position.waiting {
            Waiting::Over(_) => None,
            _ => Seat::new(self.position.turn),
        }
    }
}

/// An id becomes part of a file's name, so it must be what it claims.
fn is_id(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

impl GameFile {
    pub fn glance(&self) -> Result<Glance> {
        let bytes = self.read()?;
        let glance: Option<Glance> =
            text::decode(&bytes).and_then(|text| serde_json::from_str(&text).ok());
        if let Some(glance) = glance.filter(|glance| is_id(glance.series_id())) {
            return Ok(glance);
        }
        // The full reading knows what is wrong.
        self.decode(&bytes)?;
        Err(Code::DamagedGame.because(
            format!("{} has a field twice.", self.path().display()),
            "The next move in that game mends it.",
        ))
    }
}
