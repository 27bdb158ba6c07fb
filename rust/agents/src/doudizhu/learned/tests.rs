use cardrules_rules::Position as _;
use cardrules_rules::doudizhu::{Counts, Position, SEATS, Turn};

use super::training::{plain_deal, wild_deal};
use super::*;
use crate::doudizhu::test_deals::{openings, wild_openings};
use crate::net::{Pace, Player, SelfPlay};
use crate::search::QuickRandom;

/// Shows `each` position of some rounds that the policy plays, under every preset of the rules.
fn for_each_position(mut each: impl FnMut(&Round, &'static Trained, &[Turn])) {
    let mut random = QuickRandom::new(&[8; 32], 0);
    for position in openings(30).chain(wild_openings(60)) {
        let trained = trained_for(position.board.wild.levels().len());
        let mut player = Player::<Doudizhu>::new(&trained.networks);
        let mut round = Round { position, story: Story::default() };
        while round.to_move().is_some() {
            let (moves, chances): (Vec<_>, Vec<_>) =
                player.chances(&Doudizhu::seen_by_mover(&round), 2.0).unzip();
            each(&round, trained, &moves);
            round.play_unchecked(moves[random.draw(&chances)]);
        }
    }
}

#[test]
fn the_moves_listed_are_legal_and_distinct_and_keep_a_way_out() {
    for_each_position(|Round { position, .. }, _, listed| {
        let legal = position.turns();
        for (place, turn) in listed.iter().enumerate() {
            assert!(
                legal.contains(turn) && !listed[..place].contains(turn),
                "{position:?} {turn:?}"
            );
        }
        let is_whole = |turn: &Turn| turn.is_some_and(|play| play.cards == position.hand());
        let goes_out = |turn: &Turn| {
            turn.is_some_and(|play| position.board.is_out_with(position.hand() - play.cards))
        };
        assert!(!legal.iter().any(is_whole) || listed.iter().any(goes_out), "{position:?}");
    });
}

#[test]
fn guesses_fit_what_is_seen_and_come_nearer_than_fair_deals() {
    let untrained = Stack::new(guesser::SHAPE, &mut std::iter::repeat(0)).unwrap();
    let (mut random, mut misplaced) = (QuickRandom::new(&[9; 32], 0), [0, 0]);
    for_each_position(|round, trained, _| {
        let (sight, Position { hands, board, .. }) =
            (Doudizhu::seen_by_mover(round), round.position);
        for (network, misplaced) in [&trained.guesser, &untrained].into_iter().zip(&mut misplaced) {
            let guess = Guesser::new(network, &sight, &mut Planner::default()).guess(&mut random);
            assert_eq!(Seen::of(&guess.position, board.mover), sight.seen);
            let held = guess.position.hands.into_iter().chain(board.played);
            assert!(Counts::DECK.contains(held.fold(Counts::NONE, |all, cards| all + cards)));
            *misplaced += (0..SEATS)
                .map(|seat| hands[seat].beyond(guess.position.hands[seat]).len())
                .sum::<usize>();
        }
    });
    assert!(misplaced[0] * 100 < misplaced[1] * 95, "{misplaced:?}");
}

#[test]
fn an_open_hand_is_guessed_as_it_is() {
    for position in openings(20) {
        let mut sight = Doudizhu::seen_by_mover(&Round { position, story: Story::default() });
        sight.seen.shown[2] = position.hands[2];
        let mut guesser = Guesser::new(&trained_for(0).guesser, &sight, &mut Planner::default());
        assert_eq!(
            guesser.guess(&mut QuickRandom::new(&[1; 32], 0)).position.hands,
            position.hands
        );
    }
}

#[test]
fn training_repeats_itself_and_changes_the_weights() {
    let pace = Pace { rounds: 4, learning_rate: 0.01, curiosity: 0.02 };
    let weights_after = |updates| {
        let mut random = QuickRandom::new(&[2; 32], 0);
        let mut training = SelfPlay::<Doudizhu>::new(wild_deal, &mut random);
        let mut guessing = GuesserTraining::new(&trained_for(0).networks, plain_deal, &mut random);
        for _ in 0..updates {
            training.update(pace, &mut random);
            guessing.update(pace, &mut random);
        }
        (training.weights().collect::<Vec<_>>(), guessing.weights().collect::<Vec<_>>())
    };
    let (first, next) = (weights_after(0), weights_after(1));
    assert!(next == weights_after(1) && next.0 != first.0 && next.1 != first.1);
}
