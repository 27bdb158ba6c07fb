//! How hard a hand is to get rid of, and the best way to split it into plays.

use arrayvec::ArrayVec;

use cardrules_rules::doudizhu::Play;
use cardrules_rules::doudizhu::{Counts, Levels};
use cardrules_rules::doudizhu::{Kind, Pattern};

// A group's burden is the turns that it costs less the leads that it wins, in hundredths.
const SOLO: [i32; 15] = [120, 118, 115, 112, 108, 104, 100, 95, 88, 80, 65, 35, -25, -45, -90];
const PAIR: [i32; 13] = [115, 112, 108, 104, 100, 94, 86, 76, 64, 50, 25, -10, -80];
const TRIO: [i32; 13] = [95, 90, 85, 78, 70, 62, 52, 42, 30, 15, -5, -35, -100];
const BOMB: i32 = -110;
const ROCKET: i32 = -160;
const MEMO_BITS: u32 = 12;

/// No hand of up to 20 cards splits into more than one play for each level and its chains.
pub type Split = ArrayVec<Play, 20>;

#[derive(Clone, Copy, Default)]
struct Plan {
    hand: Counts,
    burden: i32,
    /// A straight or a run of pairs to take out first.
    chain: Option<Pattern>,
}

pub struct Planner(Box<[Plan]>);

impl Default for Planner {
    fn default() -> Self {
        Self(vec![Plan::default(); 1 << MEMO_BITS].into())
    }
}

/// The levels that hold exactly one, two and three cards, the rocket aside.
#[inline]
fn groups(hand: Counts) -> [Levels; 3] {
    let rocket = !Kind::ROCKET.bodies(hand).is_empty();
    let hand = if rocket { hand.without(Levels::JOKERS) } else { hand };
    [1, 2, 3].map(|count| hand.at_least(count) - hand.at_least(count + 1))
}

fn without_chains(hand: Counts) -> i32 {
    let [mut solos, mut pairs, trios] = groups(hand);
    let mut burden =
        BOMB * hand.at_least(4).len() as i32 + ROCKET * Kind::ROCKET.bodies(hand).len() as i32;
    let planes = trios.run_starts(2);
    for level in trios {
        // The lower trios of a plane cost no turn of their own.
        burden += if planes.contains(level) { -20 } else { TRIO[usize::from(level)] };
        let first = |levels: Levels, burdens: &[i32]| {
            *burdens.get(usize::from(levels.lowest())).unwrap_or(&0)
        };
        let (solo, pair) = (first(solos, &SOLO), first(pairs, &PAIR));
        if solo.max(pair) > 0 {
            if solo >= pair {
                solos.next()
            } else {
                pairs.next()
            };
        }
    }
    burden
        + solos.map(|it| SOLO[usize::from(it)]).sum::<i32>()
        + pairs.map(|it| PAIR[usize::from(it)]).sum::<i32>()
}

impl Planner {
    #[inline]
    pub fn burden(&mut self, hand: Counts) -> i32 {
        self.plan(hand).burden
    }

    #[inline]
    fn plan(&mut self, hand: Counts) -> Plan {
        let slot = (hand.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MEMO_BITS)) as usize;
        if self.0[slot].hand != hand {
            self.0[slot] = self.work_out(hand);
        }
        self.0[slot]
    }

    fn work_out(&mut self, hand: Counts) -> Plan {
        let mut best = Plan { hand, burden: without_chains(hand), chain: None };
        for mut kind in [Kind::SOLO.after(1), Kind::PAIR.after(1)] {
            let mut starts = kind.bodies(hand);
            for _ in 0..8 {
                for weight in starts {
                    let chain = Pattern { kind, weight };
                    let top = i32::from(weight + kind.shape().length - 1);
                    let burden = 95 - 5 * top - 3 * chain.body().len() as i32
                        + self.burden(hand - chain.body());
                    if burden < best.burden {
                        best = Plan { hand, burden, chain: Some(chain) };
                    }
                }
                (kind, starts) = (kind.after(1), starts & starts.down(1));
            }
        }
        best
    }

    /// Plays that use up `hand`, of at most 20 cards. They are legal under any rules.
    pub fn split(&mut self, mut hand: Counts) -> Split {
        let mut split = Split::new();
        while let Some(Pattern { kind, weight }) = self.plan(hand).chain {
            split.push(Play::bare(kind, weight));
            hand -= split[split.len() - 1].cards;
        }
        let [mut solos, mut pairs, mut trios] = groups(hand);
        while !trios.is_empty() {
            let weight = trios.lowest();
            let length =
                1 + (weight + 1..12).take_while(|&level| trios.contains(level)).count() as u8;
            trios = trios - Levels::run(weight, length);
            // High cards are worth more as plays of their own, unless they are all that is left.
            let spare = if (solos.len() + pairs.len()) as u8 <= length { 15 } else { 12 };
            let last = |levels: Levels| match levels.len() >= length.into() {
                true => levels.at(usize::from(length) - 1),
                false => u8::MAX,
            };
            let (kind, kickers) = match (last(solos), last(pairs)) {
                (solo, pair) if solo < spare && solo <= pair.saturating_add(2) => {
                    (Kind::TRIO_SOLO, take_through(&mut solos, solo).times(1))
                }
                (_, pair) if pair < spare - 1 => {
                    (Kind::TRIO_PAIR, take_through(&mut pairs, pair).times(2))
                }
                _ => (Kind::TRIO, Counts::NONE),
            };
            let pattern = Pattern { kind: kind.after(length - 1), weight };
            split.push(Play { cards: pattern.body() + kickers, pattern });
        }
        let bombs = [Kind::BOMB, Kind::ROCKET].map(|kind| (kind, kind.bodies(hand)));
        for (kind, weights) in [(Kind::SOLO, solos), (Kind::PAIR, pairs)].into_iter().chain(bombs) {
            split.extend(weights.map(|weight| Play::bare(kind, weight)));
        }
        split
    }
}

fn take_through(levels: &mut Levels, last: u8) -> Levels {
    let taken = *levels - Levels::starting_at(last + 1);
    *levels = *levels - taken;
    taken
}
