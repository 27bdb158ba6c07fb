//! All that the seat to move knows of a round.

use super::policy::Outlook;
use cardrules_cards::CardSet;
use cardrules_rules::pasur::{Move, Position, Setting};

/// A move, and how things stood before it. The position's hands are right only in size.
pub struct Turn {
    pub position: Position,
    pub unplayed: CardSet,
    pub made: Move,
}

pub struct Seen {
    /// The other seats' hands are right only in size.
    pub position: Position,
    pub setting: Setting,
    /// Every card that has not been played, the mover's among them.
    pub unplayed: CardSet,
    pub past: Vec<Turn>,
    /// The moves to choose among.
    pub moves: Vec<Move>,
}

impl Seen {
    /// `opening` has the first table and no hands. `None` if the parts do not fit.
    pub fn new(
        opening: Position,
        setting: Setting,
        history: &[Move],
        hand: CardSet,
        moves: Vec<Move>,
    ) -> Option<Self> {
        let (players, mut position) = (setting.players, opening);
        let (mut unplayed, mut past) = (CardSet::WITHOUT_JOKERS - opening.table, Vec::new());
        // Hands of the right sizes, from bits that are no card.
        let sized = |count: usize| CardSet(((1 << count) - 1) << 56);
        let size_hands = |position: &mut Position, made: usize| {
            for step in 0..players {
                let played = (made % (4 * players) + players - 1 - step) / players;
                position.hands[(usize::from(opening.turn) + step) % players] = sized(4 - played);
            }
            position.deals_left = ((47 - made) / (4 * players)) as u8;
        };
        (history.len() < 48 && opening.table.len() == 4).then_some(())?;
        for (count, &made) in history.iter().enumerate() {
            (unplayed.contains(made.card) && (made.captured - position.table).is_empty())
                .then_some(())?;
            size_hands(&mut position, count);
            past.push(Turn { position, unplayed, made });
            position.apply(made, &setting);
            unplayed -= CardSet::of(made.card);
        }
        size_hands(&mut position, history.len());
        let size = std::mem::replace(&mut position.hands[usize::from(position.turn)], hand).len();
        let mut legal = Vec::new();
        position.moves_of(hand & unplayed, |made| legal.push(made));
        let fits = size == hand.len()
            && (hand - unplayed).is_empty()
            && !moves.is_empty()
            && moves.iter().all(|made| legal.contains(made));
        fits.then_some(Self { position, setting, unplayed, past, moves })
    }

    pub fn unseen(&self) -> CardSet {
        self.unplayed - self.position.hand()
    }

    /// The turns since the cards were last dealt.
    pub fn this_deal(&self) -> &[Turn] {
        &self.past[self.past.len() - self.past.len() % (4 * self.setting.players)..]
    }

    /// For each move, how far a club player thinks it short of the best: 0 or less.
    pub fn shortfalls(&self) -> impl Iterator<Item = f32> {
        let outlook = Outlook::of(&self.position, &self.setting, self.unplayed);
        let hand = self.position.hand();
        let best = outlook.best_of(hand).1;
        self.moves.iter().map(move |&made| outlook.merit(&outlook.appraise(made), hand) - best)
    }
}
