//! Which screen a phone is on, once it is connecting.

use engine::{Actor, Audience, DraftName, Route};
use futures::TryFutureExt;
use leptos::{context::Provider, prelude::*};
use live::Invitation;
use web::{
    browser,
    browser::{page, styles},
    games,
    games::GameEntry,
    shell::{DeviceSettings, Page, UpdateButton, Visits},
    table::{Presence, Remote},
    widgets::*,
};

use super::choosing::{Choosing, IfPaused, PlainPause};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Screen {
    Outside,
    Choosing,
    Watching,
    Seated(Actor),
}

#[component]
pub fn Visiting(invitation: Invitation) -> impl IntoView {
    let is_watching = RwSignal::new(invitation.is_for_watching);
    let remote = Remote::provide(invitation);
    let dialogs = Dialogs::expect();
    let read = RwSignal::new(Vec::new());
    Effect::new(move || {
        let warnings = remote.state.read().warnings.clone();
        read.write().retain(|warning| warnings.contains(warning));
    });
    provide_context(OverDialogs(ViewFn::from(move || view! { <Trouble remote read /> })));
    let screen = Memo::new(move |_| match &*remote.state.read() {
        it if it.is_shut_out || it.is_elsewhere || remote.view.read().is_none() => Screen::Outside,
        it => it.seat.map_or(
            if is_watching.get() { Screen::Watching } else { Screen::Choosing },
            Screen::Seated,
        ),
    });
    let notices = Notices::expect();
    let on_change = move |now: &Screen, before: Option<&Screen>, _| {
        if matches!((before, now), (Some(Screen::Seated(_)), Screen::Choosing | Screen::Watching)) {
            notices.toast(words::seat_was_taken());
        }
    };
    Effect::watch(move || screen.get(), on_change, false);
    let game = Memo::new(move |_| games::find(remote.view.read().as_ref()?.game.as_str()));
    let draw = move |(screen, game): (Screen, Option<&'static GameEntry>)| {
        page::to_top();
        let seating = game.and_then(|game| Some((game, game.features.phones.as_ref()?)));
        let Some((game, seating)) = seating.filter(|_| screen != Screen::Outside) else {
            return view! { <Outside remote /> }.into_any();
        };
        styles::release_fonts();
        let scope = Visits::drafts(&remote.invitation.read_value());
        Drafts::expect().load(&scope);
        provide_context(DraftScope(scope));
        DeviceSettings::expect().suit(game);
        let has_screens = RwSignal::new(seating.screens.get().is_some());
        let load =
            move || seating.screens.fetch().inspect_ok(move |_| _ = has_screens.try_set(true));
        let screens = move |audience| {
            view! { <Lazy load let:draw>{draw(remote, audience)}</Lazy> }
        };
        let at_table = match screen {
            Screen::Seated(seat) => view! {
                <When test=move || !has_screens.get()>
                    <div class="row seat-strip">
                        <span class="gap"><Presence remote /></span>
                        <PlainPause remote />
                        <IfPaused remote />
                    </div>
                </When>
                {screens(seat.audience())}
            }
            .into_any(),
            Screen::Watching => view! {
                <WatchersBar remote on_join=move || is_watching.set(false) />
                <Provider value=ReadOnly>{screens(Audience::Display)}</Provider>
            }
            .into_any(),
            _ => {
                // They arrive while a seat is chosen and given.
                browser::spawn(async move { _ = seating.screens.fetch().await });
                view! { <Choosing remote seating on_watch=move || is_watching.set(true) /> }
                    .into_any()
            }
        };
        view! { <When test=move || !dialogs.is_open()><Trouble remote read /></When> {at_table} }
            .into_any()
    };
    view! { <Switch on=move || (screen.get(), game.get()) children=draw /> }
}

#[component]
fn Outside(remote: Remote) -> impl IntoView {
    let trouble = Memo::new(move |_| remote.state.read().trouble.clone());
    let connecting = words::connecting_to(&remote.invitation.read_value().relays.hosts());
    view! {
        <Page title=words::join_a_table()>
            <div role="status">
                <Paragraph
                    class="big lead"
                    text=move || trouble.get().unwrap_or(connecting.clone())
                />
            </div>
            <When test=move || remote.state.read().is_elsewhere>
                <div class="row">
                    <Button
                        label=words::use_this_tab()
                        primary=true
                        on_press=move || remote.start()
                    />
                </div>
            </When>
            <When test=move || trouble.read().is_some()>
                <p
                    class="dim"
                    hidden=move || remote.state.with(|it| it.is_shut_out || it.is_elsewhere)
                >
                    {words::phone_keeps_trying()}
                </p>
                <div class="row"><UpdateButton /></div>
                <PasteLink />
            </When>
        </Page>
    }
}

/// The game stays in view under it, as it last was. A warning that has been `read` is not shown again.
#[component]
fn Trouble(remote: Remote, read: RwSignal<Vec<&'static str>>) -> impl IntoView {
    // By then the tablet may well have gone on to another game.
    let is_over = move || remote.state.read().outline.is_at_the_posters;
    let is_seated = remote.state.read().seat.is_some();
    let meanwhile =
        if is_seated { words::tablet_can_act_for_you() } else { words::phone_keeps_trying() };
    let warning = move |warning: &'static str| {
        view! {
            <When test=move || !read.read().contains(&warning)>
                <div class="trouble" role="alert">
                    <p>{warning}</p>
                    <Button label="✕" name=words::close() in_field=true on_press=move || read.write().push(warning) />
                </div>
            </When>
        }
    };
    view! {
        <Rows items=move || remote.state.read().warnings.clone() children=warning />
        <Rows items=move || Vec::from_iter(remote.state.read().trouble.clone().filter(|_| !is_over())) let:trouble>
            <div class="trouble" role="alert"><p>{trouble} " " {meanwhile}</p></div>
        </Rows>
    }
}

#[component]
fn WatchersBar(remote: Remote, #[prop(into)] on_join: Callback<()>) -> impl IntoView {
    let may_do_more = !remote.invitation.read_value().is_for_watching;
    view! {
        <Group class="row seat-strip" name=words::watching()>
            <span class="gap"><Presence remote /></span>
            <When test=may_do_more fallback=|| view! { <Link class="quiet" label=words::home() to=Route::Home /> }>
                <Button label=words::join_in() on_press=on_join />
                <PlainPause remote />
            </When>
        </Group>
    }
}

/// An installed app on iOS is never given a link, so it has to be pasted.
#[component]
pub fn PasteLink() -> impl IntoView {
    let open = |paste: String| match Invitation::find(&paste) {
        Ok(invitation) => {
            page::go(&Route::Join(invitation.to_string()).hash());
            taken()
        }
        Err(why) => refused(why.to_string()),
    };
    let typed = FieldState::add(DraftName::new(format!("{}invitation", Drafts::UNSTORED)), open);
    view! { <Field label=words::paste_the_link() typed verbatim=true submit=words::join() /> }
}
