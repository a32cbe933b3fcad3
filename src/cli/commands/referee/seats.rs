//! `referee open` and `remove`: who plays by mail.

use anyhow::Result;
use schemars::JsonSchema;
use serde::Serialize;

use crate::cli::commands::games;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::hint::{Suggestion, Target, Warning};
use crate::language::Language;
#[cfg(feature = "mailbox")]
use crate::mail::mailbox::Mailbox;
use crate::problem::Code;
use crate::record::{Address, Deal, MAX_TALK};
use crate::referee;
use crate::render;
use crate::render::json::ViewJson;
use crate::session::{Actor, Change, Session};
use crate::text::{list, quoted};

/// The answer of `referee open`.
#[derive(Serialize, JsonSchema)]
pub struct OpenAnswer {
    view: ViewJson,
    /// Of the seed.
    fingerprint: String,
    /// The names of those who play by mail.
    by_mail: Vec<String>,
}

/// The answer of `referee remove`.
#[derive(Serialize, JsonSchema)]
pub struct RemoveAnswer {
    player: String,
    view: ViewJson,
}

/// The answer of `referee language`.
#[derive(Serialize, JsonSchema)]
pub struct LanguageAnswer {
    player: String,
    /// Its code, such as `es`.
    language: &'static str,
}

pub fn set_language(context: &mut Context, name: &str, language: Language) -> Result<Response> {
    let mut session = context.open()?;
    let seat = session.record().roster().seat(name)?;
    referee::set_language(&mut session, seat, language, context.now()?)?;
    context.after_save(&mut session);
    let player = session.record().roster().name(seat).to_string();
    let text = format!(
        "{player}'s letters are in {} from now on.\n",
        language.own_name()
    );
    Ok(context.output.tell(
        || LanguageAnswer {
            player,
            language: language.code(),
        },
        || text,
    ))
}

pub fn open(
    context: &mut Context,
    from: Option<String>,
    note: Option<&str>,
    pairs: &[String],
) -> Result<Response> {
    if note.is_some_and(|note| note.chars().count() > MAX_TALK) {
        return Err(Code::Usage
            .because(
                format!("The note is too long: the limit is {MAX_TALK} characters."),
                "Shorten it.",
            )
            .into());
    }
    let mut addresses = Vec::new();
    for pair in pairs {
        let unpaired = || {
            Code::Usage.because(
                format!("{} is not NAME=ADDRESS.", quoted(pair)),
                "For example: Alice=alice@example.org",
            )
        };
        let (name, address) = pair.split_once('=').ok_or_else(unpaired)?;
        addresses.push((name, Address::parse(address)?));
    }
    let from = from.as_deref().map(Address::parse).transpose()?;
    #[cfg(feature = "mailbox")]
    let from = from.or(Mailbox::load(&context.user)?.map(|mailbox| mailbox.address));
    let mut session = context.open()?;
    let was_shared = session.file().is_shared();
    referee::open(&mut session, from, &addresses, note, context.now()?)?;
    super::mailbox::end_pauses(context);
    context.after_save(&mut session);
    context.send_unsent();
    let record = session.record();
    let scene = session.scene(None);
    warn_of_known_cards(context, &session, was_shared);
    let recipients = record.mail.iter().flat_map(|mail| mail.recipients());
    let by_mail: Vec<_> = recipients
        .map(|recipient| scene.name(recipient.seat).to_string())
        .collect();
    if !by_mail.is_empty() && games::is_elsewhere(&context.data_dir()?, session.file()) {
        context.output.warn(
            "Replies are matched with games in the data directory, and this one is elsewhere. \
             Move it there, or name its folder with --data-dir in the command that takes the replies.",
        );
    }
    let left_out = scene
        .roster
        .people()
        .iter()
        .filter(|&seat| record.recipient(seat).is_none() && !scene.view.has_left(seat));
    for name in left_out
        .filter(|_| !by_mail.is_empty())
        .map(|seat| scene.name(seat))
    {
        let warning = Warning::from(format!(
            "{name} has no address, and can play only here or over SSH."
        ));
        context.output.warn(warning.suggest(
            "To mail them too",
            Suggestion::uno("referee open").args([format!("{}=ADDRESS", name.slug())]),
        ));
    }
    let next_step = match context.user.mailbox() {
        Some(_) => (
            "To take the replies, keep this running",
            Suggestion::uno_for(Target::None, "referee poll").args(["--every", "1m"]),
        ),
        None => (
            "Have your mail server pipe each reply to",
            Suggestion::uno_for(Target::None, "referee mail"),
        ),
    };
    let text = || {
        let mut text = format!(
            "A referee keeps the game {}.\nFingerprint of the seed: {}\n",
            scene.game,
            record.fingerprint()
        );
        if !by_mail.is_empty() {
            text += &render::wrap(&format!("By mail: {}.", list(&by_mail, "and")), "", "");
            text += &context.output.voice.suggest(next_step.0, next_step.1);
        }
        if let Some(seat) = scene.roster.people().iter().next() {
            let name = scene.name(seat);
            let purpose = format!("For a seat over SSH, with {name}'s public key in key.pub");
            text += &context.output.voice.suggest(
                &purpose,
                Suggestion::uno("referee key").args([&name.slug(), "key.pub"]),
            );
        }
        text
    };
    Ok(context.output.tell(
        || OpenAnswer {
            view: ViewJson::of(&scene),
            fingerprint: record.fingerprint(),
            by_mail: by_mail.clone(),
        },
        text,
    ))
}

/// For a game that has just got a referee, and whose hands are to be secret from now on.
pub fn warn_of_known_cards(context: &mut Context, session: &Session, was_shared: bool) {
    let (record, deal) = (session.record(), session.scene(None).deal);
    if was_shared {
        context
            .output
            .warn("The game file was shared with other users, and is now for its owner alone.");
    }
    if context.user.has_turn_file_of(record) && !record.is_over() {
        let warning = Warning::from(
            "This game has been exported, and whoever has that turn file can read every hand.",
        );
        let deal_anew = Suggestion::uno("rematch").args(["--force"]);
        context
            .output
            .warn(warning.suggest("For secret hands, deal again", deal_anew));
    }
    if deal != Deal::Shuffled {
        context.output.warn(format!(
            "This deal is {}, so someone may know the cards.",
            deal.name()
        ));
    }
}

pub fn remove(context: &mut Context, name: &[String]) -> Result<Response> {
    let mut session = context.open()?;
    let seat = session.record().roster().seat(&name.join(" "))?;
    Actor::vouched(session.record(), seat)?;
    context.perform(&mut session, Change::Stop(seat))?;

    let scene = session.scene(None);
    let name = scene.name(seat);
    let seat_is_kept = if scene.roster.is_away(seat) {
        " The computer keeps the seat."
    } else {
        ""
    };
    let text =
        || format!("{name} gets no more mail, after one letter that says so.{seat_is_kept}\n");
    Ok(context.output.tell(
        || RemoveAnswer {
            player: name.to_string(),
            view: ViewJson::of(&scene),
        },
        text,
    ))
}
