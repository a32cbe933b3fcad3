//! Whatever a program answers, only a legal move comes of it.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::legal_move;
use crate::testing::{any_game, any_line, rounds};

#[test]
fn an_answer_is_a_legal_move_or_is_refused() {
    let (mut accepted, mut refused) = (0, 0);
    for mut dice in rounds(200) {
        let record = any_game(&mut dice);
        for seat in record.public().seats() {
            let scene = record.scene("", Some(seat));
            let listed = crate::render::json::actions(&scene);
            for (spelled, action) in listed.iter().zip(scene.view.actions()) {
                assert_eq!(legal_move(&record, &scene, seat, spelled), Ok(action));
                accepted += 1;
            }
            for _ in 0..10 {
                let mut answer = any_line(&mut dice);
                if let Some(action) = listed.choose(&mut dice).filter(|_| dice.random()) {
                    answer = format!("{action} {answer}");
                }
                match legal_move(&record, &scene, seat, &answer) {
                    Ok(action) => assert!(scene.view.allows(action), "{answer:?}"),
                    Err(problem) => {
                        assert!(!problem.message.to_string().contains(char::is_control));
                        refused += 1;
                    }
                }
            }
        }
    }
    assert!(
        accepted > 20 && refused > 20,
        "{accepted} accepted, {refused} refused"
    );
}
