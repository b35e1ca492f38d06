//! Keeps the lanes full: a lane whose game is answered takes the next one at once.
//!
//! A turn costs the square of the number of pieces, and every lane pays for the largest game in
//! play. So the games go in by rising piece count, and the turn widens only when it must.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::lanes::{self, Lanes, WIDTH};
use super::watch::Landmarks;
use crate::{Answer, MAX_PIECES, Rules, Setup};

/// A game's age when its landmark first moves, and how much older it is each next time.
const FIRST_STAY: u64 = 12;
const GROWTH: u64 = 3;

/// The last few games are faster played again singly than in vectors that are nearly empty.
const STRAGGLERS: u32 = 8;

/// The game in a lane.
#[derive(Clone, Copy, Default)]
struct Tenant {
    game: usize,
    /// The clock when it came in.
    arrival: u64,
    /// Its age when its landmark next moves.
    next_landmark: u64,
}

/// Two vectors of games. A `u64` has a bit for each of their lanes.
struct Schedule<'a, S: Simd> {
    lanes: [Lanes<S>; 2],
    landmarks: [Landmarks<S>; 2],
    tenants: [Tenant; 2 * WIDTH],
    /// The low byte of the clock at which each lane may have reached a landmark or the limit.
    alarms: u8x64<S>,
    /// The lanes with an unanswered game.
    busy: u64,
    /// The lanes whose landmarks must move before the next turn.
    stale: u64,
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
        landmarks: [Landmarks::new(simd, &lanes[0]), Landmarks::new(simd, &lanes[1])],
        lanes,
        tenants: [Tenant::default(); 2 * WIDTH],
        alarms: u8x64::splat(simd, 0),
        busy: 0,
        stale: 0,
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
        schedule.play_turn();
    }
    for lane in each_lane(schedule.busy) {
        let game = schedule.tenants[lane].game;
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
        self.tenants[lane] = Tenant { game, arrival: self.clock, next_landmark: FIRST_STAY };
        self.set_alarm(lane);
        self.busy |= 1 << lane;
        self.stale |= 1 << lane;
    }

    /// An alarm more than 256 turns ahead also rings early, which does no harm.
    #[inline(always)]
    fn set_alarm(&mut self, lane: usize) {
        let tenant = self.tenants[lane];
        self.alarms[lane] = (tenant.arrival + tenant.next_landmark.min(self.limit)) as u8;
    }

    /// Plays a turn, and answers the games that it settles.
    #[inline(always)]
    fn play_turn(&mut self) {
        let stale = core::mem::take(&mut self.stale);
        for half in 0..2 {
            self.landmarks[half].renew(&self.lanes[half], (stale >> (half * WIDTH)) as u32);
        }
        let ended = lanes::play_turn(&mut self.lanes, self.count, self.rules);
        self.clock += 1;
        let mut looped = 0;
        for half in 0..2 {
            looped |=
                self.landmarks[half].revisited(&self.lanes[half], self.count) << (half * WIDTH);
        }
        let ringing = self.alarms.simd_eq(self.clock as u8).to_bitmask();

        for lane in each_lane((ended | looped | ringing) & self.busy) {
            let (tenant, bit) = (&mut self.tenants[lane], 1 << lane);
            let age = self.clock - tenant.arrival;
            if (ended | looped) & bit != 0 || age == self.limit {
                self.answers[tenant.game] =
                    if ended & bit != 0 { Answer::on_turn(age) } else { Answer::NO_END };
                self.busy &= !bit;
            } else if age == tenant.next_landmark {
                tenant.next_landmark *= GROWTH;
                self.set_alarm(lane);
                self.stale |= bit;
            }
        }
    }
}
