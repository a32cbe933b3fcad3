//! `table`: play without a command a move.

use anyhow::Result;
use clap::Args;

use crate::cli::complete;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::problem::Code;
use crate::render::Reader;
use crate::table::{Visitor, prompt, screen};

#[derive(Args)]
pub struct TableArgs {
    /// The one seat to keep; without it, everyone shares the keyboard
    #[arg(value_name = "NAME", add = complete::player())]
    name: Vec<String>,
    /// Play at a line prompt, which suits screen readers
    #[arg(long)]
    plain: bool,
}

impl TableArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        if context.output.json {
            let hint = "A script can use the commands \"wait\" and \"do\".";
            return Err(Code::Usage
                .because("The table is for people, and has no JSON.", hint)
                .into());
        }
        super::seat::check_length(&self.name)?;
        context.output.voice.reader = Reader::Prompt;
        let visitor = if context.is_public {
            Visitor::Spectator
        } else {
            Visitor::Local { name: self.name }
        };
        let last_words = if self.plain || !screen::is_possible() {
            let mut console = context.console()?;
            prompt::run(context, &mut console, &visitor)?
        } else {
            screen::run(context, &visitor)?
        };
        Ok(Response::Text(last_words))
    }
}
