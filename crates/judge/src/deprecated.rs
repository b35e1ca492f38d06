//! Released items that have a successor. Nothing in the workspace uses them.

use newgame_io::{Lang, text};

use crate::{Crash, Report};

/// Another name for [`Crash`].
#[deprecated(note = "use `Crash`")]
pub type Fault = Crash;

impl Report {
    /// The report in words, with ANSI colours and a shell line that replays it. `saved_as` is the
    /// file that holds the counterexample, if one does.
    #[deprecated(note = "use `Display`, or `render` for emphasis; `versus` has what to replay")]
    pub fn to_text(&self, saved_as: Option<&str>) -> String {
        let report = self.render(Lang::English, &|_, words| format!("\u{1B}[1m{words}\u{1B}[0m"));
        let Some(failure) = &self.counterexample else { return report };
        let versus =
            self.versus().map(|versus| format!(" --versus {}", versus.mistake)).unwrap_or_default();
        let trace = format!("newgame trace --rules {}{versus}", self.rules);
        let line = match saved_as.and_then(|path| shlex::try_quote(path).ok()) {
            Some(path) => format!("{trace} -- {path}"),
            None => format!("echo \"{}\" | {trace}", text::game_on_one_line(&failure.setup)),
        };
        format!("{report}\nReplay it\n  {line}\n")
    }
}
