//! The verdicts: those that a contest gives, and one that it leaves to luck.

/// How a program did. A later release may add verdicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// It answered every game rightly.
    Accepted,
    /// It printed something other than the answer.
    WrongAnswer,
    /// It ran for too long.
    TimeLimit,
    /// It took too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// It crashed, or exited with a status other than 0.
    RuntimeError,
    /// It did not build.
    CompileError,
    /// It is C or C++, and its checked build stopped or answered otherwise than the plain one.
    UndefinedBehaviour,
}

impl Verdict {
    pub(crate) fn is_a_stall(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}
