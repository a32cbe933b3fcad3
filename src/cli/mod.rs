//! The `uno` command. It is public only so that the binary can call it, and is no part of the API.

pub(crate) mod args;
mod clock;
mod commands;
mod complete;
mod context;
mod guess;
mod help;
mod language;
mod output;
mod paths;
pub(crate) mod process;
mod scan;
mod talk;
mod usage;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Arc;

use clap::error::ErrorKind;

use self::args::{Cli, Command};
use self::context::Context;
use self::output::Output;
use self::process::{Process, ThisProcess};

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    if env::var_os(complete::VARIABLE).is_some_and(|value| !value.is_empty()) {
        return complete::run();
    }
    survive_file_size_limit();
    run(Arc::new(ThisProcess), env::args_os().collect()).into()
}

/// Runs a command line, and returns its exit status.
pub(crate) fn run(process: Arc<dyn Process>, mut arguments: Vec<OsString>) -> u8 {
    let mut parsed = args::parse(&arguments);
    if (parsed.is_err() || talk::has_good_game(&arguments))
        && let Some(marked) = talk::with_dashes_as_words(&process, &arguments)
    {
        arguments = marked;
        parsed = args::parse(&arguments);
    }
    match parsed {
        Ok(Cli { options, command }) => {
            let mut context = Context::new(process, options);
            let checked = match &command {
                Some(Command::Say(_)) => talk::check_unbroken(&context, &arguments),
                Some(Command::Do(order)) if !order.guest => {
                    talk::check_unbroken(&context, &arguments)
                }
                _ => Ok(()),
            };
            let result = checked
                .map_err(Into::into)
                .and_then(|()| commands::run(&mut context, command));
            context.finish(result)
        }
        Err(error) => {
            let json = scan::shared_options(&arguments).contains(&"--json".to_owned());
            let mut output = Output::new(process, json, clap::ColorChoice::Auto);
            match error.kind() {
                ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
                    let response = output.document(help::answer(&arguments));
                    output.finish(Ok(response))
                }
                _ => output.finish(Err(usage::problem(&error, &arguments).into())),
            }
        }
    }
}

/// Past `ulimit -f`, a write then fails with an error that we can explain, rather than killing us.
fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
