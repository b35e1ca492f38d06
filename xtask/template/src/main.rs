//! Races `Mine` against the built-in representations. Enter more with another `with`.

fn main() -> std::process::ExitCode {
    newgame_lab::Race::new().with::<my_stacks::Mine>("mine").main()
}
