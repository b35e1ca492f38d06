//! The words of a page, in English.

use super::Labels;

pub(super) const LABELS: Labels = Labels {
    replay: "Replay",
    no_script: "This replay needs JavaScript. `newgame trace` shows the same moves as text.",
    right: "By the rules",
    mistaken: "With the mistake",
    yours: "Your program",
    why: "Why?",
    parting: "Parting",
    suspect_move: "That move",
    loop_start: "Loop starts",
    ending: "Ending",
    last_move: "Last",
    playback: "Playback",
    turn: "Turn",
    step: "Move",
    position: "Turn #, piece #",
    turn_back: "Back a turn",
    back: "Back a move",
    play: "Play",
    pause: "Pause",
    forward: "Forward a move",
    turn_forward: "Forward a turn",
    speed: "Speed",
    stacks: "Stacks, bottom first",
    moved: "just moved",
    differs: "differs between the boards",
    directions: ["right", "left", "up", "down"],
    colours: [
        "white",
        "red reverses the pieces that arrive",
        "blue turns a piece round, as the edge does",
    ],
    keys: ["a move", "a turn", "play", "speed"],
};

pub(super) fn only_turns(first: u64, last: u64) -> String {
    if first == last {
        format!("Only turn {first} is shown.")
    } else {
        format!("Only turns {first} to {last} are shown.")
    }
}

pub(super) fn loop_starts(period: u64) -> String {
    let every = if period == 1 { "turn".into() } else { format!("{period} turns") };
    format!("The loop starts here: this board comes back every {every}.")
}
