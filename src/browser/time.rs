use js_sys::Date;
use leptos::prelude::window;
use table_read::record::Millis;

use super::js;

const DAY: f64 = 86_400_000.0;

pub fn now() -> Millis {
    Date::now() as Millis
}

pub async fn sleep(millis: i32) {
    js::within(millis, &js::deferred().0).await;
}

/// Lets the page be drawn first. A hidden page is never drawn, so this does not wait for long.
pub async fn after_paint() {
    let (frame, on_frame) = js::deferred();
    let _ = window().request_animation_frame(&on_frame);
    js::within(200, &frame).await;
    sleep(0).await;
}

/// "today", "yesterday", "3 days ago", by this device's calendar.
pub fn day_of(time: Millis) -> String {
    let day = |time| {
        let date = date(time);
        ((date.get_time() - date.get_timezone_offset() * 60_000.0) / DAY).floor() as i64
    };
    match day(now()).saturating_sub(day(time)) {
        ..=0 => "today".into(),
        1 => "yesterday".into(),
        days => format!("{days} days ago"),
    }
}

/// "17:30".
pub fn time_of_day(time: Millis) -> String {
    let date = date(time);
    format!("{:02}:{:02}", date.get_hours(), date.get_minutes())
}

/// The next time that the clock will read "17:30".
pub fn next(time_of_day: &str) -> Option<Millis> {
    let (hours, minutes) = time_of_day.split_once(':')?;
    let date = date(now());
    date.set_hours(hours.parse().ok()?);
    date.set_minutes(minutes.parse().ok()?);
    date.set_seconds(0);
    if date.get_time() < Date::now() {
        date.set_date(date.get_date() + 1);
    }
    Some(date.get_time() as Millis)
}

fn date(time: Millis) -> Date {
    Date::new(&(time as f64).into())
}
