//! What each group of cards adds to a hand's burden, which is how hard the hand is to get rid of.
//!
//! A burden is the turns that the cards cost less the leads that they win, in hundredths of a turn.

use cardrules_rules::doudizhu::{Counts, Kind, Levels, Pattern};

use super::bombs::Bombs;

// By level, from the 3 up.
const SOLO: [i32; 15] = [120, 118, 115, 112, 108, 104, 100, 95, 88, 80, 65, 35, -25, -45, -90];
const PAIR: [i32; 13] = [115, 112, 108, 104, 100, 94, 86, 76, 64, 50, 25, -10, -80];
const TRIO: [i32; 13] = [95, 90, 85, 78, 70, 62, 52, 42, 30, 15, -5, -35, -100];
const BOMB: i32 = -110;
const ROCKET: i32 = -160;

/// A chain costs a turn, but the higher and longer it is, the likelier it keeps the lead.
const CHAIN: i32 = 95;
const CHAIN_RELIEF_PER_LEVEL: i32 = 5;
const CHAIN_RELIEF_PER_CARD: i32 = 3;

/// Less than the burden of any hand, so that going out is always preferred.
pub const GONE_OUT: i32 = -1000;

/// The levels that hold exactly one, two and three cards, the rocket aside.
pub struct Groups {
    pub solos: Levels,
    pub pairs: Levels,
    pub trios: Levels,
}

impl Groups {
    #[inline]
    pub fn of(hand: Counts) -> Self {
        let has_rocket = Bombs::among(hand).has_rocket;
        let hand = if has_rocket { hand.without(Levels::JOKERS) } else { hand };
        let exactly = |count| hand.at_least(count) - hand.at_least(count + 1);
        Self { solos: exactly(1), pairs: exactly(2), trios: exactly(3) }
    }

    /// The burden of the solos and pairs, once the worst `kickers` of them have gone with trios.
    #[inline]
    pub fn loose_burden(&self, kickers: usize) -> i32 {
        let (mut solos, mut pairs) = (self.solos, self.pairs);
        let of_lowest = |levels: Levels, burdens: &[i32]| {
            burdens.get(usize::from(levels.lowest())).copied().unwrap_or(0)
        };
        for _ in 0..kickers {
            let (solo, pair) = (of_lowest(solos, &SOLO), of_lowest(pairs, &PAIR));
            if solo.max(pair) <= 0 {
                break;
            }
            if solo >= pair {
                solos.next();
            } else {
                pairs.next();
            }
        }
        total(solos, &SOLO) + total(pairs, &PAIR)
    }
}

#[inline]
fn total(levels: Levels, burdens: &[i32]) -> i32 {
    levels.map(|level| burdens[usize::from(level)]).sum()
}

#[inline]
pub fn of_trios(trios: Levels) -> i32 {
    total(trios, &TRIO)
}

/// Of the bombs and the rocket in `hand`.
#[inline]
pub fn of_bombs(hand: Counts) -> i32 {
    let Bombs { fours, has_rocket } = Bombs::among(hand);
    BOMB * fours as i32 + ROCKET * i32::from(has_rocket)
}

#[inline]
pub fn of_chain(chain: Pattern) -> i32 {
    let top = i32::from(chain.weight + chain.kind.shape().length - 1);
    CHAIN - CHAIN_RELIEF_PER_LEVEL * top - CHAIN_RELIEF_PER_CARD * chain.body().len() as i32
}

/// Shows `each` chain in `hand` whose links are of the kind `link`, shortest first.
#[inline(always)]
pub fn for_each_chain(hand: Counts, link: Kind, mut each: impl FnMut(Pattern)) {
    let mut kind = link.after(1);
    let mut starts = kind.bodies(hand);
    while !starts.is_empty() && kind.shape().length > 1 {
        starts.for_each(|weight| each(Pattern { kind, weight }));
        kind = kind.after(1);
        starts = starts & starts.down(1);
    }
}

/// The rule bot's estimate. Unlike the search's planner, it weighs a plane as it does any other chain.
pub fn of_hand(hand: Counts) -> i32 {
    lightest_split(hand, 0, 0)
}

/// Tries the chains from level `lowest` up. The planes already taken out have `plane_trios`.
fn lightest_split(hand: Counts, lowest: u8, plane_trios: usize) -> i32 {
    let groups = Groups::of(hand);
    let mut lightest = of_bombs(hand)
        + of_trios(groups.trios)
        + groups.loose_burden(groups.trios.len() + plane_trios);
    for link in [Kind::SOLO, Kind::PAIR, Kind::TRIO] {
        for_each_chain(hand, link, |chain| {
            if chain.weight >= lowest {
                let trios = if link == Kind::TRIO { chain.levels().len() } else { 0 };
                let rest = lightest_split(hand - chain.body(), chain.weight, plane_trios + trios);
                lightest = lightest.min(of_chain(chain) + rest);
            }
        });
    }
    lightest
}

#[cfg(test)]
mod tests {
    use cardrules_rules::doudizhu::Play;

    use super::*;

    #[test]
    fn a_plane_carries_off_a_kicker_for_each_trio() {
        let plane = Play::bare(Kind::TRIO.after(1), 0);
        let [nine, jack, ace] = [6, 8, 11].map(Counts::one);
        let bare = of_chain(plane.pattern);
        assert_eq!(of_hand(plane.cards + nine + jack), bare);
        assert_eq!(of_hand(plane.cards + nine + jack + ace), bare + of_hand(ace));
    }
}
