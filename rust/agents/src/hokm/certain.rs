//! Finds the cards that win a round of Hokm however the unseen cards lie, by counting sure tricks.

use cardrules_cards::{CardSet, Face, Suit};
use cardrules_rules::hokm::Seen;
use cardrules_rules::tricks::OpenTrick;

use super::strengths::Strengths;

/// Those of `choices` that surely take this trick, and leave enough sure tricks to win the round.
/// There are none once the round is won, and is played on only for a bam.
#[inline]
pub fn certain_wins(strengths: &Strengths, seen: &Seen, choices: CardSet) -> CardSet {
    let needed = tricks_needed(seen);
    if needed == 0 || needed > seen.hand.len() {
        return CardSet::EMPTY;
    }
    let count = Count::of(strengths, seen);
    let (trumps, unseen) = (count.trumps, count.unseen);
    // One more than is sure now, since this trick may be a ruff or may draw a trump.
    if count.on_lead(seen.hand, unseen & trumps) + 1 < needed {
        return CardSet::EMPTY;
    }
    let wins = |&card: &Face| {
        let mut trumps_out = unseen & trumps;
        if seen.table.trick.is_none() && trumps.contains(card) {
            trumps_out -= strengths.lowest(trumps_out).map_or(CardSet::EMPTY, CardSet::of);
        }
        count.takes_the_trick(card)
            && 1 + count.on_lead(seen.hand - CardSet::of(card), trumps_out) >= needed
    };
    choices.iter().filter(wins).collect()
}

/// How many more tricks put the seat's side out of every rival's reach.
pub fn tricks_needed(seen: &Seen) -> usize {
    let (seating, tricks) = (seen.table.seating, seen.table.tricks);
    let side = seating.side(seen.seat);
    let taken = |side| usize::from(tricks.of_side(seating, side));
    let best_rival = (0..seating.sides()).filter(|&other| other != side).map(taken).max();
    let within_reach = best_rival.unwrap_or(0) + seen.hand.len();
    (within_reach + 1).saturating_sub(taken(side)).div_ceil(2)
}

struct Count<'a> {
    strengths: &'a Strengths,
    seen: &'a Seen<'a>,
    trumps: CardSet,
    unseen: CardSet,
    /// The unseen cards that some rival may hold.
    with_rivals: CardSet,
}

impl<'a> Count<'a> {
    fn of(strengths: &'a Strengths, seen: &'a Seen<'a>) -> Self {
        let (seating, unseen) = (seen.table.seating, seen.unseen());
        let rivals = (0..seating.players()).filter(|&seat| seating.are_rivals(seat, seen.seat));
        let with_rivals =
            rivals.fold(CardSet::EMPTY, |cards, rival| cards | (unseen - seen.table.voids[rival]));
        Self { strengths, seen, trumps: strengths.trump.cards(), unseen, with_rivals }
    }

    /// The tricks that `hand` takes in a row from the lead: its trumps, and once those have drawn
    /// all the rivals', the top cards of its other suits.
    fn on_lead(&self, hand: CardSet, trumps_out: CardSet) -> usize {
        let (trumps, trumps_out) = (hand & self.trumps, trumps_out & self.with_rivals);
        let masters = self.masters(trumps, trumps_out);
        if masters < trumps_out.len() {
            return masters;
        }
        let plain_suits = Suit::ALL.map(|suit| CardSet::suit(suit) - self.trumps);
        let run = |suit: CardSet| {
            let (held, out) = (hand & suit, self.unseen & suit);
            let masters = self.masters(held, out);
            if masters < out.len() { masters } else { held.len() }
        };
        trumps.len() + plain_suits.into_iter().map(run).sum::<usize>()
    }

    /// How many of the cards `held` beat all that are `out` in their suit.
    fn masters(&self, held: CardSet, out: CardSet) -> usize {
        self.strengths
            .highest(out)
            .map_or(held, |top| held & self.strengths.stronger_than(top))
            .len()
    }

    fn takes_the_trick(&self, card: Face) -> bool {
        let (table, mut seat) = (self.seen.table, self.seen.seat);
        let beats_best = |trick: OpenTrick| table.trump.beats(card, trick.best_card);
        if !table.trick.is_none_or(beats_best) {
            return false;
        }
        let ruffs = if self.trumps.contains(card) { CardSet::EMPTY } else { self.trumps };
        let dangers = (self.strengths.stronger_than(card) | ruffs) & self.unseen;
        let played = table.trick.map_or(0, |trick| trick.size);
        (played + 1..table.seating.players()).all(|_| {
            seat = table.seating.after(seat);
            !table.seating.are_rivals(seat, self.seen.seat)
                || (dangers - table.voids[seat]).is_empty()
        })
    }
}
