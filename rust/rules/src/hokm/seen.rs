//! What one seat knows during Hokm's card play.

use cardrules_cards::{CardSet, Face};

use super::{Position, Scoring, Seating, Table};
use crate::MOST_SEATS;
use crate::tricks::Trump;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen<'a> {
    pub table: &'a Table,
    pub seat: usize,
    pub hand: CardSet,
    /// The seat's own, from the two-player draw.
    pub discards: CardSet,
}

impl Seen<'_> {
    /// The cards that are in other hands, or that another seat discarded.
    #[inline]
    pub fn unseen(&self) -> CardSet {
        self.table.unplayed - self.hand - self.discards
    }

    /// The cards that the seat may play when it is to move.
    #[inline]
    pub fn legal(&self) -> CardSet {
        self.table.legal_from(self.hand)
    }

    /// Whether the hand is of the right size, and has no card that is known to be elsewhere.
    pub fn is_consistent(&self) -> bool {
        let available = self.table.unplayed - self.discards;
        self.hand.len() == self.table.hand_size(self.seat) && (self.hand - available).is_empty()
    }

    /// The position in which the other seats hold `hands`. Their discards are hidden, so this
    /// seat's stand in for them.
    #[inline]
    pub fn with_hands(&self, mut hands: [CardSet; MOST_SEATS]) -> Position {
        hands[self.seat] = self.hand;
        Position { table: *self.table, hands, discards: [self.discards; MOST_SEATS] }
    }
}

/// A card that was played, and the table just before it.
#[derive(Clone, Copy, Debug)]
pub struct PastPlay {
    pub table: Table,
    pub card: Face,
}

/// The card play so far, from which a search infers what the other seats may hold.
#[derive(Clone, Debug)]
pub struct History {
    pub plays: Vec<PastPlay>,
    /// The table after all of them.
    pub table: Table,
}

impl History {
    /// `None` if a card is not in the deck or comes twice, or if the cards end the round.
    pub fn replay(
        seating: Seating,
        trump: Trump,
        scoring: Scoring,
        cards: &[Face],
    ) -> Option<Self> {
        let mut table = Table::opening(seating, trump, scoring);
        let mut plays = Vec::new();
        for &card in cards {
            if !table.unplayed.contains(card) {
                return None;
            }
            plays.push(PastPlay { table, card });
            table.play_unchecked(card);
            if table.score().is_some() {
                return None;
            }
        }
        Some(Self { plays, table })
    }

    pub fn plays_of(&self, seat: usize) -> impl Iterator<Item = &PastPlay> {
        self.plays.iter().filter(move |play| play.table.turn == seat)
    }
}

#[cfg(test)]
mod tests {
    use cardrules_cards::Suit;
    use cardrules_cards::text::scan_one;

    use super::*;

    fn faces(text: &str) -> Vec<Face> {
        text.split(' ').map(|card| scan_one(card).unwrap().face().unwrap()).collect()
    }

    fn replay(players: usize, cards: &str) -> Option<History> {
        History::replay(
            Seating::new(players, 0).unwrap(),
            Trump::Saras,
            Scoring::USUAL,
            &faces(cards),
        )
    }

    #[test]
    fn a_history_shows_who_played_what_and_who_lacks_a_suit() {
        let history = replay(3, "2c Ac 3h Kd").unwrap();
        assert_eq!(history.plays_of(1).map(|play| play.card).collect::<Vec<_>>(), faces("Ac Kd"));
        assert_eq!(history.table.voids[1], CardSet::EMPTY);
        assert_eq!(history.table.voids[2], CardSet::suit(Suit::CLUBS));
    }

    #[test]
    fn an_impossible_history_is_refused() {
        assert!(replay(4, "2c 2c").is_none());
        assert!(replay(4, "BJ").is_none());
        assert!(replay(3, "2d").is_none());
        assert!(replay(2, "Ac 2h Kc 3h Qc 4h Jc 5h Tc 6h 9c 7h 8c").is_some());
        assert!(replay(2, "Ac 2h Kc 3h Qc 4h Jc 5h Tc 6h 9c 7h 8c 8h").is_none());
    }

    #[test]
    fn a_seat_has_seen_its_hand_its_discards_and_the_played_cards() {
        let [clubs, diamonds, hearts, spades] = Suit::ALL.map(CardSet::suit);
        let table = replay(2, "As").unwrap().table;
        let seen = Seen { table: &table, seat: 1, hand: clubs, discards: diamonds };
        assert_eq!(seen.unseen(), (hearts | spades) - CardSet::of(faces("As")[0]));
        assert!(seen.is_consistent());
        for hand in [diamonds, spades, CardSet::EMPTY] {
            assert!(!Seen { hand, ..seen }.is_consistent());
        }
    }
}
