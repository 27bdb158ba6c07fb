//! A hand, and the cards of a move, as a caller gave them.

use arrayvec::ArrayVec;
use cardrules_cards::text::{ReadError, Token};
use cardrules_cards::{Card, CardSet, Face, Rank};

use super::{Cards, DECK_SIZE, Declared, GuandanRefusal, Kind, Level, Play};
use crate::refusal::CardRefusal;

const LARGEST_PLAY: usize = 10;

/// Its order decides which suits bare ranks take.
#[derive(Default)]
pub struct Hand {
    pub cards: Cards,
    pub in_order: ArrayVec<Card, DECK_SIZE>,
}

impl Hand {
    pub fn of(cards: Cards) -> Self {
        Self { cards, in_order: cards.iter().map(Card::bare).collect() }
    }

    #[inline(always)]
    pub fn add(&mut self, card: Card) -> Result<(), ReadError> {
        self.cards.add(card.face).map_err(ReadError::Thrice)?;
        self.in_order.push(card);
        Ok(())
    }

    /// The places of its first cards that make up `cards`, as far as it has them.
    pub fn places_of(&self, cards: Cards) -> impl Iterator<Item = usize> {
        let mut taken = Cards::EMPTY;
        (0..self.in_order.len()).filter(move |&place| {
            let face = self.in_order[place].face;
            taken.count(face) < cards.count(face) && taken.add(face).is_ok()
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Those that came with their suits, and the jokers.
    pub cards: Cards,
    /// Those that did not.
    pub ranks: Vec<Rank>,
    pub declared: Option<Declared>,
    with_ids: ArrayVec<Card, LARGEST_PLAY>,
}

impl Selection {
    /// For a play that was made at `level`.
    #[inline]
    pub fn of(play: Play, level: Level) -> Self {
        Self {
            cards: play.cards,
            declared: Some(Declared::exactly(play.pattern, level)),
            ..Self::default()
        }
    }

    #[inline(always)]
    pub fn add(&mut self, card: Card) -> Result<(), ReadError> {
        if card.id().is_some() {
            // More cards than this make no play, whichever they are.
            let _ = self.with_ids.try_push(card);
        }
        self.cards.add(card.face).map_err(ReadError::Thrice)
    }

    pub fn add_token(&mut self, token: Token) -> Result<(), ReadError> {
        match Face::named(token.rank, token.suit) {
            Some(face) => self.add(Card::bare(face))?,
            None => self.ranks.push(token.rank),
        }
        Ok(())
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.cards.len() + self.ranks.len()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty() && self.ranks.is_empty()
    }

    /// Refuses a card with a suit that `hand` lacks, or holds only under another id.
    #[inline(always)]
    pub(super) fn require_held(&self, hand: &Hand) -> Result<(), GuandanRefusal> {
        if !hand.cards.contains(self.cards) {
            return Err(GuandanRefusal::Lacking(self.cards - hand.cards));
        }
        for (place, &card) in self.with_ids.iter().enumerate() {
            if !hand.in_order.iter().any(|&held| card.names(held)) {
                return Err(CardRefusal::NotInHand(CardSet::of(card.face)).into());
            }
            if self.with_ids[..place].iter().any(|&earlier| card.names(earlier)) {
                return Err(CardRefusal::NamedTwice(card.face).into());
            }
        }
        Ok(())
    }

    /// The cards of `hand` that its bare ranks may mean, the likeliest first. Suits matter only
    /// to five cards, which are a plain straight if they can be, and else a flush.
    pub(super) fn ways_to_take(
        &self,
        hand: &Hand,
        level: Level,
    ) -> Result<Vec<Cards>, GuandanRefusal> {
        let places = hand.places_of(hand.cards - self.cards);
        let mut free: Vec<Face> = places.map(|place| hand.in_order[place].face).collect();
        free.retain(|face| self.ranks.contains(&face.rank()));
        let take = |is_preferred: &dyn Fn(Face) -> bool| {
            let mut order = free.clone();
            order.sort_by_key(|&face| (face == level.wild(), !is_preferred(face)));
            self.take_first(order)
        };
        let first = take(&|_| true)?;
        if self.len() != Kind::STRAIGHT.size() {
            return Ok(vec![first]);
        }
        let mut ways = vec![first];
        for &card in &free {
            ways.extend([take(&|face| face == card)?, take(&|face| face.suit() == card.suit())?]);
        }
        let wilds = Cards::of(level.wild(), 2);
        ways.sort_by_key(|&cards| (cards - wilds).are_of_one_suit());
        Ok(ways)
    }

    fn take_first(&self, mut free: Vec<Face>) -> Result<Cards, GuandanRefusal> {
        let (mut cards, mut missing) = (self.cards, Vec::new());
        for &rank in &self.ranks {
            match free.iter().position(|face| face.rank() == rank) {
                Some(place) => cards.add(free.remove(place)).expect("the hand has the card"),
                None => missing.push(rank),
            }
        }
        if missing.is_empty() { Ok(cards) } else { Err(GuandanRefusal::LackingRanks(missing)) }
    }
}
