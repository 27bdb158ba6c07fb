//! The solver against searches that try every card on the rules' own position.

use std::collections::HashMap;

use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face, Suit};
use cardrules_rules::Position as _;
use cardrules_rules::hokm::{Position, Scoring, Seating};
use cardrules_rules::tricks::Trump;

use super::minimax::minimax;
use super::{Solver, tricks_left, winning_cards};
use crate::search::{Halt, QuickRandom, Request, Watch};

const EVERY_CARD: Request = Request { all_moves: true, max_nodes: u64::MAX, threads: 1 };

fn unwatched<T>(work: impl FnOnce(&mut Watch) -> Result<T, Halt>) -> T {
    Watch::alone(&mut || false, work).unwrap()
}

fn pick<T: Copy>(random: &mut QuickRandom, items: &[T]) -> T {
    items[random.word() as usize % items.len()]
}

fn play_at_random(position: &mut Position, random: &mut QuickRandom, cards: usize) {
    for _ in 0..cards {
        if position.to_move().is_some() {
            position.play_unchecked(pick(random, &position.legal().iter().collect::<Vec<_>>()));
        }
    }
}

/// Hands of `size` cards from the first few suits, with any trump, and up to a trick played.
fn deal(seed: u64, players: usize, size: usize) -> Position {
    let random = &mut QuickRandom::new(&Default::default(), seed);
    let suits = pick(random, &[2, 3, 4, 4]).max((players * size).div_ceil(13));
    let mut cards: Vec<Face> = (0..13 * suits).map(Face::at).collect();
    random.shuffle(&mut cards);
    let mut hands = [CardSet::EMPTY; 4];
    for (hand, pile) in hands.iter_mut().zip(cards.chunks(size)).take(players) {
        *hand = pile.iter().copied().collect();
    }
    let calls =
        [Suit::ALL.map(Trump::Suit).as_slice(), &Trump::CALLS.map(|(_, call)| call)].concat();
    let seating = Seating::new(players, seed as usize % players).unwrap();
    let mut position = Position::opening(hands, seating, pick(random, &calls), Scoring::USUAL);
    let played = random.word() as usize % players;
    play_at_random(&mut position, random, played);
    position
}

/// A deal whose earlier tricks are shared so that the last ones decide. Some are near a kot.
fn ending(seed: u64, players: usize, size: usize) -> Position {
    let mut position = deal(seed, players, size);
    let gone = 13 - size as u8;
    let taken = if seed.is_multiple_of(3) && gone < 7 { gone } else { gone / 2 };
    position.table.tricks.by_seat = [taken, gone - taken, 0, 0];
    if seed.is_multiple_of(2) {
        position.table.scoring = Scoring::USUAL.with_bam(&[0, 1], 7);
    }
    position
}

/// The most tricks that side 0 takes from here, in a round too short to end early.
fn most_tricks(position: &Position, known: &mut HashMap<([CardSet; 4], usize), u32>) -> u32 {
    let (table, key) = (&position.table, (position.hands, position.table.turn));
    if table.trick.is_none()
        && let Some(&tricks) = known.get(&key)
    {
        return tricks;
    }
    let results = position.legal().iter().map(|card| {
        let mut next = *position;
        let taker = next.play_unchecked(card).trick_winner;
        u32::from(taker.is_some_and(|seat| seat % 2 == 0)) + most_tricks(&next, known)
    });
    let best = if table.turn % 2 == 0 { results.max() } else { results.min() }.unwrap_or(0);
    if table.trick.is_none() {
        known.insert(key, best);
    }
    best
}

/// One solver serves every deal, so a proof that claimed too much would spoil a later answer.
#[test]
fn it_counts_the_tricks_that_brute_force_does() {
    let mut solver = Solver::default();
    for (players, size, deals) in
        [(4, 2, 3000), (4, 3, 6000), (4, 4, 1200), (4, 5, 60), (2, 6, 800)]
    {
        for seed in 0..deals {
            let position = deal(seed, players, size);
            let most = most_tricks(&position, &mut HashMap::new());
            for (side, most) in [most, tricks_left(&position) - most].into_iter().enumerate() {
                for tricks in 0..=size as u32 + 1 {
                    let found = unwatched(|watch| solver.can_take(&position, side, tricks, watch));
                    assert_eq!(found, tricks <= most, "{tricks} for side {side} in {position:?}");
                }
            }
        }
    }
}

#[test]
fn it_names_the_winner_that_minimax_does_after_kots_and_bams_too() {
    let mut solver = Solver::default();
    let mut scores = Vec::new();
    for (players, size, deals) in [(2, 7, 600), (2, 8, 90), (4, 4, 300), (4, 7, 24)] {
        for seed in 0..deals {
            let mut position = ending(seed, players, size);
            if players * size > 16 {
                play_at_random(&mut position, &mut QuickRandom::new(&Default::default(), seed), 8);
            }
            let points = minimax(&position, 1);
            if position.to_move().is_some() {
                let wins = unwatched(|watch| solver.wins(&position, 1, watch));
                assert_eq!(wins, points > 0, "{position:?}");
            }
            scores.push(points);
        }
    }
    assert!([1, -1, -2, -3, -7].iter().all(|points| scores.contains(points)));
}

#[test]
fn the_winning_cards_are_those_of_minimax() {
    for (players, size) in [(4, 4), (2, 6)] {
        for seed in 0..400 {
            let position = ending(seed, players, size);
            let wins = |&card: &Face| {
                let mut next = position;
                next.play_unchecked(card);
                minimax(&next, position.table.turn % 2) > 0
            };
            let expected: CardSet = position.legal().iter().filter(wins).collect();
            assert_eq!(winning_cards(&position, EVERY_CARD, &mut || false), Ok(expected));
        }
    }
}

#[test]
fn any_number_of_threads_finds_the_same_cards() {
    for seed in 0..60 {
        let position = ending(seed, 4, 9);
        let solve = |all_moves, threads| {
            let request = Request { all_moves, threads, ..EVERY_CARD };
            winning_cards(&position, request, &mut || false).unwrap()
        };
        let (all, first) = (solve(true, 1), solve(false, 1));
        assert_eq!((first & all).len(), all.len().min(1));
        assert_eq!((solve(true, 3), solve(false, 3)), (all, first));
    }
}

/// A deal that takes more than a few thousand nodes, and the solver that gave up on it.
fn given_up() -> (Position, Solver) {
    let attempt = |seed| {
        let position = deal(seed, 4, 13);
        let mut solver = Solver { nodes_left: 3000, ..Solver::default() };
        let found = Watch::alone(&mut || false, |watch| solver.wins(&position, 0, watch));
        (found == Err(Halt::OutOfNodes)).then_some((position, solver))
    };
    (0..100).find_map(attempt).expect("some deal is hard")
}

#[test]
fn a_solver_that_ran_out_of_nodes_can_go_on() {
    let (position, mut solver) = given_up();
    let expected = unwatched(|watch| Solver::default().wins(&position, 0, watch));
    solver.nodes_left = u64::MAX;
    assert_eq!(unwatched(|watch| solver.wins(&position, 0, watch)), expected);
}

#[test]
fn a_search_stops_when_it_is_interrupted() {
    let (position, _) = given_up();
    assert_eq!(winning_cards(&position, EVERY_CARD, &mut || true), Err(Halt::Interrupted));
}
