//! Keeps the lanes full: a lane whose game is answered takes the next one at once.
//!
//! A turn costs the square of the number of pieces, and every lane pays for the largest game in
//! play. So the games go in by rising piece count, and the turn widens only when it must.

use fearless_simd::prelude::*;

use super::lanes::{Lanes, MAX_LANES};
use super::watch::Landmarks;
use crate::{Answer, MAX_PIECES, Rules, Setup};

/// A game's age when its landmark first moves.
const FIRST_STAY: u64 = 12;

/// The game in a lane.
#[derive(Clone, Copy, Default)]
struct Tenant {
    game: usize,
    /// The clock when it came in.
    arrival: u64,
    /// Its age when its landmark next moves.
    next_landmark: u64,
}

struct Schedule<'a, S: Simd> {
    lanes: Lanes<S>,
    landmarks: Landmarks<S>,
    tenants: [Tenant; MAX_LANES],
    /// The low byte of the clock at which each lane may have reached a landmark or the limit.
    alarms: S::u8s,
    /// A bit for each lane with an unanswered game.
    busy: u64,
    /// Turns played since the batch began.
    clock: u64,
    rules: Rules,
    limit: u64,
    games: &'a [Setup],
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
    let lanes = Lanes::new(simd);
    let mut schedule = Schedule {
        landmarks: Landmarks::new(simd, &lanes),
        lanes,
        tenants: [Tenant::default(); MAX_LANES],
        alarms: S::u8s::splat(simd, 0),
        busy: 0,
        clock: 0,
        rules,
        limit,
        games,
        answers,
    };
    let most = games.iter().map(|setup| setup.starts().len()).max().unwrap_or(0);
    schedule.play_group::<4>(1, most);
    schedule.play_group::<5>(5, most);
    schedule.play_group::<6>(6, most);
    schedule.play_group::<7>(7, most);
    schedule.play_group::<8>(8, most);
    schedule.play_group::<9>(9, most);
    schedule.play_group::<MAX_PIECES>(MAX_PIECES, most);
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
    const ALL_LANES: u64 = u64::MAX >> (MAX_LANES - Lanes::<S>::COUNT);

    /// Feeds in the games of `fewest` to `K` pieces. Those still in play when the queue runs dry
    /// are left to the next group, unless no game has more than `K` pieces.
    #[inline(always)]
    fn play_group<const K: usize>(&mut self, fewest: usize, most: usize) {
        let games = self.games;
        let mut queue = games
            .iter()
            .enumerate()
            .filter(|(_, setup)| (fewest..=K).contains(&setup.starts().len()));
        let mut renewals = 0;
        loop {
            for (lane, (game, setup)) in each_lane(Self::ALL_LANES & !self.busy).zip(&mut queue) {
                self.admit(lane, game, setup);
                renewals |= 1 << lane;
            }
            if renewals != 0 {
                self.landmarks.renew(&self.lanes, renewals);
            }
            if self.busy == 0 || (self.busy != Self::ALL_LANES && K < most) {
                return;
            }
            renewals = self.play_turn::<K>();
        }
    }

    #[inline(always)]
    fn admit(&mut self, lane: usize, game: usize, setup: &Setup) {
        self.lanes.load(lane, setup);
        self.tenants[lane] = Tenant { game, arrival: self.clock, next_landmark: FIRST_STAY };
        self.set_alarm(lane);
        self.busy |= 1 << lane;
    }

    /// An alarm more than 256 turns ahead also rings early, which does no harm.
    #[inline(always)]
    fn set_alarm(&mut self, lane: usize) {
        let tenant = self.tenants[lane];
        self.alarms[lane] = (tenant.arrival + tenant.next_landmark.min(self.limit)) as u8;
    }

    /// Plays a turn and answers the games that it settles. Returns the lanes whose landmarks
    /// are due to move.
    #[inline(always)]
    fn play_turn<const K: usize>(&mut self) -> u64 {
        let ended = self.lanes.play_turn::<K>(self.rules) & self.busy;
        self.clock += 1;
        let looped = self.landmarks.revisited::<K>(&self.lanes) & self.busy;
        let ringing = self.alarms.simd_eq(self.clock as u8).to_bitmask() & self.busy;

        let mut renewals = 0;
        for lane in each_lane(ended | looped | ringing) {
            let (tenant, bit) = (&mut self.tenants[lane], 1 << lane);
            let age = self.clock - tenant.arrival;
            if (ended | looped) & bit != 0 || age == self.limit {
                self.answers[tenant.game] =
                    if ended & bit != 0 { Answer::on_turn(age) } else { Answer::NO_END };
                self.busy &= !bit;
            } else if age == tenant.next_landmark {
                tenant.next_landmark *= 2;
                self.set_alarm(lane);
                renewals |= bit;
            }
        }
        renewals
    }
}
