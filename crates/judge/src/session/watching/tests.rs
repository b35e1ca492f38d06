//! A right program is read rightly, whatever holds its position. The programs are those of the benchmark's
//! learners that the judge is tuned on, with their bugs mended.

use std::fs;

use newgame_core::{Rules, Setup};
use newgame_io::text;
use newgame_runner::watch::Watch;
use newgame_runner::{Runner, Settings, Submission};
use newgame_testkit::{Folder, PYTHON, in_repository, program};

use super::{Play, Reader, games, position};
use crate::Source;
use crate::session::trial::Trial;

/// Whether its whole position is read. It panics if anything is read wrongly.
fn is_read_whole(file: &str) -> bool {
    let marked =
        fs::read_to_string(in_repository(&format!("xtask/judge-mutants/learners/{file}.txt")))
            .unwrap();
    let mended = marked.lines().filter(|line| !line.starts_with(['-', '?']));
    let code: String = mended.flat_map(|line| [line.get(1..).unwrap_or(""), "\n"]).collect();
    let folder = Folder::new().with(file, &code);
    let runner =
        Runner::build(&Submission::Source(folder.path(file)), &Settings::default()).unwrap();
    let source = &Source { file: file.into(), code, language: runner.language().unwrap() };
    let rules = Rules::NewGame2;
    let play = |(game, watch): (Setup, Watch)| {
        let run = runner.run_watched(&text::game(&game), watch).unwrap();
        Play::new(Trial::new(game, rules, run))
    };

    let guess =
        Reader::guess(source, &Vec::from_iter(games::lessons(4, rules).map(play))).expect(file);
    let samples = games::samples(4, rules)
        .map(|game| games::with_a_watch(game, rules, Some(guess.checkpoint)));
    let samples: Vec<_> = samples.map(play).collect();
    let reader = guess.proven(source, &samples).expect(file);
    let mut is_whole = true;
    for play in &samples {
        assert_eq!(reader.follow(play).1, None, "{file}: {:?}", reader.views);
        let moves = play.states.len() - 2;
        let held =
            position::held(&reader.views, play, play.log.visits(reader.checkpoint)[moves], moves);
        assert!(held.is_none_or(|it| it == play.states[moves]), "{file}");
        is_whole &= held.is_some();
    }
    is_whole
}

#[test]
fn python_in_dicts_levels_strings_links_and_tuples() {
    let Some(_) = program(&[PYTHON]) else { return };
    let files = ["03.py", "05.py", "07.py", "15.py", "17.py"];
    // One keeps its directions under letters, and one keeps links, from which no levels are worked out.
    assert_eq!(
        Vec::from_iter(files.into_iter().filter(|it| !is_read_whole(it))),
        ["07.py", "15.py"]
    );
}

#[test]
fn cpp_in_arrays_and_in_a_map() {
    let Some(_) = program(&["g++"]) else { return };
    assert!(is_read_whole("03.cpp") && is_read_whole("05.cpp"));
}
