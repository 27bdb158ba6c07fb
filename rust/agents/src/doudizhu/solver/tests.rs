//! The solver's short cuts, against a search that has none.

use std::collections::HashMap;

use cardrules_cards::shuffle::Words;
use cardrules_rules::doudizhu::{Allowances, Board, Counts, Readings, SEATS, Stake};

use super::*;
use crate::search::{QuickRandom, Request};

#[derive(PartialEq, Eq, Hash)]
struct State {
    hands: [Counts; SEATS],
    to_beat: Readings,
    mover: usize,
    played_by: usize,
}

fn plainly_wins_by(position: &Position, turn: Turn, known: &mut HashMap<State, bool>) -> bool {
    let mut next = *position;
    if next.play_unchecked(turn) == Outcome::WentOut {
        return true;
    }
    let Board { mover, played_by, to_beat, .. } = next.board;
    let state = State { hands: next.hands, to_beat: to_beat.readings, mover, played_by };
    let won = known.get(&state).copied().unwrap_or_else(|| {
        next.turns().into_iter().any(|reply| plainly_wins_by(&next, reply, known))
    });
    known.insert(state, won);
    won == position.board.is_with_mover(mover)
}

/// Dealt from a few neighbouring ranks, so that chains, kickers and bombs are common.
fn ending(index: usize) -> Position {
    let mut random = QuickRandom::new(&[7; 32], index as u64);
    let mut deck: Vec<u8> = Counts::DECK.levels().skip(index % 27).take(28 + index % 11).collect();
    random.shuffle(&mut deck);
    let (seats, size) = if index.is_multiple_of(3) { (SEATS, 6) } else { (2, 9) };
    let mut hands = [Counts::NONE; SEATS];
    for (place, &level) in deck[..seats * size].iter().enumerate() {
        hands[place % seats] += Counts::one(level);
    }
    let (_, rules) = Allowances::PRESETS[index / 3 % Allowances::PRESETS.len()];
    let spared = if seats == 2 { (index % 5 / 3 * 2) as u8 } else { 0 };
    let opening = Board::opening(seats, index / 7 % seats, rules, Stake::NOMINAL);
    Position::new(hands, Board { mover: 0, spared, ..opening })
}

#[test]
fn every_verdict_is_that_of_a_plain_search() {
    for position in (0..300).map(ending) {
        let mut known = HashMap::new();
        let plain = |turn| plainly_wins_by(&position, turn, &mut known);
        let expected: Vec<bool> = position.turns().into_iter().map(plain).collect();
        let solve = |all_moves| {
            let request = Request { all_moves, max_nodes: u64::MAX, threads: 1 };
            winning_turns(&position, request, &mut || false).unwrap()
        };
        assert_eq!(solve(true), expected, "{position:?}");
        let first = solve(false).iter().position(|&wins| wins);
        assert_eq!(first.map(|place| expected[place]), expected.contains(&true).then_some(true));
    }
}
