//! `schema`: what every answer in JSON looks like, derived from the types that are serialised.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::referee::{post, seats, status};
use super::{
    delete, export, games, host, import, log, login, mine, new, stats, timeout, verify, wait,
};
use crate::arena::SimulateAnswer;
use crate::cli::output::JsonAnswer;
use crate::render::json::{Envelope, ReportAnswer, ReviewAnswer, RulesAnswer};

/// Lets commands answer with these types, and lists them. So no answer can be missing from the schema.
macro_rules! answers {
    ($($(#[$feature:meta])? $answer:ty,)+) => {
        $($(#[$feature])? impl JsonAnswer for $answer {})+

        fn answers(generator: &mut SchemaGenerator) -> Vec<Schema> {
            vec![$($(#[$feature])? generator.subschema_for::<$answer>()),+]
        }
    };
}

answers! {
    ReportAnswer,
    RulesAnswer,
    ReviewAnswer,
    SimulateAnswer,
    delete::DeleteAnswer,
    export::ExportAnswer,
    games::GamesAnswer,
    host::CodeAnswer,
    #[cfg(feature = "host")]
    host::serving::HostAnswer,
    import::ImportAnswer,
    log::FeedAnswer,
    login::LogoutAnswer,
    login::PasswordAnswer,
    mine::CountAnswer,
    new::DealAnswer,
    #[cfg(feature = "mailbox")]
    super::referee::mailbox::MailboxAnswer,
    #[cfg(feature = "mailbox")]
    super::referee::poll::PollAnswer,
    post::SendAnswer,
    seats::LanguageAnswer,
    seats::OpenAnswer,
    seats::RemoveAnswer,
    stats::StatsAnswer,
    status::RefereeAnswer,
    timeout::TimeoutAnswer,
    verify::VerifyAnswer,
    wait::WaitingAnswer,
}

struct AnyAnswer;

impl JsonSchema for AnyAnswer {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "AnyAnswer".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut answers = answers(generator);
        answers.push(json_schema!({ "description": "An error alone.", "required": ["error"] }));
        json_schema!({ "anyOf": answers })
    }
}

pub fn text() -> String {
    let generator = SchemaSettings::draft2020_12()
        .for_serialize()
        .into_generator();
    let mut schema = generator.into_root_schema_for::<Envelope<AnyAnswer>>();
    schema.insert("title".to_owned(), "An answer of uno".into());
    format!("{:#}\n", schema.as_value())
}
