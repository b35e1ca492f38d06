//! Reads a callgrind profile as this program's functions, and charges their costs to lines.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::binutils::hex;
use crate::harness::stopwatch::MEASURED_SYMBOL;
use crate::own_lines::{Origin, SourceLine};

/// Instructions, and mispredicted branches.
pub(super) type Events = [u64; 2];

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

    /// Adds the costs to their lines, and the engine's to `None`. A line that calls a library pays for
    /// the whole call. One that calls the contender's own function leaves that to pay for itself.
    pub(super) fn charge(
        &self,
        origins: &HashMap<u64, Origin>,
        costs: &mut BTreeMap<Option<SourceLine>, Events>,
    ) {
        let is_own =
            |entry: &Entry<'_>| origins.get(&entry.address).is_some_and(|it| it.is_in_its_function);
        let is_measured = |name: &&str| name.contains(MEASURED_SYMBOL.trim_matches('*'));
        let mut waiting: Vec<_> = self.0.keys().copied().filter(is_measured).collect();
        let mut charged = HashSet::new();
        while let Some(function) = waiting.pop() {
            if !charged.insert(function) {
                continue;
            }
            for Entry { address, events, callee } in &self.0[function] {
                let line = origins.get(address).map(|it| it.line.clone());
                match callee.and_then(|name| self.0.get_key_value(name)) {
                    Some((name, entries)) if line.is_none() || entries.iter().any(is_own) => {
                        waiting.push(name)
                    }
                    _ => {
                        let cost = costs.entry(line).or_default();
                        *cost = [cost[0] + events[0], cost[1] + events[1]];
                    }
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
