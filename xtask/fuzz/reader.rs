//! No bytes may make the reader panic, or make its paths disagree. `cargo xtask fuzz` runs this.

#![no_main]

#[path = "../../crates/io/tests/paths/mod.rs"]
mod paths;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    paths::read_every_way(bytes);
});
