//! `table`: play without a command a move.

use anyhow::Result;
use clap::Args;

use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::cli::{complete, prompt, screen};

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
        if self.plain || !screen::is_possible(context) {
            prompt::run(context, &self.name)
        } else {
            screen::run(context, &self.name)
        }
    }
}
