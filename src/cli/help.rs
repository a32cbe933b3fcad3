//! `uno --help`, with the commands in groups, which clap cannot do by itself.

use std::ffi::OsString;

use clap::CommandFactory;

use super::args::{Cli, definition};
use crate::render;

#[rustfmt::skip]
const GROUPS: [(&str, &[&str]); 6] = [
    ("Playing", &["table", "new", "play", "draw", "pass", "choose", "call", "claim", "do", "say",
                  "undo", "away", "back", "join", "resign", "rematch"]),
    ("Looking", &["status", "actions", "hint", "log", "rules", "review", "stats"]),
    ("Your games", &["games", "switch", "delete"]),
    ("Your seat", &["login", "logout", "password"]),
    ("Playing apart", &["host", "wait", "timeout", "export", "import", "verify", "referee"]),
    ("Tools", &["bot", "simulate", "schema", "completions", "man"]),
];

/// The help or the version that these arguments ask for. They are read a second time, so that only
/// a call for help pays for the groups.
pub fn answer(arguments: &[OsString]) -> String {
    let command = Cli::command().help_template(template());
    let asked = command.try_get_matches_from(arguments).err();
    asked.map_or_else(String::new, |help| help.render().ansi().to_string())
}

fn template() -> String {
    let definition = definition();
    let header = definition.get_styles().get_header();
    let literal = definition.get_styles().get_literal();
    let mut text = "{before-help}{usage-heading} {usage}\n\n".to_owned();
    for (title, names) in GROUPS {
        text += &format!("{header}{title}:{header:#}\n");
        for command in names
            .iter()
            .filter_map(|name| definition.find_subcommand(name))
        {
            let name = command.get_name();
            let about = command.get_about().unwrap_or_default();
            let margin = format!("  {literal}{name:<11}{literal:#}  ");
            text += &render::wrap(&about.to_string(), &margin, &" ".repeat(15));
        }
        text += "\n";
    }
    text + &format!("{header}Options for every command:{header:#}\n{{options}}{{after-help}}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_in_one_group() {
        for command in definition().get_subcommands() {
            let name = command.get_name();
            let groups = GROUPS.iter().filter(|(_, names)| names.contains(&name));
            assert_eq!(groups.count(), 1, "{name}");
        }
    }
}
