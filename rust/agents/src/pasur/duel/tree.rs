//! The best way through the rest of a deal, against a club player who holds one of some hands.

use std::ops::Range;

use super::guesses::Guess;
use super::prospect::Prospect;
use super::weights::FITTED;
use crate::pasur::policy::{Outlook, TIE, distinct_moves_of};
use crate::pasur::seen::Seen;
use crate::pasur::stakes::Stakes;
use crate::search::{Halt, Watch};
use cardrules_cards::CardSet;
use cardrules_rules::pasur::{Move, Position};

/// A reply for this many hands takes long enough to look at the clock first.
const MANY_HANDS: usize = 64;

pub struct Tree<'a, 'w> {
    seen: &'a Seen,
    stakes: Option<Stakes>,
    /// For each reply on the way here, the hands that led to it. A node is given a range of them.
    branches: Vec<Branch>,
    watch: &'a mut Watch<'w>,
}

#[derive(Clone, Copy)]
struct Branch {
    guess: Guess,
    reply: Move,
    merit: f32,
}

impl<'a, 'w> Tree<'a, 'w> {
    pub fn value_of(
        made: Move,
        seen: &'a Seen,
        hands: &[Guess],
        watch: &'a mut Watch<'w>,
    ) -> Result<f32, Halt> {
        watch.check()?;
        let branch = |&guess| Branch { guess, reply: Move::default(), merit: 0.0 };
        let stakes = Stakes::of(&seen.position, &seen.setting);
        let mut tree = Self { seen, stakes, branches: hands.iter().map(branch).collect(), watch };
        tree.after(seen.position, made, seen.unplayed, 0..hands.len())
    }

    /// The value of `made`, summed by weight over `hands`.
    fn after(
        &mut self,
        mut position: Position,
        made: Move,
        mut unplayed: CardSet,
        hands: Range<usize>,
    ) -> Result<f32, Halt> {
        self.watch.tick()?;
        let (setting, seat) = (&self.seen.setting, self.seen.position.turn);
        position.apply(made, setting);
        unplayed -= CardSet::of(made.card);
        // The setting has no packets, so play stops where the next deal would come.
        if position.is_over() {
            let prospect = Prospect { position: &position, setting, unplayed, seat };
            let value = prospect.value(&FITTED);
            let value = self.stakes.map_or(value, |it| it.value(value, prospect.standing()));
            return Ok(value * self.branches[hands].iter().map(|it| it.guess.weight).sum::<f32>());
        }
        if position.turn != seat {
            return self.replies(position, unplayed, hands);
        }
        // One move must serve for all the hands, since the seat cannot tell them apart.
        let mut best = Ok(f32::NEG_INFINITY);
        distinct_moves_of(&position, position.hand(), |next| {
            best = best.and_then(|best| {
                Ok(best.max(self.after(position, next, unplayed, hands.clone())?))
            });
        });
        best
    }

    /// Groups `hands` by the reply that each makes, and follows each reply.
    fn replies(
        &mut self,
        mut position: Position,
        unplayed: CardSet,
        hands: Range<usize>,
    ) -> Result<f32, Halt> {
        if hands.len() >= MANY_HANDS {
            self.watch.check()?;
        }
        let base = self.branches.len();
        self.branches.extend_from_within(hands);
        let outlook = Outlook::of(&position, &self.seen.setting, unplayed);
        choose_replies(&position, &outlook, &mut self.branches[base..]);
        self.branches[base..]
            .sort_unstable_by_key(|it| it.reply.captured.0 << 6 | it.reply.card.index() as u64);
        let (mut total, mut from) = (0.0, base);
        while let Some(&Branch { guess, reply, .. }) = self.branches.get(from) {
            let mut to = from;
            for branch in self.branches[from..].iter_mut().take_while(|it| it.reply == reply) {
                branch.guess.hand -= CardSet::of(reply.card);
                to += 1;
            }
            position.hands[usize::from(position.turn)] = guess.hand;
            total += self.after(position, reply, unplayed, from..to)?;
            from = to;
        }
        self.branches.truncate(base);
        Ok(total)
    }
}

/// Gives each branch the club player's move from its hand, appraising each move only once.
fn choose_replies(position: &Position, outlook: &Outlook, branches: &mut [Branch]) {
    if position.hand().len() == 1 {
        return branches.iter_mut().for_each(|it| it.reply = outlook.choice(it.guess.hand));
    }
    let mut cards = CardSet::EMPTY;
    for branch in branches.iter_mut() {
        branch.merit = f32::NEG_INFINITY;
        cards |= branch.guess.hand;
    }
    outlook.for_each_option(cards, |option| {
        for branch in branches.iter_mut().filter(|it| it.guess.hand.contains(option.made.card)) {
            let merit = outlook.merit(&option, branch.guess.hand);
            if merit > branch.merit + TIE {
                (branch.reply, branch.merit) = (option.made, merit);
            }
        }
    });
}
