//! Hokm's card play as the networks learn it, for any number of players and any trump.
//!
//! The weights were trained on these very flags, so a change to any, or to their order, calls for
//! new training.

mod choice;
mod position;
mod ranking;

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face, Suit};
use cardrules_rules::MOST_SEATS;
use cardrules_rules::hokm::{Position, Scoring, Seating, Seen, Table, Win};
use cardrules_rules::tricks::Trump;

use super::calls::NAMING_CARDS;
use super::rule_bot::RuleBot;
use crate::net::{Choice, Flags, Learned, Networks, Shape, Shapes, Taste, Worth, weights_in};
use crate::search::QuickRandom;
use crate::seats::turns_after;
pub use ranking::weakest_equal;

// Of a hundred rounds to train on.
const TWO_PLAYER_ROUNDS: usize = 7;
const THREE_PLAYER_ROUNDS: usize = 7;
const NO_TRUMP_ROUNDS: usize = 6;

pub static NETWORKS: LazyLock<Networks> = LazyLock::new(|| {
    Networks::new(Hokm::SHAPES, weights_in(include_bytes!("../../../weights/hokm.bin")))
        .expect("the weights are of these shapes")
});

#[derive(Default)]
pub struct Hokm;

impl Learned for Hokm {
    type Position = Position;
    type Seen<'a> = Seen<'a>;

    const SHAPES: Shapes = [
        Shape { flags: 768, widths: &[128, 64], scores: 0 },
        Shape { flags: 768, widths: &[64, 32], scores: 1 },
        Shape { flags: 768, widths: &[128, 32], scores: 2 * MOST_SEATS },
    ];
    const TASTE: Taste = Taste { share_of_points: 0.4 };

    #[inline]
    fn seen_by_mover(position: &Position) -> Seen<'_> {
        position.seen_by_mover()
    }

    /// Of cards that are as good as each other, only the weakest is listed.
    fn list_moves(&mut self, seen: &Seen, moves: &mut Vec<Face>) {
        ranking::list_unequal(seen, moves);
    }

    fn describe_choice(&mut self, seen: &Seen, moves: &[Face], choice: &mut Choice) {
        choice::describe(seen, moves, choice);
    }

    fn describe_position(&mut self, position: &Position, flags: &mut Flags) {
        position::describe(position, flags);
    }

    fn pair_of(position: &Position, seat: usize) -> usize {
        turns_after(position.table.turn, seat, position.table.seating.players())
    }

    fn stake(_position: &Position, _seat: usize) -> f32 {
        1.0
    }

    /// The side that loses is counted the winner's points against it.
    fn result(position: &Position, seat: usize) -> Worth {
        let score = position.table.score().expect("the round is over");
        let win = if score.winning_side == position.table.seating.side(seat) { 1.0 } else { -1.0 };
        Worth { win, points: win * score.points as f32 }
    }

    /// The network knows only the usual scoring, which differs from others only in a sweep.
    fn can_be_judged(position: &Position) -> bool {
        let table = &position.table;
        table.scoring == Scoring::USUAL
            || !(0..table.seating.sides()).any(|side| may_sweep(table, side))
    }

    /// The points beyond a plain win come of a kot.
    fn within_reach(position: &Position, seat: usize, Worth { win, points }: Worth) -> Worth {
        let table = &position.table;
        let bonus = |seat: usize| {
            let side = table.seating.side(seat);
            let kot = table.scoring.points(table.seating, side, Win::Kot);
            if may_sweep(table, side) { (kot - 1) as f32 } else { 0.0 }
        };
        let seats = 0..table.seating.players();
        let rivals = seats.filter(|&other| table.seating.are_rivals(seat, other));
        let of_kot = (points - win).clamp(-rivals.map(bonus).fold(0.0, f32::max), bonus(seat));
        Worth { win, points: win + of_kot }
    }
}

impl Hokm {
    /// The start of a round to train on.
    pub fn deal_for_training(random: &mut QuickRandom) -> Position {
        let players = match random.below(100) {
            lot if lot < TWO_PLAYER_ROUNDS => 2,
            lot if lot < TWO_PLAYER_ROUNDS + THREE_PLAYER_ROUNDS => 3,
            _ => MOST_SEATS,
        };
        let seating = Seating::new(players, 0).expect("these are Hokm's tables");
        let mut cards: ArrayVec<Face, { Face::SUITED }> = seating.deck().iter().collect();
        random.shuffle(&mut cards);
        let trump = if random.below(100) < NO_TRUMP_ROUNDS {
            Trump::Saras
        } else {
            let (calls, first_cards) = (Suit::ALL.map(Trump::Suit), cards[..NAMING_CARDS].iter());
            calls[RuleBot::choose_trump(first_cards.copied().collect(), &calls, players)
                .unwrap_or(0)]
        };
        let hands = [CardSet::EMPTY; MOST_SEATS];
        let mut position = Position::opening(hands, seating, trump, Scoring::USUAL);
        for (seat, share) in cards.chunks(cards.len() / players).enumerate() {
            position.hands[seat] = match players {
                2 => kept_in_draw(share, trump),
                _ => share.iter().copied().collect(),
            };
            position.discards[seat] =
                share.iter().copied().collect::<CardSet>() - position.hands[seat];
        }
        position
    }
}

fn may_sweep(table: &Table, side: usize) -> bool {
    table.tricks.of_side(table.seating, side) == table.tricks.total()
}

/// Roughly the two-player draw: of each two cards, the first if it is worth keeping.
fn kept_in_draw(share: &[Face], trump: Trump) -> CardSet {
    let bot = RuleBot::of(trump);
    let kept = |&[first, second]: &[Face; 2]| if bot.keeps(first) { first } else { second };
    share.as_chunks().0.iter().map(kept).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn among_three_players_either_rival_may_make_a_kot() {
        let (seating, hands) = (Seating::new(3, 0).unwrap(), [CardSet::EMPTY; MOST_SEATS]);
        let hopeless = Worth { win: -1.0, points: -10.0 };
        for rival in [1, 2] {
            let mut position = Position::opening(hands, seating, Trump::Saras, Scoring::USUAL);
            position.table.tricks.by_seat[rival] = 5;
            let worst = Hokm::within_reach(&position, 0, hopeless).points;
            assert_eq!(worst, -f32::from(Scoring::USUAL.kot_against_hakem), "{rival}");
        }
    }
}
