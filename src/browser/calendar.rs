//! Dates, as milliseconds since 1970.

use js_sys::{Date, JSON};
use locales::Language;

use super::IS_STATIC;

pub fn now() -> u64 {
    if IS_STATIC { 0 } else { Date::now() as u64 }
}

/// Today's number in this device's time zone, counted from 1 January 1970.
pub fn today() -> usize {
    if IS_STATIC {
        return 0;
    }
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / 86_400_000.0) as usize
}

/// When today began, in this device's time zone.
pub fn midnight() -> u64 {
    let now = Date::new_0();
    Date::new_with_year_month_day(
        now.get_full_year(),
        now.get_month() as i32,
        now.get_date() as i32,
    )
    .get_time() as u64
}

/// The day, as the language writes it.
pub fn day(lang: Language, ms: u64) -> String {
    written(lang, ms, r#"{"dateStyle":"medium"}"#)
}

/// The day and the time of day, as the language writes them.
pub fn moment(lang: Language, ms: u64) -> String {
    written(lang, ms, r#"{"dateStyle":"medium","timeStyle":"short"}"#)
}

fn written(lang: Language, ms: u64, style: &str) -> String {
    let style = JSON::parse(style).unwrap_or_default();
    Date::new(&(ms as f64).into()).to_locale_string(lang.language_tag(), &style).into()
}
