//! DouDizhu as the networks learn it. One set serves the tables with wild ranks, and one the rest.
//!
//! The weights were trained on these very flags, so a change to any, or to their order, calls for
//! new training.

mod choice;
mod danger;
mod guesser;
mod guesser_training;
mod kinds;
mod moves;
mod outlook;
mod position;
mod story;
#[cfg(test)]
mod tests;
pub mod training;

use std::sync::LazyLock;

use cardrules_rules::doudizhu::{Board, BombFactor, Position, Seen, Stake, Turn};

use super::bombs::Bombs;
use super::planner::Planner;
use crate::net::{
    Choice, Flags, Learned, Networks, Shape, Shapes, Stack, Taste, Worth, weights_in,
};
pub use guesser::Guesser;
pub use guesser_training::GuesserTraining;
pub use story::{Origin, Round, Sight, Story};

/// All the networks of one kind of table.
pub struct Trained {
    pub networks: Networks,
    pub guesser: Stack,
}

pub fn trained_for(wild_ranks: usize) -> &'static Trained {
    fn read(networks: &[u8], guesser: &[u8]) -> Trained {
        let networks = Networks::new(Doudizhu::SHAPES, weights_in(networks));
        let guesser = Stack::new(guesser::SHAPE, &mut weights_in(guesser));
        let (networks, guesser) = networks.zip(guesser).expect("the weights are of these shapes");
        Trained { networks, guesser }
    }
    static PLAIN: LazyLock<Trained> = LazyLock::new(|| {
        read(
            include_bytes!("../../../weights/doudizhu.bin"),
            include_bytes!("../../../weights/doudizhu_guesser.bin"),
        )
    });
    static WILD: LazyLock<Trained> = LazyLock::new(|| {
        read(
            include_bytes!("../../../weights/wild.bin"),
            include_bytes!("../../../weights/wild_guesser.bin"),
        )
    });
    if wild_ranks == 0 { &PLAIN } else { &WILD }
}

#[derive(Default)]
pub struct Doudizhu {
    planner: Planner,
}

impl Learned for Doudizhu {
    type Position = Round;
    type Seen<'a> = Sight;

    const SHAPES: Shapes = [
        Shape { flags: 1683, widths: &[256, 128], scores: 0 },
        Shape { flags: 994, widths: &[128, 32], scores: 1 },
        Shape { flags: 1460, widths: &[256, 32], scores: 4 },
    ];
    const TASTE: Taste = Taste { share_of_points: 0.55 };

    #[inline]
    fn seen_by_mover(Round { position, story }: &Round) -> Sight {
        Sight { seen: Seen::of(position, position.board.mover), story: *story }
    }

    fn list_moves(&mut self, sight: &Sight, moves: &mut Vec<Turn>) {
        moves::list(&sight.seen, &mut self.planner, moves);
    }

    fn describe_choice(&mut self, sight: &Sight, moves: &[Turn], choice: &mut Choice) {
        choice::describe(sight, moves, &mut self.planner, choice);
    }

    fn describe_position(&mut self, round: &Round, flags: &mut Flags) {
        position::describe(round, &mut self.planner, flags);
    }

    #[inline]
    fn pair_of(round: &Round, seat: usize) -> usize {
        usize::from(seat != round.position.board.landlord)
    }

    /// With wild ranks, bombs multiply the stake by anything from one to thousands. So there it
    /// counts half of those that are still held, or a few rounds would outweigh all the others.
    #[inline]
    fn stake(round: &Round, seat: usize) -> f32 {
        let board = &round.position.board;
        let now = stake_of(board.stake, board, seat);
        if board.wild.is_none() {
            return now;
        }
        (now * stake_of(with_every_bomb_played(&round.position), board, seat)).sqrt()
    }

    fn result(Round { position, .. }: &Round, seat: usize) -> Worth {
        let score = position.score().expect("the round is over");
        let has_won = score.landlord_won == (seat == position.board.landlord);
        Worth { win: if has_won { 1.0 } else { -1.0 }, points: score.points[seat] as f32 }
    }

    /// The network expects bombs, which may not raise a stake that the cap or a purse limits.
    fn within_reach(round: &Round, seat: usize, estimate: Worth) -> Worth {
        let board = &round.position.board;
        let most = board.stake.highest_for(seat, board.seats, board.landlord).max(1) as f32;
        Worth { points: estimate.points.clamp(-most, most), ..estimate }
    }
}

#[inline]
fn stake_of(stake: Stake, board: &Board, seat: usize) -> f32 {
    // A landlord with one coin leaves each peasant a share of nothing.
    stake.by_seat(board.seats, board.landlord)[seat].max(1) as f32
}

fn with_every_bomb_played(Position { hands, board, .. }: &Position) -> Stake {
    let mut stake = board.stake;
    for &hand in hands {
        let Bombs { fours, has_rocket } = Bombs::among(board.wild.naturals_in(hand));
        for (bomb, count) in [
            (BombFactor::Hard, fours),
            (BombFactor::Rocket, has_rocket.into()),
            (BombFactor::Soft, Bombs::soft_among(hand, board.wild)),
        ] {
            (0..count).for_each(|_| stake.add_bomb(bomb));
        }
    }
    stake
}
