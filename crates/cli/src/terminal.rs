//! Standard output for results and standard error for all else, coloured where that is wanted.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::time::{Duration, Instant};

use anstream::AutoStream;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Buffered standard output that drops colours unless it is a terminal. Flush it when done.
pub(crate) fn styled_output() -> Box<dyn Write> {
    if io::stdout().is_terminal() {
        // Only when it sees the terminal itself does anstream set up a Windows console.
        return Box::new(BufWriter::new(anstream::stdout()));
    }
    let choice = AutoStream::choice(&io::stdout());
    Box::new(AutoStream::new(Box::new(BufWriter::new(io::stdout())) as Box<dyn Write>, choice))
}

/// Prints the report of a test. Its exit status matters even if nobody reads on.
pub(crate) fn print_report(report: impl Display) -> io::Result<()> {
    let mut out = styled_output();
    match write!(out, "{report}").and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Prints a line to standard error.
pub(crate) fn tell(message: impl Display) {
    // If that fails there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{message}");
}

/// A progress line that shows only on a terminal, and leaves no trace.
pub(crate) fn progress(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are constants");
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Says now and then how long work is going: in one line on a terminal, and otherwise in new lines.
pub(crate) struct Status {
    line: ProgressBar,
    last_shown: Instant,
}

impl Status {
    pub(crate) fn new() -> Self {
        Self { line: progress("{spinner} {msg}"), last_shown: Instant::now() }
    }

    pub(crate) fn show(&mut self, message: impl FnOnce() -> String) {
        let interval = Duration::from_millis(if self.line.is_hidden() { 2000 } else { 500 });
        if self.last_shown.elapsed() >= interval {
            self.last_shown = Instant::now();
            if self.line.is_hidden() { tell(message()) } else { self.line.set_message(message()) }
        }
    }
}
