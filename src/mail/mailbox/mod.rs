//! An ordinary mail account as the referee's post office: IMAP in, SMTP out.

mod bookmark;
mod collect;
mod connection;
mod imap;
mod password;
mod providers;
mod server;
mod sift;
mod smtp;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use collect::collect;
pub use password::Secret;
pub use providers::servers_for;
pub use server::Server;
pub use smtp::Smtp;

use crate::hint::Suggestion;
use crate::problem::{Code, Problem, Result};
use crate::record::Address;
use crate::store::User;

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

    /// Logs in to both servers, and sends nothing.
    pub fn try_logins(&self) -> Result<()> {
        let password = self.password.reveal()?;
        imap::Inbox::open(self, &password)?.close();
        smtp::try_login(self, &password)
    }

    fn login_refused(&self, server: &Server) -> Problem {
        Code::InvalidAccount
            .because(
                format!("{server} refused the login of {}.", self.login),
                "Check the password: most providers want an app password here, and some a --user.",
            )
            .suggest("To give them again", Self::how_to_set())
    }
}
