//! A wrong program to judge, with what is known of its bugs.
//!
//! A probe is a line that prints the program's position at the start of each move. Only the benchmark
//! runs it. In `programs/` it is a comment that starts with `?`. In `learners/`, each line has a mark:
//! `?` for a probe, `-` if only the wrong program has it, `+` if only the mended one does, or a space.

use std::path::Path;
use std::{fs, ops::RangeInclusive};

use anyhow::Result;

use crate::mutating::Mutant;

pub(crate) struct Subject {
    /// The name to judge it under.
    pub(crate) file: String,
    /// For a mutant, the changed line.
    pub(crate) label: String,
    pub(crate) source: String,
    pub(crate) mended: String,
    /// The two with their probes.
    pub(crate) probed: [String; 2],
    /// For a statement that is missing, the lines before and after count.
    pub(crate) wrong_lines: Vec<RangeInclusive<usize>>,
}

impl Subject {
    pub(crate) fn is_python(&self) -> bool {
        self.file.ends_with(".py")
    }

    pub(crate) fn of_mutant(
        file: &str,
        right: &str,
        Mutant { source, line, code }: Mutant,
    ) -> Self {
        let is_a_probe =
            |text: &&str| ["//?", "#?"].iter().any(|it| text.trim_start().starts_with(it));
        let probed = [source.as_str(), right].map(|it| it.replace("//? ", "").replace("#? ", ""));
        let line = line - source.lines().take(line).filter(is_a_probe).count();
        let [source, mended] =
            [source.as_str(), right].map(|it| joined(it.lines().filter(|it| !is_a_probe(it))));
        let reach = usize::from(["pass", ";"].contains(&code.as_str()));
        let (label, wrong_lines) = (format!(":{line}: {code}"), vec![line - reach..=line + reach]);
        Self { file: file.to_owned(), label, source, mended, probed, wrong_lines }
    }

    /// Those in `learners/` that are set aside, or else the others, which have the odd numbers up to 19.
    pub(crate) fn learners(set_aside: bool) -> Result<Vec<Self>> {
        let mut learners = Vec::new();
        for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("learners"))? {
            let path = entry?.path();
            let file = path.file_stem().unwrap_or_default().display().to_string();
            let number: u32 = file.split('.').next().unwrap_or_default().parse()?;
            if (number > 19 || number.is_multiple_of(2)) == set_aside {
                learners.push(Self::of_learner(&fs::read_to_string(path)?, file));
            }
        }
        learners.sort_by(|one, other| one.file.cmp(&other.file));
        Ok(learners)
    }

    fn of_learner(text: &str, file: String) -> Self {
        let lines: Vec<_> =
            text.lines().map(|line| line.split_at_checked(1).unwrap_or((" ", ""))).collect();
        let with =
            |marks: &str| joined(lines.iter().filter(|it| marks.contains(it.0)).map(|it| it.1));
        let marks: Vec<_> = lines.iter().map(|it| it.0).filter(|&mark| mark != "?").collect();
        let (mut wrong_lines, mut before) = (Vec::new(), 0);
        for stretch in marks.chunk_by(|&one, &other| (one == " ") == (other == " ")) {
            let count = stretch.iter().filter(|&&mark| mark != "+").count();
            match count {
                _ if stretch[0] == " " => {}
                0 => wrong_lines.push(before..=before + 1),
                _ => wrong_lines.push(before + 1..=before + count),
            }
            before += count;
        }
        let probed = [with(" -?"), with(" +?")];
        Self {
            file,
            label: String::new(),
            source: with(" -"),
            mended: with(" +"),
            probed,
            wrong_lines,
        }
    }
}

fn joined<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_learners_wrong_lines_are_those_replaced_and_those_around_a_gap() {
        let subject = Subject::of_learner(" a\n-b\n+B\n?p\n c\n+d\n e\n", String::new());
        assert_eq!(
            (subject.source.as_str(), subject.mended.as_str()),
            ("a\nb\nc\ne\n", "a\nB\nc\nd\ne\n")
        );
        assert_eq!(
            (subject.probed[0].as_str(), subject.wrong_lines),
            ("a\nb\np\nc\ne\n", vec![2..=2, 3..=4])
        );
    }
}
