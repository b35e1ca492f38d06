//! The playground's bindings: `io` and the judge's session, for a worker to call.
//!
//! Whatever has more than one part crosses as JSON. `site/types.ts` has the shapes.
//!
//! Beside them, `site/` is the page, which mounts the replay's own player. `site/workers/` has a worker
//! for these bindings and one for each runtime; one that hits a limit is ended and replaced. `build/`
//! bundles the site, and `tests/` drives it and the replay page in browsers.

mod guess;
mod headers;
mod judging;
mod playing;
mod running;

use newgame_core::Rules;
use newgame_locale::Lang;

pub use guess::{guess_language, plain_language};
pub use headers::{header_probe, missing_header};
pub use judging::Judging;
pub use playing::{first_turns, game_ending_on, random_game, read_game};
pub use running::{
    checked_code, compile_error, decode, for_clang, pasted_doubt, settings, view_run,
};

/// The page offers only known names, so another is not worth an error.
fn lang_and_rules(lang: &str, rules: &str) -> (Lang, Rules) {
    (Lang::from_tag(lang).unwrap_or_default(), Rules::from_name(rules).unwrap_or_default())
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| error.to_string())
}
