//! Picks one legal move by chance, without listing them all.

use cardrules_cards::shuffle::Words;
use cardrules_rules::doudizhu::{Kind, Levels, Play, Position, Sink, Turn};

use crate::search::QuickRandom;

/// Finds the play that stands `skip` places on. Past it, `skip` wraps and matches nothing.
struct Picker {
    skip: usize,
    found: Turn,
}

impl Sink for Picker {
    #[inline(always)]
    fn one(&mut self, play: Play) {
        if self.skip == 0 {
            self.found = Some(play);
        }
        self.skip = self.skip.wrapping_sub(1);
    }

    #[inline(always)]
    fn bare(&mut self, kind: Kind, weights: Levels) {
        if self.skip < weights.len() {
            self.found = Some(Play::bare(kind, weights.at(self.skip)));
        }
        self.skip = self.skip.wrapping_sub(weights.len());
    }

    #[inline(always)]
    fn trios(&mut self, kind: Kind, trios: Levels, kickers: Levels) {
        let each = kickers.len().saturating_sub(1);
        if self.skip < trios.len() * each {
            let weight = trios.at(self.skip / each);
            let kicker = (kickers - Levels::run(weight, 1)).at(self.skip % each);
            self.found = Some(Play::trio_with(kind, weight, kicker));
        }
        self.skip = self.skip.wrapping_sub(trios.len() * each);
    }

    #[inline(always)]
    fn is_done(&self) -> bool {
        self.found.is_some()
    }
}

#[inline(always)]
pub fn random_turn(position: &Position, random: &mut QuickRandom) -> Turn {
    let plays = position.count_plays();
    let passes = usize::from(!position.board.is_lead());
    let mut picker = Picker { skip: random.below(plays + passes), found: None };
    // The place after the last play is the pass.
    if picker.skip < plays {
        position.plays(&mut picker);
    }
    picker.found
}

#[cfg(test)]
mod tests {
    use cardrules_cards::Face;
    use cardrules_rules::Position as _;
    use cardrules_rules::doudizhu::{Allowances, Board, Outcome, Stake, counts_of};

    use super::*;

    #[test]
    fn counting_and_picking_agree_with_listing() {
        for index in 0..300 {
            let (mut random, mut cards) = (QuickRandom::new(&[2; 32], index), [0; 54]);
            cards.iter_mut().zip(0..).for_each(|(card, face)| *card = face);
            random.shuffle(&mut cards);
            let hands = [0, 24, 44]
                .map(|at| counts_of(cards[at..].iter().take(24).map(|&face| Face::at(face))));
            let mut position =
                Position::new(hands, Board::opening(3, 0, Allowances::OPEN, Stake::NOMINAL));
            loop {
                let turns = position.turns();
                assert_eq!(position.count_plays(), turns.iter().flatten().count());
                for (skip, &turn) in turns.iter().enumerate() {
                    let mut picker = Picker { skip, found: None };
                    position.plays(&mut picker);
                    assert_eq!(picker.found, turn);
                }
                if position.play_unchecked(random_turn(&position, &mut random)) == Outcome::WentOut
                {
                    break;
                }
            }
        }
    }
}
