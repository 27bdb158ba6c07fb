//! Rounds played uniformly at random.

use crate::search::{QuickRandom, RandomRound, Step};
use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face, Rank};
use cardrules_rules::pasur::{Move, Position, Setting};

pub struct Playout {
    /// Its packets are not used.
    pub setting: Setting,
    pub first: usize,
    /// Each seat's cards in the order received, then the table.
    pub deal: Option<[Face; 52]>,
}

impl Playout {
    /// The round that starts from `cards`, which are ordered as `deal` is.
    pub fn lay_out(&self, cards: &[Face; 52]) -> (Position, Setting) {
        let (mut setting, share) = (self.setting.clone(), 48 / self.setting.players);
        let set = |cards: &[Face]| cards.iter().copied().collect::<CardSet>();
        let deals_left = share as u8 / 4 - 1;
        let mut position = Position {
            table: set(&cards[48..]),
            turn: self.first as u8,
            deals_left,
            ..Position::default()
        };
        for (seat, pile) in cards[..48].chunks(share).enumerate() {
            position.hands[seat] = set(&pile[..4]);
            for (packet, cards) in setting.packets.iter_mut().zip(pile[4..].rchunks(4)) {
                packet[seat] = set(cards);
            }
        }
        (position, setting)
    }

    pub fn shuffled(&self, random: &mut QuickRandom) -> [Face; 52] {
        let (players, mut cards) = (self.setting.players, std::array::from_fn(Face::at));
        let count = |table: &[Face], rank| table.iter().filter(|card| card.rank() == rank).count();
        loop {
            random.shuffle(&mut cards);
            if count(&cards[48..], Rank::JACK) == 1 {
                // The stock is in random order, so its bottom card will do as the top one.
                let bottom = ((self.first + players - 1) % players + 1) * (48 / players) - 1;
                let jack = cards.iter().rposition(|card| card.rank() == Rank::JACK);
                cards.swap(bottom, jack.unwrap_or(bottom));
            }
            let [jacks, queens, kings] =
                [Rank::JACK, Rank::QUEEN, Rank::KING].map(|it| count(&cards[48..], it));
            if jacks == 0 && queens < 3 && kings < 3 {
                return cards;
            }
        }
    }
}

impl RandomRound for Playout {
    fn seats(&self) -> usize {
        self.setting.players
    }

    fn play(&self, random: &mut QuickRandom, mut report: impl FnMut(Step)) -> ([i32; 4], u32) {
        let cards = self.deal.unwrap_or_else(|| self.shuffled(random));
        cards.chunks(48 / self.setting.players).for_each(|pile| report(Step::Pile(pile)));
        let (mut position, setting) = self.lay_out(&cards);
        let mut moves = Vec::with_capacity(32);
        while !position.is_over() {
            moves.clear();
            position.moves_of(position.hand(), |it| moves.push(it));
            let made @ Move { card, captured } = moves[random.below(moves.len())];
            report(Step::Move(&|| {
                if captured.is_empty() { card.to_string() } else { format!("{card} x {captured}") }
            }));
            position.apply(made, &setting);
        }
        let scores = position.scores(&setting);
        ([0, 1, 2, 3].map(|seat| scores[setting.side(seat) % 3]), 48)
    }
}
