use super::guesses::{Guess, guesses, thinned};
use super::tree::Tree;
use super::weights::FITTED;
use super::{Prospect, Seen};
use crate::pasur::threat::KINDS;
use crate::pasur::{Outlook, Playout};
use crate::search::{QuickRandom, Watch};
use cardrules_cards::CardSet;
use cardrules_rules::pasur::{Move, Position, Setting};

/// What the mover has seen after club players' first `moves`, and the hand that its rival holds.
fn club_round(index: u64, moves: usize) -> (Seen, CardSet) {
    let setting = Setting { players: 2, sur_points: [5; 3], ..Setting::default() };
    let dealer = Playout { setting: setting.clone(), first: 0, deal: None };
    let (mut position, dealt) =
        dealer.lay_out(&dealer.shuffled(&mut QuickRandom::new(&[5; 32], index)));
    let opening = Position { table: position.table, ..Position::default() };
    let (mut unplayed, mut history) = (CardSet::WITHOUT_JOKERS - position.table, Vec::new());
    for _ in 0..moves {
        let made = Outlook::of(&position, &dealt, unplayed).choice(position.hand());
        position.apply(made, &dealt);
        unplayed -= CardSet::of(made.card);
        history.push(made);
    }
    let seen = Seen::new(opening, setting, &history, position.hand(), moves_in(&position));
    (seen.unwrap(), position.hands[usize::from(position.turn ^ 1)])
}

fn moves_in(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    position.moves_of(position.hand(), |made| moves.push(made));
    moves
}

/// The tree's value with no work shared: a whole position for each hand, and its weight.
fn plain_value(seen: &Seen, worlds: &[(Position, f32)], made: Move, unplayed: CardSet) -> f32 {
    let (setting, seat, mut worlds) = (&seen.setting, seen.position.turn, worlds.to_vec());
    worlds.iter_mut().for_each(|world| world.0.apply(made, setting));
    let (position, unplayed) = (&worlds[0].0.clone(), unplayed - CardSet::of(made.card));
    if position.is_over() {
        let value = Prospect { position, setting, unplayed, seat }.value(&FITTED);
        return worlds.iter().map(|world| world.1 * value).sum();
    }
    if position.turn == seat {
        let values =
            moves_in(position).into_iter().map(|it| plain_value(seen, &worlds, it, unplayed));
        return values.fold(f32::NEG_INFINITY, f32::max);
    }
    let reply = |it: &(Position, f32)| Outlook::of(&it.0, setting, unplayed).choice(it.0.hand());
    let mut total = 0.0;
    while let Some(made) = worlds.first().map(reply) {
        let alike: Vec<_> = worlds.extract_if(.., |world| reply(world) == made).collect();
        total += plain_value(seen, &alike, made, unplayed);
    }
    total
}

#[test]
fn the_tree_agrees_with_a_plain_search() {
    for index in 0..120 {
        let (seen, _) = club_round(index, index as usize % 40);
        let hands = thinned(&guesses(&seen), 12, 0.5);
        let world = |guess: &Guess| {
            let mut position = seen.position;
            position.hands[usize::from(position.turn ^ 1)] = guess.hand;
            (position, guess.weight)
        };
        let worlds: Vec<_> = hands.iter().map(world).collect();
        for &made in &seen.moves {
            let value = Watch::alone(&mut || false, |it| Tree::value_of(made, &seen, &hands, it));
            let plain = plain_value(&seen, &worlds, made, seen.unplayed);
            assert!((value.unwrap() - plain).abs() < 1e-3, "round {index}");
        }
    }
}

#[test]
fn the_guesses_hold_the_true_hand_once_and_lean_toward_it() {
    let (kinds, mut gained) = (|hand: CardSet| KINDS.map(|kind| (kind & hand).len()), 0.0);
    for index in 0..200 {
        let (seen, hand) = club_round(index, index as usize % 5 * 8 + 3);
        let all = thinned(&guesses(&seen), usize::MAX, 0.0);
        let right: Vec<_> = all.iter().filter(|it| kinds(it.hand) == kinds(hand)).collect();
        assert_eq!(right.len(), 1);
        let choose = |from: usize, taken: usize| -> f32 {
            (0..taken).map(|at| (from - at) as f32 / (at + 1) as f32).product()
        };
        let ways = KINDS.map(|kind| choose((kind & seen.unseen()).len(), (kind & hand).len()));
        let by_chance = ways.iter().product::<f32>() / choose(seen.unseen().len(), hand.len());
        gained += (right[0].weight / by_chance).ln() / 200.0;
    }
    assert!(gained > 0.4, "{gained}");
}

#[test]
fn thinning_keeps_the_whole_weight() {
    let all = guesses(&club_round(1, 9).0);
    for (count, offset) in [(1, 0.0), (1, 0.999_999_9), (7, 0.0), (500, 0.3)] {
        let some = thinned(&all, count, offset);
        assert!(some.len() <= count);
        assert!((some.iter().map(|it| it.weight).sum::<f32>() - 1.0).abs() < 1e-4);
    }
}
