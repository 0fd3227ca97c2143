//! The app. It exists only in the browser; natively, this package is its library and tests.

#[cfg(target_arch = "wasm32")]
mod ui;

fn main() {
    #[cfg(target_arch = "wasm32")]
    ui::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Table Read runs in a browser: use scripts/serve.");
}
