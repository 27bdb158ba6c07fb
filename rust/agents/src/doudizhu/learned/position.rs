//! What the value network is told of a position, with every card known.

use cardrules_rules::doudizhu::{Board, Counts, Kind, Levels, Pattern, Position, SEATS};

use super::outlook::{Outlook, answers_to, describe_board, describe_cards};
use super::story::Round;
use crate::doudizhu::bombs::Bombs;
use crate::doudizhu::planner::Planner;
use crate::net::{Flags, NO_OR_YES};
use crate::seats::turns_after;

// How many values of each count are told apart, from 0 up. The last stands for any more.
const WEAK_PLAY_COUNTS: usize = 5;
const PLAY_COUNTS: usize = 6;
const OWN_ANSWER_COUNTS: usize = 4;
const TOP_CARD_COUNTS: usize = 5;
const TOP_PAIR_COUNTS: usize = 3;
const LOW_PLAY_COUNTS: usize = 3;

pub fn describe(Round { position, story }: &Round, planner: &mut Planner, flags: &mut Flags) {
    let Position { hands, board, .. } = position;
    describe_board(board, story.origin, flags);
    // From the landlord on, so that each place keeps its part through a round.
    for seat in (0..board.seats).map(|turns| (board.landlord + turns) % board.seats) {
        let rivals: [Counts; SEATS] = std::array::from_fn(|other| {
            if board.are_allies(seat, other) { Counts::NONE } else { hands[other] }
        });
        let is_safe = |pattern| f32::from(answers_to(pattern, rivals) == 0);
        let outlook = Outlook::of(hands[seat], seat, board, is_safe, planner);
        describe_cards(board.wild.naturals_in(hands[seat]), flags);
        outlook.describe(flags);
        describe_race(hands[seat], rivals, &outlook, seat, board, flags);
        describe_heights(hands[seat], rivals, flags);
        let next = hands[board.after(seat)];
        for kind in [Kind::SOLO, Kind::PAIR] {
            // Its lowest play of the kind is the one that it could feed the next seat with.
            let lowest = kind.bodies(hands[seat]).next().map(|weight| Pattern { kind, weight });
            flags.flag(
                next.len() == kind.size() && lowest.is_some_and(|low| answers_to(low, [next]) > 0),
            );
        }
    }
}

/// Who is nearly out matters most together with who has the lead, and who has the highest bomb.
fn describe_race(
    hand: Counts,
    rivals: [Counts; SEATS],
    outlook: &Outlook,
    seat: usize,
    board: &Board,
    flags: &mut Flags,
) {
    let has_lead = seat == if board.is_lead() { board.mover } else { board.played_by };
    let own = Bombs::highest_among(hand);
    let theirs = rivals.map(Bombs::highest_among).into_iter().max().flatten();
    flags.combination_of(
        [NO_OR_YES, NO_OR_YES, NO_OR_YES, WEAK_PLAY_COUNTS],
        [has_lead.into(), (own > theirs).into(), theirs.is_some().into(), outlook.weak_plays()],
    );
    let waits = turns_after(board.mover, seat, board.seats);
    flags.combination_of([SEATS, PLAY_COUNTS], [waits, outlook.split.len()]);
    let to_beat = board.to_beat.readings.iter().next().filter(|_| !has_lead);
    flags.one_or_none_of(OWN_ANSWER_COUNTS, to_beat.map(|pattern| answers_to(pattern, [hand])));
    let planned = outlook.split.iter().map(|play| play.pattern);
    let free_answers = to_beat.map(|to_beat| {
        planned.filter(|own| own.kind == to_beat.kind && own.beats(to_beat)).count()
    });
    flags.one_or_none_of(OWN_ANSWER_COUNTS, free_answers);
}

/// How many of its cards and pairs no rival can beat, and how many can beat nothing.
fn describe_heights(hand: Counts, rivals: [Counts; SEATS], flags: &mut Flags) {
    let of_rivals = |width| rivals.iter().fold(Levels(0), |all, rival| all | rival.at_least(width));
    let at_the_top = |width| Levels::starting_at(of_rivals(width).last().unwrap_or(0));
    let top_cards = hand.len() - hand.without(at_the_top(1)).len();
    let top_pairs = (hand.at_least(2) & at_the_top(2)).len();
    flags.combination_of([TOP_CARD_COUNTS, TOP_PAIR_COUNTS], [top_cards, top_pairs]);
    let above_their_lowest = Levels::starting_at(of_rivals(1).lowest() + 1);
    flags.one_of(LOW_PLAY_COUNTS, (hand.at_least(1) - above_their_lowest).len());
}
