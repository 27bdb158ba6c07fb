//! What the policy is told of a seat's choice.

use cardrules_rules::doudizhu::{Counts, LARGEST_HAND, Pattern, Seen, Turn, deck_for};

use super::outlook::{
    FAMILIES, LEVEL_COUNT, LEVEL_FILLINGS, Outlook, ROLES, SITUATIONS, Threats, describe_board,
    describe_cards, family, role, situation,
};
use crate::doudizhu::bombs::Bombs;
use crate::doudizhu::planner::Planner;
use crate::net::{Choice, Flags, NO_OR_YES};

/// What a move does to the burden is told in steps of this size, from the greatest relief on.
const CHANGE_STEP: i32 = 20;
const GREATEST_RELIEF: i32 = 160;
const CHANGE_STEPS: usize = 28;

// How many values of each count are told apart, from 0 up. The last stands for any more.
const UNSEEN_BOMB_COUNTS: usize = 5;
const ANSWER_COUNTS: usize = 6;
const ROUGH_ANSWER_COUNTS: usize = 3;
const ROUGH_WEAK_PLAY_COUNTS: usize = 4;
const ANSWER_COUNTS_OF_OWN_TOP: usize = 4;
// The same for the size of a play, from one card up.
const SIZES: usize = 12;
const ROUGH_SIZES: usize = 3;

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
    flags.one_of(UNSEEN_BOMB_COUNTS, Bombs::among(elsewhere).count());
    for seat in neighbours(seen) {
        let to_go = seen.hand_sizes[seat] - board.spared_for(seat);
        flags.one_of(LARGEST_HAND, to_go - 1);
        flags.combination_of([ROLES, LARGEST_HAND], [role(board), to_go - 1]);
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
    flags.combination_of([FAMILIES, LEVEL_COUNT], [family, play.pattern.weight.into()]);
    flags.combination_of([FAMILIES, SITUATIONS], [family, situation]);
    flags.combination_of([FAMILIES, ANSWER_COUNTS], [family, answers]);
    flags.combination_of(
        [ROUGH_ANSWER_COUNTS, ROUGH_WEAK_PLAY_COUNTS],
        [answers, after.weak_plays()],
    );
    flags.one_of(SIZES, play.cards.len() - 1);
    let left_of_level =
        |level: u8| usize::from(level) * LEVEL_FILLINGS + usize::from(rest.get(level));
    flags.any_of(LEVEL_COUNT * LEVEL_FILLINGS, play.cards.at_least(1).map(left_of_level));
    // Whether the seat could take the lead back from an answer, and surely.
    let own_higher = play.pattern.kind.bodies(rest).filter(|&weight| weight > play.pattern.weight);
    let own_top = own_higher.last().map(|weight| Pattern { weight, ..play.pattern });
    flags.one_or_none_of(ANSWER_COUNTS_OF_OWN_TOP, own_top.map(|top| threats.answers_to(top)));
    let has_fewer_bombs = Bombs::among(rest).count() < Bombs::among(seen.hand).count();
    flags.flag(!play.pattern.kind.is_bomb() && has_fewer_bombs);
    for seat in neighbours(seen) {
        let could_go_out = seen.hand_sizes[seat] - seen.board.spared_for(seat) == play.cards.len();
        let is_ally = usize::from(seen.board.is_with_mover(seat));
        let exit = is_ally * ROUGH_SIZES + play.cards.len().min(ROUGH_SIZES) - 1;
        flags.any_of(NO_OR_YES * ROUGH_SIZES, could_go_out.then_some(exit));
    }
}
