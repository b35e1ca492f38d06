//! The ways in which a source can fail to build.

/// Why a source makes no program.
#[derive(Clone, Debug)]
pub enum Complaint {
    /// The compiler or the system has refused it in these words.
    Said(String),
    /// The build has hit its limit on time, memory or output.
    TooCostly,
    /// No Java class has a `main` method.
    NoMain,
    /// The tool reports success, and has made or run nothing.
    NoProgram,
}
