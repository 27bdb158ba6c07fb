//! Kicker rules: all that differs between DouDizhu engines.

/// What a table allows, or what a reading needs it to allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Allowances(pub u8);

impl Allowances {
    pub const OPEN: Self = Self(0xff);

    /// Flags in the order of the fields of `Rules`, with `max_repeat` as three: 2, 3 and 4.
    #[inline]
    pub const fn of(rules: Rules) -> Self {
        Self(
            rules.own_rank as u8
                | (rules.both_jokers as u8) << 1
                | ((1 << (rules.max_repeat - 1)) - 1) << 2
                | (rules.adjacent_trio as u8) << 5
                | (rules.twin_pairs as u8) << 6
                | (rules.four_with_two as u8) << 7,
        )
    }

    pub const fn rules(self) -> Rules {
        Rules {
            own_rank: self.0 & 1 != 0,
            both_jokers: self.0 & 2 != 0,
            max_repeat: (self.0 >> 2 & 7).count_ones() as u8 + 1,
            adjacent_trio: self.0 & 32 != 0,
            twin_pairs: self.0 & 64 != 0,
            four_with_two: self.0 & 128 != 0,
        }
    }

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
        Self::PRESETS.iter().find(|preset| preset.0 == name).map(|preset| preset.1)
    }
}

const CLASSIC: Rules = Rules { own_rank: false, ..Allowances::OPEN.rules() };
const DOUZERO: Rules = Rules { twin_pairs: false, ..CLASSIC };
const RLCARD: Rules = Rules { both_jokers: false, max_repeat: 3, adjacent_trio: false, ..DOUZERO };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub own_rank: bool,
    pub both_jokers: bool,
    /// 1 to 4.
    pub max_repeat: u8,
    pub adjacent_trio: bool,
    pub twin_pairs: bool,
    pub four_with_two: bool,
}
