//! A round's card play at a table of a batch.

use cardrules_cards::{CardSet, Face};
use cardrules_rules::doudizhu::{
    Play, Position, Seen, Turn, Wild, counts_of, deck_for, some_faces,
};
use cardrules_rules::{MOST_SEATS, Position as _};

use super::habits::plays_among;
use super::known::Known;
use super::learned::Origin;
use super::pile::{PILE, write_pile};
use super::random_round::{Cards, UniformRound, draw_wild, text_of};
use super::viewpoint::CardPlay;
use super::{beginner, rule_bot};
use crate::batch::{Episode, Need};
use crate::guided::Wanted;
use crate::search::{Effort, QuickRandom, Step};

/// Few rounds have more moves.
const USUAL_MOVES: usize = 80;

pub struct DoudizhuEpisode {
    position: Position,
    history: Vec<Turn>,
    deal: Cards,
    origin: Origin,
}

impl Episode for DoudizhuEpisode {
    type Dealer = UniformRound;
    type Move = Turn;
    type Known<'a> = Known<'a>;

    const HAND_WIDTH: usize = PILE;
    const HARD_PLAYOUTS: u64 = 16;
    const EXPERT_PLAYOUTS: u64 = 400;

    fn seats(dealer: &UniformRound) -> usize {
        dealer.seats
    }

    fn fixed(dealer: &UniformRound, cards: &[Face]) -> Option<UniformRound> {
        let deck = some_faces(deck_for(dealer.seats));
        let (dealt, wild_cards) = cards.split_at_checked(deck.len())?;
        if dealt.iter().copied().collect::<CardSet>() != deck
            || wild_cards.len() != dealer.wild_ranks
        {
            return None;
        }
        let wild = Wild::new(counts_of(wild_cards.iter().copied())).ok()?;
        Some(UniformRound { deal: Some(dealt.iter().copied().collect()), wild, ..dealer.clone() })
    }

    fn deal(dealer: &UniformRound, random: &mut QuickRandom) -> Self {
        let deal = dealer.cards(random);
        let wild = draw_wild(dealer.wild, dealer.wild_ranks, dealer.seats, random);
        Self {
            position: dealer.lay_out(&deal, wild),
            history: Vec::with_capacity(USUAL_MOVES),
            deal,
            origin: Origin { is_clumped: dealer.is_clumped, was_bid: false },
        }
    }

    fn to_move(&self) -> Option<usize> {
        self.position.to_move()
    }

    fn list_moves(&self, moves: &mut Vec<Turn>) {
        self.position.for_each_move(|turn| moves.push(turn));
    }

    fn need(listed: Turn, before: Option<Turn>) -> Need {
        let Some(Play { pattern, .. }) = listed else { return Need::Pass };
        let is_new = before.flatten().is_none_or(|before| before.pattern != pattern);
        match (pattern.kind.is_bomb(), is_new) {
            (true, true) => Need::Bomb,
            (false, true) => Need::Body,
            (true, false) => Need::SameBomb,
            (false, false) => Need::SameBody,
        }
    }

    fn play(&mut self, turn: Turn) {
        self.position.play_unchecked(turn);
        self.history.push(turn);
    }

    fn points(&self) -> [i32; MOST_SEATS] {
        self.position.points()
    }

    fn are_rivals(&self, seat: usize, other: usize) -> bool {
        !self.position.board.are_allies(seat, other)
    }

    fn known(&self) -> Known<'_> {
        Known {
            seen: Seen::of(&self.position, self.position.board.mover),
            history: &self.history,
            origin: self.origin,
        }
    }

    fn rule_bot(known: &Known, moves: &[Turn]) -> Turn {
        rule_bot::choose_among(&known.seen, &plays_among(moves))
    }

    fn beginner(known: &Known, moves: &[Turn]) -> Turn {
        beginner::choose_among(&known.seen, &plays_among(moves))
    }

    fn search(known: &Known, moves: &[Turn], effort: Effort) -> Option<Vec<f64>> {
        CardPlay::estimate(known, moves, Wanted::BestMove, effort, &mut || false)?.ok()
    }

    fn write_hand(&self, seat: usize, row: &mut [u8]) {
        write_pile(row, self.position.hands[seat]);
    }

    fn report(&self, dealer: &UniformRound, report: &mut dyn FnMut(Step)) {
        let wild = self.position.board.wild;
        dealer.report_deal(&self.deal, wild, &mut *report);
        self.history.iter().for_each(|&turn| report(Step::Move(&|| text_of(turn, wild))));
    }
}
