//! Finds a compiler or an interpreter that works, and builds the source with it.

use std::fs;
use std::path::Path;

use super::building::{Build, Refusal};
use super::{Built, Program, Source, java, native, node, python};
use crate::report::Complaint;
use crate::source::ProgrammingLanguage;
use crate::{Error, Options};

/// Tries each tool on the PATH until one works. One that also refuses an empty program is broken,
/// and its complaints say nothing about the source.
pub(super) fn build(source: &Source, folder: &Path, options: &Options) -> Result<Built, Error> {
    let (language, names) = source.language.tools();
    fs::create_dir_all(folder).map_err(Error::Scratch)?;
    let empty = Source { text: source.language.empty_program().to_owned(), ..source.clone() };
    let mut first_broken = None;
    for tool in names.iter().flat_map(|name| which::which_all(name).into_iter().flatten()) {
        let build = Build { source, tool: &tool, folder, options };
        let built = build.finish()?;
        if built.is_err()
            && let Err(complaint) = (Build { source: &empty, ..build }).finish()?
        {
            let complaints =
                if let Complaint::Said(words) = complaint { words } else { String::new() };
            first_broken.get_or_insert(Error::BrokenTool { language, tool, complaints });
        } else {
            return Ok(built);
        }
    }
    Err(first_broken.unwrap_or(Error::MissingTool { language, tool: names[0] }))
}

impl Build<'_> {
    fn finish(self) -> Result<Built, Error> {
        let program: Result<Program, Refusal> = match self.source.language {
            ProgrammingLanguage::C => native::c(self),
            ProgrammingLanguage::Cpp => native::cpp(self),
            ProgrammingLanguage::Rust => native::rust(self),
            ProgrammingLanguage::Java => java::build(self),
            ProgrammingLanguage::JavaScript => node::build(self),
            ProgrammingLanguage::Python => python::build(self),
        };
        match program {
            Ok(mut program) => {
                if let Some(script) = &program.script {
                    program.own_files.copy = Some(script.name.to_owned());
                }
                program.language = Some(self.source.language);
                program.own_files.home = self.source.home().to_owned();
                program.own_files.paths = vec![self.source.path.clone()];
                Ok(Ok(program))
            }
            Err(Refusal::Complaint(complaint)) => Ok(Err(complaint)),
            Err(Refusal::Error(error)) => Err(error),
        }
    }
}
