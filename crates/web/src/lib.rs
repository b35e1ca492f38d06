//! The playground's bindings: `io` and the judge's session, for a worker to call.
//!
//! Whatever has more than one part crosses as JSON. `site/types.ts` has the shapes.

mod guess;
mod judging;
mod playing;

use newgame_core::Rules;
use newgame_io::Lang;
use newgame_io::replay::Replay;
use serde_json::value::RawValue;

pub use guess::guess_language;
pub use judging::{Judging, decode};
pub use playing::{game_ending_on, random_game, read_game};

/// The page offers only known names, so another is not worth an error.
fn lang_and_rules(lang: &str, rules: &str) -> (Lang, Rules) {
    (Lang::from_tag(lang).unwrap_or_default(), Rules::from_name(rules).unwrap_or_default())
}

fn raw(replay: &Replay) -> Option<Box<RawValue>> {
    RawValue::from_string(replay.to_json()).ok()
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}
