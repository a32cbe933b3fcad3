//! Progress on standard error, if that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::language::{Language, say};

/// A bar for work of a known length. It is cleared when it is dropped.
pub fn bar(total: u64, unit: &str, is_wanted: bool) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left");
    styled(ProgressBar::new(total), &template, is_wanted)
}

pub fn review(moves: u64, is_wanted: bool, language: Language) -> ProgressBar {
    let template = say!(language, "review-progress", bar = "{wide_bar} {pos}/{len}");
    // Fewer moves are judged before a bar could be read.
    styled(ProgressBar::new(moves), &template, is_wanted && moves >= 20)
}

/// A count of the moves that computer players have made.
pub fn computer_moves(is_wanted: bool, language: Language) -> ProgressBar {
    let template = say!(
        language,
        "table-computers-play",
        spinner = "{spinner}",
        moves = "{pos}"
    );
    let spinner = styled(ProgressBar::new_spinner(), &template, is_wanted);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}

fn styled(bar: ProgressBar, template: &str, is_wanted: bool) -> ProgressBar {
    if !is_wanted {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
