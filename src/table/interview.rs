//! The questions that start a game at a prompt.

use anyhow::Result;

use super::Host;
use crate::console::Console;
use crate::game::Rules;
use crate::hint::Suggestion;
use crate::language::{Text, text};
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
    let players = interview.ask(text!("table-how-many"), |text| seats(text, &rules))?;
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
    let question = text!("table-how-many-or-computers", count = OPPONENTS);
    let answer = interview.ask(question, |text| {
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
        let question = text!("table-how-many-computers", most = players - 1);
        plan.bots = interview.ask(question, |text| {
            if text.trim().is_empty() {
                Ok(0)
            } else {
                bot_count(text, players - 1)
            }
        })?;
    }
    if plan.bots > 0 {
        let language = interview.host.voice().language;
        plan.level = interview.ask(text!("table-which-level"), |text| {
            let mut levels = Level::OPPONENTS.into_iter();
            match levels.find(|level| language.means(text, level.name())) {
                None if !text.trim().is_empty() => level(text, &Level::OPPONENTS).map(Some),
                named => Ok(named),
            }
        })?;
    }
    let mut roster = Roster::default();
    for number in 1..=players - plan.bots {
        let unquoted = |text: &str| Name::new(text.trim().trim_matches(['"', '“', '”']));
        interview.ask(text!("table-name-of", number), |text| {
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
        question: Text,
        mut read: impl FnMut(&str) -> problem::Result<T>,
    ) -> Result<T> {
        let question = self.host.voice().say(question) + " ";
        loop {
            let answer = self.console.ask(&question)?.ok_or_else(|| {
                let message = text!("table-answers-ended");
                Code::InvalidSetup.saying(message).suggest(
                    text!("table-answers-ended-hint"),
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
