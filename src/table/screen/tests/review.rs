//! The review that a finished game offers.

use std::time::Duration;

use super::{Rig, arranged};

fn blundered(name: &[&str]) -> Rig {
    let mut rig = Rig::new(arranged("Ann: rs r1; Bob: r5", 0, ""), name);
    rig.elsewhere("Ann", "r1 uno");
    rig.elsewhere("Bob", "r5");
    for _ in 0..4 {
        rig.wait(Duration::from_secs(1));
    }
    rig
}

fn finish_review(rig: &mut Rig) {
    rig.sees("Reviewing");
    rig.finish_thinking();
}

#[test]
fn a_button_opens_the_review_of_ones_own_seat() {
    let mut rig = blundered(&["Ann"]);
    rig.types(">>\n");
    finish_review(&mut rig);
    rig.sees("100% ┤");
    rig.sees("Better: play Red Skip uno");
}

#[test]
fn a_shared_keyboard_is_asked_whose_moves() {
    let mut rig = blundered(&[]);
    rig.types("review\n");
    rig.sees("Review whose moves?");
    rig.types("bob\n");
    finish_review(&mut rig);
    rig.sees("No move was clearly a mistake, by what Bob could see.");
}

#[test]
fn a_rematch_drops_the_review() {
    let mut rig = blundered(&["Ann"]);
    rig.types("review\nagain\n");
    rig.wait(Duration::from_secs(1));
    assert!(!rig.screen.driver.is_thinking());
    rig.lacks("chance of winning");
}
