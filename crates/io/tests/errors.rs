//! What the reader says of each file in `broken/`, and of input that is too large or no text.

mod files;

use std::error::Error;
use std::io::{self, Read};

use newgame_io::{Diagnostic, Lang, Reader};

fn error(input: impl Read + Send) -> Diagnostic {
    Reader::from_reader(input).find_map(Result::err).expect("the input is broken")
}

fn shown(error: &Diagnostic) -> String {
    let in_lang = |&lang| error.clone().in_lang(lang).render_plain("game.txt");
    Lang::ALL.iter().map(in_lang).collect::<Vec<_>>().join("\n\n")
}

#[test]
fn broken_files() {
    files::for_each_in("broken", |path| {
        insta::with_settings!({ omit_expression => true }, {
            insta::assert_snapshot!("error", shown(&error(std::fs::File::open(path).unwrap())));
        });
    });
}

#[test]
fn a_binary_file_is_refused_as_one() {
    insta::assert_snapshot!(shown(&error(&b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00"[..])));
}

/// Repeats a text for ever, so a reader that waited for its end would never return.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

#[test]
fn what_is_over_a_mebibyte_is_refused_at_once() {
    for (start, repeated, what) in [
        ("", "[", "line"),
        ("", "\0", "line"),
        ("board = [\n", "[1000000000, 1000000000],\n", "list"),
        ("board = [\n", "                \n", "list"),
        ("board = [\n", "# a long comment, and nothing else\n", "list"),
        ("{\"board\": [\n", "[0, 0],\n", "JSON document"),
    ] {
        let error = error(start.as_bytes().chain(Endless(repeated.bytes().cycle())));
        assert!(
            error.to_string().ends_with(&format!("this {what} is over the limit of 1 MiB")),
            "{error}"
        );
    }
}

#[test]
fn control_characters_in_the_input_do_not_reach_the_terminal() {
    let rendered = error("4 4\n0 \u{1B}]0;title\u{9B}2J 0 0\n".as_bytes()).render("game.txt");
    assert!(!rendered.contains("\u{1B}]") && !rendered.contains('\u{9B}'), "{rendered:?}");
}

struct Unplugged;

impl Read for Unplugged {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::ConnectionReset.into())
    }
}

#[test]
fn a_failed_read_is_the_source_of_its_error() {
    // The read fails at once, or after more than the reader's buffer holds.
    for lines in [0, 10_000] {
        let error = error("# a comment\n".repeat(lines).as_bytes().chain(Unplugged));
        let source = error.source().and_then(|source| source.downcast_ref::<io::Error>());
        assert_eq!(source.map(io::Error::kind), Some(io::ErrorKind::ConnectionReset));
    }
    assert!(error(&b"4 4"[..]).source().is_none());
}
