//! What the value network is told of a position, with every card known.

use cardrules_rules::doudizhu::{Counts, Position};

use super::outlook::{Outlook, Threats, describe_board, describe_cards};
use crate::doudizhu::planner::Planner;
use crate::net::Flags;

// How many values of each count are told apart, from 0 up. The last stands for any more.
const WEAK_PLAY_COUNTS_OF_LEADER: usize = 6;
const OWN_ANSWER_COUNTS: usize = 4;

pub fn describe(position: &Position, planner: &mut Planner, flags: &mut Flags) {
    let board = &position.board;
    describe_board(board, flags);
    // From the landlord on, so that each place keeps its part through a round.
    for seat in (0..board.seats).map(|turns| (board.landlord + turns) % board.seats) {
        let (hand, mut threats) = (position.hands[seat], Threats::default());
        let rivals = (0..board.seats).filter(|&other| !board.are_allies(seat, other));
        for (held, rival) in threats.hands.iter_mut().zip(rivals) {
            *held = position.hands[rival];
            threats.longest = threats.longest.max(held.len());
        }
        describe_cards(hand, flags);
        let outlook = Outlook::of(hand, board.spared_for(seat), &threats, planner);
        outlook.describe(flags);
        // Who is nearly out matters most together with who has the lead.
        let has_lead = seat == if board.is_lead() { board.mover } else { board.played_by };
        flags.one_or_none_of(WEAK_PLAY_COUNTS_OF_LEADER, has_lead.then_some(outlook.weak_plays()));
        let own = Threats { hands: [hand, Counts::NONE], longest: hand.len() };
        let to_beat = board.to_beat.readings.iter().next().filter(|_| !has_lead);
        flags.one_or_none_of(OWN_ANSWER_COUNTS, to_beat.map(|pattern| own.answers_to(pattern)));
    }
}
