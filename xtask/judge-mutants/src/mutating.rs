//! Makes the mutants of a source: each has one token changed, or one statement taken out.

use regex_lite::Regex;

/// What each operator or keyword may become.
const SWAPS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">"]),
    ("<=", &["<", "=="]),
    (">", &[">=", "=="]),
    (">=", &[">", "=="]),
    ("==", &["!=", ">="]),
    ("!=", &["==", "<"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("+=", &["-=", "="]),
    ("-=", &["+=", "="]),
    ("^=", &["|="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("!", &[""]),
    ("not", &[""]),
    ("continue", &["break"]),
    ("break", &["continue"]),
    ("True", &["False"]),
    ("False", &["True"]),
];
/// The words of C and Python that are no variable. Those in `SWAPS` are none either.
const KEYWORDS: &str =
    "_ None bool const def del dict elif else for if in int list return tuple void while";

pub(crate) struct Mutant {
    pub(crate) source: String,
    /// The line that has changed, counted from 1, and what it is now.
    pub(crate) line: usize,
    pub(crate) code: String,
}

/// Every mutant, of which some will not compile and some will still be right. The first line is
/// left alone, as it describes the program.
pub(crate) fn mutants(source: &str, is_python: bool) -> Vec<Mutant> {
    let lines: Vec<_> = source.lines().collect();
    let is_code = |index: &usize| !lines[*index].trim_start().starts_with(['#', '/']);
    let mut mutants = Vec::new();
    for index in (1..lines.len()).filter(is_code) {
        let line = lines[index];
        for code in with_a_token_changed(line).into_iter().chain(emptied(line, is_python)) {
            let source =
                [&lines[..index], &[&code], &lines[index + 1..], &[""]].concat().join("\n");
            mutants.push(Mutant { source, line: index + 1, code: code.trim().to_owned() });
        }
    }
    mutants
}

/// An operator is swapped, a number is off by one, or a variable becomes the next one on its line.
fn with_a_token_changed(line: &str) -> Vec<String> {
    let token =
        Regex::new(r#""[^"]*"|\w+|\+\+|--|&&|\|\||->|[-+<>=!^]=|\S"#).expect("it is a constant");
    let tokens: Vec<_> = token.find_iter(line).collect();
    let swaps = |text: &str| SWAPS.iter().find(|swap| swap.0 == text).map(|swap| swap.1);
    let is_indexed = |token: &regex_lite::Match<'_>| line[token.end()..].starts_with('[');
    let is_variable = |token: &regex_lite::Match<'_>| {
        token.as_str().starts_with(char::is_alphabetic)
            && !line[token.end()..].starts_with('(')
            && swaps(token.as_str()).is_none()
            && KEYWORDS.split(' ').all(|keyword| keyword != token.as_str())
    };
    let mut changed = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let others: Vec<String> = if let Ok(number) = token.as_str().parse::<u32>() {
            [number + 1].into_iter().chain(number.checked_sub(1)).map(|it| it.to_string()).collect()
        } else if is_variable(token) {
            let mut around = tokens[index..].iter().chain(&tokens);
            let other = around.find(|it| {
                is_variable(it)
                    && it.as_str() != token.as_str()
                    && is_indexed(it) == is_indexed(token)
            });
            other.map(|it| it.as_str().to_owned()).into_iter().collect()
        } else {
            swaps(token.as_str()).unwrap_or_default().iter().map(|&it| it.to_owned()).collect()
        };
        let (before, after) = (&line[..token.start()], &line[token.end()..]);
        changed.extend(others.iter().map(|other| format!("{before}{other}{after}")));
    }
    changed
}

/// The line with nothing left to do, if it is a simple statement inside a block.
fn emptied(line: &str, is_python: bool) -> Option<String> {
    let indent = &line[..line.len() - line.trim_start().len()];
    let is_simple = if is_python { !line.ends_with(':') } else { line.ends_with(';') };
    let nothing = if is_python { "pass" } else { ";" };
    (is_simple && !indent.is_empty()).then(|| format!("{indent}{nothing}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mutant_differs_in_one_token_or_lacks_one_statement() {
        let mutants = mutants("// x < 1\n    a[r] = f(c) + 0;\n", false);
        let codes: Vec<_> = mutants.iter().map(|mutant| mutant.code.as_str()).collect();
        let expected =
            ["a[c] = f(c) + 0;", "a[r] = f(r) + 0;", "a[r] = f(c) - 0;", "a[r] = f(c) + 1;", ";"];
        assert_eq!(codes, expected);
        assert_eq!(mutants[4].source, "// x < 1\n    ;\n");
    }
}
