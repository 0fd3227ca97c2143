use engine::Millis;
use js_sys::Date;
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;

use super::{intl, js};

const DAY: f64 = 86_400_000.0;
/// A time of day that passed less long ago than this is meant for today, and not for tomorrow.
const JUST_PAST: f64 = DAY / 6.0;

pub fn now() -> Millis {
    Date::now() as Millis
}

pub async fn sleep(millis: i32) {
    js::within(millis, &js::deferred().0).await;
}

/// Lets taps and paints through. Unlike a timer, it is not held back when it is repeated.
pub async fn yield_now() {
    let Ok(channel) = web_sys::MessageChannel::new() else { return sleep(0).await };
    let heard = js::first_event(&channel.port1(), &["message"]);
    channel.port1().start();
    _ = channel.port2().post_message(&JsValue::NULL);
    js::within(100, &heard).await;
    channel.port1().close();
}

/// Lets the page be drawn first. A hidden page is never drawn, and its timers are slowed, so it does
/// not wait. One that is hidden meanwhile does not wait for long.
pub async fn after_paint() {
    if document().hidden() {
        return;
    }
    let (frame, on_frame) = js::deferred();
    let _ = window().request_animation_frame(&on_frame);
    js::within(200, &frame).await;
    sleep(0).await;
}

/// How many days ago it was, by this device's calendar.
pub fn days_since(time: Millis) -> i64 {
    let day = |time| {
        let date = date(time);
        ((date.get_time() - date.get_timezone_offset() * 60_000.0) / DAY).floor() as i64
    };
    day(now()).saturating_sub(day(time))
}

/// "25 Dec 2026", as the language that is spoken writes it.
pub fn date_of(time: Millis) -> String {
    localized(time, "dateStyle", "medium")
}

/// "17:30" or "5:30 PM", likewise.
pub fn time_of_day(time: Millis) -> String {
    localized(time, "timeStyle", "short")
}

/// "2026-12-25", by this device's calendar.
pub fn today() -> String {
    let date = date(now());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// "17:30", as the value of a time field always is.
pub fn field_value(time: Millis) -> String {
    let date = date(time);
    format!("{:02}:{:02}", date.get_hours(), date.get_minutes())
}

/// When the clock reads "17:30": the next time, unless it has only just done so.
pub fn next(time_of_day: &str) -> Option<Millis> {
    let (hours, minutes) = time_of_day.split_once(':')?;
    let date = date(now());
    date.set_hours(hours.parse().ok()?);
    date.set_minutes(minutes.parse().ok()?);
    date.set_seconds(0);
    let days = ((Date::now() - JUST_PAST - date.get_time()) / DAY).ceil() as i32;
    date.set_date(date.get_date().saturating_add_signed(days));
    Some(date.get_time() as Millis)
}

/// `None` if it has passed.
pub fn minutes_until(time: Millis) -> Option<u32> {
    time.checked_sub(now())?.div_ceil(60_000).try_into().ok()
}

fn localized(time: Millis, part: &str, length: &str) -> String {
    date(time).to_locale_string(&intl::locale(), &js::object(&[(part, length.into())])).into()
}

fn date(time: Millis) -> Date {
    Date::new(&(time as f64).into())
}
