//! `FromStr` for the small types: each reads what its `Display` writes.

use core::fmt::{self, Display};
use core::str::FromStr;

use crate::stacks::Representation;
use crate::{Answer, Colour, Direction, Rules};

/// The text is not a value of the type. The message says what would be.
///
/// ```
/// use newgame_core::Rules;
///
/// assert_eq!("17780".parse(), Ok(Rules::NewGame));
/// let error = "chess".parse::<Rules>().unwrap_err();
/// assert!(error.to_string().starts_with("expected a rule set: new-game-2, new-game"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError(Expected);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Expected {
    Rules,
    Representation,
    Direction,
    Colour,
    Answer,
}

impl Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Expected::Rules => list(f, "a rule set", Rules::ALL),
            Expected::Representation => list(f, "a representation", Representation::ALL),
            Expected::Direction => list(f, "a direction", &Direction::ALL),
            Expected::Colour => list(f, "a colour", &Colour::ALL),
            Expected::Answer => f.write_str("expected a turn, or -1"),
        }
    }
}

impl core::error::Error for ParseError {}

fn list(f: &mut fmt::Formatter<'_>, kind: &str, values: &[impl Display]) -> fmt::Result {
    write!(f, "expected {kind}")?;
    let separators = [":"].into_iter().chain(core::iter::repeat(","));
    separators.zip(values).try_for_each(|(separator, value)| write!(f, "{separator} {value}"))
}

macro_rules! from_str {
    ($($name:ident: $parse:expr;)*) => {$(
        impl FromStr for $name {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                let parse: fn(&str) -> Option<Self> = $parse;
                parse(text).ok_or(ParseError(Expected::$name))
            }
        }
    )*};
}

from_str! {
    Rules: Rules::from_name;
    Representation: Representation::from_name;
    Direction: |text| Direction::ALL.into_iter().find(|direction| direction.name() == text);
    Colour: |text| Colour::ALL.into_iter().find(|colour| colour.name() == text);
    Answer: |text| Answer::from_number(text.parse().ok()?);
}
