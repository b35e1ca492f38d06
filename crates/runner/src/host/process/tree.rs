//! A process's descendants and their memory, as Linux shows them. Without `/proc` there are none.
//!
//! The runner holds a program to its memory limit by watching these figures, and not with `ulimit -v`.
//! The JVM and Node do not start under that, and a failed allocation would look like any other crash.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::Pid;

/// A millisecond apart. A busy process that has no environment at all takes them all.
const LOOKS_AT_AN_ENVIRONMENT: usize = 100;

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

/// The processes that `leader` has started and that may have left its group and outlived their
/// parents, as a daemon does. They are known by the run's `folder`, which is still their temporary
/// folder or holds their current one.
pub(super) fn strays(leader: Pid, folder: &Path) -> Vec<Pid> {
    let first = leader.as_raw_pid();
    // Ids are given out in order, so few processes need a look unless the ids have started again.
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let newest = load.split_whitespace().last().and_then(|id| id.parse().ok()).unwrap_or(0);
    let setting = [b"TMPDIR=", folder.as_os_str().as_encoded_bytes()].concat();
    let is_a_stray = |id: &i32| {
        fs::read_link(format!("/proc/{id}/cwd")).is_ok_and(|it| it.starts_with(folder))
            || environment(*id).split(|&byte| byte == 0).any(|it| it == setting)
    };
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    ids.filter(|&id| id > first || newest < first)
        .filter(is_a_stray)
        .filter_map(Pid::from_raw)
        .collect()
}

/// The variables, each ended by a zero. They read as empty or cut short while the process starts
/// another program, so a busy process gets time to finish that.
fn environment(id: i32) -> Vec<u8> {
    for _ in 0..LOOKS_AT_AN_ENVIRONMENT {
        let status = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
        let is_busy = status.contains(") R ") || status.contains(") D ");
        match fs::read(format!("/proc/{id}/environ")) {
            Ok(variables) if is_busy && !variables.ends_with(&[0]) => {
                thread::sleep(Duration::from_millis(1));
            }
            variables => return variables.unwrap_or_default(),
        }
    }
    Vec::new()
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
