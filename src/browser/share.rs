//! Text on its way out, by download, share sheet or clipboard, and files on their way in.

use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use table_read::record::{Damage, MAX_IMPORT_BYTES, decode_text};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, Url};

use super::{js, time};

#[derive(Clone)]
pub struct Outgoing {
    /// Without its extension.
    pub name: String,
    pub format: Format,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    Html,
    Markdown,
    Plain,
}

impl Outgoing {
    pub fn download(&self) -> Option<()> {
        let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
        self.offer_at(&link)?;
        link.click();
        js::spawn(async move {
            time::sleep(60_000).await;
            let _ = Url::revoke_object_url(&link.href());
        });
        Some(())
    }

    /// Makes a link download this, with no further help from the app.
    pub fn offer_at(&self, link: &HtmlAnchorElement) -> Option<()> {
        let file = self.file(self.format)?;
        link.set_href(&Url::create_object_url_with_blob(&file).ok()?);
        link.set_download(&file.name());
        Some(())
    }

    /// `Ok(false)` if the user thought better of it.
    pub fn share(&self) -> impl Future<Output = Result<bool, ()>> + use<> {
        // Chromium will share HTML and plain text, but not JSON or Markdown.
        let file =
            self.file(if self.format == Format::Html { Format::Html } else { Format::Plain });
        let data = js::object(&[("files", file.iter().collect::<Array>().into())]);
        let shared = js::ask(&leptos::prelude::window().navigator(), "share", &[&data]);
        async move {
            match shared.await {
                Ok(_) => Ok(true),
                Err(why) => (js::get(&why, "name") == "AbortError").then_some(false).ok_or(()),
            }
        }
    }

    fn file(&self, format: Format) -> Option<File> {
        let (extension, mime) = match format {
            Format::Json => ("json", "application/json"),
            Format::Html => ("html", "text/html"),
            Format::Markdown => ("md", "text/markdown"),
            Format::Plain => ("txt", "text/plain"),
        };
        let words = self
            .name
            .split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        let stem: String = words.collect::<Vec<_>>().join("-").chars().take(60).collect();
        let options = FilePropertyBag::new();
        options.set_type(mime);
        let name = format!("{}.{extension}", if stem.is_empty() { "table-read" } else { &stem });
        File::new_with_str_sequence_and_options(
            &Array::of1(&self.text.as_str().into()),
            &name,
            &options,
        )
        .ok()
    }
}

pub fn can_share() -> bool {
    js::capability("canShare").is_some()
}

/// Says whether it worked.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let clipboard = js::capability("clipboard").unwrap_or(JsValue::NULL);
    let written = js::ask(&clipboard, "writeText", &[&text.into()]);
    async move { written.await.is_ok() }
}

pub async fn read(file: &File) -> Result<String, Damage> {
    if file.size() > MAX_IMPORT_BYTES as f64 {
        return Err(Damage::TooLarge);
    }
    let bytes = js::ask(file, "arrayBuffer", &[]).await.map_err(|_| Damage::NotText)?;
    decode_text(&Uint8Array::new(&bytes).to_vec())
}
