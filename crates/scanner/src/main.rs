//! A worker that reads and draws QR codes, so that the app neither loads nor waits for either.
//!
//! Each message comes with a port for its answer. A string is answered with an SVG of its code,
//! and an `ImageData` with the text of the first code in it. `null` means that there is none,
//! and `false` that the picture crashed the reader, which must be started afresh.

#[cfg(target_arch = "wasm32")]
mod reader;
#[cfg(target_arch = "wasm32")]
mod squares;

fn main() {
    #[cfg(target_arch = "wasm32")]
    worker::start();
}

#[cfg(target_arch = "wasm32")]
mod worker {
    use std::cell::Cell;

    use qrcodegen::{QrCode, QrCodeEcc};
    use wasm_bindgen::prelude::*;
    use web_sys::{DedicatedWorkerGlobalScope, ImageData, MessageEvent, MessagePort};

    use crate::reader::Picture;

    /// The blank border that a reader needs round a code, in modules.
    const QUIET_ZONE: i32 = 4;

    thread_local! {
        static ASKER: Cell<Option<MessagePort>> = const { Cell::new(None) };
    }

    pub fn start() {
        std::panic::set_hook(Box::new(|_| reply(&JsValue::FALSE)));
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
            ASKER.set(Some(event.ports().get(0).unchecked_into()));
            let answer = match event.data().dyn_into::<ImageData>() {
                Ok(image) => read(&image),
                Err(text) => text.as_string().as_deref().and_then(draw),
            };
            reply(&answer.map_or(JsValue::NULL, JsValue::from));
        });
        scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        // Anything sent before this moment would have been lost.
        let _ = scope.post_message(&"ready".into());
    }

    fn reply(answer: &JsValue) {
        let _ = ASKER.take().map(|port| port.post_message(answer));
    }

    fn read(image: &ImageData) -> Option<String> {
        let width = image.width() as usize;
        let height = image.height() as usize;
        Picture { width, height, rgba: &image.data() }.read()
    }

    fn draw(text: &str) -> Option<String> {
        let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = modules.filter(|(x, y)| code.get_module(*x, *y));
        let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        let side = code.size() + 2 * QUIET_ZONE;
        Some(format!(
            "<svg role=\"img\" aria-label=\"QR code\" shape-rendering=\"crispEdges\" \
             viewBox=\"-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}\"><path d=\"{path}\"/></svg>"
        ))
    }
}
