//! Rounds played uniformly at random.

use arrayvec::ArrayVec;
use cardrules_cards::Face;
use cardrules_cards::shuffle::{Words, clumped_order};
use cardrules_rules::Position as _;
use cardrules_rules::doudizhu::{
    Allowances, Board, Counts, Declared, HAND_SIZE, KITTY_SIZE, Outcome, Position, SEATS, SUITED,
    Stake, Turn, Wild, counts_of, deck_for, kitty_bonus, some_faces, write_play,
};

use super::random_turn::random_turn;
use crate::search::{Played, QuickRandom, RandomRound, Step};

/// Seat 0 is landlord, and no card is spared.
#[derive(Clone)]
pub struct UniformRound {
    pub seats: usize,
    pub rules: Allowances,
    pub stake: Stake,
    pub has_kitty_bonus: bool,
    /// Whether the deals keep ranks together.
    pub is_clumped: bool,
    /// The wild ranks that every round has.
    pub wild: Wild,
    /// How many ranks are wild. Those that are not fixed are drawn for each round.
    pub wild_ranks: usize,
    /// Each hand, then the kitty, then any cards that stay unseen.
    pub deal: Option<Cards>,
}

pub type Cards = ArrayVec<Face, { Face::COUNT }>;

impl UniformRound {
    /// Each hand, then the kitty, then any cards that stay unseen.
    #[inline]
    pub fn cards(&self, random: &mut QuickRandom) -> Cards {
        match &self.deal {
            Some(fixed) => fixed.clone(),
            None if self.is_clumped => {
                let deck: Cards = some_faces(deck_for(self.seats)).iter().collect();
                let ranks: Vec<_> = deck.iter().map(|card| card.rank()).collect();
                let order = clumped_order(&ranks, self.seats, random);
                // That order is for dealing round-robin, and here each hand's cards lie together.
                let dealt = self.seats * HAND_SIZE;
                let places = (0..self.seats).flat_map(|seat| (seat..dealt).step_by(self.seats));
                places.chain(dealt..deck.len()).map(|place| deck[order[place]]).collect()
            }
            None if self.seats == SEATS => random.deal::<{ Face::COUNT }>(None).into(),
            None => {
                let mut cards: Cards = some_faces(deck_for(self.seats)).iter().collect();
                random.shuffle(&mut cards);
                cards
            }
        }
    }

    /// The position before the first lead.
    #[inline]
    pub(super) fn lay_out(&self, cards: &Cards, wild: Wild) -> Position {
        let (dealt, rest) = cards.split_at(self.seats * HAND_SIZE);
        let (kitty, stock) = rest.split_first_chunk::<KITTY_SIZE>().expect("the deck is whole");
        let mut hands = [Counts::NONE; SEATS];
        hands[0] = deck_for(self.seats) - counts_of(stock.iter().copied());
        for (seat, pile) in dealt.as_chunks::<HAND_SIZE>().0.iter().enumerate().skip(1) {
            let hand = counts_of(pile.iter().copied());
            hands[seat] = hand;
            hands[0] -= hand;
        }
        let stake =
            if self.has_kitty_bonus { self.stake.times(kitty_bonus(*kitty)) } else { self.stake };
        let (kitty, opening) =
            (counts_of(kitty.iter().copied()), Board::opening(self.seats, 0, self.rules, stake));
        Position::new(hands, Board { wild, kitty, ..opening })
    }

    /// The piles of the deal, and then a card of each wild rank, if there is one.
    #[inline]
    pub(super) fn report_deal(&self, cards: &Cards, wild: Wild, mut report: impl FnMut(Step)) {
        let (dealt, rest) = cards.split_at(self.seats * HAND_SIZE);
        let (kitty, stock) = rest.split_first_chunk::<KITTY_SIZE>().expect("the deck is whole");
        let piles = dealt.chunks(HAND_SIZE).chain([kitty, stock]);
        piles.filter(|pile| !pile.is_empty()).for_each(|pile| report(Step::Pile(pile)));
        if !wild.is_none() {
            report(Step::Pile(&some_faces(wild.ranks()).iter().collect::<Cards>()));
        }
    }
}

/// The `fixed` wild ranks, and as many more drawn as make `count`.
#[inline]
pub fn draw_wild(fixed: Wild, count: usize, seats: usize, random: &mut QuickRandom) -> Wild {
    let mut ranks = fixed.ranks();
    while ranks.len() < count {
        let left = (deck_for(seats).at_least(1) & SUITED) - ranks.at_least(1);
        ranks += Counts::one(left.at(random.below(left.len())));
    }
    Wild::new(ranks).expect("a table has at most two wild ranks")
}

impl RandomRound for UniformRound {
    fn seats(&self) -> usize {
        self.seats
    }

    #[inline]
    fn play(&self, random: &mut QuickRandom, mut report: impl FnMut(Step)) -> Played {
        let cards = self.cards(random);
        let wild = draw_wild(self.wild, self.wild_ranks, self.seats, random);
        self.report_deal(&cards, wild, &mut report);
        let position = self.lay_out(&cards, wild);
        // Spelling the plain case out lets the compiler drop every test for wild cards from it.
        if wild.is_none() {
            let board = Board { wild: Wild::NONE, ..position.board };
            play_to_the_end(Position::new(position.hands, board), random, report)
        } else {
            play_to_the_end(position, random, report)
        }
    }
}

pub(super) fn text_of(turn: Turn, wild: Wild) -> String {
    match turn {
        Some(play) => write_play(play.cards, Some(Declared::by(play, wild))),
        None => "pass".into(),
    }
}

#[inline(always)]
fn play_to_the_end(
    mut position: Position,
    random: &mut QuickRandom,
    mut report: impl FnMut(Step),
) -> Played {
    let (wild, mut moves) = (position.board.wild, 0);
    loop {
        let turn = random_turn(&position, random);
        report(Step::Move(&|| text_of(turn, wild)));
        moves += 1;
        if position.play_unchecked(turn) == Outcome::WentOut {
            return Played { points: position.points(), moves };
        }
    }
}
