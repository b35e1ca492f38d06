//! How this program was built and where it runs. Either changes its speed as surely as an edit does.

use std::any::TypeId;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::process::Command;
use std::{env, fmt, fs};

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) struct BuildRecord {
    compiler: String,
    profile: String,
    flags: String,
    features: String,
    processor: String,
    /// A hash of the whole profile, of which cargo shows a crate only a part: not LTO, for one.
    settings: String,
    /// A hash of the source files. It shows that there was no edit, even under flags that leave no
    /// other trace, such as those of `cargo rustc`.
    source: Option<String>,
}

impl BuildRecord {
    pub(crate) fn of_this_program() -> Self {
        Self {
            compiler: env!("LAB_COMPILER").to_owned(),
            profile: env!("LAB_PROFILE").to_owned(),
            flags: env!("LAB_FLAGS").to_owned(),
            features: env!("LAB_FEATURES").to_owned(),
            processor: processor().unwrap_or_else(|| env::consts::ARCH.to_owned()),
            // Cargo mixes a crate's profile into its identity, and so into that of each of its types.
            settings: hash(TypeId::of::<Self>()),
            source: sources().map(hash),
        }
    }

    /// Why no change since the saved race `name`, which was built as `then`, is an edit's doing.
    pub(crate) fn doubt(&self, name: &str, then: Option<&Self>) -> Option<String> {
        const SO: &str = "so no change is credited to an edit";
        let Some(then) = then else {
            return Some(format!("The build of `{name}` is unknown, {SO}. Save that race again."));
        };
        let lacking = |one: &str, other: &str| {
            let words = one.split(' ').filter(|word| other.split(' ').all(|it| it != *word));
            words.collect::<Vec<_>>().join(" ")
        };
        let (lost, gained) =
            (lacking(&then.features, &self.features), lacking(&self.features, &then.features));
        let parts = [
            ("compiler", &then.compiler, &self.compiler),
            ("profile", &then.profile, &self.profile),
            ("flags", &then.flags, &self.flags),
            ("target features not in both", &lost, &gained),
            ("processor", &then.processor, &self.processor),
        ];
        let differences = parts.iter().filter(|(_, then, now)| then != now);
        let listed: String = differences
            .map(|(part, then, now)| {
                format!("\n- {part}: then {}; now {}", or_none(then), or_none(now))
            })
            .collect();
        if !listed.is_empty() {
            Some(format!("This build differs from that of `{name}`, {SO}:{listed}"))
        } else if self.settings != then.settings {
            Some(format!(
                "This build differs from that of `{name}` in a setting of cargo's, such as LTO, {SO}."
            ))
        } else {
            let is_unedited = self.source.is_some() && self.source == then.source;
            is_unedited.then(|| format!("The source is as it was for `{name}`, {SO}."))
        }
    }
}

impl fmt::Display for BuildRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { compiler, profile, flags, features, processor, .. } = self;
        let (flags, features) = (or_none(flags), or_none(features));
        write!(
            f,
            "Built by {compiler}: {profile}. Flags: {flags}.\nTarget features: {features}. Processor: {processor}."
        )
    }
}

fn or_none(text: &str) -> &str {
    if text.is_empty() { "none" } else { text }
}

/// It may change with the compiler, and then the builds differ anyway.
fn hash(value: impl Hash) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(value))
}

fn processor() -> Option<String> {
    let name = match env::consts::OS {
        "windows" => env::var("PROCESSOR_IDENTIFIER").ok()?,
        "macos" => {
            let asked = Command::new("sysctl").args(["-n", "machdep.cpu.brand_string"]).output();
            String::from_utf8(asked.ok()?.stdout).ok()?
        }
        _ => {
            let all = fs::read_to_string("/proc/cpuinfo").ok()?;
            all.lines()
                .find_map(|line| line.strip_prefix("model name"))?
                .split_once(':')?
                .1
                .to_owned()
        }
    };
    Some(name.trim().to_owned())
}

/// The files that cargo lists beside the program, as `PROGRAM: FILE FILE`, with `\ ` for a space in a name.
fn sources() -> Option<Vec<Vec<u8>>> {
    let list = fs::read_to_string(env::current_exe().ok()?.with_extension("d")).ok()?;
    let files = list.lines().next()?.split_once(": ")?.1.replace(r"\ ", "\0");
    files.split(' ').map(|file| fs::read(file.replace('\0', " ")).ok()).collect()
}
