//! Reading codes: from the camera, from a photo, or from pasted text.

use engine::card_code::{Collected, Collector, QrPayload, Unreadable, codes_in};
use leptos::{html::Video, prelude::*};
use web_sys::File;

use crate::{
    browser,
    browser::{
        camera,
        camera::{Camera, NoCamera},
        page, qr, time,
    },
    games,
    widgets::*,
};

const MILLIS_BETWEEN_FRAMES: i32 = 120;
/// A code that has been out of sight for this many frames can be read again.
const FRAMES_TO_FORGET: u32 = 10;
/// A photo is tried at each of these sizes, since a code may fill it or be a speck in it.
const PHOTO_SIZES: [u32; 3] = [1_000, 2_000, 500];

/// A context, for the preview of a card that has been read.
#[derive(Clone, Copy)]
pub struct Scanner {
    front: RwSignal<bool>,
    no_camera: RwSignal<Option<NoCamera>>,
    message: RwSignal<String>,
    card: RwSignal<Option<QrPayload>>,
    collector: StoredValue<Collector>,
    /// The codes in a paste that have yet to be read, the next last.
    pasted: StoredValue<Vec<String>>,
    /// Dropping this, as closing the dialog does, turns the camera off.
    camera: StoredValue<Option<Camera>, LocalStorage>,
    video: NodeRef<Video>,
    notices: Notices,
}

/// Opens the scanner. Each whole card gets a `preview`, until that calls [`Scanner::next`].
#[component]
pub fn ScanButton(
    label: &'static str,
    #[prop(optional)] about: Option<&'static str>,
    preview: fn(QrPayload) -> AnyView,
) -> impl IntoView {
    view! {
        <DialogButton icon=Icon::SCAN label nostrip:about>
            <Viewfinder preview />
        </DialogButton>
    }
}

#[component]
fn Viewfinder(preview: fn(QrPayload) -> AnyView) -> impl IntoView {
    let scanner = Scanner {
        front: RwSignal::new(false),
        no_camera: RwSignal::new(None),
        message: RwSignal::new(words::aim_camera().into()),
        card: RwSignal::new(None),
        collector: StoredValue::default(),
        pasted: StoredValue::default(),
        camera: StoredValue::new_local(None),
        video: NodeRef::new(),
        notices: Notices::expect(),
    };
    provide_context(scanner);
    scanner.start_camera();
    browser::spawn(scanner.watch());
    let has_card = move || scanner.card.read().is_some();
    view! {
        <video
            node_ref=scanner.video
            class="viewfinder"
            class:unseen=move || has_card() || scanner.no_camera.read().is_some()
            class:viewfinder-mirrored=scanner.front
            autoplay
            playsinline
            muted
            aria-label=words::camera()
        />
        <Switch on=move || scanner.card.read().as_ref().map(QrPayload::text) let:_>
            {match scanner.card.get() {
                Some(card) => preview(card),
                None => view! { <OtherWays scanner /> }.into_any(),
            }}
        </Switch>
    }
}

/// The heading of a preview, which is announced too.
#[component]
pub fn CardName(#[prop(into)] name: String) -> impl IntoView {
    Notices::expect().say(words::card_read(&name));
    view! { <h3 class="lead"><Text own=true value=name /></h3> }
}

/// In the place of a preview.
#[component]
pub fn UselessCard(why: &'static str) -> impl IntoView {
    Notices::expect().say(why);
    view! {
        <p class="warning">{why}</p>
        <Actions><ScanAnother /></Actions>
    }
}

#[component]
pub fn ScanAnother() -> impl IntoView {
    let scanner = Scanner::expect();
    view! {
        <Button
            label=words::scan_another()
            on_press=move || scanner.next(words::ready_for_the_next_card())
        />
    }
}

#[component]
fn OtherWays(scanner: Scanner) -> impl IntoView {
    let pasted = FieldState::scratch();
    let has_camera = move || scanner.no_camera.read().is_none();
    let flip = move || {
        *scanner.front.write() ^= has_camera();
        scanner.start_camera();
    };
    view! {
        <Paragraph class="big lead" text=scanner.message />
        <div class="row">
            <Button
                label=move || {
                    if has_camera() { words::other_camera() } else { words::try_the_camera_again() }
                }
                on_press=flip
            />
            <FilePicker
                label=words::choose_a_photo()
                accept="image/*"
                on_choose=move |file| browser::spawn(scanner.read_photo(file))
            />
        </div>
        <Field
            label=words::or_paste_the_card_as_text()
            typed=pasted
            submit=words::read()
            on_enter=move || scanner.read_all(&pasted.text())
        />
    }
}

impl Scanner {
    pub fn expect() -> Self {
        expect_context()
    }

    /// Goes on to the next card that was pasted, or back to the camera for the next player.
    pub fn next(self, message: &str) {
        self.card.try_set(None);
        self.say(message);
        self.read_pasted();
    }

    fn read_all(self, text: &str) {
        self.pasted.set_value(codes_in(text).into_iter().rev().map(str::to_owned).collect());
        self.read_pasted();
    }

    fn read_pasted(self) {
        while self.card.try_with_untracked(Option::is_none) == Some(true)
            && let Some(Some(code)) = self.pasted.try_update_value(Vec::pop)
        {
            self.read(&code);
        }
    }

    /// Whether more cards came in the same paste as this one.
    pub fn has_more(self) -> bool {
        !self.pasted.read_value().is_empty()
    }

    fn start_camera(self) {
        self.camera.set_value(None);
        let front = self.front.get_untracked();
        browser::spawn(async move {
            let camera = Camera::start(front).await;
            let fault = camera.as_ref().err().copied();
            // If the dialog has closed meanwhile, the camera is dropped here.
            self.camera.try_set_value(camera.ok());
            self.no_camera.try_set(fault);
            match fault {
                Some(NoCamera::Refused) => self.say(words::camera_refused()),
                Some(NoCamera::Missing) => self.say(words::camera_missing()),
                None => drop(self.message.try_set(words::aim_camera().into())),
            }
        });
    }

    async fn watch(self) {
        let mut last_seen = String::new();
        let mut frames_without = 0;
        while let Some(busy) = self.card.try_with_untracked(Option::is_some) {
            let video = self.video.try_get_untracked().flatten().filter(|_| !busy);
            let frame = video.and_then(|video| {
                self.camera.try_with_value(|camera| camera.as_ref()?.frame(&video))?
            });
            if let Some(frame) = frame {
                match qr::read(&frame).await {
                    Ok(Some(code)) => {
                        // A code that is still in front of the camera is not read again.
                        if code != last_seen || frames_without >= FRAMES_TO_FORGET {
                            self.read(&code);
                        }
                        last_seen = code;
                        frames_without = 0;
                    }
                    Ok(None) => frames_without += 1,
                    Err(qr::NoScanner) => return self.say(words::part_unavailable()),
                }
            }
            time::sleep(MILLIS_BETWEEN_FRAMES).await;
        }
    }

    async fn read_photo(self, file: File) {
        for size in PHOTO_SIZES {
            let Some(photo) = camera::photo(&file, size).await else {
                return self.say(words::that_file_is_not_a_picture());
            };
            match qr::read(&photo).await {
                Ok(Some(code)) => return self.read(&code),
                Ok(None) => {}
                Err(qr::NoScanner) => return self.say(words::part_unavailable()),
            }
        }
        self.say(words::no_code_in_photo());
    }

    fn read(self, code: &str) {
        let is_known = |kind: &str| {
            games::all().any(|game| {
                game.features.cards.contains(&kind) || game.features.cast_card == Some(kind)
            })
        };
        let add = |collector: &mut Collector| match collector.add(code)? {
            Collected::Whole(card) if !is_known(card.kind()) => Err(Unreadable::Unknown),
            progress => Ok(progress),
        };
        match self.collector.try_update_value(add) {
            Some(Ok(Collected::Wants { next, of })) => self.say(&words::show_next_code(next, of)),
            Some(Ok(Collected::Whole(card))) => {
                self.card.set(Some(card));
                page::keep_focus();
            }
            // The next card would hide the message.
            Some(Err(why)) if self.has_more() => self.notices.toast(why.to_string()),
            Some(Err(why)) => self.say(&why.to_string()),
            None => {}
        }
    }

    fn say(self, message: &str) {
        if self.message.try_set(message.into()).is_none() {
            self.notices.say(message);
        }
    }
}
