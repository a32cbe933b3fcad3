//! The servers of the big providers, by an address's domain.

use super::server::{IMAP, SMTP, Server};
use crate::problem::{Code, Result};
use crate::record::Address;

struct Provider {
    name: &'static str,
    domains: &'static [&'static str],
    servers: Servers,
}

enum Servers {
    /// The IMAP server and the SMTP server.
    Secret(&'static str, &'static str),
    /// Why a password will not do.
    Closed(&'static str),
}

#[rustfmt::skip]
const PROVIDERS: [Provider; 9] = [
    Provider {
        name: "Gmail",
        domains: &["gmail.com", "googlemail.com"],
        servers: Servers::Secret("imaps://imap.gmail.com", "smtps://smtp.gmail.com"),
    },
    Provider {
        name: "iCloud",
        domains: &["icloud.com", "me.com", "mac.com"],
        servers: Servers::Secret("imaps://imap.mail.me.com", "smtp://smtp.mail.me.com"),
    },
    Provider {
        name: "Yahoo",
        domains: &["yahoo.com", "yahoo.co.uk", "yahoo.ca", "yahoo.de", "yahoo.fr", "ymail.com", "rocketmail.com"],
        servers: Servers::Secret("imaps://imap.mail.yahoo.com", "smtps://smtp.mail.yahoo.com"),
    },
    Provider {
        name: "AOL",
        domains: &["aol.com"],
        servers: Servers::Secret("imaps://imap.aol.com", "smtps://smtp.aol.com"),
    },
    Provider {
        name: "Fastmail",
        domains: &["fastmail.com", "fastmail.fm"],
        servers: Servers::Secret("imaps://imap.fastmail.com", "smtps://smtp.fastmail.com"),
    },
    Provider {
        name: "Outlook.com",
        domains: &["outlook.com", "hotmail.com", "hotmail.co.uk", "live.com", "msn.com"],
        servers: Servers::Closed("takes only OAuth logins, which uno cannot make"),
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
) -> Result<(Server, Server)> {
    let (imap, smtp) = match (imap, smtp) {
        (Some(imap), Some(smtp)) => (imap, smtp),
        _ => {
            let (usual_imap, usual_smtp) = look_up(address)?;
            (imap.unwrap_or(usual_imap), smtp.unwrap_or(usual_smtp))
        }
    };
    Ok((Server::parse(imap, IMAP)?, Server::parse(smtp, SMTP)?))
}

fn look_up(address: &Address) -> Result<(&'static str, &'static str)> {
    let domain = address.domain().to_lowercase();
    let Some(provider) = PROVIDERS
        .iter()
        .find(|provider| provider.domains.contains(&domain.as_str()))
    else {
        return Err(Code::Usage.because(
            format!("The mail servers of {domain} are not known."),
            format!("Give both, as your provider lists them. For example: --imap imaps://mail.{domain} --smtp smtps://mail.{domain}"),
        ));
    };
    match provider.servers {
        Servers::Secret(imap, smtp) => Ok((imap, smtp)),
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
                let found = servers_for(&club_at(&domain.to_uppercase()), None, None);
                match provider.servers {
                    Servers::Secret(listed, _) => {
                        let (imap, smtp) = found.unwrap();
                        assert_eq!(imap.to_string(), format!("{listed}:993"));
                        assert_ne!(smtp.security(), Security::Loopback);
                    }
                    Servers::Closed(_) => {
                        assert!(found.unwrap_err().message.starts_with(provider.name))
                    }
                }
            }
        }
    }

    #[test]
    fn a_given_server_outranks_the_table() {
        let (imap, smtp) =
            servers_for(&club_at("gmail.com"), None, Some("smtp://localhost")).unwrap();
        assert_eq!([imap.host, smtp.host], ["imap.gmail.com", "localhost"]);
        assert!(
            servers_for(
                &club_at("pm.me"),
                Some("imap://localhost"),
                Some("smtp://localhost")
            )
            .is_ok()
        );
        assert!(servers_for(&club_at("example.org"), Some("imap://localhost"), None).is_err());
    }
}
