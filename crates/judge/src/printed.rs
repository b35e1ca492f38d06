//! Finds the answer in a program's standard output, and how far the output is from a bare number.

use newgame_runner::quoting::is_invisible;

/// How an output gives its number. The contest accepts only `Exact`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// One number, with nothing but spacing around it.
    Exact,
    /// One number in another form: `7.0`, `07`, `+7`.
    OtherForm,
    /// One number, beside a character that cannot be seen.
    Invisible,
    /// Numbers among other output.
    Extra,
    NoNumber,
}

/// All that the judge takes from an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Printed {
    pub(crate) spelling: Spelling,
    /// The first and the last number in it. Among debugging output, the answer is one of these.
    pub(crate) first: Option<i64>,
    pub(crate) last: Option<i64>,
}

impl Printed {
    pub(crate) fn new(output: &str) -> Self {
        let output = trimmed(output);
        let is_part =
            |character: char| character.is_ascii_digit() || matches!(character, '-' | '.');
        let mut numbers = output.split(|character| !is_part(character)).filter_map(number);
        let first = numbers.next();
        let spelling = match first.map(|first| first.to_string()) {
            None => Spelling::NoNumber,
            Some(plain) if plain == output => Spelling::Exact,
            Some(plain) if plain == output.trim_matches(|c| is_invisible(c) || c == ' ') => {
                Spelling::Invisible
            }
            Some(_) if number(output).is_some() => Spelling::OtherForm,
            Some(_) => Spelling::Extra,
        };
        Self { spelling, first, last: numbers.next_back().or(first) }
    }
}

/// The output without what the judge forgives: a byte-order mark, and spacing at the ends.
pub(crate) fn trimmed(output: &str) -> &str {
    output.strip_prefix('\u{FEFF}').unwrap_or(output).trim_ascii()
}

/// A whole number, which may end in a point and zeros.
fn number(text: &str) -> Option<i64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_gives_up_its_number() {
        for (spelling, outputs) in [
            (Spelling::Exact, &["7", "7\n", " 7 \r\n\r\n", "\u{FEFF}7\r\n"][..]),
            (Spelling::OtherForm, &["7.0", "07", "+7", "7.000\n"]),
            (Spelling::Invisible, &["7\u{A0}", "\u{200B}7", "7 \u{A0}\n", "7\0"]),
            (Spelling::Extra, &["answer: 7.", "7\n7", "took 0.25 s\n7", "[7]"]),
        ] {
            for output in outputs {
                assert_eq!(
                    Printed::new(output),
                    Printed { spelling, first: Some(7), last: Some(7) }
                );
            }
        }
    }

    #[test]
    fn the_ends_of_other_output_are_kept() {
        let printed = Printed::new("turn=3\n\u{FFFD}\n-1\n");
        assert_eq!((printed.first, printed.last), (Some(3), Some(-1)));
        assert!(
            ["", "None", "7.5"].iter().all(|it| Printed::new(it).spelling == Spelling::NoNumber)
        );
    }
}
