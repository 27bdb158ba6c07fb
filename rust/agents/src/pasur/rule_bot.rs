//! The rule bot, a club player: it takes the points, saves its jacks, and leaves the next seat
//! little.

use cardrules_cards::{CardSet, Rank};
use cardrules_rules::pasur::{Board, HAND_SIZE, Move, Seen};

use super::certain::Match;
use super::kinds::distinct_moves_of;
use super::threat::{Misses, Threat, Worths, misses};

/// What a jack can be expected to sweep if it is kept for later in the hand.
const JACK_IN_HAND: f32 = 1.8;
/// The share of a capturing card's own worth that is a gain: it might have come home later too.
const OWN_CARD_SHARE: f32 = 0.5;
/// More than any move's merit.
const MATCH_WON: f32 = 1000.0;
/// The share of a move's merit that goes into a search's value: enough to order equal moves.
const TIE_BREAK: f64 = 1e-6;
/// How far, in points, a search's other moves are kept under those that win the match.
const UNDER_A_CERTAIN_WIN: f64 = 0.01;
/// Merits this close differ only by rounding, and the first move stands.
const TIE: f32 = 1e-5;

/// The bot's move, in a round that is not over.
#[inline]
pub fn choose(seen: &Seen) -> Move {
    Outlook::of(&seen.board).choice(seen.hand)
}

/// The place of the bot's choice among some legal `moves`. It takes a certain win of the match.
pub fn choose_among(seen: &Seen, moves: &[Move], the_match: &Match) -> usize {
    let (outlook, mut best) = (Outlook::of(&seen.board), Best::default());
    for (place, &made) in moves.iter().enumerate() {
        let for_the_match = if the_match.is_won_by(made, seen) { MATCH_WON } else { 0.0 };
        best.consider(place, outlook.merit_of(made, seen.hand) + for_the_match);
    }
    best.choice
}

/// Makes a search's `values` for `moves` agree with what a person would do. Of equal moves, the one
/// that looks best comes first, and no move is valued over one that is sure to win the match.
pub fn settle(seen: &Seen, moves: &[Move], the_match: &Match, values: &mut [f64]) {
    let outlook = Outlook::of(&seen.board);
    let best_merit = outlook.best_of(seen.hand).merit;
    for (value, &made) in values.iter_mut().zip(moves) {
        *value += TIE_BREAK * f64::from(outlook.merit_of(made, seen.hand) - best_merit);
    }
    let (winning, others): (Vec<usize>, Vec<usize>) =
        (0..moves.len()).partition(|&place| the_match.is_won_by(moves[place], seen));
    if let Some(least) = winning.iter().map(|&place| values[place]).reduce(f64::min) {
        for place in others {
            values[place] = values[place].min(least - UNDER_A_CERTAIN_WIN);
        }
    }
}

/// The first choice so far that has the most merit.
#[derive(Clone, Copy)]
pub(super) struct Best<T> {
    pub choice: T,
    pub merit: f32,
}

impl<T: Default> Default for Best<T> {
    fn default() -> Self {
        Self { choice: T::default(), merit: f32::NEG_INFINITY }
    }
}

impl<T> Best<T> {
    #[inline]
    pub fn consider(&mut self, choice: T, merit: f32) {
        if merit > self.merit + TIE {
            *self = Self { choice, merit };
        }
    }
}

/// How the bot sees a turn, whichever cards it holds.
pub(super) struct Outlook<'a> {
    board: &'a Board,
    next_seat: usize,
    worths: &'static Worths,
    /// For the next seat's hand.
    misses: &'static Misses,
}

/// A move's merit, short of knowing which other cards the mover holds.
pub(super) struct Appraisal {
    pub made: Move,
    gain: f32,
    threat: Threat,
}

impl<'a> Outlook<'a> {
    pub fn of(board: &'a Board) -> Self {
        let next_seat = board.rules.seat_after(board.turn());
        let next_holds = match board.hand_size(next_seat) {
            0 if board.deals_left() > 0 => HAND_SIZE,
            held => held,
        };
        let unseen = board.unplayed().len() - board.hand_size(board.turn());
        Self { board, next_seat, worths: Worths::on(board), misses: misses(next_holds, unseen) }
    }

    #[inline]
    fn appraise(&self, made: Move) -> Appraisal {
        let Self { board, worths, next_seat, .. } = *self;
        let (mut gain, mut table) = (0.0, board.table | CardSet::of(made.card));
        if !made.captured.is_empty() {
            let sur = board.sur_points_of(made).map_or(0.0, f32::from);
            gain = worths.sum(made.captured) + OWN_CARD_SHARE * worths.of(made.card) + sur;
            table = board.table - made.captured;
        }
        if made.card.rank() == Rank::JACK {
            gain -= JACK_IN_HAND;
        }
        let captures = worths.captures(table, |rank| board.clearing_points(next_seat, rank, table));
        Appraisal { made, gain, threat: Threat::of(&captures, worths, board.unplayed()) }
    }

    /// What a move gains, less what it leaves to the reply, as the holder of `hand` sees it.
    #[inline]
    pub fn merit(&self, appraisal: &Appraisal, hand: CardSet) -> f32 {
        appraisal.gain - appraisal.threat.expected(self.board.unplayed() - hand, self.misses)
    }

    /// As `merit`, for a move that is judged for only one hand.
    pub fn merit_of(&self, made: Move, hand: CardSet) -> f32 {
        self.merit(&self.appraise(made), hand)
    }

    /// Appraises the moves of one card of each kind in `cards`, in the order of a sorted hand.
    #[inline]
    pub fn for_each_option(&self, cards: CardSet, mut each: impl FnMut(Appraisal)) {
        distinct_moves_of(self.board, cards, |made| each(self.appraise(made)));
    }

    /// The bot's move from `hand`, which is not empty.
    #[inline]
    pub fn choice(&self, hand: CardSet) -> Move {
        if hand.len() == 1 {
            let (mut count, mut only) = (0, Move::default());
            self.board.moves_of(hand, |made| (count, only) = (count + 1, made));
            if count == 1 {
                return only;
            }
        }
        self.best_of(hand).choice
    }

    /// As `choice`, with the move's merit.
    pub fn best_of(&self, hand: CardSet) -> Best<Move> {
        let mut best = Best::default();
        self.for_each_option(hand, |option| best.consider(option.made, self.merit(&option, hand)));
        best
    }
}
