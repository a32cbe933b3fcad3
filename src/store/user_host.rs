//! What a user who hosts games keeps: the server's key, and the codes of each series.

use super::User;
use crate::entropy;
use crate::problem::{Code, Result};

const KEY: &str = "host-key";

impl User {
    /// The seed of the key by which guests know this host. It is made at first use.
    pub fn host_key(&self) -> Result<[u8; 32]> {
        let path = self.folder()?.join(KEY);
        if !path.exists() {
            self.write(KEY, Some(&hex::encode(entropy::bytes::<32>())))?;
        }
        let seed = self
            .read(KEY)
            .and_then(|text| hex::FromHex::from_hex(text.trim()).ok());
        seed.ok_or_else(|| {
            Code::Io.because(
                format!("Cannot read the host's key in {}.", path.display()),
                "Delete that file to get a new key. Earlier guests will be warned of the change.",
            )
        })
    }

    pub fn passcodes(&self, series: &str) -> Option<String> {
        self.read(&format!("codes-{series}"))
    }

    pub fn set_passcodes(&self, series: &str, codes: &str) -> Result<()> {
        self.write(&format!("codes-{series}"), Some(codes))
    }
}
