//! A round with every card's place known.

use super::for_each_capture;
use cardrules_cards::{CardSet, Face, Rank, Suit};

pub const CLUBS: CardSet = CardSet::suit(Suit::CLUBS);
pub const TEN_OF_DIAMONDS: CardSet = CardSet::of(Face::new(Rank::TEN, Suit::DIAMONDS));
pub const COURTS: CardSet = CardSet(CardSet::rank(Rank::QUEEN).0 | CardSet::rank(Rank::KING).0);
pub const MOST_CLUBS: i32 = 7;

/// The points in some cards, most clubs aside.
#[inline]
pub const fn points_in(cards: CardSet) -> i32 {
    const ONES: u64 = CardSet::rank(Rank::ACE).0 | CardSet::rank(Rank::JACK).0;
    let two_of_clubs = cards.contains(Face::new(Rank::TWO, Suit::CLUBS)) as i32;
    (cards.0 & ONES).count_ones() as i32
        + 2 * two_of_clubs
        + 3 * (cards.0 & TEN_OF_DIAMONDS.0 != 0) as i32
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub card: Face,
    pub captured: CardSet,
}

/// What stays the same through a round.
#[derive(Clone, Debug, Default)]
pub struct Setting {
    pub players: usize,
    /// What a sur is worth to each side: 0 if it cannot make one.
    pub sur_points: [i32; 3],
    pub cancel_surs: bool,
    /// If the match ends with this round, the lead that the searching side began it with.
    pub final_lead: Option<f32>,
    /// Each seat's hands to come. The last is dealt first.
    pub packets: [[CardSet; 4]; 5],
}

impl Setting {
    #[inline]
    pub fn sides(&self) -> usize {
        if self.players == 3 { 3 } else { 2 }
    }

    #[inline]
    pub fn side(&self, seat: usize) -> usize {
        if self.players == 3 { seat } else { seat & 1 }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Position {
    pub hands: [CardSet; 4],
    pub table: CardSet,
    /// By side: the points of the cards taken, their clubs, and the surs held.
    pub points: [i8; 3],
    pub clubs: [u8; 3],
    pub surs: [u8; 3],
    /// The side that captured last.
    pub last_capture: Option<u8>,
    pub turn: u8,
    pub deals_left: u8,
}

impl Position {
    #[inline]
    pub fn hand(&self) -> CardSet {
        self.hands[usize::from(self.turn) & 3]
    }

    pub fn is_over(&self) -> bool {
        self.hand().is_empty()
    }

    /// Whether a side has more than half of the clubs, so that the rest are worth nothing.
    #[inline]
    pub fn clubs_are_won(&self) -> bool {
        self.clubs.iter().any(|&clubs| clubs >= 7)
    }

    #[inline]
    pub fn moves_of(&self, cards: CardSet, mut each: impl FnMut(Move)) {
        for card in cards.iter() {
            let mut captures = false;
            for_each_capture(card, self.table, |captured| {
                captures = true;
                each(Move { card, captured });
            });
            if !captures {
                each(Move { card, captured: CardSet::EMPTY });
            }
        }
    }

    #[inline]
    pub fn is_sur(&self, Move { card, captured }: Move) -> bool {
        captured == self.table
            && !captured.is_empty()
            && card.rank() != Rank::JACK
            && self.deals_left > 0
    }

    #[inline]
    pub fn take(&mut self, side: usize, cards: CardSet) {
        self.points[side] += points_in(cards) as i8;
        self.clubs[side] += (cards & CLUBS).len() as u8;
    }

    /// Makes a legal move, then deals on or gives out the leftovers if the hands are empty.
    #[inline]
    pub fn apply(&mut self, made: Move, setting: &Setting) {
        self.apply_as(made, CardSet::of(made.card), setting);
    }

    /// As `apply`, but a card that captures nothing lies on the table as `laid`, which is like it.
    #[inline]
    pub fn apply_as(&mut self, made: Move, laid: CardSet, setting: &Setting) {
        let (seat, card) = (usize::from(self.turn), CardSet::of(made.card));
        let side = setting.side(seat);
        self.hands[seat] -= card;
        if made.captured.is_empty() {
            self.table |= laid;
        } else {
            if self.is_sur(made) && setting.sur_points[side] > 0 {
                match setting.cancel_surs && setting.sides() == 2 && self.surs[1 - side] > 0 {
                    true => self.surs[1 - side] -= 1,
                    false => self.surs[side] += 1,
                }
            }
            self.table -= made.captured;
            self.take(side, card);
            self.take(side, made.captured);
            self.last_capture = Some(side as u8);
        }
        self.turn = if seat + 1 == setting.players { 0 } else { self.turn + 1 };
        if !self.is_over() {
            return;
        }
        if self.deals_left > 0 {
            self.deals_left -= 1;
            self.hands = setting.packets[usize::from(self.deals_left)];
        } else if let Some(side) = self.last_capture {
            let leftovers = std::mem::take(&mut self.table);
            self.take(side.into(), leftovers);
        }
    }

    /// Each side's points so far, most clubs aside.
    #[inline]
    pub fn banked(&self, side: usize, setting: &Setting) -> i32 {
        i32::from(self.points[side]) + i32::from(self.surs[side]) * setting.sur_points[side]
    }

    /// Each side's score for a round that is over.
    pub fn scores(&self, setting: &Setting) -> [i32; 3] {
        let clubs = &self.clubs[..setting.sides()];
        let (least, most) = (clubs.iter().min(), clubs.iter().max());
        // When two of three tie for most clubs, the third gets the points.
        let winning =
            if clubs.iter().filter(|&it| Some(it) == most).count() == 1 { most } else { least };
        std::array::from_fn(|side| {
            self.banked(side, setting) + MOST_CLUBS * i32::from(clubs.get(side) == winning)
        })
    }
}
