//! The best way through the rest of a deal, against a sensible rival who holds one of some hands.

use std::ops::Range;

use cardrules_cards::CardSet;
use cardrules_rules::pasur::{Board, Move};

use super::guesses::Guess;
use super::prospect::{FITTED, Prospect};
use crate::pasur::kinds::distinct_moves_of;
use crate::pasur::other_seats::whim;
use crate::pasur::rule_bot::{Best, Outlook};
use crate::pasur::situation::Situation;
use crate::pasur::stakes::Stakes;
use crate::search::{Halt, Watch};

/// A reply for this many hands takes long enough to look at the clock first.
const MANY_HANDS: usize = 64;
/// Enough for a card's place in the deck.
const CARD_BITS: u32 = 6;

pub struct Tree<'a, 'w> {
    situation: &'a Situation,
    stakes: Option<Stakes>,
    /// For each reply on the way here, the hands that led to it. A node is given a range of them.
    branches: Vec<Branch>,
    watch: &'a mut Watch<'w>,
}

#[derive(Clone, Copy)]
struct Branch {
    guess: Guess,
    reply: Best<Move>,
}

impl<'a, 'w> Tree<'a, 'w> {
    pub fn value_of(
        made: Move,
        situation: &'a Situation,
        hands: &[Guess],
        watch: &'a mut Watch<'w>,
    ) -> Result<f32, Halt> {
        watch.check()?;
        let branches =
            hands.iter().map(|&guess| Branch { guess, reply: Best::default() }).collect();
        let mut tree = Self { situation, stakes: situation.stakes(), branches, watch };
        tree.after(situation.seen.board, made, 0..hands.len())
    }

    /// The value of `made`, summed by weight over `hands`.
    fn after(&mut self, mut board: Board, made: Move, hands: Range<usize>) -> Result<f32, Halt> {
        self.watch.tick()?;
        let Situation { seen, final_lead, .. } = self.situation;
        let seat = seen.board.turn();
        if board.play_unchecked(made).deals {
            let prospect = Prospect { board: &board, seat, final_lead: *final_lead };
            let value = prospect.value(&FITTED);
            let value =
                self.stakes.map_or(value, |stakes| stakes.value(value, prospect.standing()));
            let weight: f32 = self.branches[hands].iter().map(|branch| branch.guess.weight).sum();
            return Ok(value * weight);
        }
        if board.turn() != seat {
            return self.replies(&board, hands);
        }
        // One move must serve for all the hands, since the seat cannot tell them apart.
        let mut best = Ok(f32::NEG_INFINITY);
        distinct_moves_of(&board, seen.hand & board.unplayed(), |next| {
            best = best.and_then(|best| Ok(best.max(self.after(board, next, hands.clone())?)));
        });
        best
    }

    /// Groups `hands` by the reply that each makes, and follows each reply.
    fn replies(&mut self, board: &Board, hands: Range<usize>) -> Result<f32, Halt> {
        if hands.len() >= MANY_HANDS {
            self.watch.check()?;
        }
        let base = self.branches.len();
        self.branches.extend_from_within(hands);
        choose_replies(board, &mut self.branches[base..]);
        self.branches[base..].sort_unstable_by_key(|branch| number_of(branch.reply.choice));
        let (mut total, mut from) = (0.0, base);
        while let Some(reply) = self.branches.get(from).map(|branch| branch.reply.choice) {
            let mut to = from;
            while let Some(branch) = self.branches.get_mut(to)
                && branch.reply.choice == reply
            {
                branch.guess.hand -= CardSet::of(reply.card);
                to += 1;
            }
            total += self.after(*board, reply, from..to)?;
            from = to;
        }
        self.branches.truncate(base);
        Ok(total)
    }
}

/// A different number for each move, which sorts faster than its two parts.
#[inline]
fn number_of(made: Move) -> u64 {
    made.captured.0 << CARD_BITS | made.card.index() as u64
}

/// Gives each branch the move that its hand's holder likes best, appraising each move only once.
fn choose_replies(board: &Board, branches: &mut [Branch]) {
    let outlook = Outlook::of(board);
    if board.hand_size(board.turn()) == 1 {
        for branch in branches {
            branch.reply.choice = outlook.choice(branch.guess.hand);
        }
        return;
    }
    let mut cards = CardSet::EMPTY;
    for branch in branches.iter_mut() {
        branch.reply = Best::default();
        cards |= branch.guess.hand;
    }
    outlook.for_each_option(cards, |option| {
        for Branch { guess, reply } in branches.iter_mut() {
            if guess.hand.contains(option.made.card) {
                let liking =
                    outlook.merit(&option, guess.hand) + whim(guess.hand, option.made.card);
                reply.consider(option.made, liking);
            }
        }
    });
}
