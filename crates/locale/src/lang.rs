//! The human languages that messages are written in.

/// A language for what is said about a game or a program. Answers, JSON and ids never change with it.
///
/// ```
/// use newgame_locale::Lang;
///
/// assert_eq!(Lang::from_tag("ko_KR.UTF-8"), Some(Lang::Korean));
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
