//! Whether wild cards can complete some natural cards to a pattern, and what they then stand for.

use super::{MOST_WILD_RANKS, Wild};
use crate::doudizhu::counts::{Counts, Levels};
use crate::doudizhu::kickers::{beside_body, for_each_kickers, needs};
use crate::doudizhu::pattern::{Kind, Pattern};
use crate::doudizhu::play::Play;
use crate::doudizhu::rules::Allowances;

/// Whether wild cards can make `naturals` up to `pattern`, which is no bomb.
#[inline]
pub fn fits(naturals: Counts, pattern: Pattern, rules: Allowances) -> bool {
    // What the body has no room for must be kickers.
    let kickers = naturals.beyond(pattern.body());
    match pattern.kind.shape().kickers {
        0 => kickers.is_empty(),
        _ => Carrier::new(pattern, rules).can_carry(kickers),
    }
}

/// The pair or trio that `cards` are if they are of both wild ranks alone, and `rules` allow that.
#[inline]
pub fn as_mixed_wilds(cards: Counts, rules: Allowances, wild: Wild) -> Option<Pattern> {
    let levels = cards.at_least(1);
    if !rules.rules().mixed_wilds || levels != wild.levels() || levels.len() != MOST_WILD_RANKS {
        return None;
    }
    let kind = [Kind::PAIR, Kind::TRIO].into_iter().find(|kind| kind.size() == cards.len())?;
    Some(Pattern { kind, weight: levels.highest() })
}

/// A pattern that has kickers, and what they may be.
#[derive(Clone, Copy)]
pub struct Carrier {
    pattern: Pattern,
    rules: Allowances,
    pub takes_pairs: bool,
    /// How many cards its kickers are.
    pub room: usize,
    /// The cards of a deck that could be among them.
    pool: Counts,
}

impl Carrier {
    #[inline]
    pub fn new(pattern: Pattern, rules: Allowances) -> Self {
        let shape = pattern.kind.shape();
        Self {
            pattern,
            rules,
            takes_pairs: shape.kicker_width == 2,
            room: usize::from(shape.kickers * shape.kicker_width),
            pool: beside_body(Counts::DECK, pattern),
        }
    }

    /// Whether the natural `kickers` can be among its own, with wild cards for the rest.
    ///
    /// There is always an unused rank for a kicker that is wholly wild, and no rule forbids that.
    #[inline]
    pub fn can_carry(&self, kickers: Counts) -> bool {
        let kickers = if self.takes_pairs { in_whole_pairs(kickers) } else { kickers };
        kickers.len() <= self.room
            && self.pool.contains(kickers)
            && (self.rules.cover(Allowances::OPEN) || self.rules_allow(kickers))
    }

    fn rules_allow(&self, kickers: Counts) -> bool {
        let are_allowed = |kickers| self.rules.cover(needs(self.pattern, kickers));
        // Some rules forbid three kickers next to a plane, and yet allow four.
        let with_fourth = kickers + (kickers.at_least(3) - kickers.at_least(4)).times(1);
        are_allowed(kickers) || (with_fourth.len() <= self.room && are_allowed(with_fourth))
    }
}

#[inline]
fn in_whole_pairs(cards: Counts) -> Counts {
    cards + Counts(cards.0 - 2 * cards.pairs().0)
}

/// The level that each card of a legal `play` stands for, its cards being taken high to low.
pub fn stands_for(play: Play, wild: Wild, rules: Allowances) -> Vec<u8> {
    let real = play.cards.levels().rev();
    let is_soft_bomb = play.pattern.kind == Kind::BOMB && wild.is_mixed(play.cards);
    if is_soft_bomb || as_mixed_wilds(play.cards, rules, wild).is_some() {
        return vec![play.pattern.weight; play.cards.len()];
    }
    if !wild.is_mixed(play.cards) {
        return real.collect();
    }
    let meant = meant_cards(play, wild, rules);
    let mut stand_ins = meant.beyond(play.cards).levels().rev();
    let mut as_themselves = play.cards - play.cards.beyond(meant);
    let meaning = |level| {
        if as_themselves.contains(Counts::one(level)) {
            as_themselves -= Counts::one(level);
            level
        } else {
            stand_ins.next().unwrap_or(level)
        }
    };
    real.map(meaning).collect()
}

/// The plain cards that a mixed play counts as. As many wild cards as can stand for themselves,
/// and the other kickers are the lowest that the rules allow.
fn meant_cards(play: Play, wild: Wild, rules: Allowances) -> Counts {
    let (naturals, pattern) = (wild.naturals_in(play.cards), play.pattern);
    let pool = Counts::DECK.without(Levels::JOKERS - naturals.at_least(1));
    let (mut best, mut fewest_changed) = (play.cards, usize::MAX);
    // The kickers come lowest first, so the first of equals is kept.
    for_each_kickers(pool, pattern, |kickers| {
        let meant = pattern.body() + kickers;
        if meant.contains(naturals) && rules.cover(needs(pattern, kickers)) {
            let changed = play.cards.beyond(meant).len();
            if changed < fewest_changed {
                (best, fewest_changed) = (meant, changed);
            }
        }
    });
    best
}
