use leptos::prelude::*;
use three_acts::Purse;
use web::widgets::*;

/// Beyond this many, the number alone is easier to read.
const MAX_CHIPS: u32 = 7;

/// Someone's points, once they are dealt.
#[component]
pub fn Chips(#[prop(into)] points: Signal<Option<u32>>) -> impl IntoView {
    let points = Memo::new(move |_| points.get());
    let chips = move || points.get().filter(|points| *points <= MAX_CHIPS).unwrap_or(0).to_string();
    view! {
        <span class="chips">
            <span class="chips-stack" style=("--chips", chips) />
            <Text
                class="chips-count"
                value=move || points.get().map(|points| points.to_string()).unwrap_or_default()
            />
        </span>
    }
}

/// "Vex Ana, 4 points. Yet to call".
pub fn spoken_seat(name: &str, player: &str, purse: &Purse) -> String {
    let names = [name, player].join(" ");
    let spoken = match purse.points {
        Some(points) => words::seat_with_points(names.trim(), points, purse.standing.words()),
        None => words::seat_before_deal(names.trim(), purse.standing.words()),
    };
    spoken.trim().into()
}
