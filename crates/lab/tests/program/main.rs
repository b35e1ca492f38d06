//! A race's program, run as its users run it. This binary is both the tests and that program.

mod folder;
mod races;

use std::process::ExitCode;
use std::{env, fs};

use libtest_mimic::{Arguments, Trial};
use newgame_core::stacks::Representation;
use newgame_testkit::program;
use serde_json::{Value, json};

use folder::{Folder, GAME, RACE_VARIABLE, Run};

const SAVED_BY_THE_RELEASE: &str = include_str!("../stored/01ea64e/race.json");

macro_rules! trials {
    ($($test:ident,)*) => {
        vec![$(Trial::test(stringify!($test), || { $test(); Ok(()) })),*]
    };
}

fn main() -> ExitCode {
    if let Ok(name) = env::var(RACE_VARIABLE) {
        return races::named(&name).main();
    }
    let trials = trials![
        json_has_a_line_for_each_result_and_always_the_baseline,
        the_range_of_a_set_up_spans_what_another_process_may_measure,
        text_ranks_every_contender_in_each_part,
        a_contender_that_does_not_conform_is_shown_and_not_timed,
        a_bug_that_only_the_given_games_show_is_caught,
        a_contender_may_take_the_name_of_the_ceiling,
        the_mix_counts_each_kind_of_move,
        an_engine_is_ranked_on_whole_games_beside_the_lanes,
        an_engine_that_is_wrong_only_at_the_turn_limit_is_refused,
        an_engine_is_left_out_of_what_it_cannot_play,
        a_chart_has_each_row_and_is_never_overwritten,
        the_assembly_says_what_was_not_inlined,
        a_refusal_says_what_would_do,
        a_saved_race_is_compared_and_never_overwritten,
        a_change_under_another_build_is_credited_to_no_edit,
        only_the_same_games_are_compared,
        all_of_a_race_that_the_release_has_saved_is_compared,
        counts_repeat_and_see_each_allocation,
        counts_say_when_valgrind_is_missing,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn json_has_a_line_for_each_result_and_always_the_baseline() {
    let flags = "--only mine,packed --part step --workload tall --format json";
    let run = Folder::new().race("sound", flags).ends(0, "Timing");
    assert_eq!(
        run.names(),
        ["step/tall/vec", "step/tall/packed", "step/tall/mine", "step/tall/ceiling"]
    );
    let figures =
        |line: &Value| ["low", "speed", "high", "ns"].map(|key| line[key].as_f64().unwrap());
    let ([baseline @ .., baseline_ns], [low, speed, high, ns]) =
        (figures(&run.lines()[0]), figures(&run.lines()[2]));
    assert_eq!(baseline, [1.0; 3]);
    assert!(low < speed && speed < high && (baseline_ns / ns - speed).abs() < 1e-9);
}

fn the_range_of_a_set_up_spans_what_another_process_may_measure() {
    let flags = "--only mine --part setup --workload tall --format json";
    let mine = Folder::new().race("sound", flags).ends(0, "Timing").lines().remove(1);
    assert!(mine["high"].as_f64().unwrap() > 1.14 * mine["low"].as_f64().unwrap(), "{mine}");
}

fn text_ranks_every_contender_in_each_part() {
    let run = Folder::new().race("sound", "--games game.txt").ends(0, "will learn their branches");
    for text in ["### ", "| game.txt |", "| `mine` ", "| `vec` ", "| `per-piece` ", "| `ceiling` "]
    {
        assert_eq!(run.stdout.matches(text).count(), 3, "{}", run.stdout);
    }
    let last = run.stdout.lines().last().unwrap();
    assert!(
        last.starts_with("In `step`, `hungry` is ") && last.contains("the best built-in one"),
        "{last}"
    );
    let alone = Folder::new().race("sound", "--games game.txt --part step --only mine").stdout;
    assert!(alone.contains("`vec`, the baseline, at") && !alone.contains("best"), "{alone}");
}

fn a_contender_that_does_not_conform_is_shown_and_not_timed() {
    let folder = Folder::new();
    let flags = "--only careless,mine --games game.txt --part game --format json --save kept";
    let run =
        folder.race("buggy", flags).ends(1, "`careless` did not conform, so nothing is saved");
    assert!(run.stderr.contains("the stacks are wrong after piece"));
    assert_eq!(run.names(), ["game/game.txt/vec", "game/game.txt/mine", "game/game.txt/ceiling"]);
    assert!(!folder.path("saved-races").exists());
    let run = folder.race("buggy", "--only careless,packed").ends(1, "so nothing is measured");
    assert!(run.stdout.is_empty() && !run.stderr.contains("Timing"), "{}", run.stderr);
}

fn a_bug_that_only_the_given_games_show_is_caught() {
    let folder = Folder::new().with("red.txt", &format!("5 1 {} 1 1 1", "11111 ".repeat(5)));
    folder.race("buggy", "--only picky --games game.txt").ends(0, "Timing `vec`, `picky`");
    folder.race("buggy", "--only picky --games red.txt").ends(1, "got      a panic");
}

fn a_contender_may_take_the_name_of_the_ceiling() {
    let run = Folder::new().race("ceiling", "--only ceiling --games game.txt --part step");
    let text = run.ends(0, "Timing `vec`, `ceiling` for").stdout;
    let row = text.lines().find(|line| line.starts_with("| `ceiling`")).unwrap();
    assert!(!row.ends_with("- |"), "only a real representation has bytes of state: {row}");
}

fn the_mix_counts_each_kind_of_move() {
    // Piece 1 steps onto 2, which carries it onto red. Piece 3 is blocked. Piece 4 steps onto 5,
    // which carries it onto the red stack and ends the game.
    let folder =
        Folder::new().with("five.txt", "4 5 0010 2000 0000 2000 1 1 1 1 2 1 3 1 3 3 3 3 2 3 3");
    let run = Run::of(&mut folder.command("sound", "--mix --games five.txt --format json"));
    let expected = json!({
        "workload": "five.txt", "moves_per_game": 5.0, "blocked": 0.2, "waiting": 0.0, "alone": 0.4,
        "one_rider": 0.4, "two_riders": 0.0, "reversed": 0.4, "onto_stack": 0.6,
    });
    assert_eq!(run.lines(), [expected]);
    let text = Run::of(&mut folder.command("sound", "--mix --workload tall")).stdout;
    assert!(text.contains("| blocked         |  0.0% |") && !text.contains("waiting"), "{text}");
    let folder = folder.with("rider.txt", "2 2 00 00 1 1 1 1 1 2");
    for games in ["--workload tall", "--games rider.txt"] {
        let flags = format!("--mix {games} --rules 17780");
        assert!(
            Run::of(&mut folder.command("sound", &flags)).stdout.contains("| waiting"),
            "{games}"
        );
    }
}

fn an_engine_is_ranked_on_whole_games_beside_the_lanes() {
    let flags = "--only quick,plain --games game.txt --part step,game --format json";
    let run =
        Folder::new().race("engines", flags).ends(0, "`quick` stops early in a game that loops");
    let names = run.ends(0, "`plain` plays on in a game that loops").names().join(" ");
    assert_eq!(
        names.replace("/game.txt", ""),
        "step/vec step/ceiling game/vec game/quick game/plain game/ceiling game/lanes"
    );
}

fn an_engine_that_is_wrong_only_at_the_turn_limit_is_refused() {
    let run = Folder::new().race("engines", "--only hasty,late --games game.txt --part game");
    let run = run.ends(1, "expected 1000\n  got      -1").ends(1, "expected -1\n  got      1001");
    assert!(!run.stdout.contains("hasty") && !run.stdout.contains("late"), "{}", run.stdout);
}

fn an_engine_is_left_out_of_what_it_cannot_play() {
    let game =
        r#"{"rules":"new-game","board":[[0]],"pieces":[{"row":1,"column":1,"direction":"up"}]}"#;
    let folder = Folder::new().with("sibling.json", game);
    for (flags, why) in [
        ("--games game.txt --part step", "it is timed on whole games only"),
        ("--games sibling.json --part game", "some of the games have other rules"),
    ] {
        let run = folder.race("engines", &format!("--only quick {flags}"));
        run.ends(0, &format!("`quick` is left out: {why}")).ends(0, "Timing `vec`, `ceiling` for");
    }
}

fn a_chart_has_each_row_and_is_never_overwritten() {
    let (folder, flags) = (Folder::new(), "--only mine --games game.txt --part step --chart a.svg");
    folder.race("sound", flags).ends(0, "The chart is in a.svg");
    let chart = fs::read_to_string(folder.path("a.svg")).unwrap();
    let counts = [">mine<", ">ceiling<", ">vec<", "<path d=", "class=\"line\""]
        .map(|it| chart.matches(it).count());
    assert_eq!(counts, [1, 1, 1, 2, 1], "three names, two ranges and the ceiling's line:\n{chart}");
    assert_eq!(folder.race("sound", flags).ends(2, "a.svg: it exists already").stdout, "");
}

fn the_assembly_says_what_was_not_inlined() {
    let folder = Folder::new();
    let asm = |race, name: &str| folder.command(race, &format!("--asm {name}"));
    Run::of(&mut asm("engines", "quick")).ends(2, "is a whole engine");
    Run::of(asm("sound", "mine").env("PATH", folder.path("empty"))).ends(2, "needs objdump");
    if cfg!(target_os = "linux") && program(&["objdump"]).is_some() {
        let listing = |name| Run::of(&mut asm("called", name)).ends(0, "").stdout;
        let (called, inlined) = (listing("called"), listing("packed"));
        assert!(called.contains("::step<program::races::Called>"), "{called}");
        assert!(called.contains("Not inlined into the loop of `called`: `carry`."), "{called}");
        assert!(
            inlined.ends_with("Every method of `packed` is inlined into the loop.\n"),
            "{inlined}"
        );
    }
}

fn a_refusal_says_what_would_do() {
    let folder = Folder::new()
        .with("short.txt", "4 4\n0 0 0\n")
        .with("saved-races/cut.json", "{\"version\": 1,")
        .with("saved-races/future.json", "{\"version\": 2}");
    let built_in: String = Representation::ALL.iter().map(|it| format!("`{it}`, ")).collect();
    for (flags, says) in [
        ("--only mime", &*format!("there are {built_in}`mine`")),
        ("--workload wide", "mixed, dense, walled, open, tall"),
        ("--rules chess", "new-game-2, new-game"),
        ("--part all", "setup, step, game"),
        ("--games missing.txt", "give a file of games"),
        ("--games saved-races", "saved-races"),
        ("--games short.txt", "short.txt:2:6"),
        ("--games game.txt --against gone", "the saved results are `cut`, `future`"),
        ("--games game.txt --against cut", "line 1"),
        ("--games game.txt --against future", "version 2 is unknown"),
        ("--save ../outside", "expected letters, digits"),
        ("--counts", "cannot be used with"),
    ] {
        assert_eq!(folder.race("sound", flags).ends(2, says).stdout, "");
    }
    for name in ["packed", "mine", "a,b", ""] {
        folder.race(name, "").ends(2, "cannot name a contender");
    }
}

fn a_saved_race_is_compared_and_never_overwritten() {
    let (folder, flags) = (Folder::new(), "--games game.txt --part step --only mine");
    folder.race("sound", &format!("{flags} --save before")).ends(0, "Saved as");
    let path = folder.path("saved-races/before.json");
    let saved = fs::read_to_string(&path).unwrap();
    folder.race("sound", &format!("{flags} --save before")).ends(2, "exists already");
    assert_eq!(fs::read_to_string(&path).unwrap(), saved);

    // Ranges that no noise can bridge, or that none can leave.
    for (low, high, verdict) in
        [(1e-9, 1e-8, "faster"), (1e8, 1e9, "slower"), (1e-9, 1e9, "no clear change")]
    {
        let mut edited: Value = serde_json::from_str(&saved).unwrap();
        (edited["results"][1]["low"], edited["results"][1]["high"]) = (low.into(), high.into());
        edited["build"]["source"] = "before an edit".into();
        fs::write(&path, edited.to_string()).unwrap();
        let run = folder.race("sound", &format!("{flags} --against before --format json"));
        assert_eq!(run.lines()[1]["verdict"], verdict);
    }
    let text =
        folder.race("sound", &format!("{flags},linked --part setup --against before")).stdout;
    assert!(text.contains("no clear change") && !text.contains("not saved"), "{text}");
    assert!(text.contains("Not in `before`: `linked`."), "{text}");
    assert!(text.contains("Set-up and tear-down: `before` has nothing to compare with."), "{text}");
}

fn a_change_under_another_build_is_credited_to_no_edit() {
    let (folder, flags) = (Folder::new(), "--games game.txt --part step --only mine");
    let shown = folder.race("sound", &format!("{flags} --save before")).stdout;
    let path = folder.path("saved-races/before.json");
    let mut saved: Value = serde_json::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
    (saved["results"][1]["low"], saved["results"][1]["high"]) = (1e-9.into(), 1e-8.into());
    assert!(
        shown.starts_with("\nBuilt by rustc 1.")
            && shown.contains(saved["build"]["processor"].as_str().unwrap()),
        "{shown}"
    );

    for (part, says) in [
        ("/compiler", "- compiler: then other; now rustc"),
        ("/profile", "- profile: then other"),
        ("/flags", "- flags: then other"),
        ("/features", "- target features not in both: then other"),
        ("/processor", "- processor: then other"),
        ("/settings", "such as LTO"),
        ("", "The build of `before` is unknown"),
    ] {
        let mut edited = saved.clone();
        *edited["build"].pointer_mut(part).unwrap() =
            if part.is_empty() { Value::Null } else { "other".into() };
        fs::write(&path, edited.to_string()).unwrap();
        let text = folder.race("sound", &format!("{flags} --against before")).stdout;
        let first = text.split("\n\n").next().unwrap();
        assert!(
            first.contains(says) && first.contains("no change is credited to an edit"),
            "{text}"
        );
        assert!(text.contains(" differs, ") && !text.contains("faster, "), "{text}");
    }
}

fn only_the_same_games_are_compared() {
    let flags = "--part setup --only packed --games";
    let folder = Folder::new().with("saved-races/first.json", SAVED_BY_THE_RELEASE);
    let folder = folder.with("renamed.txt", GAME).with("game.txt", &GAME.replace("0020", "0010"));
    let run = folder.race("sound", &format!("{flags} renamed.txt --against first --format json"));
    assert!(run.lines()[1]["verdict"].is_string());
    folder
        .race("sound", &format!("{flags} game.txt --against first"))
        .ends(2, "has nothing that this race measures");
}

fn all_of_a_race_that_the_release_has_saved_is_compared() {
    let folder = Folder::new().with("saved-races/release.json", SAVED_BY_THE_RELEASE);
    let flags = "--only packed --workload tall --games game.txt --against release --format json";
    let lines = folder.race("sound", flags).ends(0, "Timing").lines();
    let is_compared = |line: &&Value| line["contender"] == "packed" && line["verdict"].is_string();
    assert_eq!(lines.iter().filter(is_compared).count(), 6, "three parts of two workloads");
}

fn counts_repeat_and_see_each_allocation() {
    if program(&["valgrind"]).is_none() {
        return;
    }
    let (folder, flags) =
        (Folder::new(), "--counts --games game.txt --only mine,hungry --format json");
    let [first, second] =
        [(); 2].map(|()| Run::of(&mut folder.command("sound", flags)).ends(0, "Counting").lines());
    let column = |lines: &[Value], key: &str| -> Vec<_> {
        lines.iter().map(|line| line[key].as_f64().unwrap()).collect()
    };
    // Step, set-up and game, each for `vec` with its sixteen cells, `mine`, `hungry` and the ceiling.
    let of_a_game = [16.0, 0.0, 3.0, 0.0];
    assert_eq!(column(&first, "allocations"), [[0.0; 4], of_a_game, of_a_game].concat());
    let stepping = &column(&first, "instructions")[..4];
    assert!(stepping[..3].iter().all(|&real| real > stepping[3]), "{stepping:?}");
    for (one, other) in
        column(&first, "instructions").into_iter().zip(column(&second, "instructions"))
    {
        assert!((one / other - 1.0).abs() < 0.01, "{one} and {other}");
    }
    assert!(column(&first, "mispredictions")[0] > 0.0);
}

fn counts_say_when_valgrind_is_missing() {
    let folder = Folder::new();
    let mut command = folder.command("sound", "--counts --games game.txt");
    Run::of(command.env("PATH", folder.path("empty"))).ends(2, "counting needs valgrind");
    let mut command = folder.command("sound", "--lines mine --games game.txt");
    Run::of(command.env("PATH", folder.path("empty"))).ends(2, "apt install valgrind");
}
