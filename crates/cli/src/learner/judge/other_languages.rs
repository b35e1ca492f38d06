//! The commands that judge a source which the judge cannot build.

use std::path::Path;

use crate::learner::shell;
use crate::learner::words::Message;

/// Extensions, the command that builds such a file, if any, and the one that runs it. What is built
/// gets a name that no file of the user's is likely to have, and that every system can run.
const RECIPES: [(&[&str], &str, &str); 18] = [
    (&["kt"], "kotlinc FILE -include-runtime -d judged.jar", "java -jar judged.jar"),
    (&["scala"], "scala --power package FILE --assembly -o judged.jar", "java -jar judged.jar"),
    (&["swift"], "swiftc -O FILE -o judged.exe", "./judged.exe"),
    (&["go"], "go build -o judged.exe FILE", "./judged.exe"),
    (&["hs"], "ghc -O2 FILE -o judged.exe", "./judged.exe"),
    (&["dart"], "dart compile exe FILE -o judged.exe", "./judged.exe"),
    (&["cs"], "dotnet build FILE -o judged", "dotnet judged/STEM.dll"),
    (&["ts", "mts"], "", "node --experimental-strip-types FILE"),
    (&["kts"], "", "kotlin FILE"),
    (&["rb"], "", "ruby FILE"),
    (&["php"], "", "php FILE"),
    (&["pl"], "", "perl FILE"),
    (&["lua"], "", "lua FILE"),
    (&["r"], "", "Rscript FILE"),
    (&["jl"], "", "julia FILE"),
    (&["sh"], "", "bash FILE"),
    (&["jar"], "", "java -jar FILE"),
    (&["", "exe", "out", "bat", "cmd"], "", "FILE"),
];

/// A sentence, and the commands on indented lines.
pub(super) fn advice(source: &Path) -> String {
    let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let Some((_, build, run)) =
        RECIPES.iter().find(|(ends, ..)| ends.contains(&extension.as_str()))
    else {
        let command = filled("newgame judge -- INTERPRETER FILE", source);
        return format!("{}\n{command}", Message::JudgeThroughItsInterpreter);
    };
    let commands = format!("{build}\nnewgame judge -- {run}");
    // A bare name would be looked for on the PATH first.
    let is_a_bare_program = *run == "FILE" && source.components().count() == 1;
    let source = if is_a_bare_program { &Path::new(".").join(source) } else { source };
    format!("{}\n{}", Message::JudgeAsACommand, filled(commands.trim_start(), source))
}

fn filled(commands: &str, source: &Path) -> String {
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    let word = |word: &str| match word {
        "FILE" => shell::path(source),
        _ if word.contains("STEM") => shell::path(word.replace("STEM", &stem).as_ref()),
        _ => None,
    };
    let line = |line: &str| {
        let words: Vec<_> =
            line.split(' ').map(|it| word(it).unwrap_or_else(|| it.to_owned())).collect();
        format!("  {}", words.join(" "))
    };
    commands.lines().map(line).collect::<Vec<_>>().join("\n")
}
