//! The time, for which `UNO_NOW` can stand in.

use super::process::Process;
use crate::problem::{Code, Result};
use crate::record::{Scene, Time};
use crate::text::quoted;

#[derive(Clone)]
pub struct Clock {
    fixed: Option<String>,
}

impl Clock {
    pub fn of(process: &dyn Process) -> Self {
        let fixed = process.variable("UNO_NOW");
        Self {
            fixed: fixed.and_then(|text| text.into_string().ok()),
        }
    }

    pub fn now(&self) -> Result<Time> {
        let Some(text) = &self.fixed else {
            return Ok(jiff::Timestamp::now().as_millisecond());
        };
        let time: jiff::Timestamp = text.parse().map_err(|_| {
            Code::Usage.because(
                format!("UNO_NOW is {}, not a time.", quoted(text)),
                "Unset it, or try 2026-01-05T10:00:00Z.",
            )
        })?;
        Ok(time.as_millisecond())
    }

    /// The scene with its turn's clock running. A bad `UNO_NOW` stops changes, but not a look.
    pub fn timed<'a>(&self, scene: Scene<'a>) -> Scene<'a> {
        self.now().map_or(scene, |now| scene.at(now))
    }
}
