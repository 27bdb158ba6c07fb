//! Looks cards up in the table of all readings, which the build script lays out.
//! It is static data: nothing is built at import, and only the pages in use are loaded.

use super::counts::Counts;
use super::pattern::{Kind, Pattern};
use super::readings::Readings;
use super::rules::Allowances;
use super::slot::{BUCKETS, MOST_READINGS, SLOTS, bucket_of, slot_of};

macro_rules! built {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

static SHIFTS: &[u8; BUCKETS * 2] = built!("shifts.bin");
/// For each slot, its cards (8 bytes) and its row (2 bytes).
static ENTRIES: &[u8; SLOTS * 10] = built!("entries.bin");
/// For each row, a count and then that many of (kind, weight, needs). Row 0 is empty.
static ROWS: &[u8] = built!("rows.bin");

/// A number below `SLOTS` that no two card sets in the table share.
#[inline]
pub fn slot(cards: Counts) -> usize {
    slot_of(cards, u16::from_le_bytes(SHIFTS.as_chunks().0[bucket_of(cards)]))
}

/// Every reading of `cards`: fours before trios, then by kind, highest weight first.
#[inline]
pub fn readings(cards: Counts, rules: Allowances) -> Readings {
    let entry = &ENTRIES.as_chunks::<10>().0[slot(cards)];
    if entry[..8] != cards.0.to_le_bytes() {
        return Readings::default();
    }
    let rows = ROWS.as_chunks::<{ 1 + 3 * MOST_READINGS }>().0;
    let [count, row @ ..] = &rows[usize::from(u16::from_le_bytes([entry[8], entry[9]]))];
    let allowed =
        |found: Readings, &[kind, weight, needs]: &[u8; 3]| match rules.cover(Allowances(needs)) {
            true => found.with_first(Pattern { kind: Kind::at(kind), weight }),
            false => found,
        };
    match (count, row.as_chunks().0) {
        (1, [only, ..]) => allowed(Readings::default(), only),
        (_, all) => all.iter().take((*count).into()).rev().fold(Readings::default(), allowed),
    }
}

/// The readings that count in play: the highest weight of each kind, in the order of the kinds.
#[inline]
pub fn kinds(cards: Counts, rules: Allowances) -> Readings {
    #[cold]
    fn best_of_each(found: Readings) -> Readings {
        Kind::all().filter_map(|kind| found.iter().find(|pattern| pattern.kind == kind)).collect()
    }
    let found = readings(cards, rules);
    if found.are_several() { best_of_each(found) } else { found }
}
