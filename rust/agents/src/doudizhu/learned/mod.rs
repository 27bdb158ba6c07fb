//! DouDizhu as the networks learn it, for two or three players with no wild rank.
//!
//! The weights were trained on these very flags, so a change to any, or to their order, calls for
//! new training.

mod choice;
mod outlook;
mod position;

use std::sync::LazyLock;

use cardrules_cards::shuffle::Words;
use cardrules_rules::doudizhu::{Allowances, Board, Position, SEATS, Seen, Stake, Turn, Wild};

use super::bombs::Bombs;
use super::planner::Planner;
use super::random_round::UniformRound;
use crate::net::{Choice, Flags, Learned, Networks, Worth};
use crate::search::QuickRandom;

/// Of the ways to give one body its kickers, this many are told apart.
const KICKER_CHOICES: usize = 3;

// Of a hundred rounds to train on.
const TWO_PLAYER_ROUNDS: usize = 8;
const CLUMPED_ROUNDS: usize = 8;
/// A two-player peasant is spared up to this many cards.
const MOST_SPARED: usize = 4;

pub static NETWORKS: LazyLock<Networks> = LazyLock::new(|| {
    Networks::from_bytes(include_bytes!("../../../weights/doudizhu.bin"))
        .expect("the weights were trained for these networks")
});

#[derive(Default)]
pub struct Doudizhu {
    planner: Planner,
}

impl Learned for Doudizhu {
    type Position = Position;
    type Seen<'a> = Seen;

    #[inline]
    fn seen_by_mover(position: &Position) -> Seen {
        Seen::of(position, position.board.mover)
    }

    /// A play that goes out is the only one listed, unless it spends a bomb as something else.
    fn list_moves(&mut self, seen: &Seen, moves: &mut Vec<Turn>) {
        let Seen { hand, board, .. } = *seen;
        board.for_each_turn(hand, |turn| moves.push(turn));
        let goes_out = |turn: &&Turn| turn.is_some_and(|play| board.is_out_with(hand - play.cards));
        if let Some(&last_play) = moves.iter().rfind(goes_out)
            && (Bombs::among(hand).fours == 0
                || last_play.is_some_and(|play| play.pattern.kind.is_bomb()))
        {
            moves.clear();
            moves.push(last_play);
        }
        if moves.len() > KICKER_CHOICES {
            self.keep_best_kickers(seen, moves);
        }
    }

    fn describe_choice(&mut self, seen: &Seen, moves: &[Turn], choice: &mut Choice) {
        choice::describe(seen, moves, &mut self.planner, choice);
    }

    fn describe_position(&mut self, position: &Position, flags: &mut Flags) {
        position::describe(position, &mut self.planner, flags);
    }

    #[inline]
    fn stake(position: &Position, seat: usize) -> f32 {
        let Board { stake, seats, landlord, .. } = position.board;
        // A landlord with one coin leaves each peasant a share of nothing.
        stake.by_seat(seats, landlord)[seat].max(1) as f32
    }

    fn result(position: &Position, seat: usize) -> Worth {
        let score = position.score().expect("the round is over");
        let has_won = score.landlord_won == (seat == position.board.landlord);
        Worth { win: if has_won { 1.0 } else { -1.0 }, points: score.points[seat] as f32 }
    }

    /// The network expects bombs, which may not raise a stake that the cap or a purse limits.
    fn within_reach(position: &Position, seat: usize, estimate: Worth) -> Worth {
        let Board { stake, seats, landlord, .. } = position.board;
        let highest = stake.times(Stake::CEILING).by_seat(seats, landlord)[seat] as f32;
        let most = highest.max(Self::stake(position, seat));
        Worth { points: estimate.points.clamp(-most, most), ..estimate }
    }

    fn deal_for_training(random: &mut QuickRandom) -> Position {
        let seats = if random.below(100) < TWO_PLAYER_ROUNDS { 2 } else { SEATS };
        let table = UniformRound {
            seats,
            rules: Allowances::OPEN,
            stake: Stake::NOMINAL,
            has_kitty_bonus: false,
            is_clumped: random.below(100) < CLUMPED_ROUNDS,
            wild: Wild::NONE,
            wild_ranks: 0,
            deal: None,
        };
        let mut position = table.lay_out(&table.cards(random), Wild::NONE);
        if seats == 2 {
            position.board.spared = random.below(MOST_SPARED + 1) as u8;
        }
        position
    }
}

impl Doudizhu {
    /// The plays of one pattern lie together in the game's order, lowest kickers first.
    fn keep_best_kickers(&mut self, seen: &Seen, moves: &mut Vec<Turn>) {
        let pattern = |turn: &Turn| turn.map(|play| play.pattern);
        let (mut kept, mut start) = (0, 0);
        while start < moves.len() {
            let first = pattern(&moves[start]);
            let count = moves[start..].iter().take_while(|turn| pattern(turn) == first).count();
            if count > KICKER_CHOICES {
                let rest = |turn: &Turn| turn.map_or(seen.hand, |play| seen.hand - play.cards);
                moves[start..start + count]
                    .sort_by_cached_key(|turn| self.planner.burden(rest(turn)));
            }
            let keeping = count.min(KICKER_CHOICES);
            moves.copy_within(start..start + keeping, kept);
            (kept, start) = (kept + keeping, start + count);
        }
        moves.truncate(kept);
    }
}
