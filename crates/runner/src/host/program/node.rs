//! Checks a JavaScript source, and sets it up to run on Node.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::building::{Build, Refusal};
use super::{MIB, Program, Source, stack};
use crate::Complaint;
use crate::host::run_folder::{RunFile, Script};
use crate::source::literals;

const COMMON_JS: &str = "the-solution.cjs";
const MODULE: &str = "the-solution.mjs";
const MODULE_EXTENSIONS: [&str; 4] = ["js", "cjs", "mjs", "json"];
const CONTEST_STACK: u64 = 64 * MIB;

pub(super) fn build(build: Build<'_>) -> Result<Program, Refusal> {
    let name = check(build)?;
    // `node` may be a slow wrapper, so each run starts Node itself.
    let node = build.run(build.command(["--print", "process.execPath"]))?;
    let node = node.lines().last().filter(|path| Path::new(path).is_file());
    let node = node.ok_or(Complaint::NoProgram)?;
    // If V8 is promised more stack than the system gives, deep recursion crashes with no error
    // message. So an eighth is left over for Node itself.
    let stack = CONTEST_STACK.min(stack::raise_limit() / 8 * 7);
    let mut arguments: Vec<OsString> = vec![format!("--stack-size={}", stack / 1024).into()];
    arguments.extend(build.settings.compiler_flags.iter().cloned());
    let (text, modules) = (build.source.text.clone().into(), modules(build.source));
    Ok(build.program(node, arguments).with_script(Script { name, text, modules }))
}

/// Checks the syntax. Returns a name for the copy, whose extension tells Node whether it is a module.
fn check(build: Build<'_>) -> Result<&'static str, Refusal> {
    let check_as = |name: &'static str| {
        let copy = build.write(name, &build.source.text)?;
        let checked = build.run(build.interpreter(&["--check", name]));
        checked
            .map(|_| name)
            .map_err(|refusal| refusal.naming(&copy.to_string_lossy(), build.source))
    };
    match build.source.path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("mjs") => check_as(MODULE),
        Some("cjs") => check_as(COMMON_JS),
        _ => check_as(COMMON_JS).or_else(|as_common_js| {
            let imports = |line: &str| line.starts_with("import ") || line.starts_with("export ");
            let is_a_module = build.source.text.lines().any(imports);
            check_as(MODULE).map_err(|as_module| if is_a_module { as_module } else { as_common_js })
        }),
    }
}

/// The files that the source may import, and those that they may. They are copied along with it,
/// since a module may write beside itself. Any string that names one counts.
fn modules(source: &Source) -> Vec<(RunFile, Vec<u8>)> {
    let mut modules = Vec::new();
    let mut unread = vec![(PathBuf::new(), source.text.clone())];
    while let Some((folder, text)) = unread.pop() {
        // `package.json` says whether a `.js` file is a module.
        for name in literals(&text).chain(["package.json".to_owned()]) {
            for ending in ["", ".js", ".json", "/index.js"] {
                let path = folder.join(format!("./{name}{ending}"));
                let is_code =
                    MODULE_EXTENSIONS.iter().any(|it| path.extension() == Some(it.as_ref()));
                if is_code
                    && let Some(file) = RunFile::named(&path.to_string_lossy())
                    && modules.iter().all(|(known, _)| *known != file)
                    && let Ok(bytes) = fs::read(source.home().join(file.name()))
                {
                    let folder = Path::new(&file.name()).with_file_name("");
                    unread.push((folder, String::from_utf8_lossy(&bytes).into_owned()));
                    modules.push((file, bytes));
                }
            }
        }
    }
    modules
}
