use leptos::prelude::*;
use three_acts::HeadView;
use web::widgets::*;

/// Someone's points, once they are dealt. It is drawn afresh as they change, which turns it over.
#[component]
pub fn Chip(#[prop(into)] points: Signal<Option<u32>>) -> impl IntoView {
    view! {
        <Rows items=move || Vec::from_iter(points.get()) let:points>
            <span class="chip">{points}</span>
        </Rows>
    }
}

/// "Vex Ana, 4 points. Yet to call".
pub fn spoken_seat(head: &HeadView) -> String {
    let names = [head.name.as_str(), &head.player].join(" ");
    let seat = match head.points {
        Some(points) => words::seat_with_points(names.trim(), points),
        None => names.trim().into(),
    };
    match head.standing.words() {
        "" => seat,
        standing => words::card_with_state(seat, standing),
    }
}
