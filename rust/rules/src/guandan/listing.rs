//! Lists a hand's plays, and answers a finger on the screen.

use std::sync::LazyLock;

use super::form::Part;
use super::{Cards, Form, Holding, Kind, Level, Pattern, Play, ToBeat, WEIGHTS};

const MOST_OF_A_RANK: usize = 8;

/// By a rank's byte of `Cards`, and then by a count: each way to take that many of its cards.
type Subsets = [[Vec<u8>; MOST_OF_A_RANK + 1]; 256];

static SUBSETS: LazyLock<Subsets> = LazyLock::new(|| {
    let has_no_lone_second_copy = |byte: &u8| byte >> 1 & !byte & 0b0101_0101 == 0;
    std::array::from_fn(|held| {
        let mut by_count: [Vec<u8>; MOST_OF_A_RANK + 1] = Default::default();
        for byte in
            (0..=u8::MAX).filter(has_no_lone_second_copy).filter(|byte| byte & !(held as u8) == 0)
        {
            by_count[byte.count_ones() as usize].push(byte);
        }
        by_count
    })
});

/// Shows `each` play of `hand` that leads or beats `to_beat`: by kind, and the weakest first.
#[inline]
pub fn for_each_play(hand: Cards, to_beat: &ToBeat, level: Level, mut each: impl FnMut(Play)) {
    let (holding, subsets) = (Holding::new(hand, level), &*SUBSETS);
    let wild_cards = [0, 1, 2].map(|copies| Cards::of(level.wild(), copies));
    let may_win = |&kind: &Kind| to_beat.allows(Pattern { kind, weight: WEIGHTS });
    for kind in Kind::all().filter(may_win) {
        holding.for_each_form(
            kind,
            |pattern| to_beat.allows(pattern),
            |form: &Form| {
                let held =
                    form.suit.map_or(holding.naturals, |suit| holding.naturals.in_suit(suit));
                let filling = Filling { subsets, held, most_wilds: holding.wilds };
                filling.fill(&form.parts, Cards::EMPTY, form.wilds, &mut |naturals, wilds| {
                    if form.admits(naturals, wilds) {
                        let cards = naturals.beside(wild_cards[usize::from(wilds)]);
                        each(Play { cards, pattern: form.pattern });
                    }
                });
            },
        );
    }
}

struct Filling<'a> {
    subsets: &'a Subsets,
    held: Cards,
    most_wilds: u8,
}

impl Filling<'_> {
    /// Shows `each` way to fill `parts`, as its natural cards and its number of wild ones.
    fn fill(&self, parts: &[Part], taken: Cards, wilds: u8, each: &mut impl FnMut(Cards, u8)) {
        // The last two parts are written out, since most of the ways differ only in those.
        match parts {
            [] => each(taken, wilds),
            [last] => self.add(last, taken, wilds, each),
            [part, last] => self
                .add(part, taken, wilds, |taken, wilds| self.add(last, taken, wilds, &mut *each)),
            [part, rest @ ..] => {
                self.add(part, taken, wilds, |taken, wilds| self.fill(rest, taken, wilds, each))
            }
        }
    }

    #[inline(always)]
    fn add(
        &self,
        &Part { rank, least, most }: &Part,
        taken: Cards,
        wilds: u8,
        mut each: impl FnMut(Cards, u8),
    ) {
        let by_count = &self.subsets[usize::from(self.held.byte_of(rank))];
        for spared in 0..1 + (most - least).min(self.most_wilds - wilds) {
            for &byte in &by_count[usize::from(most - spared)] {
                each(taken.beside(Cards::of_rank(rank, byte)), wilds + spared);
            }
        }
    }
}

/// What some chosen cards of a hand make.
#[derive(Default)]
pub struct Picked {
    /// The legal plays of just those cards.
    pub plays: Vec<Play>,
    /// The faces that can join them and still be part of a legal play.
    pub addable: Cards,
}

pub fn pick(hand: Cards, chosen: Cards, to_beat: &ToBeat, level: Level) -> Picked {
    let mut picked = Picked::default();
    for_each_play(hand, to_beat, level, |play| {
        if play.cards == chosen {
            picked.plays.push(play);
        } else if play.cards.contains(chosen) {
            picked.addable = picked.addable.beside(play.cards - chosen);
        }
    });
    picked
}
