//! `tools/src/bin/site/code.rs` needs the wasm's relocations, to split it into pieces.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("TARGET").is_ok_and(|target| target.starts_with("wasm32")) {
        println!("cargo::rustc-link-arg-bin=table-read=--emit-relocs");
    }
}
