//! Deals single rounds, with no tribute, for `simulate` and the batch.

use cardrules_cards::Face;
use cardrules_cards::shuffle::Words;
use cardrules_rules::Position as _;
use cardrules_rules::guandan::{
    Cards, DECK_SIZE, HAND_SIZE, Level, Play, Position, SEATS, Standing,
};

use crate::search::{Played, QuickRandom, RandomRound, Step};

/// Each seat's cards in turn.
pub type Deal = [Face; DECK_SIZE];

#[derive(Clone, Copy)]
pub struct Dealer {
    standing: Standing,
    leader: usize,
    /// `None` to draw it for each round.
    level: Option<Level>,
    deal: Option<Deal>,
}

impl Dealer {
    /// `None` if `leader` is not a seat, or if a fixed `deal` is not the two decks.
    pub fn new(
        standing: Standing,
        leader: usize,
        level: Option<Level>,
        deal: Option<Deal>,
    ) -> Option<Self> {
        (leader < SEATS && deal.is_none_or(|cards| Cards::gather(cards).is_ok())).then_some(Self {
            standing,
            leader,
            level,
            deal,
        })
    }

    /// For the piles that `report_deal` tells.
    pub(super) fn fixed(&self, cards: &[Face]) -> Option<Self> {
        let (wild, hands) = cards.split_last()?;
        Self::new(
            self.standing,
            self.leader,
            Some(Level::of(wild.rank())?),
            Some(hands.try_into().ok()?),
        )
    }

    #[inline]
    pub(super) fn deal(&self, random: &mut QuickRandom) -> (Deal, Position) {
        let cards = self.deal.unwrap_or_else(|| {
            let mut cards = std::array::from_fn(|place| Face::at(place % Face::COUNT));
            random.shuffle(&mut cards);
            cards
        });
        let level = self.level.unwrap_or_else(|| Level::at_score(random.below(Level::COUNT)));
        let hand =
            |seat: usize| Cards::gather(cards[seat * HAND_SIZE..][..HAND_SIZE].iter().copied());
        let hands = std::array::from_fn(|seat| hand(seat).expect("a deal is the two decks"));
        (cards, Position::opening(level, self.standing, self.leader, hands))
    }
}

/// Tells each hand, and then the wild card for the level.
#[inline]
pub fn report_deal(deal: &Deal, level: Level, mut report: impl FnMut(Step)) {
    deal.chunks(HAND_SIZE).for_each(|pile| report(Step::Pile(pile)));
    report(Step::Pile(&[level.wild()]));
}

pub fn text_of(made: Option<Play>, level: Level) -> String {
    made.map_or("pass".into(), |play| play.text(level))
}

impl RandomRound for Dealer {
    fn seats(&self) -> usize {
        SEATS
    }

    fn play(&self, random: &mut QuickRandom, mut report: impl FnMut(Step)) -> Played {
        let (deal, mut position) = self.deal(random);
        report_deal(&deal, position.level, &mut report);
        let (mut moves, mut legal) = (0, Vec::new());
        while position.to_move().is_some() {
            legal.clear();
            position.for_each_move(|listed| legal.push(listed));
            let made = legal[random.below(legal.len())];
            report(Step::Move(&|| text_of(made, position.level)));
            position.play_unchecked(made);
            moves += 1;
        }
        Played { points: position.points(), moves }
    }
}
