//! Lays out the table of all readings, in the form that `slot.rs` describes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::counts::Counts;
use super::kickers::{for_each_kickers, needs};
use super::pattern::{Kind, Pattern};
use super::slot::{
    BUCKETS, CARDS_BYTES, ENTRY_BYTES, READING_BYTES, ROW_BYTES, SLOTS, bucket_of, slot_of,
};

pub struct Table {
    pub shifts: Vec<u8>,
    pub entries: Vec<u8>,
    pub rows: Vec<u8>,
}

/// Every card set that is a play under the open rules, with its readings as table bytes.
fn all_readings() -> BTreeMap<Counts, Vec<u8>> {
    let mut patterns: Vec<Pattern> = Kind::all()
        .flat_map(|kind| kind.bodies(Counts::DECK).map(move |weight| Pattern { kind, weight }))
        .collect();
    patterns.sort_by_key(|&Pattern { kind, weight }| {
        (Reverse(kind.shape().width), kind, Reverse(weight))
    });
    let mut readings = BTreeMap::<_, Vec<u8>>::new();
    for pattern in patterns {
        for_each_kickers(Counts::DECK, pattern, |kickers| {
            let reading =
                [pattern.kind.index() as u8, pattern.weight, needs(pattern, kickers).0 as u8];
            readings.entry(pattern.body() + kickers).or_default().extend(reading);
        });
    }
    readings
}

/// A shift for each bucket that gives every card set its own slot. Full buckets choose first.
fn perfect_shifts(card_sets: impl Iterator<Item = Counts>) -> Vec<u16> {
    let mut buckets = vec![Vec::new(); BUCKETS];
    card_sets.for_each(|cards| buckets[bucket_of(cards)].push(cards));
    let mut order: Vec<usize> = (0..BUCKETS).collect();
    order.sort_by_key(|&bucket| Reverse(buckets[bucket].len()));
    let (mut shifts, mut taken) = (vec![0; BUCKETS], vec![false; SLOTS]);
    for bucket in order {
        let members = &buckets[bucket];
        let fits = |&shift: &u16| members.iter().all(|&cards| !taken[slot_of(cards, shift)]);
        shifts[bucket] = (0..=u16::MAX).find(fits).expect("the table is too full");
        for &cards in members {
            let clash = std::mem::replace(&mut taken[slot_of(cards, shifts[bucket])], true);
            assert!(!clash, "two card sets hash alike: change a multiplier in slot.rs");
        }
    }
    shifts
}

pub fn lay_out() -> Table {
    let readings = all_readings();
    let shifts = perfect_shifts(readings.keys().copied());
    let (mut entries, mut rows) = (vec![[0; ENTRY_BYTES]; SLOTS], vec![[0; ROW_BYTES]]);
    let mut row_numbers = BTreeMap::new();
    for (&cards, bytes) in &readings {
        let number = *row_numbers.entry(bytes).or_insert_with(|| {
            let mut row = [(bytes.len() / READING_BYTES) as u8; ROW_BYTES];
            row[1..=bytes.len()].copy_from_slice(bytes);
            rows.push(row);
            u16::try_from(rows.len() - 1).expect("too many rows")
        });
        let entry = &mut entries[slot_of(cards, shifts[bucket_of(cards)])];
        entry[..CARDS_BYTES].copy_from_slice(&cards.0.to_le_bytes());
        entry[CARDS_BYTES..].copy_from_slice(&number.to_le_bytes());
    }
    Table {
        shifts: shifts.iter().flat_map(|shift| shift.to_le_bytes()).collect(),
        entries: entries.into_flattened(),
        rows: rows.into_flattened(),
    }
}
