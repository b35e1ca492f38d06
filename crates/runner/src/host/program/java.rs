//! Builds a Java source, whatever its class and its package are called.

mod names;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use super::building::{Build, Refusal};
use super::{Environment, MIB, Program};
use crate::Complaint;
use crate::host::error::Error;
use crate::host::own_files::read_text;
use names::Names;

/// The memory that the JVM needs beside its heap. The memory limit is the heap's, so this is added.
const JVM_OVERHEAD: u64 = 256 * MIB;
const STARTER: &str = "NewgameStart";
const HOST: &str = "newgame_host.Host";
const HOST_SOURCES: [(&str, &str); 2] = [
    ("newgame_host/Host.java", include_str!("java/Host.java")),
    ("newgame_host/Loader.java", include_str!("java/Loader.java")),
];
const CONTEST_FLAGS: &str =
    "-DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8 -Xss512m -XX:+UseSerialGC";
/// The flags that the runner adds. An old JVM may ignore some.
const OWN_FLAGS: [&str; 8] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    // The JVM's warnings go to standard output, and some languages have other digits.
    "-Xlog:disable",
    "-Duser.language=en",
    "-Dstderr.encoding=UTF-8",
    // A JVM that is killed would leave a file of counters behind.
    "-XX:-UsePerfData",
    // For a quick start.
    "-XX:TieredStopAtLevel=1",
    // Endless recursion otherwise takes gigabytes to report, and buries its error in frames.
    "-XX:StackReservedPages=0",
    "-XX:MaxJavaStackTraceDepth=64",
];
/// `-XDstringConcat=inline` joins strings with plain calls. The default links them at run time, which
/// slows the start of every run.
const JAVAC_FLAGS: &str = "-encoding UTF-8 -d . -classpath . -XDstringConcat=inline \
    -J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
    -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData";

pub(super) fn build(build: Build<'_>) -> Result<Program, Refusal> {
    let Names { file, package, mut main } = Names::find(&build.source.text);
    let copy = format!("{file}.java");
    build.write(&copy, &build.source.text)?;
    let mut sources = vec![copy.clone()];
    let main_class = main.clone().unwrap_or_default();
    // On Windows, Java reads its arguments in the system's code page, which may lack Hangul.
    if let Some(name) = main.as_mut().filter(|name| !name.is_ascii()) {
        sources.push(format!("{STARTER}.java"));
        build.write(
            &sources[1],
            include_str!("java/NewgameStart.java").replace("MAIN_CLASS", name),
        )?;
        STARTER.clone_into(name);
    }
    for (name, text) in HOST_SOURCES {
        build.write(name, text)?;
        sources.push(name.to_owned());
    }
    compile(build, sources, &package).map_err(|refusal| refusal.naming(&copy, build.source))?;
    let main = main.ok_or(Complaint::NoMain)?;

    let java = launcher(build.tool)?;
    let mut program = build.program(&java, Vec::new());
    let heap = format!("-Xmx{}m", program.limits.memory / MIB);
    let flags = CONTEST_FLAGS.split(' ').chain(OWN_FLAGS).chain([heap.as_str()]);
    let mut arguments: Vec<_> = flags.map(OsString::from).collect();
    // Classes that need this flag to compile need it to run.
    let needed_again =
        build.settings.compiler_flags.iter().filter(|flag| *flag == "--enable-preview");
    arguments.extend(needed_again.cloned());
    // A JVM that cannot start with these flags is a broken tool, and must not look like a crash.
    let mut trial = Command::new(&java);
    Environment::for_a_source().apply(trial.args(&arguments).arg("-version"));
    build.run(trial)?;

    // The run's folder comes first, for `getResourceAsStream("input.txt")`.
    let class_path = env::join_paths([Path::new("."), build.folder])
        .map_err(|error| Error::Scratch(io::Error::other(error)))?;
    arguments.extend(["-cp".into(), class_path]);
    program.arguments = arguments;
    (program.own_files.package, program.own_files.copy) = (package, Some(copy));
    program.limits.memory += JVM_OVERHEAD;
    let mut host = program.clone();
    host.arguments.push(HOST.into());
    program.arguments.push(main.into());
    Ok(Program { warm_host: Some(Box::new((host, main_class))), ..program })
}

/// Compiles the source alone, and only if it lacks a class, again with the sources beside it.
/// Otherwise an old exercise called `Queue.java` would hide Java's own class.
fn compile(build: Build<'_>, mut words: Vec<String>, package: &Path) -> Result<String, Refusal> {
    // The arguments go in a file, because on Windows a command line may lose its Hangul.
    let javac = |words: &[String]| {
        let quoted = words
            .iter()
            .map(|word| format!("\"{}\"\n", word.replace('\\', r"\\").replace('"', "\\\"")));
        build.write("arguments", quoted.collect::<String>())?;
        let mut javac = build.command(JAVAC_FLAGS.split(' '));
        javac.args(&build.settings.compiler_flags).arg("@arguments");
        build.run(javac)
    };
    let lacks_a_class = |complaints: &str| {
        complaints.contains("cannot find symbol") || complaints.contains("does not exist")
    };
    match javac(&words) {
        Err(Refusal::Complaint(Complaint::Said(complaints))) if lacks_a_class(&complaints) => {}
        compiled => return compiled,
    }
    let (home, copies) = (build.source.home(), Path::new("beside"));
    for file in fs::read_dir(home).into_iter().flatten().flatten() {
        let path = file.path();
        if path.extension().is_some_and(|end| end == "java")
            && path != build.source.path
            && let Ok(text) = read_text(&path)
        {
            build.write(copies.join(package).join(file.file_name()), &text)?;
        }
    }
    let other_packages =
        home.ancestors().nth(package.iter().count()).filter(|_| home.ends_with(package));
    let source_path = env::join_paths([copies].into_iter().chain(other_packages));
    let source_path = source_path.unwrap_or_else(|_| copies.into());
    words.extend(["-sourcepath".to_owned(), source_path.display().to_string()]);
    javac(&words)
}

/// The `java` that belongs to this `javac`. The first on the PATH may be too old for its classes.
fn launcher(javac: &Path) -> Result<PathBuf, Refusal> {
    let places =
        [dunce::canonicalize(javac).unwrap_or_else(|_| javac.to_owned()), javac.to_owned()];
    let names = places.iter().map(|javac| javac.with_file_name("java")).chain(["java".into()]);
    let missing = Refusal::Error(Error::MissingTool { language: "Java", tool: "java" });
    names.flat_map(which::which).next().ok_or(missing)
}
