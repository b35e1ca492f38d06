//! A situation as text to type, and as JSON.

use std::fmt;

use newgame_core::MAX_SIZE;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Field, Situation, Values, YES};

/// The names of a piece's number and of a board's size, in bit order.
pub(crate) const NUMBERS: [&str; MAX_SIZE as usize] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

/// Picks the names of these values, out of the names of all a field's values in bit order.
pub(crate) fn chosen(names: &[&'static str], values: Values) -> Vec<&'static str> {
    names.iter().zip(0..).filter(|(_, bit)| values >> bit & 1 == 1).map(|(name, _)| *name).collect()
}

impl Field {
    fn name(self) -> &'static str {
        match self {
            Self::Ahead => "ahead",
            Self::Then => "then",
            Self::Facing => "facing",
            Self::Riders => "riders",
            Self::LeavesStack => "leaves_stack",
            Self::OntoStack => "onto_stack",
            Self::Ends => "ends",
            Self::OverFour => "over_four",
            Self::Under => "under",
            Self::FromRow => "from_row",
            Self::FromColumn => "from_column",
            Self::ToRow => "to_row",
            Self::ToColumn => "to_column",
            Self::Piece => "piece",
            Self::LastPiece => "last_piece",
            Self::Size => "size",
        }
    }

    fn value_names(self) -> &'static [&'static str] {
        let names: &[_] = match self {
            Self::Ahead | Self::Then | Self::Under => &["white", "red", "blue", "edge"],
            Self::Facing => &["right", "left", "up", "down"],
            Self::FromRow | Self::FromColumn | Self::ToRow | Self::ToColumn => {
                &["first", "inner", "last"]
            }
            Self::Piece | Self::Size => &NUMBERS,
            _ => &["no", "yes"],
        };
        &names[..self.values().count()]
    }
}

impl Situation {
    fn names(self, field: Field) -> Vec<&'static str> {
        chosen(field.value_names(), self.get(field))
    }

    /// Adds a condition such as `ahead=blue/edge`. The error says what may be written instead.
    pub(crate) fn with_condition(self, condition: &str) -> Result<Self, String> {
        let (name, values) = condition.split_once('=').unwrap_or((condition, ""));
        let field = Field::all().find(|field| field.name() == name).ok_or_else(|| {
            format!(
                "a condition is on {}",
                Field::all().map(Field::name).collect::<Vec<_>>().join(", ")
            )
        })?;
        let bit = |value| field.value_names().iter().position(|name| *name == value);
        let values = values.split('/').try_fold(0, |values, value| Some(values | 1 << bit(value)?));
        let values = values
            .ok_or_else(|| format!("`{name}` takes any of {}", field.value_names().join("/")))?;
        let narrower = self.with(field, self.get(field) & values);
        narrower.overlaps(self).then_some(narrower).ok_or_else(|| "no move is like that".to_owned())
    }
}

impl fmt::Display for Situation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let condition = |field: Field| format!("{}={}", field.name(), self.names(field).join("/"));
        f.pad(&self.conditions().map(condition).collect::<Vec<_>>().join(":"))
    }
}

impl fmt::Debug for Situation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Situation({self})")
    }
}

/// In JSON a situation is an object with a list or a boolean for each condition.
impl Serialize for Situation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.conditions().count()))?;
        for field in self.conditions() {
            let (key, names) = (field.name(), self.names(field));
            if field.is_flag() {
                map.serialize_entry(key, &(self.get(field) == YES))?;
            } else if let Ok(numbers) =
                names.iter().map(|it| it.parse()).collect::<Result<Vec<u8>, _>>()
            {
                map.serialize_entry(key, &numbers)?;
            } else {
                map.serialize_entry(key, &names)?;
            }
        }
        map.end()
    }
}

#[cfg(test)]
mod tests {
    use newgame_locale::Lang;

    use super::*;

    fn parse(text: &str) -> Result<Situation, String> {
        text.split(':').try_fold(Situation::ANY, Situation::with_condition)
    }

    #[test]
    fn implied_conditions_are_left_unsaid() {
        for (given, simple, words) in [
            ("then=edge", "ahead=blue:then=edge", "blue is ahead and the edge is behind"),
            ("ahead=red:then=red/blue", "ahead=red", "red is ahead"),
            ("ahead=edge:then=white/red/blue", "ahead=edge", "the edge is ahead"),
            ("ahead=blue/edge:then=blue/edge", "then=blue/edge", "the piece is blocked both ways"),
            (
                "ends=yes:riders=yes:over_four=yes",
                "over_four=yes",
                "the move makes a stack of 5 or 6",
            ),
            (
                "then=red:onto_stack=yes:facing=up/down",
                "then=red:facing=up/down:onto_stack=yes",
                "the piece lands on red, it starts its move facing up or down and it lands on other pieces",
            ),
            (
                "to_row=last:to_column=first/last:piece=9/10:then=red/blue:ends=yes",
                "then=red:ends=yes:to_row=last:to_column=first/last:piece=9/10",
                "the piece lands on red, the move ends the game, it ends up in the last row and the first or \
                 the last column and the piece's number is 9 or 10",
            ),
        ] {
            let situation = parse(given).unwrap().simplified();
            assert_eq!(
                (&*situation.to_string(), &*situation.describe(Lang::English)),
                (simple, words)
            );
        }
    }

    #[test]
    fn korean_clauses_are_joined_by_their_endings() {
        let words = |text| parse(text).unwrap().describe(Lang::Korean);
        assert_eq!(words("ahead=blue:then=edge"), "앞이 파란색 칸이고 뒤가 벽일");
        assert_eq!(
            words("facing=up/down:riders=yes:ends=yes"),
            "이동 전 방향이 위쪽이나 아래쪽이고, 업힌 말이 있고, 그 이동으로 게임이 끝날"
        );
    }

    #[test]
    fn json_has_lists_and_booleans() {
        let json =
            serde_json::to_string(&parse("riders=no:ahead=edge/blue:size=12").unwrap()).unwrap();
        assert_eq!(json, r#"{"ahead":["blue","edge"],"riders":false,"size":[12]}"#);
    }

    #[test]
    fn a_bad_condition_is_told_what_would_do() {
        assert!(parse("behind=red").unwrap_err().starts_with("a condition is on ahead, then, "));
        assert_eq!(parse("riders").unwrap_err(), "`riders` takes any of no/yes");
        assert_eq!(parse("piece=1:piece=2").unwrap_err(), "no move is like that");
        assert_eq!(parse("ahead=red:then=white").unwrap_err(), "no move is like that");
    }
}
