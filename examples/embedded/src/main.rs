//! Answers a game on a microcontroller, with neither `std` nor an allocator.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::panic::PanicInfo;

use cortex_m_semihosting::{debug, hprintln};
use newgame_core::{Answer, Rules, Setup, TURN_LIMIT};

#[cortex_m_rt::entry]
fn main() -> ! {
    // It stands for what a serial port has received. The compiler must not solve it in advance.
    let text = black_box(include_str!("../../game.txt"));
    // No place of a game may hold `u8::MAX`, so a word that is no small number gives an error.
    let numbers = text.split_ascii_whitespace().map(|word| word.parse().unwrap_or(u8::MAX));
    match Setup::from_numbers(numbers) {
        Ok(setup) => hprintln!("{}", answer(setup)),
        Err(error) => hprintln!("{}", error),
    }
    exit(debug::EXIT_SUCCESS)
}

#[cfg(not(feature = "batch"))]
fn answer(setup: Setup) -> Answer {
    newgame_core::solve(&setup, Rules::NewGame2, TURN_LIMIT)
}

#[cfg(feature = "batch")]
fn answer(setup: Setup) -> Answer {
    let mut answers = [Answer::default()];
    newgame_core::Batch::new(Rules::NewGame2, TURN_LIMIT).solve(&[setup], &mut answers);
    answers[0]
}

#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    exit(debug::EXIT_FAILURE)
}

fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}
