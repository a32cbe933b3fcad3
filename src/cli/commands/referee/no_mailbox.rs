//! `referee mailbox` and `referee poll` in a build without the feature `mailbox`.

use anyhow::Result;

use super::MailboxArgs;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::problem::{Code, Problem};

pub fn set(_: &mut Context, _: MailboxArgs) -> Result<Response> {
    Err(left_out().into())
}

pub fn poll(_: &mut Context, _: Option<&str>) -> Result<Response> {
    Err(left_out().into())
}

pub fn end_pauses(_: &Context) {}

pub fn status(_: &Context) -> super::status::MailboxStatus {
    super::status::MailboxStatus::default()
}

fn left_out() -> Problem {
    Code::Usage.because(
        "This uno was built without IMAP and SMTP.",
        "Install it again with its default features, which include \"mailbox\".",
    )
}
