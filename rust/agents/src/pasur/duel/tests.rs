//! Tests of the two-player search: its tree against a plain one, and its guesses at the rival's hand.

use cardrules_cards::CardSet;
use cardrules_rules::Position as _;
use cardrules_rules::pasur::{Move, Position, RoundRules, Seen};

use super::Prospect;
use super::guesses::{Guess, guesses, thinned};
use super::prospect::FITTED;
use super::tree::Tree;
use crate::pasur::kinds::KINDS;
use crate::pasur::other_seats::whim;
use crate::pasur::rule_bot::{Best, Outlook};
use crate::pasur::{Situation, UniformRound, rule_bot};
use crate::search::{QuickRandom, Watch};

/// The mover's situation after rule bots' first `moves`, and the hand that its rival holds.
fn played_by_bots(index: u64, moves: usize) -> (Situation, CardSet) {
    let rules = RoundRules {
        players: 2,
        sur_points: 5,
        may_sur: [true; 3],
        cancel_surs: false,
        jack_sur: 0,
        last_deal_surs: false,
    };
    let dealer = UniformRound::new(rules, 0, None).unwrap();
    let (mut position, mut history) =
        (dealer.start(&mut QuickRandom::new(&[5; 32], index)), vec![]);
    for _ in 0..moves {
        let made = rule_bot::choose(&position.seen());
        position.play_unchecked(made);
        history.push(made);
    }
    let situation = Situation::new(position.seen(), &history, moves_in(&position), None);
    (situation.unwrap(), position.hand(1 - position.board.turn()))
}

fn moves_in(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    position.for_each_move(|made| moves.push(made));
    moves
}

#[derive(Clone, Copy)]
struct World {
    position: Position,
    weight: f32,
}

fn reply(world: &World) -> Move {
    let (Seen { board, hand }, mut best) = (world.position.seen(), Best::default());
    let outlook = Outlook::of(&board);
    outlook.for_each_option(hand, |option| {
        best.consider(option.made, outlook.merit(&option, hand) + whim(hand, option.made.card));
    });
    best.choice
}

/// The tree's value to `seat` with no work shared: a whole position for each hand.
fn plain_value(seat: usize, worlds: &[World], made: Move) -> f32 {
    let (mut worlds, mut deals) = (worlds.to_vec(), false);
    worlds.iter_mut().for_each(|world| deals = world.position.play_unchecked(made).deals);
    let position = worlds[0].position;
    if deals {
        let value = Prospect { board: &position.board, seat, final_lead: None }.value(&FITTED);
        return worlds.iter().map(|world| world.weight * value).sum();
    }
    if position.board.turn() == seat {
        let values = moves_in(&position).into_iter().map(|next| plain_value(seat, &worlds, next));
        return values.fold(f32::NEG_INFINITY, f32::max);
    }
    let mut total = 0.0;
    while let Some(made) = worlds.first().map(reply) {
        let alike: Vec<_> = worlds.extract_if(.., |world| reply(world) == made).collect();
        total += plain_value(seat, &alike, made);
    }
    total
}

#[test]
fn the_tree_agrees_with_a_plain_search() {
    for index in 0..120 {
        let (situation, _) = played_by_bots(index, index as usize % 40);
        let hands = thinned(&guesses(&situation), 12, 0.5);
        let world = |&Guess { hand, weight }: &Guess| World {
            position: situation.seen.supposing(&[hand; 2], &[]),
            weight,
        };
        let worlds: Vec<_> = hands.iter().map(world).collect();
        for &made in &situation.moves {
            let value = Watch::alone(&mut || false, |watch| {
                Tree::value_of(made, &situation, &hands, watch)
            });
            let plain = plain_value(situation.seen.board.turn(), &worlds, made);
            assert!((value.unwrap() - plain).abs() < 1e-3, "round {index}");
        }
    }
}

#[test]
fn the_guesses_hold_the_true_hand_once_and_lean_toward_it() {
    let (kinds, mut gained) = (|hand: CardSet| KINDS.map(|kind| (kind & hand).len()), 0.0);
    for index in 0..200 {
        let (situation, hand) = played_by_bots(index, index as usize % 5 * 8 + 3);
        let (all, unseen) =
            (thinned(&guesses(&situation), usize::MAX, 0.0), situation.seen.unseen());
        let right: Vec<_> = all.iter().filter(|guess| kinds(guess.hand) == kinds(hand)).collect();
        assert_eq!(right.len(), 1);
        let choose = |from: usize, taken: usize| -> f32 {
            (0..taken).map(|at| (from - at) as f32 / (at + 1) as f32).product()
        };
        let ways = KINDS.map(|kind| choose((kind & unseen).len(), (kind & hand).len()));
        let by_chance = ways.iter().product::<f32>() / choose(unseen.len(), hand.len());
        gained += (right[0].weight / by_chance).ln() / 200.0;
    }
    assert!(gained > 0.4, "{gained}");
}

#[test]
fn thinning_keeps_the_whole_weight() {
    let (situation, _) = played_by_bots(1, 9);
    let all = guesses(&situation);
    for (count, offset) in [(1, 0.0), (1, 0.999_999_9), (7, 0.0), (500, 0.3)] {
        let some = thinned(&all, count, offset);
        assert!(some.len() <= count);
        assert!((some.iter().map(|guess| guess.weight).sum::<f32>() - 1.0).abs() < 1e-4);
    }
}

#[test]
fn a_history_must_lead_to_what_was_seen() {
    let (Situation { seen, past, moves, .. }, _) = played_by_bots(2, 11);
    let history: Vec<Move> = past.iter().map(|turn| turn.made).collect();
    assert!(Situation::new(seen, &history, moves.clone(), None).is_some());
    assert!(Situation::new(seen, &history[1..], moves.clone(), None).is_none());
    assert!(Situation::new(seen, &history.repeat(2), moves, None).is_none());
}
