//! Deals the cards that a seat has not seen, in a way that fits all it knows.

use arrayvec::ArrayVec;

use super::random::QuickRandom;
use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face};

/// One holder for each seat, and a last one for the cards that are in no hand.
const HOLDERS: usize = 5;

pub type Hands = [CardSet; HOLDERS];

pub struct Hidden {
    /// Each unseen card, and a bit for each holder that may have it.
    cards: ArrayVec<(Face, u8), { Face::COUNT }>,
    room: [u8; HOLDERS],
    /// For each set of holders, its room less the cards that only it may hold (Hall's condition).
    slack: [i8; 1 << HOLDERS],
    is_free: bool,
}

/// A deal that changes by swaps of two cards.
pub struct Walk {
    pub hands: Hands,
    holders: ArrayVec<u8, { Face::COUNT }>,
    weights: Option<[f32; HOLDERS]>,
}

impl Walk {
    /// The hands of the seats alone.
    #[inline]
    pub fn seat_hands(&self) -> [CardSet; 4] {
        std::array::from_fn(|seat| self.hands[seat])
    }
}

impl Hidden {
    /// Each seat holds `sizes` of `unseen` and none of its `barred`. `None` if no deal does that.
    pub fn new(unseen: CardSet, sizes: [usize; 4], barred: [CardSet; 4]) -> Option<Self> {
        let spare =
            unseen.len().checked_sub(sizes.iter().try_fold(0usize, |a, &b| a.checked_add(b))?)?;
        let room = std::array::from_fn(|holder| *sizes.get(holder).unwrap_or(&spare) as u8);
        let holders = |wanted: &dyn Fn(usize) -> bool| -> u8 {
            (0..HOLDERS).filter(|&it| room[it] > 0 && wanted(it)).map(|it| 1 << it).sum()
        };
        let may_hold = |card| holders(&|it| barred.get(it).is_none_or(|set| !set.contains(card)));
        let cards: ArrayVec<_, _> = unseen.iter().map(|card| (card, may_hold(card))).collect();
        let slack = std::array::from_fn(|set| {
            let space: u8 = (0..HOLDERS).filter(|it| set >> it & 1 != 0).map(|it| room[it]).sum();
            space as i8 - cards.iter().filter(|card| usize::from(card.1) & !set == 0).count() as i8
        });
        let is_free = cards.iter().all(|card| card.1 == holders(&|_| true));
        slack.iter().all(|&slack| slack >= 0).then_some(Self { cards, room, slack, is_free })
    }

    /// The holder of each card.
    fn deal(&self, random: &mut QuickRandom) -> ArrayVec<u8, { Face::COUNT }> {
        let mut holders: ArrayVec<u8, _> = (0..)
            .zip(self.room)
            .flat_map(|(it, room)| std::iter::repeat_n(it, room.into()))
            .collect();
        if self.is_free {
            random.shuffle(&mut holders);
            return holders;
        }
        let mut order: ArrayVec<usize, { Face::COUNT }> = (0..self.cards.len()).collect();
        random.shuffle(&mut order);
        let (mut room, mut slack) = (self.room, self.slack);
        for place in order {
            let allowed = usize::from(self.cards[place].1);
            // A set with no slack needs all its room for its own cards.
            let full = (0..slack.len()).filter(|&set| slack[set] == 0 && allowed & !set != 0);
            let open = full.fold(allowed, |open, set| open & !set);
            let chances: [u8; HOLDERS] =
                std::array::from_fn(|it| room[it] * (open >> it & 1) as u8);
            let mut ticket = random.below(chances.iter().sum::<u8>().into()) as i8;
            let holder = (0..HOLDERS).position(|it| {
                ticket -= chances[it] as i8;
                ticket < 0
            });
            let holder = holder.expect("Hall's condition leaves each card a holder");
            (holders[place], room[holder]) = (holder as u8, room[holder] - 1);
            for (set, slack) in slack.iter_mut().enumerate() {
                *slack -= i8::from(set >> holder & 1 != 0 && allowed & !set != 0);
            }
        }
        holders
    }

    /// The hands of a new walk, after `steps`.
    pub fn sample(
        &self,
        random: &mut QuickRandom,
        steps: usize,
        plausible: impl FnMut(usize, CardSet) -> f32,
    ) -> Hands {
        let mut walk = self.start(random);
        self.advance(&mut walk, random, steps, plausible);
        walk.hands
    }

    pub fn start(&self, random: &mut QuickRandom) -> Walk {
        let (holders, mut hands) = (self.deal(random), Hands::default());
        for (card, &holder) in self.cards.iter().zip(&holders) {
            hands[usize::from(holder)] |= CardSet::of(card.0);
        }
        Walk { hands, holders, weights: None }
    }

    /// Tries `steps` swaps, favouring (by Metropolis' rule) hands under which their seats' past
    /// moves are more `plausible`. A walk keeps to one `plausible`.
    pub fn advance(
        &self,
        Walk { hands, holders, weights }: &mut Walk,
        random: &mut QuickRandom,
        steps: usize,
        mut plausible: impl FnMut(usize, CardSet) -> f32,
    ) {
        if self.room.iter().filter(|&&room| room > 0).count() < 2 {
            return;
        }
        let mut weigh = |holder: usize, hand| match holder < 4 && self.room[holder] > 0 {
            true => plausible(holder, hand),
            false => 1.0,
        };
        let weights = weights.get_or_insert_with(|| std::array::from_fn(|it| weigh(it, hands[it])));
        let (mut taken, count) = (0, self.cards.len());
        for _ in 0..steps * 8 {
            let (one, other) = (random.below(count), random.below(count));
            let (first, second) = (usize::from(holders[one]), usize::from(holders[other]));
            let (given, received) = (self.cards[one], self.cards[other]);
            if first == second || given.1 >> second & received.1 >> first & 1 == 0 {
                continue;
            }
            let swap = |hand: CardSet| {
                CardSet(hand.0 ^ (CardSet::of(given.0) | CardSet::of(received.0)).0)
            };
            let tried = [first, second].map(|holder| weigh(holder, swap(hands[holder])));
            if random.fraction() * weights[first] * weights[second] <= tried[0] * tried[1] {
                (hands[first], hands[second]) = (swap(hands[first]), swap(hands[second]));
                (weights[first], weights[second]) = (tried[0], tried[1]);
                holders.swap(one, other);
            }
            taken += 1;
            if taken == steps {
                break;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sample_fits_whenever_any_deal_does() {
        let (mut random, mut impossible) = (QuickRandom::new(&[1; 32], 0), 0);
        for _ in 0..3000 {
            let unseen = CardSet(0xff);
            let sizes = [0, 3, 2, 2 + random.below(2)];
            let barred =
                [(); 4].map(|()| CardSet(random.word() & random.word() | random.word() & 3));
            let fits = |hands: &[CardSet]| {
                (0..4).all(|it| hands[it].len() == sizes[it] && (hands[it] & barred[it]).is_empty())
            };
            let Some(hidden) = Hidden::new(unseen, sizes, barred) else {
                let free = Hidden::new(unseen, sizes, [CardSet::EMPTY; 4]).unwrap();
                assert!((0..300).all(|_| !fits(&free.sample(&mut random, 0, |_, _| 1.0))));
                impossible += 1;
                continue;
            };
            let hands = hidden.sample(&mut random, 5, |_, _| 1.0);
            assert!(fits(&hands));
            assert_eq!(hands.into_iter().reduce(|all, hand| all | hand), Some(unseen));
        }
        assert!((300..2700).contains(&impossible));
    }

    #[test]
    fn a_walk_visits_hands_as_often_as_they_are_plausible() {
        let hidden = Hidden::new(CardSet(0xf), [0, 2, 2, 0], [CardSet::EMPTY; 4]).unwrap();
        let has_ace = |hand: CardSet| hand.0 & 1 != 0;
        let plausible = |seat, hand| if seat == 1 && has_ace(hand) { 0.25 } else { 1.0 };
        let mut random = QuickRandom::new(&[2; 32], 0);
        let (mut walk, mut held) = (hidden.start(&mut random), 0);
        for _ in 0..10_000 {
            hidden.advance(&mut walk, &mut random, 3, plausible);
            held += u32::from(has_ace(walk.hands[1]));
        }
        assert!((1850..2150).contains(&held), "{held}");
    }
}
