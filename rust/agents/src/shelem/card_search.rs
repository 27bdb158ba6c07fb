//! Tries each card in deals that fit what the mover has seen.

use cardrules_cards::{CardSet, Face, Suit};
use cardrules_rules::Position as _;
use cardrules_rules::shelem::{Position, SEATS, Seen};

use super::episode::Known;
use super::hand::ACES;
use super::playout::{conceded_from, margin};
use super::tactics::Outlook;
use crate::search::{Decision, Halt, Hidden, NO_HAND, QuickRandom, Watch};

const SWAPS: usize = 100;
/// Roughly how much likelier a Hakem is to have kept this many trumps, than a hand dealt by chance.
const BY_TRUMPS: [f32; 8] = [1e-4, 1e-3, 0.01, 0.1, 3.0, 25.0, 90.0, 200.0];
/// The same for each ace, and for each suit that it has none of.
const BY_ACE: f32 = 1.8;
const BY_VOID: f32 = 4.0;
/// A trump or an ace is this much likelier to be in a hand than among the discards.
const KEPT: f32 = 30.0;
/// Playouts are noisy, so this much of the rule bot's own rating is added to their mean.
const TRUST_IN_RULES: f32 = 0.4;

pub struct CardChoice<'a> {
    seen: Seen<'a>,
    cards: &'a [Face],
    hidden: Hidden,
    hakem_played: CardSet,
}

impl<'a> CardChoice<'a> {
    /// Among some legal `cards`. `None` if no deal of the unseen cards fits.
    pub fn new(&Known { seen, history }: &Known<'a>, cards: &'a [Face]) -> Option<Self> {
        let table = seen.table;
        let sizes =
            std::array::from_fn(|seat| if seat == table.turn { 0 } else { table.hand_size(seat) });
        let by_hakem = history.iter().filter(|turn| usize::from(turn.seat) == table.contract.hakem);
        Some(Self {
            seen,
            cards,
            hidden: Hidden::new(seen.unseen(), sizes, table.voids)?,
            hakem_played: by_hakem.map(|turn| turn.card).collect(),
        })
    }

    fn plausible(&self, seat: usize, hand: CardSet, trumps: CardSet) -> f32 {
        let kept = KEPT.powi((hand & (trumps | ACES)).len() as i32);
        if seat != self.seen.table.contract.hakem {
            return kept;
        }
        let held = hand | self.hakem_played;
        let voids = Suit::ALL.iter().filter(|&&suit| (held & CardSet::suit(suit)).is_empty());
        kept * BY_TRUMPS[(held & trumps).len().min(BY_TRUMPS.len() - 1)]
            * BY_ACE.powi((held & ACES).len() as i32)
            * BY_VOID.powi(voids.count() as i32)
    }
}

impl Decision for CardChoice<'_> {
    type World = Position;
    type Scratch = ();

    fn scratch(&self) {}

    fn nudges(&self, (): &mut ()) -> Vec<f32> {
        let outlook = Outlook::new(&self.seen);
        nudges_from(self.cards.iter().map(|&card| TRUST_IN_RULES * outlook.rate(card)).collect())
    }

    fn sample(&self, random: &mut QuickRandom, (): &mut ()) -> Position {
        let Seen { table, hand, discards } = self.seen;
        let trumps = table.trump.map_or(CardSet::EMPTY, CardSet::suit);
        let swaps = if table.turn == table.contract.hakem { 0 } else { SWAPS };
        let dealt =
            self.hidden.sample(random, swaps, |seat, hand| self.plausible(seat, hand, trumps));
        let mut hands: [CardSet; SEATS] = std::array::from_fn(|seat| dealt[seat]);
        hands[table.turn] = hand;
        Position { table: *table, hands, discards: discards | dealt[NO_HAND] }
    }

    fn play_out(
        &self,
        world: &Position,
        choice: usize,
        (): &mut (),
        _: &mut Watch,
    ) -> Result<f32, Halt> {
        let (table, mut position) = (self.seen.table, *world);
        position.play_unchecked(self.cards[choice]);
        Ok(margin(&table.scoring, table.contract, conceded_from(position), table.turn))
    }
}

/// The best of `ratings` gets no nudge, so that its value is still in points.
pub fn nudges_from(mut ratings: Vec<f32>) -> Vec<f32> {
    let best = ratings.iter().copied().fold(f32::MIN, f32::max);
    ratings.iter_mut().for_each(|rating| *rating -= best);
    ratings
}
