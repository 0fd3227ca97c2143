//! Each player's poster: on the tablet beside its code, and on the phone that has read that.

use engine::{Actor, Route, keepsake::Poster};
use leptos::{html::Canvas, prelude::*};

use super::{
    context::Table,
    picture::{credit, send},
};
use crate::{
    browser::{page, picture::Painter, share},
    cards::Codes,
    shell::Page,
    widgets::*,
};

/// Each under the name of whoever it is for.
type Posters = Signal<Vec<(String, Poster)>>;

/// The end of a game.
#[component]
pub fn TakeItHome(
    #[prop(into)] posters: Posters,
    #[prop(into)] bar: ViewFn,
    /// What the tablet can go on to.
    #[prop(into)]
    ways_on: ViewFn,
    /// What goes beside the poster, for anyone.
    children: ChildrenFn,
) -> impl IntoView {
    let table = Table::expect();
    let tablet = table.tablet().filter(|_| table.acts_for(Actor::Table) && !table.is_rehearsal());
    view! {
        <div class="splash posters-page" data-theme="dark">
            {bar.run()}
            <HandOut posters>
                {children()}
                {tablet.map(|_| view! { <div class="row">{ways_on.run()}</div> })}
            </HandOut>
            {tablet.map(|it| view! { <div class="posters-foot">{(it.backup_offer)()}</div> })}
        </div>
    }
}

#[component]
fn HandOut(posters: Posters, children: ChildrenFn) -> impl IntoView {
    let is_seat = Table::expect().is_seat();
    let is_display = use_context::<ReadOnly>().is_some();
    // A display shows the last, which is the whole table's.
    let chosen = RwSignal::new(if is_display { usize::MAX } else { 0 });
    let shown = Memo::new(move |_| {
        let posters = posters.read();
        let (name, poster) = posters.get(chosen.get()).or(posters.last())?.clone();
        let (poster, link) = poster.sent_from(&page::address());
        Some((name, poster, link))
    });
    let face = move |(at, (name, poster)): (usize, (String, Poster))| {
        view! {
            <Button class="posters-face" pressed=move || chosen.get() == at repeats=true on_press=move || chosen.set(at)>
                <Face look=poster.star.map_or(poster.cover, |star| star.look) />
                <Text own=true value=name />
            </Button>
        }
    };
    let painter = awaited(Painter::load());
    let draw = move |shown: Signal<(String, Poster, String)>| {
        let poster = Signal::derive(move || shown.read().1.clone());
        let children = children.clone();
        view! {
            <Painted painter poster />
            <div class="posters-side">
                <h2 class="lead"><Text value=move || words::take_yours_home(&shown.read().0) /></h2>
                <When test=!is_seat fallback=move || view! { <SaveButtons painter poster /> }>
                    <p>{words::point_your_camera()}</p>
                    <Switch on=move || shown.read().2.clone() let:link><Codes codes=vec![link] /></Switch>
                    <When test=!is_display>
                        <Group class="posters-faces" name=words::whose_poster()>
                            <Rows items=move || posters.get().into_iter().enumerate().collect() children=face />
                        </Group>
                    </When>
                </When>
                {children()}
            </div>
        }
    };
    view! { <main class="posters-all"><With value=move || shown.get() children=draw /></main> }
}

/// What `#/keep/…` leads to. It needs nothing but its address.
#[component]
pub fn PosterPage(code: String) -> impl IntoView {
    let content = match Poster::read(&code) {
        Ok(poster) => {
            let painter = awaited(Painter::load());
            let poster = Signal::stored(poster);
            view! { <div class="posters-own"><SaveButtons painter poster /><Painted painter poster /></div> }.into_any()
        }
        Err(why) => view! {
            <p class="big lead">{why.to_string()}</p>
            <div class="row"><Link class="go" label=words::home() to=Route::Home /></div>
        }
        .into_any(),
    };
    view! { <Page title=words::your_poster()>{content}</Page> }
}

#[component]
fn Painted(
    #[prop(into)] painter: Signal<Option<Painter>>,
    poster: Signal<Poster>,
) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    let poster = Memo::new(move |_| poster.get());
    let is_painted = RwSignal::new(false);
    Effect::new(move || {
        if let Some((canvas, painter)) = canvas.get().zip(painter.get()) {
            let poster = poster.read();
            is_painted.set(painter.paint(&canvas, &poster, &credit(&poster)).is_some());
        }
    });
    view! {
        <canvas
            node_ref=canvas
            class="posters-picture"
            role="img"
            aria-label=move || poster.read().description()
            aria-busy=move || (!is_painted.get()).to_string()
        />
    }
}

#[component]
fn SaveButtons(
    #[prop(into)] painter: Signal<Option<Painter>>,
    poster: Signal<Poster>,
) -> impl IntoView {
    let notices = Notices::expect();
    let can_share = share::can_share_files();
    let save = move |shares| match painter.get() {
        Some(painter) => send(&painter, &poster.read(), shares, notices),
        None => notices.toast(words::not_ready_yet()),
    };
    view! {
        <div class="row">
            <When test=can_share>
                <Button icon=Icon::TAKE_HOME label=words::share_the_picture() primary=true on_press=move || save(true) />
            </When>
            <Button icon=Icon::PICTURE label=words::save_the_picture() primary=!can_share on_press=move || save(false) />
        </div>
    }
}
