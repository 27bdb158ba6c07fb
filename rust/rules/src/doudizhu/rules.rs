//! The rules for kickers and wild cards: all that differs between DouDizhu engines.

/// What a table allows, or what a reading needs it to allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Allowances(pub u16);

/// How many cards of a rank a deck has.
pub const MOST_OF_A_RANK: u8 = 4;

// The bits of `Allowances`, one for each thing that may be allowed.
const OWN_RANK: u16 = 1 << 0;
const BOTH_JOKERS: u16 = 1 << 1;
/// Three bits from here allow two, three and four single kickers of a rank.
const REPEATS_SHIFT: u8 = 2;
const REPEATS: u16 = 0b111 << REPEATS_SHIFT;
const ADJACENT_TRIO: u16 = 1 << 5;
const TWIN_PAIRS: u16 = 1 << 6;
const FOUR_WITH_TWO: u16 = 1 << 7;
/// No plain play needs this, so what one needs fits a byte.
const MIXED_WILDS: u16 = 1 << 8;

#[inline]
const fn bit_if(allowed: bool, bit: u16) -> u16 {
    if allowed { bit } else { 0 }
}

impl Allowances {
    /// Every kicker is allowed.
    pub const OPEN: Self = Self(MIXED_WILDS - 1);

    #[inline]
    pub const fn of(rules: Rules) -> Self {
        let repeats = (1 << (rules.max_repeat - 1)) - 1;
        Self(
            bit_if(rules.own_rank, OWN_RANK)
                | bit_if(rules.both_jokers, BOTH_JOKERS)
                | repeats << REPEATS_SHIFT
                | bit_if(rules.adjacent_trio, ADJACENT_TRIO)
                | bit_if(rules.twin_pairs, TWIN_PAIRS)
                | bit_if(rules.four_with_two, FOUR_WITH_TWO)
                | bit_if(rules.mixed_wilds, MIXED_WILDS),
        )
    }

    pub const fn rules(self) -> Rules {
        Rules {
            own_rank: self.0 & OWN_RANK != 0,
            both_jokers: self.0 & BOTH_JOKERS != 0,
            max_repeat: (self.0 & REPEATS).count_ones() as u8 + 1,
            adjacent_trio: self.0 & ADJACENT_TRIO != 0,
            twin_pairs: self.0 & TWIN_PAIRS != 0,
            four_with_two: self.0 & FOUR_WITH_TWO != 0,
            mixed_wilds: self.0 & MIXED_WILDS != 0,
        }
    }

    /// Whether everything that `needs` asks for is allowed.
    #[inline]
    pub const fn cover(self, needs: Self) -> bool {
        needs.0 & !self.0 == 0
    }

    pub const PRESETS: [(&str, Self); 6] = [
        ("open", Self::OPEN),
        ("classic", Self::of(CLASSIC)),
        ("douzero", Self::of(DOUZERO)),
        ("rlcard", Self::of(RLCARD)),
        ("openspiel", Self::of(Rules { adjacent_trio: true, four_with_two: false, ..RLCARD })),
        ("pagat", Self::of(Rules { max_repeat: 1, ..RLCARD })),
    ];

    #[inline]
    pub fn preset(name: &str) -> Option<Self> {
        Self::PRESETS.iter().find(|(known, _)| *known == name).map(|&(_, rules)| rules)
    }

    pub fn preset_name(self) -> Option<&'static str> {
        Self::PRESETS.iter().find(|(_, rules)| *rules == self).map(|&(name, _)| name)
    }
}

const CLASSIC: Rules = Rules { own_rank: false, ..Allowances::OPEN.rules() };
const DOUZERO: Rules = Rules { twin_pairs: false, ..CLASSIC };
const RLCARD: Rules = Rules { both_jokers: false, max_repeat: 3, adjacent_trio: false, ..DOUZERO };

/// `Allowances` with a field for each choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// A plane's single kicker may be the fourth card of one of its trios.
    pub own_rank: bool,
    /// Both jokers may be single kickers.
    pub both_jokers: bool,
    /// The most single kickers of one rank, from 1 to 4.
    pub max_repeat: u8,
    /// Exactly three single kickers may be of a rank, 3 to A, next to the plane.
    pub adjacent_trio: bool,
    /// Two kicker pairs may be of one rank.
    pub twin_pairs: bool,
    /// Four of a rank may carry two singles or two pairs.
    pub four_with_two: bool,
    /// Two or three cards of both wild ranks alone are a pair or a trio of the higher rank.
    pub mixed_wilds: bool,
}
