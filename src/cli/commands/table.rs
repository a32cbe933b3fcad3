//! `table`: play without a command a move.

use std::mem;

use anyhow::Result;
use clap::Args;

use super::host::HostArgs;
use super::new::NewFlags;
use crate::cli::complete;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::language::text;
use crate::problem::Code;
use crate::render::Reader;
use crate::table::screen::Parting;
use crate::table::{Host, Visitor, prompt, screen};

#[derive(Args)]
pub struct TableArgs {
    /// The one seat to keep; without it, everyone shares the keyboard. With the flags of a new game, its players
    #[arg(value_name = "NAME", add = complete::player())]
    name: Vec<String>,
    /// Play at a line prompt, which suits screen readers
    #[arg(long)]
    plain: bool,
    #[command(flatten, next_help_heading = "To deal a new game")]
    new: NewFlags,
}

impl TableArgs {
    pub fn run(mut self, context: &mut Context) -> Result<Response> {
        if context.output.json {
            let hint = "A script can use the commands \"wait\" and \"do\".";
            return Err(Code::Usage
                .because("The table is for people, and has no JSON.", hint)
                .into());
        }
        super::seat::check_length(&self.name)?;
        context.output.voice.reader = Reader::Prompt;
        let is_plain = self.plain || !screen::is_possible();
        if self.new != NewFlags::default() {
            let mut plan = self.new.plan(context, mem::take(&mut self.name))?;
            if plan.lacks_players() && !is_plain {
                let parting = screen::run_new(context, &plan)?;
                return part(context, parting);
            }
            if plan.names_nobody() && !plan.lacks_players() {
                plan.names
                    .extend(context.user_name().map(|name| name.to_string()));
            }
            if let (_, Some(_)) = self.new.deal(context, plan)? {
                context.output.warn(text!("table-backed-up"));
            }
        }
        let visitor = if context.is_public {
            Visitor::Spectator
        } else {
            Visitor::Local { name: self.name }
        };
        if is_plain {
            let mut console = context.console()?;
            return Ok(Response::Text(prompt::run(
                context,
                &mut console,
                &visitor,
            )?));
        }
        let parting = screen::run(context, &visitor)?;
        part(context, parting)
    }
}

pub fn part(context: &mut Context, parting: Parting) -> Result<Response> {
    match parting {
        Parting::LastWords(text) => Ok(Response::Text(text)),
        Parting::Hosts(what, own) => HostArgs::from_menu(what, own.as_ref()).run(context),
    }
}
