//! The card play of a round of Hokm, with every hand known.

use cardrules_cards::{CardSet, Face, Suit};

use super::{Scoring, Seating, Seen, Table};
use crate::MOST_SEATS;
use crate::tricks::{Outcome, TrickPosition, Trump};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub table: Table,
    /// They settle which cards are legal, but never the round's end or its score.
    pub hands: [CardSet; MOST_SEATS],
    /// The cards that each seat knows to be out of play, from the two-player draw.
    pub discards: [CardSet; MOST_SEATS],
}

impl Position {
    /// The position before the Hakem's first lead, with no discards.
    #[inline]
    pub fn opening(
        hands: [CardSet; MOST_SEATS],
        seating: Seating,
        trump: Trump,
        scoring: Scoring,
    ) -> Self {
        let table = Table::opening(seating, trump, scoring);
        Self { table, hands, discards: [CardSet::EMPTY; MOST_SEATS] }
    }

    /// The cards that the seat to move may play.
    #[inline]
    pub fn legal(&self) -> CardSet {
        self.table.legal_from(self.hands[self.table.turn])
    }

    #[inline]
    pub fn seen_by_mover(&self) -> Seen<'_> {
        let seat = self.table.turn;
        Seen { table: &self.table, seat, hand: self.hands[seat], discards: self.discards[seat] }
    }
}

impl TrickPosition for Position {
    const NAME: &str = super::NAME;

    fn hand_to_move(&self) -> CardSet {
        self.hands[self.table.turn]
    }

    fn lead(&self) -> Option<Suit> {
        self.table.trick.map(|trick| trick.lead)
    }
}

impl crate::Position for Position {
    type Move = Face;
    type Outcome = Outcome;

    #[inline]
    fn seats(&self) -> usize {
        self.table.seating.players()
    }

    #[inline]
    fn to_move(&self) -> Option<usize> {
        self.table.to_move()
    }

    #[inline]
    fn for_each_move(&self, each: impl FnMut(Face)) {
        self.legal().iter().for_each(each);
    }

    #[inline(always)]
    fn play_unchecked(&mut self, card: Face) -> Outcome {
        self.hands[self.table.turn] -= CardSet::of(card);
        self.table.play_unchecked(card)
    }

    #[inline]
    fn points(&self) -> [i32; MOST_SEATS] {
        let mut points = [0; MOST_SEATS];
        if let Some(score) = self.table.score() {
            for (seat, points) in points.iter_mut().enumerate().take(self.seats()) {
                if self.table.seating.side(seat) == score.winning_side {
                    *points = score.points;
                }
            }
        }
        points
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position as _;

    /// Seat 0 holds the clubs, which are trump, and each other seat holds another suit.
    fn one_suit_each(hakem: usize) -> Position {
        let seating = Seating::new(4, hakem).unwrap();
        Position::opening(
            Suit::ALL.map(CardSet::suit),
            seating,
            Trump::Suit(Suit::CLUBS),
            Scoring::USUAL,
        )
    }

    fn play_any(position: &mut Position) -> Outcome {
        position.play_unchecked(position.legal().first().unwrap())
    }

    #[test]
    fn the_last_card_of_a_trick_names_its_winner_who_leads_next() {
        let mut position = one_suit_each(2);
        for next in [3, 0, 1] {
            assert_eq!(
                play_any(&mut position),
                Outcome { to_move: Some(next), trick_winner: None }
            );
        }
        assert_eq!(play_any(&mut position), Outcome { to_move: Some(0), trick_winner: Some(0) });
        assert_eq!(position.table.tricks.by_seat, [1, 0, 0, 0]);
    }

    #[test]
    fn the_seventh_trick_ends_the_round_and_both_partners_score() {
        let mut position = one_suit_each(1);
        for _ in 0..27 {
            play_any(&mut position);
            assert_eq!(position.points(), [0; 4]);
        }
        assert_eq!(play_any(&mut position), Outcome { to_move: None, trick_winner: Some(0) });
        assert_eq!(position.points(), [3, 0, 3, 0]);
        assert!(position.legal().is_empty());
    }

    #[test]
    fn a_seat_sees_the_size_of_every_hand_and_nothing_of_its_cards() {
        let mut position = one_suit_each(3);
        while let Some(mover) = position.to_move() {
            let seen = position.seen_by_mover();
            for seat in 0..4 {
                assert_eq!(seen.table.hand_size(seat), position.hands[seat].len());
            }
            assert!(seen.is_consistent());
            assert_eq!(seen.with_hands(position.hands), position);
            let mut swapped = position;
            swapped.hands.swap((mover + 1) % 4, (mover + 2) % 4);
            assert_eq!(swapped.seen_by_mover(), seen);
            play_any(&mut position);
        }
    }
}
