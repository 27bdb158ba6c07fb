//! Who wins with every hand open and best play.

use cardrules_rules::Position as _;
use cardrules_rules::doudizhu::{Counts, Outcome, Play, Position, SEATS, Turn, counted_readings};

use super::planner::{HASH_FACTOR, Planner};
use crate::search::{Halt, Watch};

const FIRST_TABLE_SIZE: usize = 1 << 10;
/// Entries are of 32 bytes, and a quarter more are held while the table grows to this.
const LARGEST_TABLE_SIZE: usize = 1 << 20;
const TABLE_GROWTH: usize = 4;

// Moves are tried by the burden that they leave, lightest first. A pass adds one of these.
const BURDEN_OF_PASSING_ON_AN_ALLY: i32 = -60;
const BURDEN_OF_PASSING_ON_A_RIVAL: i32 = 150;

/// All of a position that bears on who wins it, and the result once that is known.
#[derive(Clone, Copy, Default, PartialEq)]
struct Entry {
    hands: [Counts; SEATS],
    /// The readings to beat, then the seats, the grade of a bomb, and the `WON` bit.
    state: u64,
}

const SEATS_SHIFT: u32 = 48;
const GRADE_SHIFT: u32 = 54;
const WON: u64 = 1 << 63;

impl Entry {
    #[inline]
    fn key_of(position: &Position) -> Self {
        let board = &position.board;
        let played_by = if board.is_lead() { 0 } else { board.played_by };
        let seats = (board.mover | played_by << 2 | board.landlord << 4) as u64;
        let to_beat = board.to_beat.readings.bits() | board.to_beat.grade.bits() << GRADE_SHIFT;
        Self { hands: position.hands, state: to_beat | seats << SEATS_SHIFT }
    }

    #[inline]
    fn key(self) -> Self {
        Self { state: self.state & !WON, ..self }
    }

    #[inline]
    fn is_won(self) -> bool {
        self.state & WON != 0
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    burden_left: i32,
    turn: Turn,
}

/// One solver serves one set of rules, seats, wild ranks and spared cards.
pub struct Solver {
    table: Vec<Entry>,
    stored: usize,
    pub(super) planner: Planner,
    /// The moves of every position on the path.
    candidates: Vec<Candidate>,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            table: vec![Entry::default(); FIRST_TABLE_SIZE],
            stored: 0,
            planner: Planner::default(),
            candidates: Vec::new(),
        }
    }
}

impl Solver {
    /// Whether the side to move wins after `turn`.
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
        while !next.board.is_lead() && next.count_plays() == 0 {
            next.play(None);
        }
        Ok(self.wins(&next, watch)? == position.board.is_with_mover(next.board.mover))
    }

    fn wins(&mut self, position: &Position, watch: &mut Watch) -> Result<bool, Halt> {
        watch.tick()?;
        let key = Entry::key_of(position);
        let known = self.table[self.slot(key)];
        if known.key() == key {
            return Ok(known.is_won());
        }
        if can_go_out(position) {
            return Ok(true);
        }
        let first_candidate = self.candidates.len();
        let result = self.try_every_move(position, watch);
        self.candidates.truncate(first_candidate);
        let won = result?;
        self.store(if won { Entry { state: key.state | WON, ..key } } else { key });
        Ok(won)
    }

    /// Leaves the position's moves on top of the candidates.
    fn try_every_move(&mut self, position: &Position, watch: &mut Watch) -> Result<bool, Halt> {
        let (board, hand) = (&position.board, position.hand());
        let Self { candidates, planner, .. } = self;
        let first = candidates.len();
        position.plays(&mut |play| candidates.push(Candidate { burden_left: 0, turn: Some(play) }));
        for candidate in &mut candidates[first..] {
            let cards = candidate.turn.map_or(Counts::NONE, |play| play.cards);
            candidate.burden_left = planner.rough_burden(hand - cards, board.wild);
        }
        if !board.is_lead() {
            let passing = if board.is_with_mover(board.played_by) {
                BURDEN_OF_PASSING_ON_AN_ALLY
            } else {
                BURDEN_OF_PASSING_ON_A_RIVAL
            };
            let burden_left = planner.rough_burden(hand, board.wild) + passing;
            candidates.push(Candidate { burden_left, turn: None });
        }
        candidates[first..].sort_unstable_by_key(|candidate| candidate.burden_left);
        for index in first..self.candidates.len() {
            if self.wins_by(position, self.candidates[index].turn, watch)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    fn slot(&self, key: Entry) -> usize {
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(HASH_FACTOR);
        let hash = mix(key.hands.iter().fold(0, |hash, hand| mix(hash, hand.0)), key.state);
        (hash >> (u64::BITS - self.table.len().ilog2())) as usize
    }

    /// The table grows with the search, so that a small ending does not pay for a large one's.
    fn store(&mut self, entry: Entry) {
        self.stored += 1;
        if self.stored > self.table.len() && self.table.len() < LARGEST_TABLE_SIZE {
            let larger = vec![Entry::default(); self.table.len() * TABLE_GROWTH];
            for old in std::mem::replace(&mut self.table, larger) {
                let slot = self.slot(old.key());
                self.table[slot] = old;
            }
        }
        let slot = self.slot(entry.key());
        self.table[slot] = entry;
    }
}

/// Whether the mover's whole hand is a legal play.
#[inline]
fn can_go_out(position: &Position) -> bool {
    let (board, cards) = (&position.board, position.hand());
    let readings = counted_readings(cards, None, board.rules, board.wild);
    readings.iter().any(|pattern| board.to_beat.allows(Play { cards, pattern }, board.wild))
}
