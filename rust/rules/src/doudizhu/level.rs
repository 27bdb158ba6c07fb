//! Between ranks and levels, which are the ranks in DouDizhu's order: 3 to A, 2, then the jokers.

use cardrules_cards::{CardSet, Face, Rank};

use super::counts::{Counts, LEVELS};

#[inline]
pub const fn level_of(rank: Rank) -> u8 {
    // A power of two, so that the lookup needs no bounds check.
    const SIZE: usize = Rank::COUNT.next_power_of_two();
    const BY_RANK: [u8; SIZE] = {
        let (mut levels, mut level) = ([0; SIZE], 0);
        while level < LEVELS {
            levels[rank_at(level).index()] = level;
            level += 1;
        }
        levels
    };
    BY_RANK[rank.index() % SIZE]
}

pub const fn rank_at(level: u8) -> Rank {
    /// Each level's `Rank::index`, which counts from the ace.
    const BY_LEVEL: [usize; Rank::COUNT] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 1, 13, 14];
    Rank::new(BY_LEVEL[level as usize])
}

/// One card of the rank of `face`.
#[inline]
pub const fn one_like(face: Face) -> Counts {
    // A power of two, so that the lookup needs no bounds check.
    const SIZE: usize = Face::COUNT.next_power_of_two();
    const BY_FACE: [Counts; SIZE] = {
        let (mut cards, mut index) = ([Counts::NONE; SIZE], 0);
        while index < Face::COUNT {
            cards[index] = Counts::one(level_of(Face::at(index).rank()));
            index += 1;
        }
        cards
    };
    BY_FACE[face.index() % SIZE]
}

/// The counts of faces that are all different.
#[inline]
pub fn counts_of(faces: impl Iterator<Item = Face>) -> Counts {
    faces.fold(Counts::NONE, |counts, face| counts + one_like(face))
}

/// Faces with these counts, in whatever suits.
pub fn some_faces(mut counts: Counts) -> CardSet {
    let mut faces = CardSet::EMPTY;
    for face in CardSet::ALL.iter() {
        let card = one_like(face);
        if counts.contains(card) {
            counts -= card;
            faces |= CardSet::of(face);
        }
    }
    faces
}
