//! Looks cards up in the table of all readings, which the build script lays out.
//! It is static data: nothing is built at import, and only the pages in use are loaded.

use super::counts::Counts;
use super::pattern::{Kind, Pattern};
use super::readings::Readings;
use super::rules::Allowances;
use super::slot::{ENTRY_BYTES, READING_BYTES, ROW_BYTES, bucket_of, slot_of};

/// `slot.rs` gives the layout of the three parts.
#[cfg(not(target_family = "wasm"))]
mod parts {
    macro_rules! built {
        ($name:literal) => {
            include_bytes!(concat!(env!("OUT_DIR"), "/", $name))
        };
    }

    use crate::doudizhu::slot::{BUCKETS, ENTRY_BYTES, SLOTS};

    pub static SHIFTS: &[u8; BUCKETS * size_of::<u16>()] = built!("shifts.bin");
    pub static ENTRIES: &[u8; SLOTS * ENTRY_BYTES] = built!("entries.bin");
    pub static ROWS: &[u8] = built!("rows.bin");
}

/// To lay the table out on first use spares half a megabyte of download.
#[cfg(target_family = "wasm")]
mod parts {
    use std::sync::LazyLock;

    use crate::doudizhu::layout::{Table, lay_out};

    static TABLE: LazyLock<Table> = LazyLock::new(lay_out);
    pub static SHIFTS: LazyLock<&[u8]> = LazyLock::new(|| &TABLE.shifts);
    pub static ENTRIES: LazyLock<&[u8]> = LazyLock::new(|| &TABLE.entries);
    pub static ROWS: LazyLock<&[u8]> = LazyLock::new(|| &TABLE.rows);
}

use parts::{ENTRIES, ROWS, SHIFTS};

/// A number below `SLOTS` that no two card sets in the table share.
#[inline]
pub fn slot(cards: Counts) -> usize {
    slot_of(cards, u16::from_le_bytes(SHIFTS.as_chunks().0[bucket_of(cards)]))
}

/// Every reading of `cards`: fours before trios, then by kind, highest weight first.
#[inline(always)]
pub fn readings(cards: Counts, rules: Allowances) -> Readings {
    let [stored_cards @ .., row_low, row_high] = &ENTRIES.as_chunks::<ENTRY_BYTES>().0[slot(cards)];
    if *stored_cards != cards.0.to_le_bytes() {
        return Readings::default();
    }
    let row_number = usize::from(u16::from_le_bytes([*row_low, *row_high]));
    let [count, row @ ..] = &ROWS.as_chunks::<ROW_BYTES>().0[row_number];
    let allowed = |found: Readings, &[kind, weight, needs]: &[u8; READING_BYTES]| {
        if rules.cover(Allowances(needs.into())) {
            found.with_first(Pattern { kind: Kind::at(kind), weight })
        } else {
            found
        }
    };
    match (count, row.as_chunks().0) {
        (1, [only, ..]) => allowed(Readings::default(), only),
        (_, all) => all.iter().take((*count).into()).rev().fold(Readings::default(), allowed),
    }
}

/// The readings that count in play: the highest weight of each kind, in the order of the kinds.
#[inline(always)]
pub fn kinds(cards: Counts, rules: Allowances) -> Readings {
    #[cold]
    fn best_of_each(found: Readings) -> Readings {
        Kind::all().filter_map(|kind| found.iter().find(|pattern| pattern.kind == kind)).collect()
    }
    let found = readings(cards, rules);
    if found.are_several() { best_of_each(found) } else { found }
}
