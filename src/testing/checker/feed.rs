//! A cursor misses and repeats nothing.

use serde_json::Value;

use super::machine::{Answer, Command};
use super::world::World;
use crate::record::{Ancestry, Record};

/// A script that reads the log from cursor to cursor.
pub struct Feed {
    cursor: String,
    events: Vec<String>,
    /// The game as it last read it.
    record: Record,
}

/// Without their times, in which two copies with the same moves may differ.
fn events(answer: &Answer) -> Vec<String> {
    let events = answer.json["events"].as_array().unwrap().iter();
    events
        .map(|event| format!("{} {}", event["revision"], event["text"]))
        .collect()
}

impl World {
    pub fn check_feed(&mut self, at: usize) {
        let log = Command::new("log --public --json");
        let whole = self.run_quietly(at, &log);
        let record = self.machines[at].record();
        let mut all = events(&whole);
        all.sort();
        if let Some(mut feed) = self.machines[at].feed.take() {
            let news = self.run_quietly(at, &log.arg("--since").arg(&feed.cursor));
            if news.json["rewritten"] == true {
                let goes_on = matches!(
                    feed.record.ancestry(&record),
                    Ancestry::Same | Ancestry::Ahead
                ) && feed
                    .record
                    .notes()
                    .iter()
                    .all(|note| record.notes().contains(note));
                assert!(!goes_on, "the log is called rewritten, and is not");
                self.coverage.reach("a log was rewritten");
                if let Some(previous) = news.json["previous"].as_array() {
                    assert_ne!(feed.record.id(), record.id(), "a game came before itself");
                    let is_first_deal =
                        |event: &Value| event["type"] == "dealt" && event["revision"] == 0;
                    assert!(
                        !previous.iter().any(is_first_deal),
                        "an earlier game is told again"
                    );
                    self.coverage.reach("a feed crossed a rematch");
                }
                feed.events.clear();
            }
            feed.events.extend(events(&news));
            feed.events.sort();
            assert_eq!(feed.events, all, "the feed differs from the log");
        }
        self.machines[at].feed = Some(Feed {
            cursor: whole.json["cursor"].as_str().unwrap().to_owned(),
            events: all,
            record,
        });
    }
}
