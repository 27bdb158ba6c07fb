//! What the solver has proved, kept so that one proof answers for many layouts.

use super::goal::{Goal, Proof};
use super::layout::{FOURTH, Layout, PARTNER, SECOND};
use super::places::Places;
use crate::search::HASH_FACTOR;

const FIRST_SHELVES: usize = 64;
const FIRST_SHELF_ROOM: usize = 2;
/// A memory that fills up forgets everything and starts again. These come to about 80 MB.
const MOST_FACTS: usize = 2_000_000;
const MOST_SHELVES: usize = 1 << 19;

/// What layouts must share for a proof to carry over, apart from the decisive cards.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Key {
    shape: u64,
    tricks: u8,
    within: u8,
    has_trumps: bool,
}

impl Key {
    #[inline]
    fn new(layout: &Layout, goal: Goal) -> Self {
        let (tricks, within) = (goal.tricks as u8, goal.within as u8);
        Self { shape: layout.shape.0, tricks, within, has_trumps: layout.trumps != 0 }
    }

    #[inline]
    fn hash(self) -> usize {
        let mixed = self.shape.wrapping_mul(HASH_FACTOR) ^ u64::from(self.tricks);
        (mixed.rotate_left(u32::BITS).wrapping_add(mixed).wrapping_mul(HASH_FACTOR) >> u32::BITS)
            as usize
    }
}

/// Who holds each place, as the two bits of the seat's number.
#[derive(Clone, Copy, Default)]
struct Owners {
    rivals: Places,
    late_seats: Places,
}

impl Owners {
    #[inline]
    fn new(layout: &Layout) -> Self {
        let hands = &layout.hands;
        Self { rivals: hands[SECOND] | hands[FOURTH], late_seats: hands[PARTNER] | hands[FOURTH] }
    }

    #[inline]
    fn agree_on(self, other: Self, places: Places) -> bool {
        ((self.rivals ^ other.rivals) | (self.late_seats ^ other.late_seats)) & places == 0
    }
}

#[derive(Clone, Copy, Default)]
struct Fact {
    owners: Owners,
    decisive: Places,
    is_reached: bool,
}

/// The stretch of the facts that belongs to one key.
#[derive(Clone, Copy, Default)]
struct Shelf {
    key: Key,
    start: u32,
    len: u32,
    /// The lead that last reached the goal from a layout with this key.
    good_lead: Places,
}

pub enum Recall {
    Proved(Proof),
    /// No fact fits, but this lead, if it is not nothing, did well in a similar layout.
    Hint(Places),
}

/// A hash table of shelves. It takes no room until the first proof is stored.
#[derive(Clone, Default)]
pub struct Memory {
    shelves: Vec<Shelf>,
    shelves_used: usize,
    facts: Vec<Fact>,
}

impl Memory {
    #[inline]
    pub fn recall(&mut self, layout: &Layout, goal: Goal) -> Recall {
        if self.shelves.is_empty() {
            return Recall::Hint(0);
        }
        let shelf = self.shelves[self.find(Key::new(layout, goal))];
        let facts = &mut self.facts[shelf.start as usize..][..shelf.len as usize];
        let owners = Owners::new(layout);
        let fits = |fact: &Fact| fact.owners.agree_on(owners, fact.decisive);
        let Some(found) = facts.iter().rposition(fits) else {
            return Recall::Hint(shelf.good_lead);
        };
        let Fact { is_reached, decisive, .. } = facts[found];
        // A fact that served once is likely to serve again, so it goes where the scan starts.
        facts[found..].rotate_left(1);
        Recall::Proved(Proof { is_reached, decisive })
    }

    /// `lead` is the card that reached the goal, if one did.
    pub fn store(&mut self, layout: &Layout, goal: Goal, proof: Proof, lead: Option<Places>) {
        self.make_room();
        let key = Key::new(layout, goal);
        let index = self.find(key);
        let shelf = &mut self.shelves[index];
        let (start, len) = (shelf.start as usize, shelf.len as usize);
        // A shelf has room for a power of two, and moves to the end when that is filled.
        if len == 0 || (len >= FIRST_SHELF_ROOM && len.is_power_of_two()) {
            let end = self.facts.len();
            self.facts.extend_from_within(start..start + len);
            self.facts.resize(end + FIRST_SHELF_ROOM.max(2 * len), Fact::default());
            self.shelves_used += usize::from(len == 0);
            *shelf = Shelf { key, start: end as u32, ..*shelf };
        }
        let Proof { is_reached, decisive } = proof;
        self.facts[shelf.start as usize + len] =
            Fact { owners: Owners::new(layout), decisive, is_reached };
        shelf.len += 1;
        shelf.good_lead = lead.unwrap_or(shelf.good_lead);
    }

    /// The shelf that has `key`, or the empty one where it belongs.
    #[inline]
    fn find(&self, key: Key) -> usize {
        let last = self.shelves.len() - 1;
        let mut index = key.hash() & last;
        while self.shelves[index].len != 0 && self.shelves[index].key != key {
            index = (index + 1) & last;
        }
        index
    }

    /// Keeps at least half of the shelves empty, and the whole within its limits.
    fn make_room(&mut self) {
        if self.facts.len() >= MOST_FACTS || 2 * self.shelves_used >= MOST_SHELVES {
            self.facts.clear();
            self.shelves.fill(Shelf::default());
            self.shelves_used = 0;
        }
        if 2 * self.shelves_used >= self.shelves.len() {
            let larger = vec![Shelf::default(); FIRST_SHELVES.max(2 * self.shelves.len())];
            for shelf in std::mem::replace(&mut self.shelves, larger) {
                if shelf.len != 0 {
                    let index = self.find(shelf.key);
                    self.shelves[index] = shelf;
                }
            }
        }
    }
}
