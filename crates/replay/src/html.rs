//! Puts the player and its data into one file.

use newgame_locale::Lang;

use crate::words::labels;

const TEMPLATE: &str = include_str!("page.html");
const STYLE: &str = concat!(
    include_str!("player/theme.css"),
    include_str!("player/player.css"),
    include_str!("player/board.css")
);
/// The page joins these into one script and drops their imports, so no two may define the same name.
const MODULES: [&str; 9] = [
    include_str!("player/dom.js"),
    include_str!("player/record.js"),
    include_str!("player/board.js"),
    include_str!("player/side.js"),
    include_str!("player/controls.js"),
    include_str!("player/explanation.js"),
    include_str!("player/layout.js"),
    include_str!("player/player.js"),
    include_str!("page.js"),
];

pub(super) fn page(json: &str, title: Option<&str>, lang: Lang) -> String {
    let lines = MODULES.iter().flat_map(|module| module.split_inclusive('\n'));
    let script: String = lines.filter(|line| !line.starts_with("import ")).collect();
    let labels = labels(lang);
    let title = serde_json::Value::from(title.unwrap_or(labels.replay));
    let as_entity = |character| format!("&#{};", u32::from(character));
    let as_code_units = |character: char| {
        character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
    };
    // The data goes in last, so that nothing in it is taken for a placeholder.
    TEMPLATE
        .replace("/* lang */", lang.code())
        .replace("/* no script */", &escaped(labels.no_script, as_entity))
        .replace("/* style */", STYLE)
        .replace("/* script */", &script)
        .replace("/* data */", &escaped(&format!("[{title},{json}]"), as_code_units))
}

/// The text in ASCII, and with no `<` that could close its element.
fn escaped(text: &str, escape: impl Fn(char) -> String) -> String {
    let mut ascii = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_ascii() && character != '<' {
            ascii.push(character);
        } else {
            ascii += &escape(character);
        }
    }
    ascii
}
