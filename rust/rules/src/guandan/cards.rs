//! Some cards of two decks.

use std::fmt;
use std::ops::Sub;

use cardrules_cards::text::ReadError;
use cardrules_cards::{Face, Rank, Suit};

/// A byte for each rank, with two bits for each suit: 01 for one copy, and 11 for both.
/// A joker takes the first suit's bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cards([u8; BYTES]);

const BYTES: usize = size_of::<u128>();
const FIRST_COPIES: u128 = u128::from_le_bytes([0b0101_0101; BYTES]);
const CLUBS: u128 = u128::from_le_bytes([3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 0, 0, 0]);

/// By face: the place of its bits in its rank's byte. It is as long as a byte can index.
const SHIFTS: [u8; 256] = {
    let (mut shifts, mut index) = ([0; 256], 0);
    while index < Face::SUITED {
        shifts[index] = 2 * (index / Rank::IN_SUIT) as u8;
        index += 1;
    }
    shifts
};

/// By bit: its face.
const FACES: [Face; 8 * BYTES] = {
    let (mut faces, mut index) = ([Face::at(0); 8 * BYTES], 0);
    while index < Face::COUNT {
        let bit = 8 * Face::at(index).rank().index() + SHIFTS[index] as usize;
        (faces[bit], faces[bit + 1]) = (Face::at(index), Face::at(index));
        index += 1;
    }
    faces
};

impl Cards {
    pub const EMPTY: Self = Self([0; BYTES]);
    pub const BOTH_DECKS: Self =
        Self([!0, !0, !0, !0, !0, !0, !0, !0, !0, !0, !0, !0, !0, 3, 3, 0]);

    #[inline(always)]
    const fn bits(self) -> u128 {
        u128::from_le_bytes(self.0)
    }

    #[inline(always)]
    const fn from_bits(bits: u128) -> Self {
        Self(bits.to_le_bytes())
    }

    /// A bit for each face that is held at all, and one for each that is held twice.
    #[inline(always)]
    fn copies(self) -> (u128, u128) {
        (self.bits() & FIRST_COPIES, self.bits() >> 1 & FIRST_COPIES)
    }

    /// None, one or both copies of `face`.
    #[inline(always)]
    pub fn of(face: Face, copies: u8) -> Self {
        Self::of_rank(face.rank(), ((1 << copies) - 1) << SHIFTS[face.index()])
    }

    #[inline(always)]
    pub(super) fn of_rank(rank: Rank, byte: u8) -> Self {
        Self::from_bits(u128::from(byte) << (8 * rank.index()))
    }

    #[inline(always)]
    pub(super) fn byte_of(self, rank: Rank) -> u8 {
        self.0[rank.index() % BYTES]
    }

    pub fn gather(faces: impl IntoIterator<Item = Face>) -> Result<Self, ReadError> {
        let mut cards = Self::EMPTY;
        faces.into_iter().try_for_each(|face| cards.add(face).map_err(ReadError::Thrice))?;
        Ok(cards)
    }

    /// It gives `face` back if both copies are here already.
    #[inline(always)]
    pub fn add(&mut self, face: Face) -> Result<(), Face> {
        let (byte, first) = (&mut self.0[face.rank().index() % BYTES], 1 << SHIFTS[face.index()]);
        if *byte & first << 1 != 0 {
            return Err(face);
        }
        *byte |= (*byte & first) << 1 | first;
        Ok(())
    }

    /// With `other`, which has none of the same faces.
    #[inline(always)]
    pub fn beside(self, other: Self) -> Self {
        Self::from_bits(self.bits() | other.bits())
    }

    /// With `other`, or else a face of which that would make three.
    #[inline]
    pub fn plus(self, other: Self) -> Result<Self, Face> {
        let ((once, twice), (others_once, others_twice)) = (self.copies(), other.copies());
        match Self::from_bits(twice & others_once | once & others_twice).iter().next() {
            Some(face) => Err(face),
            None => Ok(self.beside(other).beside(Self::from_bits((once & others_once) << 1))),
        }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.bits() == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.bits().count_ones() as usize
    }

    #[inline]
    pub fn count(self, face: Face) -> u8 {
        (self.byte_of(face.rank()) >> SHIFTS[face.index()] & 3).div_ceil(2)
    }

    #[inline]
    pub fn contains(self, other: Self) -> bool {
        other.bits() & !self.bits() == 0
    }

    /// How many there are of each rank.
    #[inline(always)]
    pub fn counts(self) -> [u8; BYTES] {
        self.0.map(|byte| byte.count_ones() as u8)
    }

    #[inline]
    pub fn in_suit(self, suit: Suit) -> Self {
        Self::from_bits(self.bits() & CLUBS << (2 * suit.index()))
    }

    #[inline]
    pub fn are_of_one_suit(self) -> bool {
        Suit::ALL.iter().any(|&suit| self.in_suit(suit) == self)
    }

    /// From the 2 up to the ace and the jokers, and then by suit.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Face> + Clone {
        const ACES_PLACE: usize = Rank::IN_SUIT - 1;
        let mut bytes = self.0;
        bytes[..=ACES_PLACE].rotate_left(1);
        let mut bits = u128::from_le_bytes(bytes);
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(FACES[if bit / 8 <= ACES_PLACE { (bit + 8) % (8 * Rank::IN_SUIT) } else { bit }])
        })
    }

    /// Adds the copies of each face to its place among `counts`, in the standard deck's order.
    #[inline]
    pub fn tally(self, counts: &mut [u8]) {
        for (half, faces) in
            [self.bits() as u64, (self.bits() >> 64) as u64].into_iter().zip(FACES.chunks(64))
        {
            cardrules_cards::bits(half).for_each(|bit| counts[faces[bit].index()] += 1);
        }
    }
}

/// What is left when each of the others that is here has gone.
impl Sub for Cards {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        let ((once, twice), (gone_once, gone_twice)) = (self.copies(), other.copies());
        Self::from_bits(once & !gone_once | twice & !gone_twice | (twice & !gone_once) << 1)
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.iter().map(|face| face.to_string()).collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_add_and_subtract_as_numbers_do() {
        for face in (0..Face::COUNT).map(Face::at) {
            for (one, other) in (0..9).map(|both| (both / 3, both % 3)) {
                let (first, second) = (Cards::of(face, one), Cards::of(face, other));
                assert_eq!((first - second).count(face), one.saturating_sub(other));
                assert_eq!(first.contains(second), one >= other);
                let sum =
                    if one + other > 2 { Err(face) } else { Ok(Cards::of(face, one + other)) };
                assert_eq!(first.plus(second), sum);
                assert!(first.iter().eq(std::iter::repeat_n(face, one.into())));
            }
        }
        assert_eq!(Cards::gather(Cards::BOTH_DECKS.iter()), Ok(Cards::BOTH_DECKS));
    }
}
