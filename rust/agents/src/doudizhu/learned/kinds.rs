//! Groups the kinds of play that a network need not tell apart.

use cardrules_rules::doudizhu::{Kind, LEVELS, Pattern};

pub const LEVEL_COUNT: usize = LEVELS as usize;
pub const FAMILIES: usize = Family::FourWithKickers as usize + 1;
pub const SORTS: usize = Sort::Bomb as usize + 1;
/// How many values `rough_pattern` has.
pub const ROUGH_PATTERNS: usize = SORTS * LEVEL_COUNT;

/// Kinds that play alike, whatever their length.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Rocket,
    Bomb,
    Solo,
    Straight,
    Pair,
    RunOfPairs,
    Trio,
    TrioWithSolo,
    TrioWithPair,
    Plane,
    FourWithKickers,
}

impl Family {
    #[inline]
    pub fn of(kind: Kind) -> Self {
        let shape = kind.shape();
        match (shape.width, shape.length, shape.kicker_width) {
            _ if kind == Kind::ROCKET => Self::Rocket,
            _ if kind == Kind::BOMB => Self::Bomb,
            (1, 1, _) => Self::Solo,
            (1, ..) => Self::Straight,
            (2, 1, _) => Self::Pair,
            (2, ..) => Self::RunOfPairs,
            (3, 1, 0) => Self::Trio,
            (3, 1, 1) => Self::TrioWithSolo,
            (3, 1, _) => Self::TrioWithPair,
            (3, ..) => Self::Plane,
            _ => Self::FourWithKickers,
        }
    }
}

/// Rougher than a family.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Solo,
    Pair,
    Trio,
    Straight,
    /// Any other long play, which is seldom beaten in kind.
    Rare,
    Bomb,
}

impl Sort {
    #[inline]
    pub fn of(kind: Kind) -> Self {
        /// Looked up, since the jumps of a `match` would be mispredicted.
        const BY_KIND: [Sort; Kind::COUNT] = {
            let (mut sorts, mut index) = ([Sort::Bomb; Kind::COUNT], 0);
            while index < Kind::BOMB.index() {
                let shape = Kind::at(index as u8).shape();
                sorts[index] = match (shape.width, shape.length) {
                    (1, 1) => Sort::Solo,
                    (2, 1) => Sort::Pair,
                    (3, 1) => Sort::Trio,
                    (1, _) => Sort::Straight,
                    _ => Sort::Rare,
                };
                index += 1;
            }
            sorts
        };
        BY_KIND[kind.index()]
    }
}

/// A number for its sort and weight.
#[inline]
pub fn rough_pattern(pattern: Pattern) -> usize {
    Sort::of(pattern.kind) as usize * LEVEL_COUNT + usize::from(pattern.weight)
}
