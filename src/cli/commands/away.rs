//! `away`: a computer player keeps a seat.

use anyhow::Result;
use clap::Args;

use super::moves;
use crate::cli::complete;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::record::Level;
use crate::words::Order;

#[derive(Args)]
pub struct AwayArgs {
    /// The player, unless you are logged in
    #[arg(value_name = "NAME", add = complete::player())]
    name: Vec<String>,
    /// How well the computer plays: easy, normal or hard
    #[arg(long, default_value = "normal", add = complete::level())]
    level: String,
}

impl AwayArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let level = crate::setup::level(&self.level, &Level::OPPONENTS)?;
        moves::by_name(context, &self.name, &Order::Away(level))
    }
}
