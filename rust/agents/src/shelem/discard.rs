//! The rule bot's discard: it empties short suits, and banks the tens and fives that it might lose.

use cardrules_cards::{CardSet, Face, Rank, Suit};
use cardrules_rules::shelem::WIDOW_SIZE;

use super::hand::{above, best_trump};

/// By rank from the ace to the king: what discarding a card gains.
const GAIN_BY_RANK: [i32; Rank::IN_SUIT] = [-60, 0, 0, 0, 4, 0, 0, 0, -1, 9, -2, -4, -9];
/// The ranks, by that gain.
const FIRST_TO_GO: [usize; Rank::IN_SUIT] = [9, 4, 1, 2, 3, 5, 6, 7, 8, 10, 11, 12, 0];
const LOSS_OF_A_TRUMP: i32 = 100;
/// For a card under an ace and all the cards between them, which would take a trick.
const LOSS_OF_A_WINNER: i32 = 14;
/// By how many cards that lose tricks are left in a suit: with none, its tricks can be ruffed.
const GAIN_BY_LOSERS: [i32; 3] = [20, 10, 4];

/// The Hakem's sixteen cards.
pub struct Holding {
    cards: CardSet,
    trumps: CardSet,
    winners: CardSet,
}

impl Holding {
    #[inline]
    pub fn new(cards: CardSet) -> Self {
        let winners = cards.iter().filter(|&card| (above(card) - cards).is_empty()).collect();
        Self { cards, trumps: CardSet::suit(best_trump(cards)), winners }
    }

    /// The higher, the better.
    pub fn rate(&self, discards: CardSet) -> i32 {
        let by_cards: i32 = discards.iter().map(|card| self.gain_of(card)).sum();
        let by_shapes =
            Suit::ALL.map(|suit| self.shape_of((self.cards - discards) & CardSet::suit(suit)));
        by_cards + by_shapes.iter().sum::<i32>()
    }

    #[inline]
    fn gain_of(&self, card: Face) -> i32 {
        GAIN_BY_RANK[card.rank().index()]
            - LOSS_OF_A_TRUMP * i32::from(self.trumps.contains(card))
            - LOSS_OF_A_WINNER * i32::from(self.winners.contains(card))
    }

    #[inline]
    fn shape_of(&self, kept_of_a_suit: CardSet) -> i32 {
        GAIN_BY_LOSERS.get((kept_of_a_suit - self.winners).len()).copied().unwrap_or(0)
    }

    /// The rule bot's choice. It tries each way to share the discards among the suits.
    #[inline]
    pub fn choose(&self) -> CardSet {
        let [mut best, others @ ..] = Suit::ALL.map(|suit| self.ways_in(suit));
        for ways in others {
            best = std::array::from_fn(|count| {
                (0..=count).map(|own| ways[own].with(best[count - own])).max().unwrap_or(Way::NONE)
            });
        }
        CardSet(best[WIDOW_SIZE].cards)
    }

    /// By count: the best discards from one suit.
    #[inline]
    fn ways_in(&self, suit: Suit) -> [Way; WIDOW_SIZE + 1] {
        let held = self.cards & CardSet::suit(suit);
        let (mut ways, mut gone, mut gain) = ([Way::NONE; WIDOW_SIZE + 1], CardSet::EMPTY, 0);
        ways[0] = Way { gain: self.shape_of(held), cards: 0 };
        let in_order = FIRST_TO_GO.iter().map(|&rank| Face::new(Rank::new(rank), suit));
        for (way, card) in ways[1..].iter_mut().zip(in_order.filter(|&card| held.contains(card))) {
            gone |= CardSet::of(card);
            gain += self.gain_of(card);
            *way = Way { gain: gain + self.shape_of(held - gone), cards: gone.0 };
        }
        ways
    }
}

/// Some discards, ordered by what they gain.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    gain: i32,
    cards: u64,
}

impl Way {
    /// For more cards than there are. It is worse than any other, and a few can still be summed.
    const NONE: Self = Self { gain: i32::MIN / 8, cards: 0 };

    fn with(self, other: Self) -> Self {
        Self { gain: self.gain + other.gain, cards: self.cards | other.cards }
    }
}
