//! What a card captures in Pasur.

use cardrules_cards::{CardSet, Face, Rank, bits};

/// The worth of the numerals that a numeral captures: with it they make eleven.
#[inline]
pub const fn wanted_by(numeral: Rank) -> usize {
    const CAPTURING_SUM: usize = 11;
    CAPTURING_SUM - (numeral.index() + 1)
}

/// The bits of a word.
const PLACES: usize = 64;

/// Where the cards of each rank lie, as bits. A bit is a place on the table, or a face.
pub struct Layout {
    /// `below[n]` holds the places of the ranks under index `n`: the numerals worth up to `n`.
    below: [u64; Rank::IN_SUIT + 1],
    /// Each place's rank index plus one, which is a numeral's value.
    values: [u8; PLACES],
}

impl Layout {
    /// Bits are faces, as in a `CardSet`.
    pub const FACES: Self = {
        let (mut layout, mut face) = (Self::EMPTY, 0);
        while face < Face::SUITED {
            layout.put(face, Face::at(face).rank());
            face += 1;
        }
        layout.accumulate();
        layout
    };

    /// The whole table, whatever its size.
    pub const EVERY_PLACE: u64 = u64::MAX;

    const EMPTY: Self = Self { below: [0; Rank::IN_SUIT + 1], values: [0; PLACES] };

    #[inline]
    const fn put(&mut self, place: usize, rank: Rank) {
        self.below[rank.index() + 1] |= 1 << place;
        self.values[place] = rank.index() as u8 + 1;
    }

    /// Turns the places of each rank into the places of all ranks up to it.
    #[inline]
    const fn accumulate(&mut self) {
        let mut rank = 1;
        while rank <= Rank::IN_SUIT {
            self.below[rank] |= self.below[rank - 1];
            rank += 1;
        }
    }

    /// Bits are places in `table`, which holds no joker and no card twice.
    #[inline]
    pub fn of_faces(table: impl Iterator<Item = Face>) -> Self {
        let mut layout = Self::EMPTY;
        table.enumerate().for_each(|(place, face)| layout.put(place, face.rank()));
        layout.accumulate();
        layout
    }

    /// Calls `each` with every set that `rank` can capture from `table`, lowest places first.
    #[inline]
    pub fn for_each_capture(&self, rank: Rank, table: u64, each: &mut impl FnMut(u64)) {
        let up_to_rank = table & self.below[rank.index() + 1];
        match rank {
            Rank::JACK if up_to_rank != 0 => each(up_to_rank),
            Rank::JACK => {}
            Rank::QUEEN | Rank::KING => {
                bits(up_to_rank & !self.below[rank.index()]).for_each(|place| each(1 << place));
            }
            _ => self.sums(wanted_by(rank), table, 0, each),
        }
    }

    /// Extends `chosen` by every subset of `pool` that is worth exactly `wanted`.
    fn sums(&self, wanted: usize, pool: u64, chosen: u64, each: &mut impl FnMut(u64)) {
        let mut pool = pool & self.below[wanted];
        while pool != 0 {
            let (place, bit) = (pool.trailing_zeros() as usize, pool & pool.wrapping_neg());
            pool ^= bit;
            match wanted - usize::from(self.values[place % PLACES]) {
                0 => each(chosen | bit),
                left if pool & self.below[left] != 0 => self.sums(left, pool, chosen | bit, each),
                _ => {}
            }
        }
    }
}

/// Calls `each` with every set of faces that `card` can capture from `table`.
#[inline]
pub fn for_each_capture(card: Face, table: CardSet, mut each: impl FnMut(CardSet)) {
    static FACES: Layout = Layout::FACES;
    FACES.for_each_capture(card.rank(), table.0, &mut |faces| each(CardSet(faces)));
}

#[inline]
pub fn can_capture(card: Face, table: CardSet) -> bool {
    let mut any = false;
    for_each_capture(card, table, |_| any = true);
    any
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numerals_make_eleven_in_2764_ways() {
        // Each set is counted once, by its first card.
        let (mut table, mut sets) = (CardSet::WITHOUT_JOKERS, 0);
        for card in table.iter().filter(|card| card.rank().index() < 10) {
            table -= CardSet::of(card);
            for_each_capture(card, table, |_| sets += 1);
        }
        assert_eq!(sets, 2764);
    }
}
