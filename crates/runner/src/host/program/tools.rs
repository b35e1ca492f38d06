//! Finds a compiler or an interpreter that works, and builds the source with it.

use std::fs;
use std::path::Path;

use super::building::{Build, Refusal};
use super::checked::with_checks;
use super::{Program, Source, java, native, node, python};
use crate::Complaint;
use crate::host::error::Error;
use crate::host::process::KEPT;
use crate::host::settings::Settings;
use crate::source::ProgrammingLanguage;

/// Tries each of the language's tools on the PATH until one works.
///
/// A tool that refuses the source is tested on an empty program. If it refuses that too, the tool is
/// broken, its complaints say nothing about the source, and the next tool is tried.
pub(super) fn build(
    source: &Source,
    folder: &Path,
    settings: &Settings,
) -> Result<Program, Refusal> {
    let (language, names) = source.language.tools();
    fs::create_dir_all(folder).map_err(Error::Scratch)?;
    let text = source.language.empty_program();
    let empty = Source { text: text.into(), bytes: text.into(), ..source.clone() };
    let mut first_broken = None;
    for tool in names.iter().flat_map(|name| which::which_all(name).into_iter().flatten()) {
        let build = Build { source, tool: &tool, folder, settings, kept_errors: KEPT };
        let built = match source.language {
            ProgrammingLanguage::C | ProgrammingLanguage::Cpp => with_checks(build, with_one_tool),
            _ => with_one_tool(build),
        };
        let complaint = match built {
            Err(Refusal::Complaint(complaint)) => complaint,
            built => return built,
        };
        let about_the_empty_one = match with_one_tool(Build { source: &empty, ..build }) {
            Ok(_) => return Err(complaint.into()),
            Err(Refusal::Complaint(Complaint::Said(words))) => words,
            Err(Refusal::Complaint(_)) => String::new(),
            Err(error) => return Err(error),
        };
        first_broken.get_or_insert(Error::BrokenTool {
            language,
            tool,
            complaints: about_the_empty_one,
        });
    }
    Err(first_broken.unwrap_or(Error::MissingTool { language, tool: names[0] }).into())
}

pub(super) fn with_one_tool(build: Build<'_>) -> Result<Program, Refusal> {
    match build.source.language {
        ProgrammingLanguage::C => native::c(build),
        ProgrammingLanguage::Cpp => native::cpp(build),
        ProgrammingLanguage::Rust => native::rust(build),
        ProgrammingLanguage::Java => java::build(build),
        ProgrammingLanguage::JavaScript => node::build(build),
        ProgrammingLanguage::Python => python::build(build),
    }
}
