//! The language of this run.

use std::env;
use std::sync::OnceLock;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use newgame_locale::{Lang, printable};

pub(crate) const VARIABLE: &str = "NEWGAME_LANG";

static CHOSEN: OnceLock<Lang> = OnceLock::new();

pub(crate) fn parser() -> impl TypedValueParser<Value = Lang> {
    let codes = Lang::ALL.iter().map(|lang| lang.code());
    PossibleValuesParser::new(codes).try_map(|code| Lang::from_tag(&code).ok_or("unknown"))
}

/// The flag decides, then the variable, then the system. Returns the variable's value if it was
/// passed over because it names no language.
pub(crate) fn choose(flag: Option<Lang>) -> Option<String> {
    let variable = env::var_os(VARIABLE).filter(|value| !value.is_empty());
    let variable = variable.map(printable);
    let asked = flag.or_else(|| Lang::from_tag(variable.as_ref()?));
    CHOSEN.get_or_init(|| {
        asked.or_else(|| Lang::from_tag(&sys_locale::get_locale()?)).unwrap_or_default()
    });
    variable.filter(|_| asked.is_none())
}

pub(crate) fn chosen() -> Lang {
    CHOSEN.get().copied().unwrap_or_default()
}
