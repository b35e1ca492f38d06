//! The undefined behaviour at which the checked build of a C or C++ program has stopped.
//!
//! It is read from what the sanitizers print, so that a report can say it in a learner's words.

use crate::traceback::{Site, pattern};
use crate::{End, Run};

/// What GCC, Clang and our own edits fill an unset variable with, as an `int` and as the start of a pointer.
const UNSET: &str =
    r"-16843010|-1431655766|2122219134|0xfefefefe|0xaaaaaaaa|load of value (?:254|170)";

/// What a program has done that its language leaves undefined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It used a place that an array does not have.
    Index {
        /// The array as the line writes it, such as `stacks[r]`.
        array: Option<String>,
        /// How many places it has.
        places: u64,
        /// The index, counted from 0.
        place: i64,
    },
    /// It read or wrote outside an array, which has this name if that is known.
    Outside(Option<String>),
    /// It asked a container for an element that is not there.
    NoElement,
    /// It used a variable that it had not set.
    Unset,
    /// It followed a null pointer.
    Null,
    /// It used memory that had been freed, or a variable whose function or block had ended.
    Gone,
    /// A function came to its end without its `return`.
    NoReturn,
    /// A signed number overflowed.
    Overflow,
    /// It gave `scanf` a variable of another size than the format says.
    WrongFormat,
    /// It gave `scanf` a value in place of an address.
    NoAddress,
    /// It copied from and to the same memory.
    Overlap,
    /// It changed a variable twice in one expression, or also read it there.
    Unsequenced,
    /// It is something else, or a check that only traps has not said what.
    Other,
}

impl Fault {
    /// The fault that has ended a run of the checked build. An exception, a failed `assert` and a full
    /// stack are none. With the `site` of the fault, an array gets its name.
    pub fn of(run: &Run, site: Option<&Site>) -> Option<Self> {
        let says = |words: &str| pattern(words).is_match(&run.errors);
        let is_a_trap = matches!(run.end, End::Crash(crash) if crash.is_a_trap());
        if run.end == End::Normal || run.errors.is_empty() && !is_a_trap {
            return None;
        }
        if says(&format!("runtime error: .*(?:{UNSET})")) {
            return Some(Self::Unset);
        }
        let others = [
            ("Assertion '.*' failed|Sanitizer: container-overflow", Self::NoElement),
            (r"runtime error: index|Sanitizer: [a-z-]*buffer-\w+flow", Self::Outside(None)),
            ("runtime error: .*null pointer", Self::Null),
            ("Sanitizer: (?:[a-z]+-use-after|attempting double-free)", Self::Gone),
            ("runtime error: execution reached the end of a value-returning", Self::NoReturn),
            ("runtime error: signed integer overflow", Self::Overflow),
            ("runtime error: scanf stores", Self::WrongFormat),
            ("runtime error: scanf is given no address", Self::NoAddress),
            ("runtime error: sprintf reads|-param-overlap", Self::Overlap),
            ("runtime error: unsequenced", Self::Unsequenced),
            (
                r": runtime error: |Sanitizer: (?:SEGV|BUS|ILL|TRAP|attempting|[a-z-]+-(?:mismatch|param|crash))",
                Self::Other,
            ),
        ];
        bad_index(&run.errors, site)
            .or_else(|| past_a_variable(&run.errors, site))
            .or_else(|| others.into_iter().find(|(words, _)| says(words)).map(|(_, fault)| fault))
            .or(is_a_trap.then_some(Self::Other))
    }
}

/// `a.c:3:32: runtime error: index 10 out of bounds for type 'int [4]'`
fn bad_index(errors: &str, site: Option<&Site>) -> Option<Fault> {
    let error =
        r":(\d+):(\d+): runtime error: index (-?\d+) out of bounds for type '[^'\[]*\[(\d+)\]";
    let error = pattern(error).captures(errors)?;
    let (line, column): (usize, usize) = (error[1].parse().ok()?, error[2].parse().ok()?);
    let array = site
        .filter(|site| site.line == line)
        .and_then(|site| array_at(&site.code, column.checked_sub(site.indent + 1)?));
    Some(Fault::Index { array, places: error[4].parse().ok()?, place: error[3].parse().ok()? })
}

/// The array whose index is at this byte of the line. GCC points at one of the index's brackets.
/// Clang points at the array's name, which tells the index only if there is just one.
fn array_at(line: &str, at: usize) -> Option<String> {
    let (before, from) = line.split_at_checked(at)?;
    let before = match from.chars().next()? {
        '[' => before,
        ']' => without_last_index(&line[..=at])?,
        _ => return Some(pattern(r"\A(\w+)\[[^\[\]]*\](?:[^\[.]|$)").captures(from)?[1].into()),
    };
    let is_in_a_name = |it: char| it.is_alphanumeric() || "_.".contains(it);
    let mut outside = before.trim_end_matches(is_in_a_name);
    while let Some(shorter) = without_last_index(outside) {
        outside = shorter.trim_end_matches(is_in_a_name);
    }
    Some(before[outside.len()..].to_owned())
        .filter(|it| it.starts_with(|it| it != '.' && it != '['))
}

/// `a[b[0]]` without its `[b[0]]`.
fn without_last_index(code: &str) -> Option<&str> {
    let mut depth = 1;
    let opening = code.strip_suffix(']')?.rfind(|character| {
        depth += i32::from(character == ']') - i32::from(character == '[');
        depth == 0
    });
    Some(&code[..opening?])
}

/// An access just outside a variable, as when `scanf` is given `&rows[10]`.
fn past_a_variable(errors: &str, site: Option<&Site>) -> Option<Fault> {
    let number = |text: &str| text.parse::<i64>().ok();
    let local =
        r"\[(\d+), (\d+)\) '(\w+)'.* <== Memory access at offset (\d+) (?:partially )?\w+flows";
    let global =
        r"located (\d+) bytes (?:to the right of|after) global variable '(\w+)'.* of size (\d+)";
    let (name, bytes, offset) = match pattern(local).captures(errors) {
        Some(it) => {
            (it[3].to_owned(), number(&it[2])? - number(&it[1])?, number(&it[4])? - number(&it[1])?)
        }
        None => {
            let it = pattern(global).captures(errors)?;
            (it[2].to_owned(), number(&it[3])?, number(&it[3])? + number(&it[1])?)
        }
    };
    // The sanitizer names the nearest variable, which a wild index may have no link with.
    let code = &site?.code;
    pattern(&format!(r"\b{name}\b")).find(code)?;
    // Bytes give places only where one element is meant, and not a row or a field.
    let is_an_element = pattern(&format!(r"&\s*{name}\[[^\[\]]*\]\s*[,)]")).is_match(code);
    let size =
        pattern(r"^(?:READ|WRITE) of size (\d+)").captures(errors).and_then(|it| number(&it[1]));
    Some(match size.filter(|&size| is_an_element && size > 0) {
        Some(size) => {
            Fault::Index { array: Some(name), places: (bytes / size) as u64, place: offset / size }
        }
        None => Fault::Outside(Some(name)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_array_is_named_as_its_line_writes_it() {
        for (line, expected) in [
            ("n = 1+st[x][cnt[y]]^[p];", Some("st[x][cnt[y]]")),
            ("st[x][cnt[y^]] = 0;", Some("cnt")),
            ("f(cells[r].pieces[h[r]^]);", Some("cells[r].pieces")),
            ("(*p).a^[1]", None),
            ("n = ^rows[i] + 1;", Some("rows")),
            ("n = ^board[r][c];", None),
            ("^CELL(r, c)", None),
        ] {
            let array = array_at(&line.replace('^', ""), line.find('^').unwrap());
            assert_eq!(array.as_deref(), expected, "{line}");
        }
    }
}
