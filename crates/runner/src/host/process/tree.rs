//! A process's descendants and their memory, as Linux shows them. Without `/proc` there are none.
//!
//! The runner holds a program to its memory limit by watching these figures, and not with `ulimit -v`.
//! The JVM and Node do not start under that, and a failed allocation would look like any other crash.

use std::fs;

use rustix::process::Pid;

/// The process and all that descend from it.
pub(super) fn members(root: Pid) -> Vec<Pid> {
    let (mut members, mut next) = (vec![root], 0);
    while let Some(parent) = members.get(next) {
        let threads = fs::read_dir(format!("/proc/{}/task", parent.as_raw_nonzero()));
        for thread in threads.into_iter().flatten().flatten() {
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            members.extend(
                children.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)),
            );
        }
        next += 1;
    }
    members
}

pub(super) fn resident_bytes(root: Pid) -> u64 {
    members(root)
        .into_iter()
        .map(|pid| status_bytes(&pid.as_raw_nonzero().to_string(), "VmRSS:"))
        .sum()
}

/// The most memory that the runner itself has held.
pub(super) fn own_peak() -> u64 {
    status_bytes("self", "VmHWM:")
}

fn status_bytes(process: &str, field: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kibibytes =
        |line: &str| line.strip_prefix(field)?.split_whitespace().next()?.parse::<u64>().ok();
    status.lines().find_map(kibibytes).unwrap_or(0) * 1024
}
