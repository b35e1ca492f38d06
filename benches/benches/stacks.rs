//! Every registered representation on every workload.

mod support;

fn main() {
    newgame_lab::Race::new().criterion(&mut support::criterion());
}
