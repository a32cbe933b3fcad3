//! `mailto:` links (RFC 6068) that write a whole reply.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::mail::token::Token;
use crate::record::Address;

/// All but the unreserved characters. Even `+` is escaped, since some clients read it as a space.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~');
const ESCAPED_IN_ADDRESS: &AsciiSet = &ESCAPED.remove(b'@');

/// What a reply needs in order to find its seat.
pub struct ReturnAddress<'a> {
    pub address: &'a Address,
    pub subject: &'a str,
    pub token: &'a Token,
}

impl ReturnAddress<'_> {
    /// A link to a new mail that says `words`. It answers no mail, so it carries the token itself.
    pub fn link(&self, words: &str) -> String {
        let subject = format!("{} {}", self.subject, self.token);
        // The last line end keeps a signature off the token's line.
        let body = format!("{words}\r\n\r\nRef: {}\r\n", self.token);
        format!(
            "mailto:{}?subject={}&body={}",
            utf8_percent_encode(self.address.as_str(), ESCAPED_IN_ADDRESS),
            utf8_percent_encode(&subject, ESCAPED),
            utf8_percent_encode(&body, ESCAPED)
        )
    }
}
