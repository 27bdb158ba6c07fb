//! What the policy is told of a seat's choice. A number given to `Flags` is a count of places.

use cardrules_rules::doudizhu::{Counts, LARGEST_HAND, Pattern, Seen, Turn, deck_for};

use super::outlook::{
    FAMILIES, LEVEL_COUNT, Outlook, ROLES, SITUATIONS, Threats, bombs_in, describe_board,
    describe_cards, family, role, situation,
};
use crate::doudizhu::planner::Planner;
use crate::net::{Choice, Flags};

/// What a move does to the burden is told in steps of this size, from the greatest relief on.
const CHANGE_STEP: i32 = 20;
const GREATEST_RELIEF: i32 = 160;
const CHANGE_STEPS: usize = 28;

pub fn describe(seen: &Seen, moves: &[Turn], planner: &mut Planner, choice: &mut Choice) {
    let Seen { hand, board, hand_sizes, .. } = seen;
    let played = board.played.into_iter().fold(*hand, |all, cards| all + cards);
    let elsewhere = deck_for(board.seats).beyond(played);
    let rivals = (0..board.seats).filter(|&seat| !board.is_with_mover(seat));
    let longest = rivals.map(|rival| hand_sizes[rival]).max().unwrap_or(0);
    let threats = Threats { hands: [elsewhere, Counts::NONE], longest };
    let spared = board.spared_for(seen.seat);
    let now = Outlook::of(*hand, spared, &threats, planner);
    describe_situation(seen, elsewhere, &now, &mut choice.situation);
    for &turn in moves {
        let after = turn.map(|play| Outlook::of(*hand - play.cards, spared, &threats, planner));
        let after = after.as_ref().unwrap_or(&now);
        choice.add_move(|flags| {
            after.describe(flags);
            let change = after.burden - now.burden + GREATEST_RELIEF;
            flags.one_of(CHANGE_STEPS, (change.max(0) / CHANGE_STEP) as usize);
            describe_move(seen, turn, &threats, after, flags);
        });
    }
}

/// The seat after the mover, and the one before it.
fn neighbours(seen: &Seen) -> [usize; 2] {
    let board = &seen.board;
    [board.after(board.mover), (board.mover + board.seats - 1) % board.seats]
}

fn describe_situation(seen: &Seen, elsewhere: Counts, now: &Outlook, flags: &mut Flags) {
    let board = &seen.board;
    describe_board(board, flags);
    describe_cards(seen.hand, flags);
    describe_cards(elsewhere, flags);
    now.describe(flags);
    flags.one_of(5, bombs_in(elsewhere));
    for seat in neighbours(seen) {
        let to_go = seen.hand_sizes[seat] - board.spared_for(seat);
        flags.one_of(LARGEST_HAND, to_go - 1);
        flags.one_of(ROLES * LARGEST_HAND, role(board) * LARGEST_HAND + to_go - 1);
        flags.any_of(LEVEL_COUNT, seen.known_in(seat).at_least(1).map(usize::from));
        flags.any_of(LEVEL_COUNT, board.played[seat].at_least(1).map(usize::from));
    }
}

fn describe_move(seen: &Seen, turn: Turn, threats: &Threats, after: &Outlook, flags: &mut Flags) {
    let situation = situation(&seen.board);
    flags.any_of(SITUATIONS, turn.is_none().then_some(situation));
    let Some(play) = turn else { return };
    let (family, rest) = (family(play.pattern.kind), seen.hand - play.cards);
    let answers = threats.answers_to(play.pattern);
    flags.one_of(FAMILIES, family);
    flags.one_of(FAMILIES * LEVEL_COUNT, family * LEVEL_COUNT + usize::from(play.pattern.weight));
    flags.one_of(FAMILIES * SITUATIONS, family * SITUATIONS + situation);
    flags.one_of(FAMILIES * 6, family * 6 + answers.min(5));
    flags.one_of(3 * 4, answers.min(2) * 4 + after.weak_plays().min(3));
    flags.one_of(12, play.cards.len() - 1);
    let left_of_level = |level: u8| usize::from(level) * 4 + usize::from(rest.get(level));
    flags.any_of(LEVEL_COUNT * 4, play.cards.at_least(1).map(left_of_level));
    // Whether the seat could take the lead back from an answer, and surely.
    let own_higher = play.pattern.kind.bodies(rest).filter(|&weight| weight > play.pattern.weight);
    let own_top = own_higher.last().map(|weight| Pattern { weight, ..play.pattern });
    flags.any_of(4, own_top.map(|top| threats.answers_to(top).min(3)));
    flags.flag(!play.pattern.kind.is_bomb() && bombs_in(rest) < bombs_in(seen.hand));
    for seat in neighbours(seen) {
        let could_go_out = seen.hand_sizes[seat] - seen.board.spared_for(seat) == play.cards.len();
        let is_ally = usize::from(seen.board.is_with_mover(seat));
        flags.any_of(2 * 3, could_go_out.then_some(is_ally * 3 + play.cards.len().min(3) - 1));
    }
}
