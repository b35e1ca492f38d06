//! Keeps the lanes full: a lane whose game is answered takes the next one at once.
//!
//! A turn costs the square of the number of pieces, and every lane pays for the largest game in
//! play. So the games go in by rising piece count, and the turn widens only when it must.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u8x64};

use super::lanes::{Lanes, WIDTH};
use super::watch::{ROUNDS_KEPT, Watch};
use crate::{Answer, ENDING_HEIGHT, MAX_PIECES, Rules, Setup};

/// The turns between two looks for loops and free lanes. Nearly all periods are even.
const ROUND: u64 = 2;
/// A game's age when it first moves its landmark, and how much older it is each next time.
const FIRST_STAY: u64 = 12;
const GROWTH: u64 = 2;

const _: () = {
    assert!(ROUND == 2, "`play_round` tells just two turns apart");
    assert!(FIRST_STAY.is_multiple_of(ROUND), "a game's age is only looked at between rounds");
};

/// The last few games are faster played again singly than in vectors that are nearly empty.
const STRAGGLERS: u32 = 8;

/// The game in a lane.
#[derive(Clone, Copy, Default)]
struct LaneGame {
    game: usize,
    /// The clock when it came in.
    arrival: u64,
    /// Its age when it next moves its landmark.
    next_landmark: u64,
}

/// Two vectors of games. A `u64` has a bit for each of their lanes.
struct Schedule<'a, S: Simd> {
    lanes: [Lanes<S>; 2],
    watches: [Watch<S>; 2],
    /// The lanes whose landmarks must move before the next turn.
    expired: u64,
    lane_games: [LaneGame; 2 * WIDTH],
    /// The low byte of the clock at which each lane may have reached a landmark or the limit.
    alarms: u8x64<S>,
    /// The lanes with an unanswered game.
    busy: u64,
    /// Turns played since the batch began.
    clock: u64,
    /// The most pieces in any game so far.
    count: usize,
    rules: Rules,
    limit: u64,
    answers: &'a mut [Answer],
}

#[inline(always)]
pub(super) fn solve<S: Simd>(
    simd: S,
    rules: Rules,
    limit: u64,
    games: &[Setup],
    answers: &mut [Answer],
) {
    let lanes = [Lanes::new(simd), Lanes::new(simd)];
    let mut schedule = Schedule {
        watches: [Watch::new(simd), Watch::new(simd)],
        expired: 0,
        lanes,
        lane_games: [LaneGame::default(); 2 * WIDTH],
        alarms: u8x64::splat(simd, 0),
        busy: 0,
        clock: 0,
        count: 0,
        rules,
        limit,
        answers,
    };
    let with_pieces =
        |count| games.iter().enumerate().filter(move |(_, game)| game.starts().len() == count);
    let mut queue = (1..=MAX_PIECES).flat_map(with_pieces);
    loop {
        for (lane, (game, setup)) in each_lane(!schedule.busy).zip(&mut queue) {
            schedule.admit(lane, game, setup);
        }
        if schedule.busy.count_ones() <= STRAGGLERS {
            break;
        }
        schedule.play_round();
    }
    for lane in each_lane(schedule.busy) {
        let game = schedule.lane_games[lane].game;
        schedule.answers[game] = crate::solve(&games[game], rules, limit);
    }
}

/// The positions of the set bits.
#[inline(always)]
fn each_lane(mut bits: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lane
    })
}

impl<S: Simd> Schedule<'_, S> {
    #[inline(always)]
    fn admit(&mut self, lane: usize, game: usize, setup: &Setup) {
        self.lanes[lane / WIDTH].load(lane % WIDTH, setup);
        self.count = setup.starts().len();
        self.lane_games[lane] = LaneGame { game, arrival: self.clock, next_landmark: FIRST_STAY };
        self.set_alarm(lane);
        self.busy |= 1 << lane;
        self.expired |= 1 << lane;
    }

    /// An alarm more than 256 turns ahead also rings early, which does no harm.
    #[inline(always)]
    fn set_alarm(&mut self, lane: usize) {
        let playing = self.lane_games[lane];
        self.alarms[lane] = (playing.arrival
            + playing.next_landmark.min(self.limit.max(1)).next_multiple_of(ROUND))
            as u8;
    }

    /// Plays a round, and answers the games that it settles.
    #[inline(always)]
    fn play_round(&mut self) {
        let count = self.count.min(MAX_PIECES);
        for (watch, lanes) in self.watches.iter_mut().zip(&self.lanes) {
            watch.restart(&lanes.pieces[..count], self.expired as u32);
            self.expired >>= WIDTH;
        }
        let mut ended = [0; ROUND as usize];
        for ended in &mut ended {
            *ended = play_turn(&mut self.lanes, &mut self.watches, count, self.rules);
        }
        self.clock += ROUND;
        let mut settled = ended[0] | ended[1];
        for (half, (watch, lanes)) in self.watches.iter_mut().zip(&self.lanes).enumerate() {
            settled |= watch.end_round(&lanes.pieces[..count]) << (half * WIDTH);
            if self.clock.is_multiple_of(ROUND * ROUNDS_KEPT) {
                settled |= watch.prove(count) << (half * WIDTH);
            }
        }
        let ringing = self.alarms.simd_eq(self.clock as u8).to_bitmask();

        for lane in each_lane((settled | ringing) & self.busy) {
            let (playing, bit) = (&mut self.lane_games[lane], 1 << lane);
            let age = self.clock - playing.arrival;
            if settled & bit != 0 || age >= self.limit {
                let turn = age - u64::from(ended[0] & bit != 0);
                let counts = (ended[0] | ended[1]) & bit != 0 && turn <= self.limit;
                self.answers[playing.game] =
                    if counts { Answer::on_turn(turn) } else { Answer::NO_END };
                self.busy &= !bit;
            } else if age == playing.next_landmark {
                self.expired |= bit;
                playing.next_landmark = age * GROWTH;
                self.set_alarm(lane);
            }
        }
    }
}

/// Plays a turn of the first `count` pieces in two vectors of games, and returns a bit for each
/// lane whose game ended. Such a lane plays on to the end of the turn, to no effect on the others.
///
/// A vector cannot read its board until its last move is done, nor move until it has read. The
/// other vector fills both waits.
#[inline(always)]
fn play_turn<S: Simd>(
    [low, high]: &mut [Lanes<S>; 2],
    watches: &mut [Watch<S>; 2],
    count: usize,
    rules: Rules,
) -> u64 {
    let count = count.min(MAX_PIECES);
    let mut deepest = [u8x32::splat(low.simd, 0); 2];
    for mover in 0..count {
        let around = [low.look_around(mover), high.look_around(mover)];
        deepest[0] = deepest[0].max(low.make_move(mover, around[0], count, rules));
        deepest[1] = deepest[1].max(high.make_move(mover, around[1], count, rules));
        watches[0].visit(mover, low.pieces[mover].cell);
        watches[1].visit(mover, high.pieces[mover].cell);
    }
    let (low, high) =
        (deepest[0].simd_ge(ENDING_HEIGHT - 1), deepest[1].simd_ge(ENDING_HEIGHT - 1));
    low.to_bitmask() | high.to_bitmask() << WIDTH
}
