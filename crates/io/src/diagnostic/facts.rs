//! All that the reader can say, as facts. `english` and `korean` put them into words.
//!
//! A `String` here is a word or a number as the input has it.

use newgame_core::{Answer, Breach, Rules, SetupError};

/// What is wrong, or worth a note.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    /// The system's error, in each language.
    Unreadable {
        english: String,
        korean: String,
    },
    MixedEncodings {
        line: usize,
    },
    Binary {
        line: usize,
    },
    TooLarge(Oversized),
    Empty,
    NoGame,
    SeveralGames,
    /// `found` is `None` if there are more games than stated: the rest are not counted.
    GameCount {
        stated: String,
        found: Option<u64>,
    },
    LoneNumber,
    UnclosedComment,
    StrayNumbers,
    NotText,
    EndsBefore(Part),
    NotANumber(String, Setting),
    TooManyNumbers,
    RowWithoutHeader,
    ExtraPiece,
    TooFew(Things, String),
    TooMany(Things, String),
    RowLength {
        row: usize,
        is_long: bool,
    },
    PieceLength {
        piece: usize,
        is_long: bool,
    },
    NotAColour(String),
    NotADirection(String),
    OffTheBoard {
        piece: usize,
        axis: Axis,
        value: String,
    },
    Unplayable(SetupError),
    Breach(Breach),
    OtherAnswer {
        answer: Answer,
        pasted: i64,
    },
    OtherRules {
        stored: Rules,
        asked: Rules,
    },
    BadJson {
        kind: JsonError,
        parsers_words: String,
    },
    OtherRecord,
    UnknownVersion(String),
    UnknownDirectionName,
    UnknownRules,
    MissingField(String),
    RepeatedField(String),
    RulesInOwnField(String),
    GameInOwnField(String),
    ListForm,
    OtherK {
        k: String,
        pieces: i64,
    },
    UnclosedList,
    LoneList(Things),
    /// It holds the line and column of the first list.
    RivalLists(Things, (usize, usize)),
    ComputedList,
    ChangedList(String),
    BrokenList(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Oversized {
    Line,
    List,
    Json,
}

/// A part of a game in the contest format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Row { number: usize, of: usize },
    Piece { number: usize, of: usize },
}

/// Where a word stands that should be a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Header,
    Part(Part),
    AfterTheGame,
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Things {
    Rows,
    Pieces,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum JsonError {
    CutShort,
    /// It holds the characters that the parser expected, if it names any.
    Syntax(Vec<String>),
    WrongType,
}

/// What stands beside the caret: mostly what was expected there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Header,
    Colour,
    Piece,
    /// The input ends where this part should start.
    Missing(Part),
    EndOfLine,
    NextGame,
    Amount(Things),
    RowLength(usize),
    Direction {
        first: u8,
    },
    Coordinate {
        axis: Axis,
        first: usize,
        last: usize,
    },
    GameRecord,
    Version(u32),
    DirectionName,
    CommaOrBracket,
    CountsFromZero,
    ReadAsAnswer,
    ReadAsCount,
}

/// The advice under a diagnostic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// Advice that the caller has given in its own words.
    Given(String),
    SaveAsText,
    HowAGameStarts,
    MendOrCommentOut,
    UseAReader,
    MendTheCount,
    WhereLoneNumbersGo,
    LetterForADigit,
    HeadingInside,
    MarkTheAnswer,
    RaiseK,
    RowTooMany,
    LooksZeroBased,
    LooksOneBased,
    LeaveOutRules,
    CallItRules,
    Unwrap,
    MendK,
    WriteItOut,
    OneListOfEach,
    BoardThenPieces,
}

impl Part {
    /// What each of its numbers should be.
    pub(crate) fn label(self) -> Label {
        match self {
            Self::Row { .. } => Label::Colour,
            Self::Piece { .. } => Label::Piece,
        }
    }
}

impl Things {
    pub(crate) fn limit(self) -> usize {
        match self {
            Self::Rows => newgame_core::MAX_SIZE.into(),
            Self::Pieces => newgame_core::MAX_PIECES,
        }
    }
}

/// The names of all the rule sets, to stand between backquotes.
pub(crate) fn rule_names() -> String {
    Rules::ALL.iter().map(|rules| rules.name()).collect::<Vec<_>>().join("`, `")
}
