//! Deals the cards that a seat has not seen, in a way that fits all it knows.

use arrayvec::ArrayVec;
use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face};
use cardrules_rules::MOST_SEATS;

use super::random::QuickRandom;
use super::room::{Group, HOLDERS, NO_HAND, Room, UnseenCard};

/// Many pairs of cards cannot be swapped, so a walk may pick this many for each swap it wants.
const PICKS_PER_SWAP: usize = 8;

/// The cards of each seat, and then those of `NO_HAND`.
pub type Hands = [CardSet; HOLDERS];

type PerCard<T> = ArrayVec<T, { Face::COUNT }>;

/// The cards that a seat has not seen, and where each may be.
pub struct Hidden {
    cards: PerCard<UnseenCard>,
    room: Room,
    /// Any card may be with any holder, so a plain shuffle deals them.
    is_free: bool,
}

/// A deal that changes by swaps of two cards.
#[derive(Clone)]
pub struct Walk {
    pub hands: Hands,
    /// The holder of each of the unseen cards.
    holders: PerCard<u8>,
    /// How plausible each hand is, once that has been asked.
    weights: Option<[f32; HOLDERS]>,
}

impl Hidden {
    /// Each seat holds `sizes` of `unseen` and none of its `barred`. `None` if no deal does that.
    pub fn new(
        unseen: CardSet,
        sizes: [usize; MOST_SEATS],
        barred: [CardSet; MOST_SEATS],
    ) -> Option<Self> {
        let mut room = [0; HOLDERS];
        let mut spare = unseen.len();
        for (seat, size) in sizes.into_iter().enumerate() {
            spare = spare.checked_sub(size)?;
            room[seat] = size as u8;
        }
        room[NO_HAND] = spare as u8;
        let with_room = Group::of(|holder| room[holder] > 0);
        let mut cards = PerCard::new();
        for face in unseen.iter() {
            let lacking = Group::of(|holder| holder != NO_HAND && barred[holder].contains(face));
            cards.push(UnseenCard { face, allowed: with_room.without(lacking) });
        }
        let is_free = cards.iter().all(|card| card.allowed == with_room);
        Some(Self { room: Room::new(room, &cards)?, cards, is_free })
    }

    /// The holder of each card.
    fn deal(&self, random: &mut QuickRandom) -> PerCard<u8> {
        let mut holders = PerCard::new();
        for (holder, room) in (0..).zip(self.room.by_holder) {
            holders.extend(std::iter::repeat_n(holder, room.into()));
        }
        if self.is_free {
            random.shuffle(&mut holders);
            return holders;
        }
        let mut order: PerCard<usize> = (0..self.cards.len()).collect();
        random.shuffle(&mut order);
        let mut room = self.room;
        for index in order {
            holders[index] = room.place(self.cards[index].allowed, random) as u8;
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

    /// A walk that stands at a random deal.
    pub fn start(&self, random: &mut QuickRandom) -> Walk {
        let holders = self.deal(random);
        let mut hands = Hands::default();
        for (card, &holder) in self.cards.iter().zip(&holders) {
            hands[usize::from(holder)] |= CardSet::of(card.face);
        }
        Walk { hands, holders, weights: None }
    }

    /// Tries `steps` swaps, favouring (by Metropolis' rule) hands under which their seats' past
    /// moves are more `plausible`. A walk keeps to one `plausible`.
    pub fn advance(
        &self,
        walk: &mut Walk,
        random: &mut QuickRandom,
        steps: usize,
        mut plausible: impl FnMut(usize, CardSet) -> f32,
    ) {
        let room = self.room.by_holder;
        if room.iter().filter(|&&room| room > 0).count() < 2 {
            return;
        }
        let mut weigh = |holder: usize, hand| {
            if holder == NO_HAND || room[holder] == 0 { 1.0 } else { plausible(holder, hand) }
        };
        let Walk { hands, holders, weights } = walk;
        let weights = weights
            .get_or_insert_with(|| std::array::from_fn(|holder| weigh(holder, hands[holder])));
        let mut swaps_tried = 0;
        for _ in 0..steps * PICKS_PER_SWAP {
            let one = random.below(self.cards.len());
            let other = random.below(self.cards.len());
            let (giver, taker) = (usize::from(holders[one]), usize::from(holders[other]));
            let (given, returned) = (self.cards[one], self.cards[other]);
            if giver == taker || !given.allowed.contains(taker) || !returned.allowed.contains(giver)
            {
                continue;
            }
            let (given, returned) = (CardSet::of(given.face), CardSet::of(returned.face));
            let giver_hand = (hands[giver] - given) | returned;
            let taker_hand = (hands[taker] - returned) | given;
            let giver_weight = weigh(giver, giver_hand);
            let taker_weight = weigh(taker, taker_hand);
            if random.fraction() * weights[giver] * weights[taker] <= giver_weight * taker_weight {
                (hands[giver], weights[giver]) = (giver_hand, giver_weight);
                (hands[taker], weights[taker]) = (taker_hand, taker_weight);
                holders.swap(one, other);
            }
            swaps_tried += 1;
            if swaps_tried == steps {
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
                (0..MOST_SEATS).all(|seat| {
                    hands[seat].len() == sizes[seat] && (hands[seat] & barred[seat]).is_empty()
                })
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
