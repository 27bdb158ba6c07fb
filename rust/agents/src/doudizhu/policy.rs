//! The quick, sensible player that the search bot's playouts use for every seat.

use super::planner::Planner;
use cardrules_rules::Position as _;
use cardrules_rules::doudizhu::Play;
use cardrules_rules::doudizhu::kinds;
use cardrules_rules::doudizhu::{Counts, Levels};
use cardrules_rules::doudizhu::{Kind, Pattern};
use cardrules_rules::doudizhu::{Outcome, Position, Turn};

/// What the seat to move weighs its options against.
struct Outlook {
    hand: Counts,
    rivals: [Counts; 2],
    shortest_rival: usize,
}

impl Outlook {
    fn of(position: &Position) -> Self {
        let (turn, hands) = (position.board.mover, position.hands);
        let rivals = match turn == position.board.landlord {
            true => [hands[(turn + 1) % 3], hands[(turn + 2) % 3]],
            false => [hands[position.board.landlord]; 2],
        };
        Self { hand: hands[turn], rivals, shortest_rival: rivals[0].len().min(rivals[1].len()) }
    }

    /// Whether no rival has a higher play of this kind. Bombs are left as surprises.
    fn holds(&self, Play { cards, pattern: Pattern { kind, weight } }: Play) -> bool {
        let higher = Levels::starting_at(weight + 1);
        let beaten =
            |rival: Counts| rival.len() >= cards.len() && !(kind.bodies(rival) & higher).is_empty();
        !beaten(self.rivals[0]) && !beaten(self.rivals[1])
    }

    fn lets_a_rival_out(&self, play: Play) -> bool {
        let size = play.cards.len();
        size <= 2 && self.rivals.iter().any(|rival| rival.len() == size) && !self.holds(play)
    }

    /// Whether, given the lead, `hand` can keep it until its last play.
    fn runs_out(&self, hand: Counts, planner: &mut Planner) -> bool {
        planner.split(hand).iter().filter(|&&play| !self.holds(play)).count() <= 1
    }
}

pub fn choose(position: &Position, planner: &mut Planner) -> Turn {
    if position.board.to_beat.is_empty() {
        Some(lead(position, planner))
    } else {
        answer(position, planner)
    }
}

fn lead(position: &Position, planner: &mut Planner) -> Play {
    let outlook = Outlook::of(position);
    let hand = outlook.hand;
    if let Some(pattern) = kinds(hand, position.board.rules).iter().next() {
        return Play { cards: hand, pattern };
    }
    let split = planner.split(hand);
    let holding: u32 =
        (0..).zip(&split).map(|(at, &play)| u32::from(outlook.holds(play)) << at).sum();
    if holding != 0 && holding.count_ones() as usize + 1 >= split.len() {
        return split[holding.trailing_zeros() as usize];
    }
    let next = position.board.after(position.board.mover);
    if position.board.are_allies(position.board.mover, next) && position.hands[next].len() == 1 {
        return Play::bare(Kind::SOLO, hand.at_least(1).lowest());
    }
    let cost = |&&play: &&Play| {
        let (weight, size) = (i32::from(play.pattern.weight), play.cards.len() as i32);
        if outlook.lets_a_rival_out(play) {
            return 400 - weight;
        }
        let regains = (0..).zip(&split).any(|(at, other)| {
            holding >> at & 1 != 0
                && other.pattern.kind == play.pattern.kind
                && other.pattern.beats(play.pattern)
        });
        10 * weight - 6 * size - 25 * i32::from(regains)
            + 200 * i32::from(play.pattern.kind.is_bomb())
    };
    *split.iter().min_by_key(cost).expect("the hand is not empty")
}

/// The answer that leaves the lightest hand, and by how much that hand is heavier than now.
pub fn cheapest_answer(position: &Position, planner: &mut Planner) -> Option<(Play, i32)> {
    let (hand, mut best) = (position.hand(), None);
    position.plays(&mut |play: Play| {
        let left = match play.cards == hand {
            true => -1000,
            false => planner.burden(hand - play.cards) + i32::from(play.pattern.weight),
        };
        if best.is_none_or(|(_, least)| left < least) {
            best = Some((play, left));
        }
    });
    best.map(|(play, left)| (play, left - planner.burden(hand)))
}

fn answer(position: &Position, planner: &mut Planner) -> Turn {
    let (cheapest, cost) = cheapest_answer(position, planner)?;
    let outlook = Outlook::of(position);
    let hand = outlook.hand;
    if cheapest.cards == hand {
        return Some(cheapest);
    }
    let (mut winning, mut highest) = (None, cheapest);
    position.plays(&mut |play: Play| {
        if !play.pattern.kind.is_bomb() {
            highest = play;
        }
        let rest = hand - play.cards;
        if winning.is_none()
            && outlook.holds(play)
            && planner.burden(rest) < 200
            && outlook.runs_out(rest, planner)
        {
            winning = Some(play);
        }
    });
    if winning.is_some() {
        return winning;
    }
    let next = position.board.after(position.board.mover);
    let rival_follows = !position.board.are_allies(position.board.mover, next);
    let on_table = position.board.to_beat.iter().next()?;
    if rival_follows && outlook.lets_a_rival_out(Play::bare(on_table.kind, on_table.weight)) {
        return Some(highest);
    }
    let worth = if position.board.are_allies(position.board.mover, position.board.played_by) {
        let spare =
            cheapest.pattern.weight <= 10 && position.hands[position.board.played_by].len() > 3;
        if spare { -45 } else { return None }
    } else {
        match outlook.shortest_rival {
            0..=2 => 400,
            3..=6 => 180,
            _ => 100,
        }
    };
    (cost <= worth).then_some(cheapest)
}

/// Plays to the end, and gives the seat that goes out.
pub fn play_out(mut position: Position, planner: &mut Planner) -> usize {
    while position.play(choose(&position, planner)) != Outcome::WentOut {}
    position.board.played_by
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::QuickRandom;
    use cardrules_cards::Face;
    use cardrules_cards::shuffle::Words;
    use cardrules_rules::doudizhu::{Allowances, Board, Stake, counts_of};

    #[test]
    fn the_policy_makes_only_legal_moves() {
        let mut planner = Planner::default();
        for (index, (_, rules)) in (0..6000).zip(Allowances::PRESETS.into_iter().cycle()) {
            let mut cards: [Face; 54] = std::array::from_fn(Face::at);
            // Sorted cards, partly shuffled, give hands full of planes and bombs.
            cards.sort_by_key(|card| card.rank().index());
            QuickRandom::new(&[3; 32], index).shuffle(&mut cards[(index % 20) as usize..]);
            let hands = [0..20, 20..37, 37..54].map(|part| counts_of(cards[part].iter().copied()));
            let mut position = Position::new(hands, Board::opening(3, 0, rules, Stake::NOMINAL));
            loop {
                let turn = choose(&position, &mut planner);
                assert!(position.turns().contains(&turn), "{position:?} {turn:?}");
                if position.play(turn) == Outcome::WentOut {
                    break;
                }
            }
        }
    }
}
