//! Finds what a Java source must be called, and which of its classes to start.

use std::path::PathBuf;

pub(super) struct Names {
    /// The file's name without `.java`: javac wants that of the public class.
    pub(super) file: String,
    /// The folders that its package stands for.
    pub(super) package: PathBuf,
    /// The full name of the class that has `main`.
    pub(super) main: Option<String>,
}

impl Names {
    pub(super) fn find(source: &str) -> Self {
        let tokens = tokens(source);
        let (mut file, mut mains) = ("Main", Vec::new());
        let mut package = String::new();
        // For each open brace, the class that it opens, if any.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for start in 0..tokens.len() {
            match tokens[start..] {
                ["package", ..] if scopes.is_empty() => {
                    package = tokens[start + 1..]
                        .iter()
                        .copied()
                        .take_while(|&token| token != ";")
                        .collect();
                    package.push('.');
                }
                ["public", ..] => is_public = true,
                ["class" | "interface" | "enum", name, ..] | ["record", name, "(", ..]
                    if is_word(name) =>
                {
                    declared = Some(name);
                    if is_public && scopes.is_empty() {
                        file = name;
                    }
                }
                ["void", "main", "(", ..] => {
                    mains.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"));
                }
                ["{", ..] => scopes.push(declared.take()),
                ["}", ..] => (_, is_public) = (scopes.pop(), false),
                _ => {}
            }
        }
        let main = mains.iter().find(|main| *main == file).or(mains.first());
        Self {
            file: file.to_owned(),
            package: package.split_terminator('.').collect(),
            main: main.map(|main| package + main),
        }
    }
}

fn is_word(token: &str) -> bool {
    token.chars().all(is_word_part)
}

fn is_word_part(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// The words and signs of the source, without its comments and literals.
fn tokens(mut rest: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((open, close)) = SKIPPED.into_iter().find(|(open, _)| rest.starts_with(open)) {
            rest = after(&rest[open.len()..], close, !open.starts_with('/'));
            continue;
        }
        let word = rest.find(|character| !is_word_part(character)).unwrap_or(rest.len());
        let token;
        (token, rest) = rest.split_at(word.max(first.len_utf8()));
        tokens.extend((!first.is_whitespace()).then_some(token));
    }
    tokens
}

/// The text after the next `close` that is not escaped.
fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut characters = text.chars();
    loop {
        if let Some(rest) = characters.as_str().strip_prefix(close) {
            return rest;
        }
        match characters.next() {
            Some('\\') if has_escapes => _ = characters.next(),
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_sees_through_packages_nesting_comments_and_literals() {
        let source = r#"
            package boj.삼성; // public class Decoy {
            class Piece { char brace = '{'; String s = "\" void main( }"; Object c = Piece.class; public int x; }
            /* class Other { */
            public final class 새로운게임2 { static class Inner { public static void main(String[] a) {} } }"#;
        let names = Names::find(source);
        assert_eq!(
            (names.file.as_str(), names.main.unwrap().as_str()),
            ("새로운게임2", "boj.삼성.새로운게임2$Inner")
        );
    }
}
