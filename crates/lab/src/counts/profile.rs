//! Reads the totals out of a callgrind profile.

use std::collections::HashMap;

/// The C library's ways to get memory, which Rust's default allocator calls.
const ALLOCATORS: [&str; 5] = ["malloc", "calloc", "realloc", "posix_memalign", "aligned_alloc"];

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Totals {
    pub(super) instructions: u64,
    /// Conditional and indirect branches together.
    pub(super) mispredictions: u64,
    pub(super) allocations: u64,
}

impl Totals {
    /// The totals of a profile, unless it has counted no instruction.
    pub(super) fn of(profile: &str) -> Option<Self> {
        let field = |name| profile.lines().find_map(|line| line.strip_prefix(name));
        let (events, totals) = (field("events:")?, field("totals:")?);
        // Zeros at the end of a line are left out.
        let total = |wanted| {
            let mut pairs = events.split_whitespace().zip(totals.split_whitespace());
            pairs
                .find(|&(event, _)| event == wanted)
                .map_or(Some(0), |(_, total)| total.parse().ok())
        };
        Some(Self {
            instructions: total("Ir").filter(|&instructions| instructions > 0)?,
            mispredictions: total("Bcm")? + total("Bim")?,
            allocations: allocations(profile)?,
        })
    }
}

/// Counts allocations by how often each allocator's first instruction ran. The profile also counts
/// calls, but it does that outside the measured work too.
fn allocations(profile: &str) -> Option<u64> {
    let mut costs: HashMap<&str, Vec<(u64, u64)>> = HashMap::new();
    let (mut function, mut lines) = ("", profile.lines());
    while let Some(line) = lines.next() {
        if let Some(name) = line.strip_prefix("fn=") {
            function = name.split(['@', '\'']).next()?;
        } else if line.starts_with("calls=") {
            // The next line has the cost of that call, not of an instruction.
            lines.next();
        } else if let Some(line) =
            line.strip_prefix("0x").filter(|_| ALLOCATORS.contains(&function))
        {
            let mut fields = line.split_whitespace();
            let address = u64::from_str_radix(fields.next()?, 16).ok()?;
            costs.entry(function).or_default().push((address, fields.next()?.parse().ok()?));
        }
    }
    let runs_of_first = |costs: &Vec<(u64, u64)>| {
        let first = costs.iter().map(|&(address, _)| address).min();
        costs.iter().filter(|cost| Some(cost.0) == first).map(|&(_, runs)| runs).sum::<u64>()
    };
    Some(costs.values().map(runs_of_first).sum())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allocation_is_a_run_of_the_first_instruction_of_an_allocator() {
        let profile = "events: Ir Bc Bcm Bi Bim\n\
            fn=new\n0x10 30\ncfn=malloc\ncalls=99 0x500\n0x10 600\n\
            fn=malloc\n0x508 60 30 2\n0x500 30\n\
            fn=realloc@@GLIBC_2.2.5\n0x700 4\ncfn=grow\ncalls=4 0x900\n0x700 80\n\
            fn=free\n0x600 30\n\
            totals: 900 100 7\n";
        let expected = Totals { instructions: 900, mispredictions: 7, allocations: 34 };
        assert_eq!(Totals::of(profile), Some(expected));
    }

    #[test]
    fn an_empty_profile_is_not_a_count_of_zero() {
        assert_eq!(Totals::of("events: Ir Bc Bcm Bi Bim\ntotals: 0\n"), None);
    }
}
