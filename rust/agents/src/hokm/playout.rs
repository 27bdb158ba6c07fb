//! Four-player rounds played uniformly at random, with a random suit as trump.

use crate::search::{QuickRandom, RandomRound, Step};
use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face, Suit};
use cardrules_rules::hokm::{Position, Trump};

pub struct Playout {
    pub hakem: usize,
    /// Four hands of 13.
    pub deal: Option<[Face; 52]>,
}

impl RandomRound for Playout {
    fn seats(&self) -> usize {
        4
    }

    #[inline]
    fn play(&self, random: &mut QuickRandom, mut report: impl FnMut(Step)) -> ([i32; 4], u32) {
        let cards = random.deal(self.deal);
        cards.chunks(13).for_each(|pile| report(Step::Pile(pile)));
        let hands =
            [0, 13, 26, 39].map(|at| cards[at..at + 13].iter().copied().collect::<CardSet>());
        let trump = Suit::ALL[random.below(4)];
        report(Step::Move(&|| format!("trump {}", trump.letter())));
        let mut position = Position::opening(hands, 4, self.hakem, Trump::Suit(trump));
        let winner = loop {
            let legal = position.legal();
            let card =
                legal.iter().nth(random.below(legal.len())).expect("a hand has a legal card");
            report(Step::Move(&|| card.to_string()));
            if let Some(winner) = position.apply(card) {
                break winner;
            }
        };
        let scores =
            [0, 1, 0, 1].map(|side| if side == winner { position.points(winner) } else { 0 });
        (scores, 4 * u32::from(position.tricks[0] + position.tricks[1]))
    }
}
