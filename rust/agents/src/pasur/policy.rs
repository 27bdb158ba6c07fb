//! The club player, which is how the search expects others to play. It follows Python's rule bot.

use super::threat::{KINDS, Misses, Threat, Worths, kind_of, misses};
use cardrules_cards::{CardSet, Rank, bits};
use cardrules_rules::pasur::{Move, Position, Setting};

/// What a jack can be expected to sweep if it is kept for later in the hand.
const JACK_IN_HAND: f32 = 1.8;
/// Merits this close differ only by rounding, and the first move stands.
pub const TIE: f32 = 1e-5;

/// How a club player sees a turn, whichever cards it holds.
pub struct Outlook<'a> {
    position: &'a Position,
    worths: &'static Worths,
    /// A sur's worth to the mover, and to the next seat.
    surs: [f32; 2],
    unplayed: CardSet,
    misses: &'static Misses,
}

/// A move's merit, short of knowing which other cards the mover holds.
pub struct Appraisal {
    pub made: Move,
    gain: f32,
    threat: Threat,
}

pub fn worths(position: &Position) -> &'static Worths {
    static WORTHS: [Worths; 2] = [Worths::with_a_club_at(0.9), Worths::with_a_club_at(0.0)];
    &WORTHS[usize::from(position.clubs_are_won())]
}

impl<'a> Outlook<'a> {
    /// `unplayed` has every card that has not been played. Only the sizes of the hands are read.
    pub fn of(position: &'a Position, setting: &Setting, unplayed: CardSet) -> Self {
        let seat = usize::from(position.turn);
        let next = if seat + 1 == setting.players { 0 } else { seat + 1 };
        let held = match position.hands[next].len() {
            0 if position.deals_left > 0 => 4,
            held => held,
        };
        let sur = |seat| match position.deals_left {
            0 => 0.0,
            _ => setting.sur_points[setting.side(seat)] as f32,
        };
        Self {
            position,
            worths: worths(position),
            surs: [sur(seat), sur(next)],
            unplayed,
            misses: misses(held, unplayed.len() - position.hand().len()),
        }
    }

    #[inline]
    pub fn appraise(&self, made: Move) -> Appraisal {
        let (card, worths) = (CardSet::of(made.card), self.worths);
        let (mut gain, mut table) = (0.0, self.position.table | card);
        if !made.captured.is_empty() {
            let sur = if self.position.is_sur(made) { self.surs[0] } else { 0.0 };
            gain = worths.sum(made.captured) + 0.5 * worths.of(made.card) + sur;
            table = self.position.table - made.captured;
        }
        let spent = if made.card.rank() == Rank::JACK { JACK_IN_HAND } else { 0.0 };
        let captures = worths.captures(table, self.surs[1]);
        Appraisal { made, gain: gain - spent, threat: Threat::of(&captures, worths, self.unplayed) }
    }

    /// What a move gains, less what it leaves to the reply, as the holder of `hand` sees it.
    #[inline]
    pub fn merit(&self, appraisal: &Appraisal, hand: CardSet) -> f32 {
        appraisal.gain - appraisal.threat.expected(self.unplayed - hand, self.misses)
    }

    /// Appraises the moves of one card of each kind in `cards`, in the order of a sorted hand.
    #[inline]
    pub fn for_each_option(&self, cards: CardSet, mut each: impl FnMut(Appraisal)) {
        distinct_moves_of(self.position, cards, |made| each(self.appraise(made)));
    }

    /// The club player's move from `hand`, which is not empty.
    #[inline]
    pub fn choice(&self, hand: CardSet) -> Move {
        if hand.len() == 1 {
            let (mut count, mut only) = (0, Move::default());
            self.position.moves_of(hand, |made| (count, only) = (count + 1, made));
            if count == 1 {
                return only;
            }
        }
        self.best_of(hand).0
    }

    /// As `choice`, with the move's merit.
    pub fn best_of(&self, hand: CardSet) -> (Move, f32) {
        let mut best = (Move::default(), f32::NEG_INFINITY);
        self.for_each_option(hand, |option| {
            let merit = self.merit(&option, hand);
            if merit > best.1 + TIE {
                best = (option.made, merit);
            }
        });
        best
    }
}

/// The moves of the lowest card of each kind in `cards`, in the order of a sorted hand.
#[inline]
pub fn distinct_moves_of(position: &Position, cards: CardSet, mut each: impl FnMut(Move)) {
    let kinds: u64 = cards.iter().fold(0, |kinds, card| kinds | 1 << kind_of(card));
    for card in bits(kinds).filter_map(|kind| (KINDS[kind] & cards).first()) {
        position.moves_of(CardSet::of(card), &mut each);
    }
}
