//! The human languages that messages are written in.

/// A language for what is said about a game or a program. Answers, JSON and ids never change with it.
///
/// ```
/// use newgame_io::Lang;
///
/// let lang = Lang::from_tag("ko_KR.UTF-8").unwrap_or_default();
/// let error = newgame_io::parse("").unwrap_err();
/// assert_eq!(error.to_string(), "the input is empty");
/// assert_eq!(error.in_lang(lang).to_string(), "입력이 비어 있습니다");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    /// `en`
    #[default]
    English,
    /// `ko`
    Korean,
}

impl Lang {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Korean];

    /// Its two letters.
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The language of a tag or a locale, such as `ko`, `ko-KR` or `en_US.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.', '@']).next()?;
        Self::ALL.iter().copied().find(|lang| code.eq_ignore_ascii_case(lang.code()))
    }
}
