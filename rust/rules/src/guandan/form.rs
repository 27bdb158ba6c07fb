//! The one rule: which ranks each pattern needs, and what wild cards may stand in for.

use arrayvec::ArrayVec;
use cardrules_cards::{Rank, Suit};

use super::{Cards, Kind, Level, Pattern, WEIGHTS};

/// Some cards, with the wild ones set apart.
#[derive(Clone, Copy)]
pub struct Holding {
    pub level: Level,
    pub naturals: Cards,
    /// Of the naturals, by rank.
    pub counts: [u8; 16],
    pub wilds: u8,
}

/// A rank of a form, and how many natural cards of it there may be. Wild cards make up the rest.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub rank: Rank,
    pub least: u8,
    /// No more than are held.
    pub most: u8,
}

/// A pattern with any kicker or suit settled, which a holding can fill.
#[derive(Clone)]
pub struct Form {
    pub pattern: Pattern,
    /// For a straight flush.
    pub suit: Option<Suit>,
    pub(super) parts: ArrayVec<Part, 5>,
    /// The fewest wild cards that fill it.
    pub wilds: u8,
}

impl Form {
    #[inline(always)]
    fn new(pattern: Pattern, suit: Option<Suit>) -> Self {
        Self { pattern, suit, parts: ArrayVec::new(), wilds: 0 }
    }

    /// Whether the suits of a way to fill it leave it this pattern: natural cards in a row and of
    /// one suit are only a straight flush.
    #[inline(always)]
    pub(super) fn admits(&self, naturals: Cards, wilds: u8) -> bool {
        self.pattern.kind != Kind::STRAIGHT || wilds > 0 || !naturals.are_of_one_suit()
    }
}

impl Holding {
    #[inline(always)]
    pub fn new(cards: Cards, level: Level) -> Self {
        let wilds = cards.count(level.wild());
        let naturals = cards - Cards::of(level.wild(), wilds);
        Self { level, naturals, counts: naturals.counts(), wilds }
    }

    /// Shows `each` form of a kind that is `wanted` and can be filled, the weakest first.
    #[inline(always)]
    pub fn for_each_form(
        &self,
        kind: Kind,
        wanted: impl Fn(Pattern) -> bool,
        mut each: impl FnMut(&Form),
    ) {
        let mut in_suits = ArrayVec::<(Suit, Self), { Suit::ALL.len() }>::new();
        if kind == Kind::STRAIGHT_FLUSH {
            in_suits.extend(
                Suit::ALL.into_iter().filter_map(|suit| Some((suit, self.in_suit(suit, kind)?))),
            );
            if in_suits.is_empty() {
                return;
            }
        }
        let patterns = (0..kind.weights()).map(|weight| Pattern { kind, weight });
        for pattern in patterns.filter(|&pattern| wanted(pattern)) {
            if kind == Kind::STRAIGHT_FLUSH {
                for (suit, holding) in &in_suits {
                    holding.body_of(pattern, Some(*suit)).inspect(|form| each(form));
                }
            } else if let Some(body) = self.body_of(pattern, None) {
                if kind == Kind::FULL_HOUSE {
                    self.with_each_pair(&body, &mut each)
                } else {
                    each(&body)
                }
            }
        }
    }

    /// `None` if the suit has too few cards for `kind`.
    #[inline(always)]
    fn in_suit(&self, suit: Suit, kind: Kind) -> Option<Self> {
        let naturals = self.naturals.in_suit(suit);
        (naturals.len() + usize::from(self.wilds) >= kind.size()).then(|| Self {
            naturals,
            counts: naturals.counts(),
            ..*self
        })
    }

    #[inline(always)]
    fn body_of(&self, pattern: Pattern, suit: Option<Suit>) -> Option<Form> {
        let (kind, mut form) = (pattern.kind, Form::new(pattern, suit));
        // Wild cards with no other card are only themselves.
        let may_be_all_wild = kind.length() > 1 || pattern.weight == Level::PLACE;
        for place in 0..kind.length() {
            self.add(&mut form, pattern.rank_at(place, self.level), kind.width(), may_be_all_wild)?;
        }
        Some(form)
    }

    /// Adds `width` cards of a rank to `form`, unless they cannot be found.
    #[inline(always)]
    fn add(&self, form: &mut Form, rank: Rank, width: u8, may_be_all_wild: bool) -> Option<()> {
        let least = if rank.is_joker() { width } else { u8::from(!may_be_all_wild) };
        let most = self.counts[rank.index()].min(width);
        form.wilds += width - most;
        (least <= most && form.wilds <= self.wilds)
            .then(|| form.parts.push(Part { rank, least, most }))
    }

    #[inline]
    fn with_each_pair(&self, trio: &Form, each: &mut impl FnMut(&Form)) {
        const PAIR: u8 = 2;
        for place in (0..WEIGHTS).filter(|&place| place != trio.pattern.weight) {
            let rank = self.level.rank_at(place);
            if self.counts[rank.index()] > 0 {
                let mut form = trio.clone();
                self.add(&mut form, rank, PAIR, false).inspect(|()| each(&form));
            }
        }
        // Two wild cards are the same pair, whichever rank they stand for.
        if trio.wilds + PAIR <= self.wilds {
            each(&Form { wilds: trio.wilds + PAIR, ..trio.clone() });
        }
    }
}
