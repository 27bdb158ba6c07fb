//! The two quick players of the search bot's playouts. Each sees only its own hand.

use arrayvec::ArrayVec;

use super::can_capture;
use super::position::{CLUBS, Move, Position, Setting, points_in};
use crate::cards::{CardSet, Face, Rank};

const CLUB: f32 = 0.9;
/// Makes any capture a little better than none.
const ANY_CARD: f32 = 0.02;
/// What a jack can be expected to sweep if it is kept for later in the hand.
const JACK_IN_HAND: f32 = 1.8;
const SWEPT: CardSet = CardSet(
    CardSet::WITHOUT_JOKERS.0 & !CardSet::rank(Rank::QUEEN).0 & !CardSet::rank(Rank::KING).0,
);

pub const FEATURES: usize = 18;
pub type Weights = [[f32; FEATURES]; 6];

pub struct Outlook<'a> {
    position: &'a Position,
    club: f32,
    moves_early: bool,
    /// A sur's worth to the mover, and to the next seat.
    surs: [f32; 2],
    unseen: CardSet,
    unseen_count: f32,
    next_holds: f32,
}

impl<'a> Outlook<'a> {
    /// `unplayed` holds every card that has not been played, the mover's hand among them.
    pub fn of(position: &'a Position, setting: &Setting, unplayed: CardSet) -> Self {
        let (seat, unseen) = (usize::from(position.turn), unplayed - position.hand());
        let next = (seat + 1) % setting.players;
        let held = match position.hands[next].len() {
            0 if position.deals_left > 0 => 4,
            held => held,
        };
        let sur = |seat| {
            if position.deals_left > 0 {
                setting.sur_points[setting.side(seat)] as f32
            } else {
                0.0
            }
        };
        Self {
            position,
            moves_early: position.hands[next].len() == position.hand().len(),
            club: if position.clubs.iter().any(|&clubs| clubs >= 7) { 0.0 } else { CLUB },
            surs: [sur(seat), sur(next)],
            unseen,
            unseen_count: unseen.len() as f32,
            next_holds: held as f32,
        }
    }

    #[inline]
    fn worth_of(&self, card: Face) -> f32 {
        static POINTS: [f32; 64] = {
            let (mut points, mut face) = ([0.0; 64], 0);
            while face < 52 {
                points[face] = points_in(CardSet::of(Face::at(face))) as f32 + ANY_CARD;
                face += 1;
            }
            points
        };
        POINTS[card.index() & 63] + if CLUBS.contains(card) { self.club } else { 0.0 }
    }

    fn worth(&self, cards: CardSet) -> f32 {
        cards.iter().map(|card| self.worth_of(card)).sum()
    }

    /// For each rank, the most that a card of it can take from `table`, a sur being worth `sur`.
    /// Negative if it takes nothing.
    fn captures(&self, table: CardSet, sur: f32) -> [f32; 13] {
        // The most that a set of numerals with each sum is worth.
        let (mut best, mut total) = ([-100.0; 11], 0);
        best[0] = 0.0;
        for card in table.iter() {
            let (value, worth) = (card.rank().index() + 1, self.worth_of(card));
            total += value;
            for sum in (value..11).rev() {
                best[sum] = f32::max(best[sum], best[sum - value] + worth);
            }
        }
        let mut gains = [-100.0; 13];
        for sum in 1..11 {
            gains[10 - sum] = best[sum] + if sum == total { sur } else { 0.0 };
        }
        if !(table & SWEPT).is_empty() {
            gains[Rank::JACK.index()] = self.worth(table & SWEPT);
        }
        for court in [Rank::QUEEN, Rank::KING] {
            let lying = table & CardSet::rank(court);
            if !lying.is_empty() {
                gains[court.index()] = self.worth(lying) + if lying == table { sur } else { 0.0 };
            }
        }
        gains
    }

    /// What the next seat can expect to take, holding a few of the unseen cards.
    fn threat(&self, captures: &[f32; 13]) -> f32 {
        let ranks =
            (0..13).map(|rank| CardSet::rank(Rank::new(rank)).0 * u64::from(captures[rank] > 0.0));
        let able = self.unseen & CardSet(ranks.sum());
        // The bits of positive floats sort as the floats do.
        let gain = |card: Face| (captures[card.rank().index()] + self.worth_of(card)).to_bits();
        let mut gains: ArrayVec<u32, 64> = able.iter().map(gain).collect();
        gains.sort_unstable();
        let (mut expected, mut none_better, mut left) = (0.0, 1.0, self.unseen_count);
        for &gain in gains.iter().rev() {
            let chance = (self.next_holds / left).min(1.0);
            expected += none_better * chance * f32::from_bits(gain);
            (none_better, left) = (none_better * (1.0 - chance), left - 1.0);
        }
        expected
    }

    /// What the fitted player looks at in a move.
    pub fn features(&self, made: Move) -> [f32; FEATURES] {
        let (card, position) = (CardSet::of(made.card), self.position);
        let (took, rest) = (!made.captured.is_empty(), position.hand() - card);
        let table = if took { position.table - made.captured } else { position.table | card };
        let captures = self.captures(table, self.surs[1]);
        let (mut next_gain, mut stranded, mut able) = (0.0, 0.0, 0.0);
        for other in (rest - CardSet::rank(Rank::JACK)).iter() {
            let (gain, worth) = (captures[other.rank().index()], self.worth_of(other));
            if gain < 0.0 {
                stranded += worth;
            } else {
                (next_gain, able) = (f32::max(next_gain, gain + worth), able + 1.0);
            }
        }
        let flag = |holds: bool| f32::from(u8::from(holds));
        let (rank, has_jack) = (made.card.rank(), !(rest & CardSet::rank(Rank::JACK)).is_empty());
        let paired = rest.iter().any(|one| {
            (rest - CardSet::of(one)).iter().any(|it| can_capture(one, CardSet::of(it)))
        });
        [
            points_in(made.captured) as f32,
            self.club * (made.captured & CLUBS).len() as f32,
            self.surs[0] * flag(position.is_sur(made)),
            self.threat(&captures),
            flag(rank == Rank::JACK),
            self.worth(card) * flag(took),
            self.worth(card) * flag(!took),
            next_gain,
            stranded,
            able,
            self.worth(table & SWEPT) * flag(has_jack),
            self.worth(table),
            flag(took),
            table.len().min(3) as f32,
            flag(!SWEPT.contains(made.card)),
            flag(paired),
            flag(rank == Rank::JACK && has_jack),
            flag(table.is_empty()),
        ]
    }

    /// The row of weights for this turn: by the cards held, and whether the next seat holds as many.
    pub fn stage(&self) -> usize {
        2 * (self.position.hand().len().clamp(2, 4) - 2) + usize::from(self.moves_early)
    }

    /// The move of the fitted player, which plans a turn ahead.
    pub fn fitted(&self, weights: &Weights) -> Move {
        let row = &weights[self.stage()];
        let merit = |made| {
            self.features(made).iter().zip(row).map(|(feature, weight)| feature * weight).sum()
        };
        self.best_by(self.position.hand(), merit).0
    }

    /// A move's merit to a club player, who looks no further than the reply.
    pub fn merit(&self, made: Move) -> f32 {
        let (card, table) = (CardSet::of(made.card), self.position.table);
        let spent = if made.card.rank() == Rank::JACK { JACK_IN_HAND } else { 0.0 };
        if made.captured.is_empty() {
            return -self.threat(&self.captures(table | card, self.surs[1])) - spent;
        }
        let sur = if self.position.is_sur(made) { self.surs[0] } else { 0.0 };
        self.worth(made.captured) + 0.5 * self.worth(card) + sur
            - self.threat(&self.captures(table - made.captured, self.surs[1]))
            - spent
    }

    /// The club player's move among `cards`, which are not none, and its merit.
    pub fn best_of(&self, cards: CardSet) -> (Move, f32) {
        self.best_by(cards, |made| self.merit(made))
    }

    #[inline]
    fn best_by(&self, cards: CardSet, merit: impl Fn(Move) -> f32) -> (Move, f32) {
        let mut best = (Move::default(), f32::NEG_INFINITY);
        self.position.moves_of(cards, |made| {
            let merit = merit(made);
            if merit > best.1 {
                best = (made, merit);
            }
        });
        best
    }
}
