//! A beginner's card play: it beats whatever it can, and leads its lowest card.

use std::cmp::Reverse;

use cardrules_rules::doudizhu::{Counts, MOST_OF_A_RANK, Play, Seen, Turn};

use super::habits::LEVEL_OF_TWO;
use super::rule_bot;

/// It only starts to think once some hand is this short.
const END_IN_SIGHT: usize = 4;

/// One of `plays`, which are legal and in the game's order, or a pass.
pub fn choose_among(seen: &Seen, plays: &[Play]) -> Turn {
    let Seen { hand, board, hand_sizes, .. } = seen;
    if hand_sizes[..board.seats].iter().any(|&size| size <= END_IN_SIGHT) {
        return rule_bot::choose_among(seen, plays);
    }
    let spares_bombs =
        |play: &Play| (play.cards.at_least(1) & hand.at_least(MOST_OF_A_RANK)).is_empty();
    let wilds_spent = |play: &Play| board.wild.wilds_in(play.cards).len();
    // It sees a pair that it would break, but not a straight.
    let groups_broken =
        |play: &Play| (play.cards.at_least(1) & (*hand - play.cards).at_least(1)).len();
    if board.is_lead() {
        return plays.iter().copied().min_by_key(|play| {
            let (lowest, gain) =
                (play.cards.at_least(1).lowest(), play.cards.len() - groups_broken(play));
            (!spares_bombs(play), wilds_spent(play), lowest, Reverse(gain), height(play.cards))
        });
    }
    // It knows better than to beat its partner with a 2 or a joker.
    let is_on_partner = board.is_with_mover(board.played_by);
    let is_polite = |play: &Play| !is_on_partner || play.cards.at_least(1).highest() < LEVEL_OF_TWO;
    let answers = plays.iter().copied().filter(spares_bombs).filter(is_polite);
    answers.min_by_key(|play| (wilds_spent(play), groups_broken(play), height(play.cards)))
}

fn height(cards: Counts) -> usize {
    cards.levels().map(usize::from).sum()
}
