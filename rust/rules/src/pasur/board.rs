//! What everyone can see of a round, and what a move does to it.

mod score;
mod surs;

use cardrules_cards::{CardSet, Face, Rank};

use super::for_each_capture;
use super::points::{CLUBS, points_in};
use super::round_rules::{MOST_SIDES, RoundRules};
use crate::MOST_SEATS;

pub const HAND_SIZE: usize = 4;
pub const TABLE_SIZE: usize = 4;
/// Every card but those of the opening table is played.
pub const MOVES_IN_A_ROUND: usize = Face::SUITED - TABLE_SIZE;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub card: Face,
    /// Empty if the card is laid on the table.
    pub captured: CardSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sur {
    Counted,
    /// It removed one of the other side's surs instead of counting.
    Cancelling,
    /// A jack took a lone jack. It neither cancels nor is cancelled.
    Jack,
}

/// What a move led to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub sur: Option<Sur>,
    /// New hands were dealt after it.
    pub deals: bool,
    /// The seat that took what was left on the table at the round's end, if anything was.
    pub leftovers_to: Option<usize>,
}

/// What a board in mid-round is rebuilt from.
#[derive(Clone, Copy, Debug)]
pub struct Snapshot {
    pub turn: usize,
    pub table: CardSet,
    /// By side.
    pub taken: [CardSet; MOST_SIDES],
    /// By side.
    pub surs: [u8; MOST_SIDES],
    /// By side.
    pub jack_surs: [u8; MOST_SIDES],
    pub last_capture: Option<usize>,
}

/// A round without its hands. It is small, because searches copy it at every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub rules: RoundRules,
    pub table: CardSet,
    unplayed: CardSet,
    taken: [CardSet; MOST_SIDES],
    /// Running totals of the points and clubs in `taken`, which searches read at every move.
    card_points: [u8; MOST_SIDES],
    clubs: [u8; MOST_SIDES],
    surs: [u8; MOST_SIDES],
    jack_surs: [u8; MOST_SIDES],
    hand_sizes: [u8; MOST_SEATS],
    last_capture: Option<u8>,
    turn: u8,
    deals_left: u8,
}

impl Board {
    /// A round's start. `None` unless `table` is four cards and `first` is a seat.
    #[inline]
    pub fn new(rules: RoundRules, table: CardSet, first: usize) -> Option<Self> {
        if table.len() != TABLE_SIZE {
            return None;
        }
        let (taken, surs, jack_surs) = Default::default();
        Self::resume(
            rules,
            Snapshot { turn: first, table, taken, surs, jack_surs, last_capture: None },
        )
    }

    /// A round that is not over, or `None` if the snapshot's parts do not fit together.
    #[inline]
    pub fn resume(rules: RoundRules, snapshot: Snapshot) -> Option<Self> {
        let Snapshot { turn, table, taken, surs, jack_surs, last_capture } = snapshot;
        let (seats, mut unplayed) = (rules.seats(), CardSet::WITHOUT_JOKERS);
        for pile in taken.into_iter().chain([table]) {
            if !(pile - unplayed).is_empty() {
                return None;
            }
            unplayed -= pile;
        }
        let seats_exist = turn < seats && last_capture.is_none_or(|seat| seat < seats);
        let surs_fit =
            surs.iter().chain(&jack_surs).all(|&count| usize::from(count) <= MOVES_IN_A_ROUND);
        if !seats_exist || !surs_fit || !(1..=MOVES_IN_A_ROUND).contains(&unplayed.len()) {
            return None;
        }
        let deals_left = (unplayed.len() - 1) / (HAND_SIZE * seats);
        let held = unplayed.len() - deals_left * HAND_SIZE * seats;
        // The cards still held are played in turn, starting with the seat to move.
        let (mut hand_sizes, mut seat) = ([0; MOST_SEATS], turn);
        for _ in 0..held {
            hand_sizes[seat] += 1;
            seat = rules.seat_after(seat);
        }
        Some(Self {
            rules,
            table,
            unplayed,
            taken,
            card_points: taken.map(|pile| points_in(pile) as u8),
            clubs: taken.map(|pile| (pile & CLUBS).len() as u8),
            surs,
            jack_surs,
            hand_sizes,
            last_capture: last_capture.map(|seat| seat as u8),
            turn: turn as u8,
            deals_left: deals_left as u8,
        })
    }

    /// The seat to move, or the one that would be if the round were not over.
    #[inline]
    pub fn turn(&self) -> usize {
        self.turn.into()
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.unplayed.is_empty()
    }

    /// The cards in the hands and the stock.
    #[inline]
    pub fn unplayed(&self) -> CardSet {
        self.unplayed
    }

    #[inline]
    pub fn hand_size(&self, seat: usize) -> usize {
        self.hand_sizes[seat].into()
    }

    /// How many more times hands will be dealt: 0 in the last deal.
    #[inline]
    pub fn deals_left(&self) -> usize {
        self.deals_left.into()
    }

    pub fn stock_size(&self) -> usize {
        self.deals_left() * HAND_SIZE * self.rules.seats()
    }

    /// The seat that captured last.
    #[inline]
    pub fn last_capture(&self) -> Option<usize> {
        self.last_capture.map(usize::from)
    }

    pub fn taken(&self, side: usize) -> CardSet {
        self.taken[side]
    }

    #[inline]
    pub fn clubs(&self, side: usize) -> u8 {
        self.clubs[side]
    }

    pub fn surs(&self, side: usize) -> u8 {
        self.surs[side]
    }

    pub fn jack_surs(&self, side: usize) -> u8 {
        self.jack_surs[side]
    }

    /// Shows `each` move that `cards` have on this table, in the order of their faces.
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

    /// Whether a move's card is still to be played, and what it captures is on the table.
    #[inline]
    pub fn has_cards_for(&self, made: Move) -> bool {
        self.unplayed.contains(made.card) && (made.captured - self.table).is_empty()
    }

    /// Makes a legal move, then deals on or gives out the leftovers if the hands are empty.
    #[inline]
    pub fn play_unchecked(&mut self, made: Move) -> Outcome {
        let (seat, card, mut outcome) = (self.turn(), CardSet::of(made.card), Outcome::default());
        if made.captured.is_empty() {
            self.table |= card;
        } else {
            let side = self.rules.side_of(seat);
            if self.sur_points_of(made).is_some() {
                outcome.sur = Some(self.make_sur(side, made.card.rank()));
            }
            self.table -= made.captured;
            self.take(side, card | made.captured);
            self.last_capture = Some(self.turn);
        }
        self.unplayed -= card;
        self.hand_sizes[seat] -= 1;
        self.turn = self.rules.seat_after(seat) as u8;
        if self.is_over() {
            outcome.leftovers_to = self.give_out_leftovers();
        } else if self.hand_size(self.turn()) == 0 {
            self.deals_left -= 1;
            self.hand_sizes[..self.rules.seats()].fill(HAND_SIZE as u8);
            outcome.deals = true;
        }
        outcome
    }

    #[inline]
    fn make_sur(&mut self, side: usize, rank: Rank) -> Sur {
        if rank == Rank::JACK {
            self.jack_surs[side] += 1;
            Sur::Jack
        } else if self.rules.cancel_surs && self.rules.sides() == 2 && self.surs[1 - side] > 0 {
            self.surs[1 - side] -= 1;
            Sur::Cancelling
        } else {
            self.surs[side] += 1;
            Sur::Counted
        }
    }

    #[inline]
    fn take(&mut self, side: usize, cards: CardSet) {
        self.taken[side] |= cards;
        self.card_points[side] += points_in(cards) as u8;
        self.clubs[side] += (cards & CLUBS).len() as u8;
    }

    #[inline]
    fn give_out_leftovers(&mut self) -> Option<usize> {
        if self.table.is_empty() {
            return None;
        }
        let seat = self.last_capture()?;
        let leftovers = std::mem::take(&mut self.table);
        self.take(self.rules.side_of(seat), leftovers);
        Some(seat)
    }
}
