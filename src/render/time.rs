//! Times, for scripts and for people.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::language::{Text, text};
use crate::record::Time;

/// Only a forged file holds a time beyond the calendar. It is shown as the start of 1970.
pub fn timestamp(time: Time) -> Timestamp {
    Timestamp::from_millisecond(time).unwrap_or_default()
}

pub fn local(time: Time, zone: &TimeZone) -> DateTime {
    zone.to_datetime(timestamp(time))
}

/// `5 Jan 10:00`, in this machine's zone.
pub fn day_and_time(time: Time) -> Text {
    let time = local(time, &TimeZone::system());
    text!(
        "log-short-date",
        day = time.day().to_string(),
        month = time.month().unsigned_abs(),
        clock = clock(time)
    )
}

/// `Monday, 5 January 2026`.
pub fn long_date(time: DateTime) -> Text {
    text!(
        "log-date",
        weekday = weekday(time),
        day = time.day().to_string(),
        month = month(time),
        year = time.year().to_string()
    )
}

/// `Monday 5 January at 10:00 UTC`, in this machine's zone.
pub fn moment(time: Time) -> Text {
    let zoned = timestamp(time).to_zoned_datetime(TimeZone::system());
    let (time, zone) = (
        local(time, &TimeZone::system()),
        zoned.strftime("%Z").to_string(),
    );
    text!(
        "log-moment",
        weekday = weekday(time),
        day = time.day().to_string(),
        month = month(time),
        clock = clock(time),
        zone
    )
}

fn weekday(time: DateTime) -> Text {
    text!("log-weekday", weekday = time.strftime("%a").to_string())
}

fn month(time: DateTime) -> Text {
    text!("log-month", month = time.month().unsigned_abs())
}

pub fn clock(time: DateTime) -> String {
    time.strftime("%H:%M").to_string()
}
