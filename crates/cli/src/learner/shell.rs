//! Words for a command that PowerShell 5, cmd and a POSIX shell all read alike.

use std::path::{MAIN_SEPARATOR, Path};

/// The path as one word, unless it holds something that a shell acts on even inside quotes.
pub(crate) fn path(path: &Path) -> Option<String> {
    let mut text = path.to_str()?.replace(MAIN_SEPARATOR, "/");
    if text.starts_with('-') {
        text.insert_str(0, "./");
    }
    let is_plain = |character: char| character.is_alphanumeric() || "/._-+:".contains(character);
    // PowerShell takes curly quotes for straight ones.
    let is_active = |character: char| character.is_control() || "\"$`%!\\“”„".contains(character);
    if text.contains(is_active) {
        None
    } else if text.chars().all(is_plain) {
        Some(text)
    } else {
        Some(format!("\"{text}\""))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_path_is_quoted_for_every_shell_or_not_at_all() {
        let word = |text: &str| super::path(text.as_ref());
        assert_eq!(word("반례/a-2.in").unwrap(), "반례/a-2.in");
        assert_eq!(word("it's (1) & a,b.in").unwrap(), "\"it's (1) & a,b.in\"");
        assert_eq!(word("-a.in").unwrap(), "./-a.in");
        assert!(
            ["$HOME", "%PATH%", "a`b", "a\"b", "a\u{1B}[2J", "a!b"]
                .iter()
                .all(|it| word(it).is_none())
        );
    }
}
