//! Pictures from the camera, or from a photo, as pixels for [`super::qr`].

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlVideoElement, ImageData, MediaStream,
    MediaStreamTrack,
};

use super::js;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoCamera {
    Refused,
    Missing,
}

/// A running camera. Dropping it turns it off.
pub struct Camera(MediaStream);

thread_local! {
    /// One for every picture: Safari is slow to free a canvas, and then refuses to make more.
    static CANVAS: Option<HtmlCanvasElement> = document().create_element("canvas").ok().map(JsCast::unchecked_into);
}

impl Camera {
    pub async fn start(front: bool) -> Result<Self, NoCamera> {
        let devices = js::capability("mediaDevices").ok_or(NoCamera::Missing)?;
        let video =
            js::object(&[("facingMode", if front { "user" } else { "environment" }.into())]);
        let stream = js::ask(&devices, "getUserMedia", &[&js::object(&[("video", video)])]).await;
        stream.map(|stream| Self(stream.unchecked_into())).map_err(|why| {
            if js::get(&why, "name") == "NotAllowedError" {
                NoCamera::Refused
            } else {
                NoCamera::Missing
            }
        })
    }

    /// Shows the camera in the element, and takes the picture that is there now.
    pub fn frame(&self, video: &HtmlVideoElement) -> Option<ImageData> {
        if video.src_object().as_ref() != Some(&self.0) {
            video.set_muted(true);
            video.set_src_object(Some(&self.0));
        }
        pixels(video, video.video_width(), video.video_height(), 960)
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.0
            .get_tracks()
            .iter()
            .for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    }
}

/// A photo, shrunk if need be so that its longer side is `longest`.
pub async fn photo(file: &File, longest: u32) -> Option<ImageData> {
    let image: web_sys::ImageBitmap =
        js::ask(&window(), "createImageBitmap", &[file]).await.ok()?.unchecked_into();
    pixels(&image, image.width(), image.height(), longest)
}

fn pixels(source: &JsValue, width: u32, height: u32, longest: u32) -> Option<ImageData> {
    let scale = (f64::from(longest) / f64::from(width.max(height))).min(1.0);
    let [width, height] = [width, height].map(|side| (f64::from(side) * scale).floor());
    let canvas = CANVAS.with(Clone::clone)?;
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    // Any source goes by this name. A zero must go as a number, or Safari up to 16.3 crashes.
    context
        .draw_image_with_image_bitmap_and_dw_and_dh(source.unchecked_ref(), 0.0, 0.0, width, height)
        .ok()?;
    context.get_image_data(0.0, 0.0, width, height).ok()
}
