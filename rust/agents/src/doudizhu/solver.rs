//! Who wins with every hand open and best play.

use super::planner::Planner;
use crate::search::{Halt, Watch};
use cardrules_rules::Position as _;
use cardrules_rules::doudizhu::Counts;
use cardrules_rules::doudizhu::Play;
use cardrules_rules::doudizhu::kinds;
use cardrules_rules::doudizhu::{Outcome, Position, Turn};

/// 2^20 entries of 32 bytes, and a quarter more while the table grows to that.
const MOST_TABLE_BITS: u32 = 20;

/// The hands, then all else about the position, with the result in the top bit.
type Entry = [u64; 4];
const WON: u64 = 1 << 63;

pub struct Solver {
    table: Vec<Entry>,
    stored: usize,
    pub planner: Planner,
    /// The plays of every position on the path, each with the burden it leaves.
    stack: Vec<(i32, Play)>,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            table: vec![[0; 4]; 1 << 10],
            stored: 0,
            planner: Planner::default(),
            stack: Vec::new(),
        }
    }
}

fn key_of(position: &Position) -> Entry {
    let by = if position.board.to_beat.is_empty() { 0 } else { position.board.played_by };
    let seats = (position.board.mover | by << 2 | position.board.landlord << 4) as u64;
    let [first, second, third] = position.hands;
    [first.0, second.0, third.0, position.board.to_beat.bits() | seats << 48]
}

impl Solver {
    #[inline]
    fn slot(&self, key: &Entry) -> usize {
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = [key[0], key[1], key[2], key[3] & !WON].into_iter().fold(0, mix);
        (hash >> (64 - self.table.len().ilog2())) as usize
    }

    /// The table grows with the search, so that a small ending does not pay for a large one's.
    fn store(&mut self, entry: Entry) {
        self.stored += 1;
        if self.stored > self.table.len() && self.table.len() < 1 << MOST_TABLE_BITS {
            let larger = vec![[0; 4]; self.table.len() * 4];
            for old in std::mem::replace(&mut self.table, larger) {
                let slot = self.slot(&old);
                self.table[slot] = old;
            }
        }
        let slot = self.slot(&entry);
        self.table[slot] = entry;
    }

    /// Whether the side to move wins after `turn`. One solver serves one set of rules and seats.
    pub fn wins_by(
        &mut self,
        position: &Position,
        turn: Turn,
        watch: &mut Watch,
    ) -> Result<bool, Halt> {
        let mut next = *position;
        if next.play(turn) == Outcome::WentOut {
            return Ok(true);
        }
        // Passes that are forced need no node of their own.
        while !next.board.to_beat.is_empty() && next.count_plays() == 0 {
            next.play(None);
        }
        Ok(self.wins(&next, watch)?
            == position.board.are_allies(position.board.mover, next.board.mover))
    }

    fn wins(&mut self, position: &Position, watch: &mut Watch) -> Result<bool, Halt> {
        watch.tick()?;
        let (hand, leads) = (position.hand(), position.board.to_beat.is_empty());
        let goes_out = |pattern: cardrules_rules::doudizhu::Pattern| {
            leads || position.board.to_beat.iter().any(|it| pattern.beats(it))
        };
        if kinds(hand, position.board.rules).iter().any(goes_out) {
            return Ok(true);
        }
        let mut key = key_of(position);
        let known = self.table[self.slot(&key)];
        if known[..3] == key[..3] && known[3] & !WON == key[3] {
            return Ok(known[3] & WON != 0);
        }
        let base = self.stack.len();
        let won = self.try_all(position, hand, base, watch);
        self.stack.truncate(base);
        key[3] |= if won? { WON } else { 0 };
        self.store(key);
        won
    }

    fn try_all(
        &mut self,
        position: &Position,
        hand: Counts,
        base: usize,
        watch: &mut Watch,
    ) -> Result<bool, Halt> {
        let (stack, planner) = (&mut self.stack, &mut self.planner);
        position.plays(&mut |play: Play| stack.push((planner.burden(hand - play.cards), play)));
        if !position.board.to_beat.is_empty() {
            let for_ally =
                position.board.are_allies(position.board.mover, position.board.played_by);
            stack.push((planner.burden(hand) + if for_ally { -60 } else { 150 }, Play::default()));
        }
        stack[base..].sort_unstable_by_key(|option| option.0);
        for at in base..self.stack.len() {
            let play = self.stack[at].1;
            if self.wins_by(position, (!play.cards.is_empty()).then_some(play), watch)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
