//! Checks a JavaScript source, and sets it up to run on Node.

use std::ffi::OsString;
use std::path::Path;

use regex_lite::{Captures, Regex};

use super::building::{Build, Refusal};
use super::{MIB, Program, stack};
use crate::Complaint;

const COMMON_JS: &str = "the-solution.cjs";
const MODULE: &str = "the-solution.mjs";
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
    let text = importing_from(build.source.home(), &build.source.text);
    Ok(build.program(node, arguments).with_script(name, text.into()))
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

/// The source with its relative imports made absolute, so that a copy finds the same modules.
fn importing_from(home: &Path, source: &str) -> String {
    let home = home.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let is_plain =
        |character: char| character.is_ascii_alphanumeric() || "/:._-".contains(character);
    let in_a_string = |character| {
        if is_plain(character) {
            character.to_string()
        } else {
            character.escape_unicode().to_string()
        }
    };
    let in_a_url = |byte: u8| {
        if is_plain(byte.into()) { char::from(byte).to_string() } else { format!("%{byte:02X}") }
    };
    let path: String = home.chars().map(in_a_string).collect();
    let url: String = home.strip_prefix('/').unwrap_or(&home).bytes().map(in_a_url).collect();

    let replace = |text: &str, pattern: &str, with: &str| {
        let pattern = Regex::new(pattern).expect("the patterns are constants");
        let inserted = |groups: &Captures<'_>| format!("{}{with}{}", &groups[1], &groups[2]);
        pattern.replace_all(text, inserted).into_owned()
    };
    let text = replace(source, r#"(\brequire\s*\(\s*["'`])(\.\.?/)"#, &format!("{path}/"));
    let text = replace(&text, r"(\brequire\s*\([^)\n]*?)__dirname()", &format!("\"{path}\""));
    replace(&text, r#"(\b(?:from|import)\s*\(?\s*["'`])(\.\.?/)"#, &format!("file:///{url}/"))
}
