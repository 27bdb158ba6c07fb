//! Splits a hand into few and strong plays. It tries straight flushes, then runs, and takes the
//! rest as sets and bombs.

use arrayvec::ArrayVec;
use cardrules_cards::{Face, Rank};
use cardrules_rules::guandan::{Cards, Holding, Kind, Level, Pattern, WEIGHTS};

use super::plan::{Plan, SETS};

const RUNS: [Kind; 3] = [Kind::STRAIGHT, Kind::TUBE, Kind::PLATE];
const SMALLEST_BOMB: u8 = 4;

/// The best plan for a hand of at most 28 cards.
pub fn plan_for(hand: Cards, level: Level) -> Plan {
    if hand.is_empty() {
        return Plan::default();
    }
    let mut planner =
        Planner { level, path: Plan::default(), best: Plan::default(), cost: i32::MAX };
    planner.try_flushes(hand, 0);
    planner.best
}

struct Planner {
    level: Level,
    /// The flushes and runs that are being tried.
    path: Plan,
    best: Plan,
    cost: i32,
}

impl Planner {
    fn try_flushes(&mut self, hand: Cards, least_weight: u8) {
        let (level, holding) = (self.level, Holding::new(hand, self.level));
        let mut runs = ArrayVec::<Pattern, { RUNS.len() * WEIGHTS as usize }>::new();
        for kind in RUNS {
            holding.for_each_form(
                kind,
                |pattern| is_worth_trying(pattern, &holding),
                |form| runs.push(form.pattern),
            );
        }
        self.try_runs(&holding, &runs);
        holding.for_each_form(
            Kind::STRAIGHT_FLUSH,
            |pattern| pattern.weight >= least_weight,
            |form| {
                let faces =
                    ranks_of(form.pattern, level).filter_map(|rank| Face::named(rank, form.suit));
                let held = faces.filter(|&face| holding.naturals.count(face) > 0);
                let cards = held.fold(Cards::of(level.wild(), form.wilds), |cards, face| {
                    cards.beside(Cards::of(face, 1))
                });
                let before = self.path.flush_cards;
                self.path.flush_cards = before.plus(cards).unwrap_or(before);
                self.path.others.push(form.pattern);
                self.try_flushes(hand - cards, form.pattern.weight);
                self.path.others.pop();
                self.path.flush_cards = before;
            },
        );
    }

    /// Only the counts and the wild cards of `holding` are kept up from here on.
    fn try_runs(&mut self, holding: &Holding, runs: &[Pattern]) {
        self.finish(holding);
        for (place, &run) in runs.iter().enumerate() {
            if let Some(rest) = without(run, holding).filter(|_| is_worth_trying(run, holding)) {
                self.path.others.push(run);
                self.try_runs(&rest, &runs[place..]);
                self.path.others.pop();
            }
        }
    }

    fn finish(&mut self, holding: &Holding) {
        let mut plan = self.path.clone();
        let mut sizes: [u8; WEIGHTS as usize] =
            std::array::from_fn(|place| holding.counts[self.level.rank_at(place as u8).index()]);
        if let [.., little @ 2, big @ 2] = &mut sizes {
            (*little, *big) = (0, 0);
            plan.others.push(Pattern { kind: Kind::ROCKET, weight: 0 });
        }
        spend_wilds(&mut sizes[..=Level::PLACE.into()], holding.wilds);
        for (weight, size) in (0..).zip(sizes.map(usize::from)) {
            if size > SETS.len() {
                plan.others.extend(Kind::of_a_rank(size).map(|kind| Pattern { kind, weight }));
            } else if size > 0 {
                plan.sets[size - 1] |= 1 << weight;
            }
        }
        let cost = plan.cost();
        if cost < self.cost {
            (self.best, self.cost) = (plan, cost);
        }
    }
}

#[inline]
fn ranks_of(run: Pattern, level: Level) -> impl Iterator<Item = Rank> {
    (0..run.kind.length()).map(move |place| run.rank_at(place, level))
}

/// A run should take up whole sets, break at most one bomb, and need at most one wild card.
#[inline]
fn is_worth_trying(run: Pattern, holding: &Holding) -> bool {
    let (width, mut whole, mut broken, mut lacking) = (run.kind.width(), 0, 0, 0);
    for rank in ranks_of(run, holding.level) {
        let count = holding.counts[rank.index()];
        whole += u8::from(count == width || count > SMALLEST_BOMB && width == 1);
        broken += u8::from(count >= SMALLEST_BOMB && count - width < SMALLEST_BOMB);
        lacking += width.saturating_sub(count);
    }
    lacking <= 1 && whole >= 2 + lacking.min(broken) + broken
}

#[inline]
fn without(run: Pattern, holding: &Holding) -> Option<Holding> {
    let (width, mut rest) = (run.kind.width(), *holding);
    for rank in ranks_of(run, holding.level) {
        let count = &mut rest.counts[rank.index()];
        rest.wilds = rest.wilds.checked_sub(width.saturating_sub(*count))?;
        *count = count.saturating_sub(width);
    }
    Some(rest)
}

/// Wild cards make bombs where they can, and else a trio that can carry a pair. `sizes` ends with
/// the level rank's, which they otherwise are.
#[inline]
fn spend_wilds(sizes: &mut [u8], mut wilds: u8) {
    while wilds > 0 {
        let of_size = |wanted: u8| {
            (0..sizes.len())
                .filter(|&place| sizes[place] == wanted)
                .collect::<ArrayVec<_, { Level::COUNT }>>()
        };
        let (place, spent) = match (&of_size(3)[..], &of_size(2)[..]) {
            ([trio, ..], _) => (*trio, 1),
            (_, [pair, ..]) if wilds == 2 => (*pair, 2),
            (_, [_, .., highest_pair]) => (*highest_pair, 1),
            _ => (sizes.len() - 1, wilds),
        };
        sizes[place] += spent;
        wilds -= spent;
    }
}
