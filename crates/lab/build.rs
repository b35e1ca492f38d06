//! Passes on what cargo tells only a build script: the compiler, the profile, its flags and the target's features.

use std::env;
use std::process::Command;

fn main() {
    let variable = |name| env::var(name).unwrap_or_default();
    let version = Command::new(variable("RUSTC")).arg("--version").output();
    let compiler =
        version.map(|it| String::from_utf8_lossy(&it.stdout).into_owned()).unwrap_or_default();
    for (name, value) in [
        ("COMPILER", compiler),
        ("PROFILE", format!("{}, opt-level {}", variable("PROFILE"), variable("OPT_LEVEL"))),
        ("FLAGS", variable("CARGO_ENCODED_RUSTFLAGS").replace('\x1f', " ")),
        ("FEATURES", variable("CARGO_CFG_TARGET_FEATURE").replace(',', " ")),
    ] {
        println!("cargo::rustc-env=LAB_{name}={}", value.trim());
    }
    println!("cargo::rerun-if-changed=build.rs");
}
