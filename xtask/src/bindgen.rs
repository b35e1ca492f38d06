//! Writes the JavaScript bindings of a WebAssembly file into a folder: `bindgen FILE FOLDER`.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, file, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        bail!("expected a WebAssembly file and a folder");
    };
    Bindgen::new()
        .input_path(file)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(folder)?;
    // The site imports that file for its address, and these types would say that it is a module.
    Ok(std::fs::remove_file(std::path::Path::new(folder).join("newgame_web_bg.wasm.d.ts"))?)
}
