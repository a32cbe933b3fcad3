//! The questions that start a game at a prompt.

use anyhow::Result;

use super::Host;
use crate::console::Console;
use crate::game::Rules;
use crate::hint::Suggestion;
use crate::problem::{self, Code};
use crate::record::{Level, Name, Roster};
use crate::render;
use crate::render::setup_problem;
use crate::setup::{Plan, bot_count, level, player_count};

/// How many computer players someone who plays alone is offered.
pub(super) const OPPONENTS: usize = 3;

/// Asks how many play and what they are called, and again after each bad answer.
pub fn ask_for_players(host: &mut dyn Host, console: &mut Console, plan: &mut Plan) -> Result<()> {
    let rules = plan.rules()?;
    let mut interview = Interview { host, console };
    let players = interview.ask("How many players (2-10)? ", |text| seats(text, &rules))?;
    ask_who(interview, plan, players, false)
}

/// The same at the table, where Enter alone deals a game against the computer.
pub(super) fn offer_players(
    host: &mut dyn Host,
    console: &mut Console,
    plan: &mut Plan,
) -> Result<()> {
    let rules = plan.rules()?;
    let offer_bots = console.is_terminal();
    let mut interview = Interview { host, console };
    let question = format!("How many players (2-10, or Enter to play {OPPONENTS} computers)? ");
    let answer = interview.ask(&question, |text| {
        (!text.trim().is_empty())
            .then(|| seats(text, &rules))
            .transpose()
    })?;
    match answer {
        Some(players) => ask_who(interview, plan, players, offer_bots),
        None => {
            plan.names
                .extend(interview.host.user_name().map(|name| name.to_string()));
            plan.bots = OPPONENTS;
            Ok(())
        }
    }
}

fn seats(text: &str, rules: &Rules) -> problem::Result<usize> {
    let count = player_count(text)?;
    rules.check_players(count).map_err(setup_problem)?;
    Ok(count)
}

fn ask_who(
    mut interview: Interview<'_>,
    plan: &mut Plan,
    players: usize,
    offer_bots: bool,
) -> Result<()> {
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
