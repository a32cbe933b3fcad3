//! The servers of the big providers, by an address's domain.

use super::server::{IMAP, SMTP, Server};
use crate::problem::{Code, Result};
use crate::record::Address;

struct Provider {
    name: &'static str,
    /// A star stands for a country's ending, such as `fr` or `co.uk`.
    domains: &'static [&'static str],
    servers: Servers,
}

enum Servers {
    /// The IMAP server and the SMTP server.
    Password(&'static str, &'static str),
    /// The same, where only an OAuth token logs in.
    Token(&'static str, &'static str),
    /// Why the account cannot be used as it is.
    Closed(&'static str),
}

#[rustfmt::skip]
const PROVIDERS: [Provider; 9] = [
    Provider {
        name: "Gmail",
        domains: &["gmail.com", "googlemail.com"],
        servers: Servers::Password("imaps://imap.gmail.com", "smtps://smtp.gmail.com"),
    },
    Provider {
        name: "iCloud",
        domains: &["icloud.com", "me.com", "mac.com"],
        servers: Servers::Password("imaps://imap.mail.me.com", "smtp://smtp.mail.me.com"),
    },
    Provider {
        name: "Yahoo",
        domains: &["yahoo.com", "yahoo.co.uk", "yahoo.ca", "yahoo.de", "yahoo.fr", "ymail.com", "rocketmail.com"],
        servers: Servers::Password("imaps://imap.mail.yahoo.com", "smtps://smtp.mail.yahoo.com"),
    },
    Provider {
        name: "AOL",
        domains: &["aol.com"],
        servers: Servers::Password("imaps://imap.aol.com", "smtps://smtp.aol.com"),
    },
    Provider {
        name: "Fastmail",
        domains: &["fastmail.com", "fastmail.fm"],
        servers: Servers::Password("imaps://imap.fastmail.com", "smtps://smtp.fastmail.com"),
    },
    Provider {
        name: "Outlook.com",
        domains: &["outlook.com", "hotmail.com", "live.com", "msn.com", "outlook.*", "hotmail.*", "live.*"],
        servers: Servers::Token("imaps://outlook.office365.com", "smtp://smtp-mail.outlook.com"),
    },
    Provider {
        name: "Proton",
        domains: &["proton.me", "protonmail.com", "pm.me"],
        servers: Servers::Closed("has IMAP only through its Bridge, whose addresses go in --imap and --smtp"),
    },
    Provider {
        name: "Tuta",
        domains: &["tuta.com", "tuta.io", "tutanota.com", "tutamail.com"],
        servers: Servers::Closed("has no IMAP"),
    },
    Provider {
        name: "HEY",
        domains: &["hey.com"],
        servers: Servers::Closed("has no IMAP"),
    },
];

/// The IMAP server and the SMTP server: those that were given, or else the provider's.
pub fn servers_for(
    address: &Address,
    imap: Option<&str>,
    smtp: Option<&str>,
    has_token: bool,
) -> Result<(Server, Server)> {
    let (imap, smtp) = match (imap, smtp) {
        (Some(imap), Some(smtp)) => (imap, smtp),
        _ => {
            let (usual_imap, usual_smtp) = look_up(address, has_token)?;
            (imap.unwrap_or(usual_imap), smtp.unwrap_or(usual_smtp))
        }
    };
    Ok((Server::parse(imap, IMAP)?, Server::parse(smtp, SMTP)?))
}

fn matches(pattern: &str, domain: &str) -> bool {
    let ending = pattern
        .strip_suffix('*')
        .and_then(|name| domain.strip_prefix(name));
    let country = ending.map(|ending| ending.trim_start_matches("com.").trim_start_matches("co."));
    pattern == domain || country.is_some_and(|country| country.len() == 2)
}

fn look_up(address: &Address, has_token: bool) -> Result<(&'static str, &'static str)> {
    let domain = address.domain().to_lowercase();
    let Some(provider) = PROVIDERS.iter().find(|provider| {
        provider
            .domains
            .iter()
            .any(|pattern| matches(pattern, &domain))
    }) else {
        return Err(Code::Usage.because(
            format!("The mail servers of {domain} are not known."),
            format!("Give both, as your provider lists them. For example: --imap imaps://mail.{domain} --smtp smtps://mail.{domain}"),
        ));
    };
    match provider.servers {
        Servers::Password(imap, smtp) => Ok((imap, smtp)),
        Servers::Token(imap, smtp) if has_token => Ok((imap, smtp)),
        Servers::Token(..) => Err(Code::Usage.because(
            format!("{} takes only OAuth logins.", provider.name),
            "Give --token-command, as docs/referee.md describes, or use an account elsewhere, such as at Gmail.",
        )),
        Servers::Closed(reason) => Err(Code::Usage.because(
            format!("{} {reason}.", provider.name),
            "Give the referee an account elsewhere, such as at Gmail or Fastmail. Players may use any provider.",
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::super::server::Security;
    use super::*;

    fn club_at(domain: &str) -> Address {
        Address::try_from(format!("club@{domain}")).unwrap()
    }

    #[test]
    fn each_provider_is_documented_and_has_encrypted_servers_or_a_reason() {
        for provider in &PROVIDERS {
            assert!(
                include_str!("../../../docs/referee.md").contains(provider.name),
                "{}",
                provider.name
            );
            for domain in provider.domains {
                let found = servers_for(
                    &club_at(&domain.replace('*', "co.uk").to_uppercase()),
                    None,
                    None,
                    true,
                );
                match provider.servers {
                    Servers::Password(listed, _) | Servers::Token(listed, _) => {
                        let (imap, smtp) = found.unwrap();
                        assert_eq!(imap.to_string(), format!("{listed}:993"));
                        assert_ne!(smtp.security(), Security::Loopback);
                    }
                    Servers::Closed(_) => {
                        assert!(
                            found
                                .unwrap_err()
                                .message
                                .to_string()
                                .starts_with(provider.name)
                        )
                    }
                }
            }
        }
    }

    #[test]
    fn a_given_server_outranks_the_table() {
        let (imap, smtp) =
            servers_for(&club_at("gmail.com"), None, Some("smtp://localhost"), false).unwrap();
        assert_eq!([imap.host, smtp.host], ["imap.gmail.com", "localhost"]);
        assert!(
            servers_for(
                &club_at("pm.me"),
                Some("imap://localhost"),
                Some("smtp://localhost"),
                false
            )
            .is_ok()
        );
        assert!(
            servers_for(
                &club_at("example.org"),
                Some("imap://localhost"),
                None,
                false
            )
            .is_err()
        );
    }

    #[test]
    fn outlook_in_any_country_asks_for_a_token() {
        let refusal = |domain| {
            servers_for(&club_at(domain), None, None, false)
                .unwrap_err()
                .message
                .to_string()
        };
        assert!(
            refusal("hotmail.fr").contains("OAuth") && refusal("live.com.au").contains("OAuth")
        );
        assert!(refusal("live.example.org").contains("not known"));
    }
}
