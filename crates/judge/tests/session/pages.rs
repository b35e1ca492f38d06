//! The replay page of each mistake. The pages are left in `target/tmp/pages`, where the browser
//! tests of `crates/web` open them.

use std::fs;
use std::path::Path;

use newgame_io::Lang;

use crate::mistaken::REPORTS;

#[test]
fn each_mistake_has_a_page_that_names_it() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pages");
    fs::create_dir_all(&folder).unwrap();
    for (id, report) in &*REPORTS {
        let id = id.mistake().id();
        fs::write(folder.join(format!("{id}.json")), report.to_json()).unwrap();
        for &lang in Lang::ALL {
            let page = report.replay(lang).unwrap().page(Some("counterexample.in"));
            assert!(page.contains(id), "{id}");
            fs::write(folder.join(format!("{id}.{}.html", lang.code())), page).unwrap();
        }
    }
}
