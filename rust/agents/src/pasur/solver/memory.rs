//! The bounds that the solver has proved so far.

use cardrules_cards::Face;
use cardrules_rules::pasur::{Board, CLUBS_TO_WIN, COURTS, MOST_CLUBS, points_in};

use crate::search::HASH_FACTOR;

const FIRST_ENTRIES: usize = 1 << 8;
/// Entries are 24 bytes, and there are a quarter more while they grow to this many.
const MOST_ENTRIES: usize = 1 << 20;
const GROWTH: usize = 4;
// With these, a key's second word is mixed in as well as its first.
const HASH_ROTATION: u32 = 31;
const SECOND_HASH_FACTOR: u64 = 0xbf58_476d_1ce4_e5b9;

/// All about a board that bears on the points still to come.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Key {
    /// The table's cards, and above them the race for clubs and who would take the leftovers.
    table: u64,
    unplayed: u64,
}

impl Key {
    const CLUBS_SHIFT: u32 = Face::SUITED as u32;
    const CLUBS_BITS: u32 = 4;
    const LEFTOVERS_SHIFT: u32 = Self::CLUBS_SHIFT + Self::CLUBS_BITS;
    /// In place of the side that would take the leftovers.
    const NOBODY: u64 = 2;
    const UNDECIDED: u64 = 3;

    #[inline]
    fn of(board: &Board) -> Self {
        // The last queen or king always captures, so until then the last capture does not count.
        let leftovers = if (board.unplayed() & COURTS).is_empty() {
            board.last_capture().map_or(Self::NOBODY, |seat| seat as u64 % 2)
        } else {
            Self::UNDECIDED
        };
        let clubs = u64::from(if board.clubs_are_won() { CLUBS_TO_WIN } else { board.clubs(0) });
        Self {
            table: board.table.0 | clubs << Self::CLUBS_SHIFT | leftovers << Self::LEFTOVERS_SHIFT,
            unplayed: board.unplayed().0,
        }
    }

    /// The key's place among `slots`, which is a power of two.
    #[inline]
    fn slot(self, slots: usize) -> usize {
        let mixed = self.table.wrapping_mul(HASH_FACTOR).rotate_left(HASH_ROTATION) ^ self.unplayed;
        (mixed.wrapping_mul(SECOND_HASH_FACTOR) >> (u64::BITS - slots.ilog2())) as usize
    }
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    key: Key,
    /// Bounds on the points still to come, for the side to move.
    pub low: i16,
    pub high: i16,
    /// The place among the candidates of the move to try first.
    pub best: u16,
}

impl Entry {
    /// For a board met for the first time. Once surs are over, only the cards are left to win.
    #[inline]
    fn new(key: Key, board: &Board) -> Self {
        let at_stake = if board.surs_are_over() {
            let for_clubs = if board.clubs_are_won() { 0 } else { MOST_CLUBS };
            (points_in(board.unplayed()) + points_in(board.table) + for_clubs) as i16
        } else {
            i16::MAX
        };
        Self { key, low: -at_stake, high: at_stake, best: 0 }
    }
}

/// It grows with the search, so that a small ending does not pay for a large one's.
#[derive(Clone)]
pub struct Memory {
    entries: Vec<Entry>,
    stored: usize,
}

impl Default for Memory {
    fn default() -> Self {
        Self { entries: vec![Entry::default(); FIRST_ENTRIES], stored: 0 }
    }
}

impl Memory {
    /// What is known of `board`, if only what its cards allow.
    #[inline]
    pub fn entry_for(&self, board: &Board) -> Entry {
        let key = Key::of(board);
        let entry = self.entries[key.slot(self.entries.len())];
        if entry.key == key { entry } else { Entry::new(key, board) }
    }

    #[inline]
    pub fn store(&mut self, entry: Entry) {
        self.stored += 1;
        if self.stored > self.entries.len() && self.entries.len() < MOST_ENTRIES {
            let slots = self.entries.len() * GROWTH;
            for old in std::mem::replace(&mut self.entries, vec![Entry::default(); slots]) {
                self.entries[old.key.slot(slots)] = old;
            }
        }
        let slot = entry.key.slot(self.entries.len());
        self.entries[slot] = entry;
    }
}
