//! The readings of some cards under a table's wild ranks, of which there may be none.

use std::cmp::Reverse;

use super::Wild;
use super::fit::{as_mixed_wilds, fits};
use crate::doudizhu::bomb::as_bomb;
use crate::doudizhu::counts::{Counts, Levels};
use crate::doudizhu::declaration::Declared;
use crate::doudizhu::pattern::{Kind, Pattern};
use crate::doudizhu::play::Play;
use crate::doudizhu::readings::Readings;
use crate::doudizhu::rules::Allowances;
use crate::doudizhu::table;

/// The weights at which a mixed play with these `naturals` is of `kind`, highest first.
#[inline]
fn weights_of(naturals: Counts, kind: Kind, rules: Allowances) -> impl Iterator<Item = u8> {
    let shape = kind.shape();
    let mut possible = kind.weights();
    let levels = naturals.at_least(1);
    if shape.kickers == 0 {
        // The body must reach from the lowest natural card to the highest.
        let from = (levels.highest() + 1).saturating_sub(shape.length);
        possible = possible & Levels::starting_at(from) & Levels::run(0, levels.lowest() + 1);
    } else if shape.length == 1 && levels.len() > shape.kickers.into() {
        // There are more ranks than kickers, so one of them is the body.
        possible = possible & levels;
    }
    let descending = std::iter::from_fn(move || possible.pop_highest());
    descending.filter(move |&weight| fits(naturals, Pattern { kind, weight }, rules))
}

/// Every reading of `cards`: fours before trios, then by kind, highest weight first.
pub fn all_readings(cards: Counts, rules: Allowances, wild: Wild) -> Vec<Pattern> {
    let mut found = Vec::new();
    if wild.is_mixed(cards) {
        for kind in Kind::of_size(cards.len()) {
            let weights = weights_of(wild.naturals_in(cards), kind, rules);
            found.extend(weights.map(|weight| Pattern { kind, weight }));
        }
    } else {
        found.extend(table::readings(cards, rules).iter().filter(|plain| plain.kind != Kind::BOMB));
        found.extend(as_mixed_wilds(cards, rules, wild));
    }
    found.extend(as_bomb(cards, wild));
    found.sort_by_key(|pattern| Reverse(pattern.kind.shape().width));
    found
}

/// The readings that count in play, in the order of the kinds: the one that is `declared`, or the
/// highest of each kind.
#[inline(always)]
pub fn counted_readings(
    cards: Counts,
    declared: Option<Declared>,
    rules: Allowances,
    wild: Wild,
) -> Readings {
    if wild.wilds_in(cards).is_empty() {
        table::kinds(cards, rules).declared(declared)
    } else {
        counted_with_wilds(cards, declared, rules, wild)
    }
}

#[inline(never)]
fn counted_with_wilds(
    cards: Counts,
    declared: Option<Declared>,
    rules: Allowances,
    wild: Wild,
) -> Readings {
    let is_meant = |pattern: &Pattern| declared.is_none_or(|declared| declared.allows(*pattern));
    let bomb = as_bomb(cards, wild).filter(is_meant);
    let naturals = wild.naturals_in(cards);
    if naturals.is_empty() {
        let plain = table::kinds(cards, rules).iter().filter(|plain| plain.kind != Kind::BOMB);
        return plain
            .chain(as_mixed_wilds(cards, rules, wild))
            .filter(is_meant)
            .chain(bomb)
            .collect();
    }
    let highest = |kind| {
        weights_of(naturals, kind, rules).map(|weight| Pattern { kind, weight }).find(is_meant)
    };
    Kind::of_size(cards.len()).filter_map(highest).chain(bomb).collect()
}

/// What the text of a legal `play` must declare, so that it reads back as that play.
pub fn needed_declaration(play: Play, rules: Allowances, wild: Wild) -> Option<Declared> {
    let Play { cards, pattern: Pattern { kind, weight } } = play;
    let has_several_weights = wild.is_mixed(cards)
        && kind != Kind::BOMB
        && weights_of(wild.naturals_in(cards), kind, rules).nth(1).is_some();
    if has_several_weights {
        return Some(Declared::new(kind, Some(weight)));
    }
    counted_readings(cards, None, rules, wild).are_several().then_some(Declared::highest(kind))
}
