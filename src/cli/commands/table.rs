//! `table`: play without a command a move.

use std::mem;

use anyhow::Result;
use clap::Args;

use super::new::NewFlags;
use crate::cli::complete;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::problem::Code;
use crate::render::{self, Reader};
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
                return Ok(Response::Text(screen::run_new(context, &plan)?));
            }
            if plan.names_nobody() && !plan.lacks_players() {
                plan.names
                    .extend(context.user_name().map(|name| name.to_string()));
            }
            if let (_, Some(_)) = self.new.deal(context, plan)? {
                context.output.warn(render::BACKED_UP.trim_end());
            }
        }
        let visitor = if context.is_public {
            Visitor::Spectator
        } else {
            Visitor::Local { name: self.name }
        };
        let last_words = if is_plain {
            let mut console = context.console()?;
            prompt::run(context, &mut console, &visitor)?
        } else {
            screen::run(context, &visitor)?
        };
        Ok(Response::Text(last_words))
    }
}
