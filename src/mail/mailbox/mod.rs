//! An ordinary mail account as the referee's post office: IMAP in, SMTP out.

mod bookmark;
mod collect;
mod connection;
mod folder;
mod imap;
mod log;
mod password;
mod providers;
mod server;
mod sift;
mod smtp;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use log::MailboxLog;
pub use password::Secret;
pub use providers::servers_for;
pub use server::Server;
pub use smtp::Smtp;

use crate::hint::Suggestion;
use crate::problem::{Code, Problem, Result};
use crate::record::{Address, Time};
use crate::store::{DataDir, User};

/// How long a server may take over one step.
const LONGEST_STEP: Duration = Duration::from_secs(30);

#[derive(Serialize, Deserialize)]
pub struct Mailbox {
    pub address: Address,
    pub login: String,
    pub password: Secret,
    pub imap: Server,
    pub smtp: Server,
}

impl Mailbox {
    /// The mailbox that this user has set, if any.
    pub fn load(user: &User) -> Result<Option<Self>> {
        let Some(saved) = user.mailbox() else {
            return Ok(None);
        };
        // The parser's own message could quote the password.
        serde_json::from_str(&saved).map_err(|_| {
            Code::Io
                .saying("The settings of your mailbox are damaged.")
                .suggest("To set it again", Self::how_to_set())
        })
    }

    pub fn save(&self, user: &User) -> Result<()> {
        user.set_mailbox(Some(&serde_json::json!(self).to_string()))
    }

    pub fn how_to_set() -> Suggestion {
        Suggestion::uno("referee mailbox").args(["ADDRESS"])
    }

    /// Logs in to both servers, and sends nothing. An app password that works only without its spaces is kept so.
    pub fn try_logins(&mut self) -> Result<()> {
        match (self.log_in_to_both(), self.password.without_spaces()) {
            (Err(problem), Some(joined)) if problem.code == Code::InvalidAccount => {
                self.password = joined;
                self.log_in_to_both()
            }
            (tried, _) => tried,
        }
    }

    fn log_in_to_both(&self) -> Result<()> {
        let secret = self.password.reveal()?;
        let mut imap = imap::Imap::log_in(self, &secret)?;
        imap.open(folder::INBOX)?;
        imap.close();
        smtp::log_in(self, &secret)?.abort();
        Ok(())
    }

    /// Hands the new replies to `take`, unless a login was refused too short a while ago.
    pub fn collect(
        &self,
        user: &User,
        data_dir: &DataDir,
        now: Time,
        take: impl FnOnce(&[&[u8]]) -> Vec<Result<()>>,
    ) -> Result<()> {
        const SERVER: &str = "imap";
        MailboxLog::check(user, SERVER, now)?;
        let mut has_logged_in = false;
        let collected =
            collect::collect(self, &self.password.reveal()?, user, data_dir, |messages| {
                has_logged_in = true;
                take(messages)
            });
        match &collected {
            _ if has_logged_in => MailboxLog::note_success(user, SERVER),
            Err(problem)
                if problem.code == Code::InvalidAccount
                    || problem.code == Code::Io && problem.transient =>
            {
                MailboxLog::note_failure(user, SERVER, problem, now)
            }
            _ => {}
        }
        collected
    }

    fn login_refused(&self, server: &Server, said: &str) -> Problem {
        let citation = if said.is_empty() {
            String::new()
        } else {
            format!(", and said {}", server::cite(said))
        };
        let hint = match self.password {
            Secret::Token(_) => {
                "Check that the token is fresh, is for this account, and allows IMAP and SMTP."
            }
            _ if server.host.ends_with(".fastmail.com") => {
                "Check the app password, and the plan: Fastmail's Basic has no IMAP or SMTP."
            }
            _ => "Check the password: most providers want an app password here, and some a --user.",
        };
        Code::InvalidAccount
            .because(
                format!("{server} refused the login of {}{citation}.", self.login),
                hint,
            )
            .suggest("To give them again", Self::how_to_set())
    }
}
