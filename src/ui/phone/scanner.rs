//! Reading codes: from the camera, from a photo, or from pasted text.

use leptos::{html::Video, prelude::*};
use table_read::cards::{Collector, Parcel, Progress};
use web_sys::File;

use crate::{
    browser::{
        self,
        camera::{self, Camera, NoCamera},
        page, qr, time,
    },
    ui::{dialog, ideas, notice, widgets::*},
};

const MILLIS_BETWEEN_FRAMES: i32 = 120;
/// A code that has been out of sight for this many frames can be read again.
const FRAMES_TO_FORGET: u32 = 10;
/// A photo is tried at each of these sizes, since a code may fill it or be a speck in it.
const PHOTO_SIZES: [u32; 3] = [1_000, 2_000, 500];
const AIM: &str = "Hold the code up to the camera.";

#[derive(Clone, Copy)]
pub struct Scanner {
    state: RwSignal<State>,
    /// Dropping this, as closing the dialog does, turns the camera off.
    camera: StoredValue<Option<Camera>, LocalStorage>,
    video: NodeRef<Video>,
}

#[derive(Default)]
struct State {
    front: bool,
    no_camera: Option<NoCamera>,
    collector: Collector,
    message: String,
    pasted: String,
    card: Option<Parcel>,
}

/// Opens the scanner. Each whole card is shown with `preview`, until that calls [`Scanner::next`].
pub fn open(title: &str, preview: fn(&Parcel, Scanner) -> Piece) {
    dialog::open_with(title, move || {
        let state = RwSignal::new(State { message: AIM.into(), ..State::default() });
        let scanner =
            Scanner { state, camera: StoredValue::new_local(None), video: NodeRef::new() };
        scanner.start_camera();
        browser::spawn(scanner.watch());
        let class = move || {
            state.with(|it| {
                if it.card.is_some() || it.no_camera.is_some() {
                    "viewfinder unseen"
                } else if it.front {
                    "viewfinder mirrored"
                } else {
                    "viewfinder"
                }
            })
        };
        let video = view! { <video node_ref=scanner.video class=class autoplay playsinline muted aria-label="Camera"></video> };
        let below = live(move || {
            state
                .with(|it| it.card.clone())
                .map_or_else(|| scanner.controls(), |card| preview(&card, scanner))
        });
        (Piece::from(video.into_any()), below).view()
    });
}

impl Scanner {
    /// Goes back to the camera, for the next player.
    pub fn next(self, message: &str) {
        self.state.try_update(|state| state.card = None);
        self.say(message);
    }

    fn controls(self) -> Piece {
        let (no_camera, message, pasted) =
            self.state.with(|it| (it.no_camera, it.message.clone(), it.pasted.clone()));
        let flip = move || {
            self.state.update(|state| state.front ^= no_camera.is_none());
            self.start_camera();
        };
        let read_pasted =
            move || self.read(&self.state.with_untracked(|state| state.pasted.clone()));
        let paste = Field::new("Or paste the card as text", pasted, move |text| {
            self.state.update(|state| state.pasted = text)
        });
        let photo = file_picker("Choose a photo", "image/*", move |file| {
            browser::spawn(self.read_photo(file))
        });
        let camera =
            button(if no_camera.is_some() { "Try the camera again" } else { "Other camera" }, flip);
        (p("big lead", message), div("row", (camera, photo)), paste.submit("Read", read_pasted))
            .view()
    }

    fn start_camera(self) {
        self.camera.set_value(None);
        let front = self.state.with_untracked(|state| state.front);
        browser::spawn(async move {
            let camera = Camera::start(front).await;
            let fault = camera.as_ref().err().copied();
            // If the dialog has closed meanwhile, the camera is dropped here.
            self.camera.try_set_value(camera.ok());
            self.state.try_update(|state| state.no_camera = fault);
            match fault {
                Some(NoCamera::Refused) => self.say("The camera was refused. Choose a photo of the code, or paste the card as text."),
                Some(NoCamera::Missing) => self.say("No camera is available. Choose a photo of the code, or paste the card as text."),
                None => self.state.try_update(|state| state.message = AIM.into()).unwrap_or(()),
            }
        });
    }

    async fn watch(self) {
        let (mut last_seen, mut frames_without) = (String::new(), 0);
        while let Some(busy) = self.state.try_with_untracked(|state| state.card.is_some()) {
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
                        (last_seen, frames_without) = (code, 0);
                    }
                    Ok(None) => frames_without += 1,
                    Err(qr::NoScanner) => return self.say(ideas::UNAVAILABLE),
                }
            }
            time::sleep(MILLIS_BETWEEN_FRAMES).await;
        }
    }

    async fn read_photo(self, file: File) {
        for size in PHOTO_SIZES {
            let Some(photo) = camera::photo(&file, size).await else {
                return self.say("That file is not a picture.");
            };
            match qr::read(&photo).await {
                Ok(Some(code)) => return self.read(&code),
                Ok(None) => {}
                Err(qr::NoScanner) => return self.say(ideas::UNAVAILABLE),
            }
        }
        self.say("No code can be made out in that photo. Try one that is closer and sharper.");
    }

    fn read(self, code: &str) {
        match self.state.try_update(|state| state.collector.add(code)) {
            Some(Ok(Progress::Wants { next, of })) => {
                self.say(&format!("Got it. Now show code {next} of {of}."))
            }
            Some(Ok(Progress::Whole(card))) => {
                notice::say(format!("Read: {}", card.name()));
                self.state.update(|state| (state.card, state.pasted) = (Some(card), String::new()));
                page::keep_focus();
            }
            Some(Err(why)) => self.say(&why.to_string()),
            None => {}
        }
    }

    fn say(self, message: &str) {
        if self.state.try_update(|state| state.message = message.into()).is_some() {
            notice::say(message.into());
        }
    }
}
