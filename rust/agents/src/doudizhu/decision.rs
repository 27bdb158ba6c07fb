//! What the search bot weighs in DouDizhu. A value is +1 for a win and -1 for a loss.

use super::policy::{cheapest_answer, play_out};
use super::solver::Solver;
use crate::search::{Decision, Halt, Hidden, QuickRandom, Watch};
use cardrules_cards::CardSet;
use cardrules_rules::Position as _;
use cardrules_rules::doudizhu::Allowances;
use cardrules_rules::doudizhu::Counts;
use cardrules_rules::doudizhu::counts_of;
use cardrules_rules::doudizhu::{Board, Outcome, Position, Stake, Turn};

/// Endings with no more cards than this are solved.
const SOLVED_CARDS: usize = 14;
/// A rival who cannot see the cards may miss a win, so the playout keeps a share of the value.
const SOLVED_SHARE: f32 = 0.5;
const SWAPS: usize = 16;

fn sign(won: bool) -> f32 {
    if won { 1.0 } else { -1.0 }
}

/// The value of being landlord (move 0), and of being peasant against `rival` (move 1).
pub struct Bidding {
    hand: Counts,
    hidden: Hidden,
    rival: usize,
    rules: Allowances,
}

impl Bidding {
    /// The bidder sits at seat 0.
    pub fn new(hand: CardSet, rival: usize, rules: Allowances) -> Option<Self> {
        let hidden = Hidden::new(CardSet::ALL - hand, [0, 17, 17, 0], [CardSet::EMPTY; 4])?;
        (hand.len() == 17 && rival < 3).then(|| Self {
            hand: counts_of(hand.iter()),
            hidden,
            rival,
            rules,
        })
    }
}

impl Decision for Bidding {
    type World = [Counts; 5];
    type Scratch = super::planner::Planner;

    fn scratch(&self) -> Self::Scratch {
        Self::Scratch::default()
    }

    fn nudges(&self, _: &mut Self::Scratch) -> Vec<f32> {
        vec![0.0; 2]
    }

    fn sample(&self, random: &mut QuickRandom, planner: &mut Self::Scratch) -> Self::World {
        // A seat that has bid probably holds a light hand.
        let plausible = |seat, hand: CardSet| match seat == self.rival {
            true => {
                1.0 / (1.0 + (planner.burden(counts_of(hand.iter())).max(0) as f32 / 350.0).powi(4))
            }
            false => 1.0,
        };
        let steps = if self.rival == 0 { 0 } else { SWAPS };
        self.hidden.sample(random, steps, plausible).map(|hand| counts_of(hand.iter()))
    }

    fn play_out(
        &self,
        world: &Self::World,
        choice: usize,
        planner: &mut Self::Scratch,
        _: &mut Watch,
    ) -> Result<f32, Halt> {
        let (mut hands, landlord) =
            ([self.hand, world[1], world[2]], [0, self.rival.max(1)][choice]);
        hands[landlord] += world[4];
        let position =
            Position::new(hands, Board::opening(3, landlord, self.rules, Stake::NOMINAL));
        Ok(sign(position.board.are_allies(0, play_out(position, planner))))
    }
}

pub struct CardPlay {
    /// The hands hold what is known of them: the mover's cards, and the kitty's that are left.
    position: Position,
    turns: Vec<Turn>,
    hidden: Hidden,
    /// Each pass on a rival's play, with the cards that the passer has played since as its hand.
    passes: Vec<Position>,
}

impl CardPlay {
    /// `history` runs from the landlord's first lead. `None` if it does not fit the cards.
    pub fn new(
        hand: CardSet,
        kitty: CardSet,
        landlord: usize,
        history: &[Turn],
        rules: Allowances,
    ) -> Option<Self> {
        let mut position = Position::new(
            [Counts::DECK; 3],
            Board::opening(3, (landlord < 3).then_some(landlord)?, rules, Stake::NOMINAL),
        );
        let mut passes = Vec::new();
        for &turn in history {
            if turn.is_none()
                && !position.board.are_allies(position.board.mover, position.board.played_by)
            {
                passes.push(position);
            }
            turn.is_none_or(|play| position.hand().contains(play.cards)).then_some(())?;
            position.play(turn);
        }
        for pass in &mut passes {
            pass.hands[pass.board.mover] -= position.hands[pass.board.mover];
        }
        let played = position.hands.map(|left| Counts::DECK - left);
        position.hands = [Counts::NONE; 3];
        position.hands[landlord] = counts_of(kitty.iter()).beyond(played[landlord]);
        position.hands[position.board.mover] = counts_of(hand.iter());
        let (mut unseen, mut sizes) = (Counts::DECK, [0; 4]);
        for seat in 0..3 {
            for known in [played[seat], position.hands[seat]] {
                unseen = unseen.contains(known).then(|| unseen - known)?;
            }
            let held =
                (17 + 3 * usize::from(seat == landlord)).checked_sub(played[seat].len() + 1)? + 1;
            sizes[seat] = held.checked_sub(position.hands[seat].len())?;
        }
        let hidden =
            Hidden::new(cardrules_rules::doudizhu::some_faces(unseen), sizes, [CardSet::EMPTY; 4])?;
        (sizes[position.board.mover] == 0).then(|| Self {
            position,
            turns: position.turns(),
            hidden,
            passes,
        })
    }
}

impl Decision for CardPlay {
    type World = Position;
    type Scratch = Solver;

    fn scratch(&self) -> Solver {
        Solver::default()
    }

    fn nudges(&self, solver: &mut Solver) -> Vec<f32> {
        let (hand, planner) = (self.position.hand(), &mut solver.planner);
        let left = |turn: &Turn| match turn {
            Some(play) if play.cards == hand => -1000,
            Some(play) => planner.burden(hand - play.cards),
            None => planner.burden(hand) + 50,
        };
        let burdens: Vec<i32> = self.turns.iter().map(left).collect();
        let least = burdens.iter().copied().min().unwrap_or(0);
        burdens.iter().map(|burden| (least - burden).max(-400) as f32 * 1e-4).collect()
    }

    fn sample(&self, random: &mut QuickRandom, solver: &mut Solver) -> Position {
        let mut world = self.position;
        // Players seldom pass on a rival when they have an answer that costs them nothing.
        let plausible = |seat: usize, cards: CardSet| {
            let hand = self.position.hands[seat] + counts_of(cards.iter());
            let weigh = |pass: &Position| {
                let mut then = *pass;
                then.hands[seat] += hand;
                match cheapest_answer(&then, &mut solver.planner) {
                    None => 1.0,
                    Some((play, _)) if play.pattern.kind.is_bomb() => 0.8,
                    Some((_, ..0)) => 0.08,
                    Some(_) => 0.35,
                }
            };
            self.passes.iter().filter(|pass| pass.board.mover == seat).map(weigh).product()
        };
        let steps = if self.passes.is_empty() { 0 } else { SWAPS };
        let dealt = self.hidden.sample(random, steps, plausible);
        world
            .hands
            .iter_mut()
            .zip(dealt)
            .for_each(|(hand, cards)| *hand += counts_of(cards.iter()));
        world
    }

    fn play_out(
        &self,
        world: &Position,
        choice: usize,
        solver: &mut Solver,
        watch: &mut Watch,
    ) -> Result<f32, Halt> {
        let (mut next, turn) = (*world, self.turns[choice]);
        let played = sign(
            next.play(turn) == Outcome::WentOut
                || world.board.are_allies(world.board.mover, play_out(next, &mut solver.planner)),
        );
        if world.hands.iter().map(|hand| hand.len()).sum::<usize>() > SOLVED_CARDS {
            return Ok(played);
        }
        Ok(played + SOLVED_SHARE * (sign(solver.wins_by(world, turn, watch)?) - played))
    }
}
