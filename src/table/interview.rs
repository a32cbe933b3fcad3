//! The questions that start a game at a prompt.

use anyhow::Result;

use super::Host;
use crate::console::Console;
use crate::hint::Suggestion;
use crate::problem::{self, Code};
use crate::record::{Level, Name, Roster};
use crate::render;
use crate::render::setup_problem;
use crate::setup::{Plan, bot_count, level, player_count};

/// Asks how many play and what they are called, and again after each bad answer.
pub fn ask_for_players(
    host: &mut dyn Host,
    console: &mut Console,
    plan: &mut Plan,
    offer_bots: bool,
) -> Result<()> {
    let rules = plan.rules()?;
    let mut interview = Interview { host, console };
    let players = interview.ask("How many players (2-10)? ", |text| {
        player_count(text).and_then(|count| {
            rules
                .check_players(count)
                .map(|()| count)
                .map_err(setup_problem)
        })
    })?;
    if offer_bots {
        let question = format!(
            "How many of them are computer players (0-{}, Enter for none)? ",
            players - 1
        );
        plan.bots = interview.ask(&question, |text| {
            if text.trim().is_empty() {
                Ok(0)
            } else {
                bot_count(text, players - 1)
            }
        })?;
    }
    if plan.bots > 0 {
        plan.level = interview.ask(
            "Should they be easy, normal or hard (Enter for normal)? ",
            |text| {
                (!text.trim().is_empty())
                    .then(|| level(text, &Level::OPPONENTS))
                    .transpose()
            },
        )?;
    }
    let mut roster = Roster::default();
    for number in 1..=players - plan.bots {
        let unquoted = |text: &str| Name::new(text.trim().trim_matches(['"', '“', '”']));
        interview.ask(&format!("Name of player {number}: "), |text| {
            roster.add(unquoted(text)?, None)
        })?;
    }
    plan.players = Some(players);
    plan.names = roster
        .iter()
        .map(|(_, member)| member.name.to_string())
        .collect();
    Ok(())
}

struct Interview<'a> {
    host: &'a mut dyn Host,
    console: &'a mut Console,
}

impl Interview<'_> {
    fn ask<T>(
        &mut self,
        question: &str,
        mut read: impl FnMut(&str) -> problem::Result<T>,
    ) -> Result<T> {
        loop {
            let answer = self.console.ask(question)?.ok_or_else(|| {
                let message =
                    "The answers ended before every player had a name, so no game was started.";
                Code::InvalidSetup.saying(message).suggest(
                    "To start without questions",
                    Suggestion::uno("new").args(["--players", "4"]),
                )
            })?;
            match answer.and_then(|text| read(&text)) {
                Ok(value) => return Ok(value),
                Err(problem) => self
                    .host
                    .print(&render::retry(&problem, self.host.voice()))?,
            }
        }
    }
}
