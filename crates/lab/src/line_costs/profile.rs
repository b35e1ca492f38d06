//! Reads a callgrind profile as this program's functions, and charges their costs to lines.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::binutils::hex;
use crate::harness::stopwatch::MEASURED_SYMBOL;
use crate::own_lines::{Origin, SourceLine};

/// Instructions, and mispredicted branches.
pub(super) type Events = [u64; 2];

pub(super) fn sum(one: Events, other: Events) -> Events {
    [one[0] + other[0], one[1] + other[1]]
}

/// What one instruction has cost. A call has an entry of its own, for all that ran within it.
struct Entry<'a> {
    address: u64,
    events: Events,
    callee: Option<&'a str>,
}

pub(super) struct Profile<'a>(HashMap<&'a str, Vec<Entry<'a>>>);

impl<'a> Profile<'a> {
    /// Only the functions of `program` are kept, since another file's addresses mean something else.
    pub(super) fn read(text: &'a str, program: &str) -> Self {
        let mut functions: HashMap<_, Vec<_>> = HashMap::new();
        let (mut object, mut function, mut callee) = ("", "", None);
        for line in text.lines() {
            match line.split_once('=') {
                Some(("ob", name)) => object = name,
                Some(("fn", name)) => function = name,
                Some(("cfn", name)) => callee = Some(name),
                None if line.starts_with("0x") => {
                    let entry = Entry::read(line, callee.take()).filter(|_| object == program);
                    entry
                        .into_iter()
                        .for_each(|entry| functions.entry(function).or_default().push(entry));
                }
                _ => {}
            }
        }
        Self(functions)
    }

    pub(super) fn addresses(&self) -> impl Iterator<Item = u64> {
        self.0.values().flatten().map(|entry| entry.address)
    }

    /// All that was measured.
    pub(super) fn total(&self) -> Events {
        self.measured().flat_map(|name| &self.0[name]).map(|entry| entry.events).fold([0; 2], sum)
    }

    fn measured(&self) -> impl Iterator<Item = &'a str> {
        self.0.keys().copied().filter(|name| name.contains(MEASURED_SYMBOL.trim_matches('*')))
    }

    /// Adds the costs to their lines. A line that calls a library pays for
    /// the whole call. One that calls the contender's own function leaves that to pay for itself.
    pub(super) fn charge(
        &self,
        origins: &HashMap<u64, Origin>,
        costs: &mut BTreeMap<SourceLine, Events>,
    ) {
        let is_own =
            |entry: &Entry<'_>| origins.get(&entry.address).is_some_and(|it| it.is_in_its_function);
        let mut waiting: Vec<_> = self.measured().collect();
        let mut charged = HashSet::new();
        while let Some(function) = waiting.pop() {
            if !charged.insert(function) {
                continue;
            }
            for Entry { address, events, callee } in &self.0[function] {
                let origin = origins.get(address);
                let callee = callee.and_then(|name| self.0.get_key_value(name));
                let pays_for_itself =
                    callee.filter(|(_, entries)| origin.is_none() || entries.iter().any(is_own));
                if let Some((name, _)) = pays_for_itself {
                    waiting.push(name);
                } else if let Some(origin) = origin {
                    let cost = costs.entry(origin.line.clone()).or_default();
                    *cost = sum(*cost, *events);
                }
            }
        }
    }
}

impl<'a> Entry<'a> {
    /// `ADDRESS Ir Bc Bcm Bi Bim`, in which `Bcm` and `Bim` are mispredictions. Zeros at the end are left out.
    fn read(line: &str, callee: Option<&'a str>) -> Option<Self> {
        let (address, counts) = line.split_once(' ')?;
        let count =
            |index| counts.split(' ').nth(index).and_then(|it| it.parse().ok()).unwrap_or(0);
        Some(Self { address: hex(address)?, events: [count(0), count(2) + count(4)], callee })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_library_is_charged_to_its_caller_and_an_own_function_to_itself() {
        // The engine frees memory too, through the same function as line 1.
        let text = "ob=mine\n\
            fn=measured_work\n0x1 1\ncfn=step\ncalls=1 0x10\n0x1 1300 9 7\ncfn=dealloc\ncalls=1 0x30\n0x2 20\n\
            fn=step\n0x10 500\n0x11 100 9 4 5 3\ncfn=dealloc\ncalls=20 0x30\n0x11 400\ncfn=helper\ncalls=9 0x20\n0x12 300\n\
            fn=helper\n0x20 300\n\
            fn=dealloc\n0x30 21\ncfn=free\ncalls=21 0x20\n0x30 399\n\
            ob=libc\nfn=free\n0x20 399\n";
        let line = |line| SourceLine { file: String::new(), line, code: String::new() };
        let origins = [(0x11, 1, false), (0x12, 2, false), (0x20, 3, true)].map(
            |(address, number, is_in_its_function)| {
                (address, Origin { line: line(number), is_in_its_function })
            },
        );
        let (profile, mut costs) = (Profile::read(text, "mine"), BTreeMap::new());
        profile.charge(&origins.into(), &mut costs);
        assert_eq!(costs, [(line(1), [500, 7]), (line(3), [300, 0])].into());
        assert_eq!(profile.total(), [1321, 7]);
    }
}
