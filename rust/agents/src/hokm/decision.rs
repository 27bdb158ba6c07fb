//! What the search bot weighs in Hokm. A value is the side's points for the round, less the winner's if it loses.

use super::policy::Policy;
use crate::search::{Decision, Halt, Hands, Hidden, QuickRandom, Walk, Watch};
use cardrules_cards::{CardSet, Face};
use cardrules_rules::hokm::deck;
use cardrules_rules::hokm::{Position, Trump};

/// Endings with no more cards than this are solved.
const SOLVED_CARDS: usize = 12;
/// A rival who cannot see the cards may miss a win, so the playout keeps a share of the value.
const SOLVED_SHARE: f32 = 0.25;
/// The swaps that lead from a random deal to a likely one, and from that to the next.
const FIRST_SWAPS: usize = 200;
const SWAPS: usize = 8;
/// How much less likely a hand is for each card that the policy would not have played from it.
const SURPRISE: f32 = 0.2;
/// A rival may well keep to the policy throughout, so its first such card counts for more.
const FIRST_SURPRISE: f32 = 0.02;
/// Roughly how likely a Hakem with this many cards of a suit is to have named it.
const NAMED: [f32; 8] = [0.002, 0.03, 0.09, 0.19, 0.32, 0.46, 0.6, 0.75];

fn hand_size(players: usize) -> usize {
    if players == 3 { 17 } else { 13 }
}

fn outcome(position: &Position, winner: usize, side: usize) -> i32 {
    if winner == side { position.points(winner) } else { -position.points(winner) }
}

/// The value for `side` of playing `card` and then following the policy.
fn play_out(mut position: Position, mut card: Face, policy: &Policy, side: usize) -> f32 {
    loop {
        if let Some(winner) = position.apply(card) {
            return outcome(&position, winner, side) as f32;
        }
        card = policy.choose(&position);
    }
}

/// The value for `side` of `card` with open hands, if every other seat plays against it.
fn solve(mut position: Position, card: Face, side: usize, (mut low, mut high): (i32, i32)) -> i32 {
    if let Some(winner) = position.apply(card) {
        return outcome(&position, winner, side);
    }
    let ours = position.side(position.turn) == side;
    for card in position.legal().iter() {
        let value = solve(position, card, side, (low, high));
        if ours {
            low = low.max(value)
        } else {
            high = high.min(value)
        }
        if low >= high {
            break;
        }
    }
    if ours { low } else { high }
}

/// The value of each call for a Hakem at seat 0. Two players' draw is taken as a plain deal.
pub struct Naming {
    hand: CardSet,
    players: usize,
    hidden: Hidden,
    calls: Vec<(Trump, Policy)>,
}

impl Naming {
    pub fn new(hand: CardSet, players: usize, calls: &[Trump]) -> Option<Self> {
        let mut sizes = [0; 4];
        sizes.get_mut(..players)?.fill(hand_size(players));
        sizes[0] = sizes[0].checked_sub(hand.len())?;
        let hidden = Hidden::new(deck(players) - hand, sizes, [CardSet::EMPTY; 4])?;
        let calls: Vec<_> = calls.iter().map(|&call| (call, Policy::new(call))).collect();
        (players >= 2 && !calls.is_empty()).then_some(Self { hand, players, hidden, calls })
    }
}

impl Decision for Naming {
    type World = Hands;
    type Scratch = ();

    fn scratch(&self) {}

    fn nudges(&self, (): &mut ()) -> Vec<f32> {
        self.calls
            .iter()
            .map(|call| ((call.0.cards() & self.hand).len() as f32 - 5.0) * 1e-3)
            .collect()
    }

    fn sample(&self, random: &mut QuickRandom, (): &mut ()) -> Hands {
        self.hidden.start(random).hands
    }

    fn play_out(
        &self,
        world: &Hands,
        choice: usize,
        (): &mut (),
        _: &mut Watch,
    ) -> Result<f32, Halt> {
        let (trump, policy) = &self.calls[choice];
        let hands = [world[0] | self.hand, world[1], world[2], world[3]];
        let position = Position::opening(hands, self.players, 0, *trump);
        Ok(play_out(position, policy.choose(&position), policy, 0))
    }
}

pub struct CardPlay {
    /// Only the mover's hand is filled.
    position: Position,
    cards: Vec<Face>,
    policy: Policy,
    hidden: Hidden,
    /// Each card played, and the position before it, whose mover holds what it has played since.
    past: Vec<(Position, Face)>,
    played: [CardSet; 4],
}

impl CardPlay {
    /// `opening` has no hands. `cards` are the mover's legal ones. `None` if the parts do not fit.
    pub fn new(
        opening: Position,
        history: &[Face],
        hand: CardSet,
        discards: CardSet,
        cards: Vec<Face>,
    ) -> Option<Self> {
        let (mut position, mut past, mut played) = (opening, Vec::new(), [CardSet::EMPTY; 4]);
        for &card in history {
            past.push((position, card));
            played[position.turn] |= CardSet::of(card);
            (position.live.contains(card) && position.apply(card).is_none()).then_some(())?;
        }
        for (then, _) in &mut past {
            then.hands[then.turn] = played[then.turn] & then.live;
        }
        position.live -= discards;
        position.hands[position.turn] = hand;
        let mut sizes = [0; 4];
        for seat in 0..position.players {
            sizes[seat] = hand_size(position.players).checked_sub(played[seat].len())?;
        }
        let fits = std::mem::take(&mut sizes[position.turn]) == hand.len()
            && !cards.is_empty()
            && cards.iter().all(|&card| (position.legal() & position.live).contains(card));
        let hidden = Hidden::new(position.live - hand, sizes, position.voids)?;
        fits.then(|| Self {
            position,
            cards,
            policy: Policy::new(position.trump),
            hidden,
            past,
            played,
        })
    }

    fn plausible(&self, seat: usize, hand: CardSet) -> f32 {
        let (position, dealt) = (&self.position, hand | self.played[seat]);
        let mut weight = 1.0;
        if seat == position.hakem && !position.trump.cards().is_empty() {
            weight = NAMED[(dealt & position.trump.cards()).len().min(7)];
        }
        if position.players == 2 {
            // The draw lets a player keep trumps and honours.
            weight *= 3f32
                .powi(dealt.iter().filter(|&card| self.policy.worth(card) >= 10).count() as i32);
        }
        let is_rival = position.side(seat) != position.side(position.turn);
        let mut surprise = if is_rival { FIRST_SURPRISE } else { SURPRISE };
        for &(mut then, card) in self.past.iter().filter(|past| past.0.turn == seat) {
            then.hands[seat] |= hand;
            if self.policy.choose(&then) != card {
                weight *= std::mem::replace(&mut surprise, SURPRISE);
            }
        }
        weight
    }
}

impl Decision for CardPlay {
    type World = Walk;
    type Scratch = ();
    const RUN: u64 = 32;

    fn scratch(&self) {}

    fn nudges(&self, (): &mut ()) -> Vec<f32> {
        let usual = self.policy.choose(&self.position);
        self.cards.iter().map(|&card| if card == usual { 0.0 } else { -0.004 }).collect()
    }

    fn sample(&self, random: &mut QuickRandom, (): &mut ()) -> Walk {
        let mut walk = self.hidden.start(random);
        self.hidden
            .advance(&mut walk, random, FIRST_SWAPS, |seat, hand| self.plausible(seat, hand));
        walk
    }

    fn vary(&self, walk: &mut Walk, random: &mut QuickRandom) {
        self.hidden.advance(walk, random, SWAPS, |seat, hand| self.plausible(seat, hand));
    }

    fn play_out(
        &self,
        walk: &Walk,
        choice: usize,
        (): &mut (),
        _: &mut Watch,
    ) -> Result<f32, Halt> {
        let mut world = self.position;
        world.hands.iter_mut().zip(walk.hands).for_each(|(hand, cards)| *hand |= cards);
        let (card, side) = (self.cards[choice], world.side(world.turn));
        let played = play_out(world, card, &self.policy, side);
        if world.hands.iter().map(|hand| hand.len()).sum::<usize>() > SOLVED_CARDS {
            return Ok(played);
        }
        Ok(played + SOLVED_SHARE * (solve(world, card, side, (-3, 3)) as f32 - played))
    }
}
