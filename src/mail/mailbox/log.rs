//! What came of the last poll, and of the tries that failed. A provider may lock an account that
//! goes on knocking, so each failure is followed by a longer pause.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::hint::Suggestion;
use crate::problem::{Code, Problem, Result};
use crate::record::Time;
use crate::render;
use crate::store::User;

const FIRST_PAUSE: Time = 5 * 60 * 1000;
const LONGEST_PAUSE: Time = 60 * 60 * 1000;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct MailboxLog {
    pub last_poll: Option<LastPoll>,
    /// By what failed: a server, or an address.
    pauses: BTreeMap<String, Pause>,
}

#[derive(Serialize, Deserialize)]
pub struct LastPoll {
    pub time: Time,
    pub problem: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Pause {
    since: Time,
    length: Time,
    cause: String,
    is_login: bool,
}

impl MailboxLog {
    /// One that cannot be read counts as empty, which costs only an early try.
    pub fn read(user: &User) -> Self {
        user.mailbox_log()
            .and_then(|saved| serde_json::from_str(&saved).ok())
            .unwrap_or_default()
    }

    fn change(user: &User, change: impl FnOnce(&mut Self)) {
        let mut log = Self::read(user);
        change(&mut log);
        let _ = user.set_mailbox_log(&serde_json::json!(log).to_string());
    }

    pub fn note_poll(user: &User, time: Time, problem: Option<&Problem>) {
        Self::change(user, |log| {
            log.last_poll = Some(LastPoll {
                time,
                problem: problem.map(|problem| problem.message.to_string()),
            })
        });
    }

    /// The last failure once more, if it is too soon to try again.
    pub(super) fn check(user: &User, target: &str, now: Time) -> Result<()> {
        let log = Self::read(user);
        let Some(pause) = log
            .pauses
            .get(target)
            .filter(|pause| (0..pause.length).contains(&now.saturating_sub(pause.since)))
        else {
            return Ok(());
        };
        let code = if pause.is_login {
            Code::InvalidAccount
        } else {
            Code::Io
        };
        let next = render::day_and_time(pause.since.saturating_add(pause.length));
        Err(code
            .because(&pause.cause, format!("The next try is on {next}."))
            .suggest("To try at once", Suggestion::uno("referee send")))
    }

    pub(super) fn note_failure(user: &User, target: &str, problem: &Problem, now: Time) {
        Self::change(user, |log| {
            let length = log.pauses.get(target).map_or(FIRST_PAUSE, |last| {
                last.length
                    .saturating_mul(2)
                    .clamp(FIRST_PAUSE, LONGEST_PAUSE)
            });
            let is_login = problem.code == Code::InvalidAccount;
            log.pauses.insert(
                target.to_owned(),
                Pause {
                    since: now,
                    length,
                    cause: problem.message.to_string(),
                    is_login,
                },
            );
        });
    }

    pub(super) fn note_success(user: &User, target: &str) {
        if Self::read(user).pauses.contains_key(target) {
            Self::change(user, |log| drop(log.pauses.remove(target)));
        }
    }

    /// For a host who asks for a try, and has perhaps mended something.
    pub fn end_pauses(user: &User) {
        if !Self::read(user).pauses.is_empty() {
            Self::change(user, |log| log.pauses.clear());
        }
    }
}
