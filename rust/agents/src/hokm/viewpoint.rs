//! Hokm's card play for the guided search.

use cardrules_cards::{CardSet, Face};
use cardrules_rules::hokm::{History, PastPlay, Position, Seen};
use cardrules_rules::{MOST_SEATS, Position as _};

use super::certain::certain_wins;
use super::guess::Guess;
use super::learned::{Hokm, NETWORKS, weakest_equal};
use super::rule_bot::RuleBot;
use super::solver::Solver;
use crate::guided::{self, Temper, Viewpoint, Wanted};
use crate::net::{Networks, Player};
use crate::search::{Effort, Halt, Hands, Hidden, NO_HAND, Poll, QuickRandom, Watch};

/// Endings with two sides and no more cards than this are solved.
const SOLVED_CARDS: usize = 20;
/// Roughly how likely a Hakem with this many cards of a suit, or more, is to have named it.
const NAMED_BY_LENGTH: [f32; 8] = [0.002, 0.03, 0.09, 0.19, 0.32, 0.46, 0.6, 0.75];
/// How much more likely a hand is for each card worth keeping in the two-player draw.
const KEPT_IN_DRAW: f32 = 3.0;
/// Other players agree with the policy on what is plain, but not on every close choice.
const TEMPERATURE_OF_ANY_PLAYER: f32 = 2.5;
/// The share of their moves that may be anything at all.
const SHARE_OF_WHIMS: f32 = 0.2;
/// Of cards that are as good as each other, a person plays the weakest.
const BEHIND_A_WEAKER_EQUAL: f64 = 1e-10;

pub struct CardPlay<'a> {
    seen: Seen<'a>,
    history: &'a History,
    bot: &'static RuleBot,
    pub(super) hidden: Hidden,
    /// By seat.
    played: [CardSet; MOST_SEATS],
}

impl<'a> CardPlay<'a> {
    /// `seen` is the mover's, after `history`. `None` if no deal of the unseen cards fits.
    pub fn new(seen: Seen<'a>, history: &'a History) -> Option<Self> {
        let mut sizes = [0; MOST_SEATS];
        for seat in (0..seen.table.seating.players()).filter(|&seat| seat != seen.seat) {
            sizes[seat] = seen.table.hand_size(seat);
        }
        Some(Self {
            seen,
            history,
            bot: RuleBot::of(seen.table.trump),
            hidden: Hidden::new(seen.unseen(), sizes, seen.table.voids)?,
            played: std::array::from_fn(|seat| {
                history.plays_of(seat).map(|play| play.card).collect()
            }),
        })
    }

    /// The value of each of some legal `cards`.
    pub fn estimate(
        &self,
        cards: &[Face],
        wanted: Wanted,
        effort: Effort,
        poll: Poll,
    ) -> Result<Vec<f64>, Halt> {
        let weighed = self.stand_ins_for(cards.iter().copied());
        let values = guided::estimate(self, &weighed, wanted, effort, poll)?;
        let value_of = |&card: &Face| {
            let stand_in = self.stand_in_for(card);
            let value = values[weighed.partition_point(|other| other.index() < stand_in.index())];
            if card == stand_in { value } else { value - BEHIND_A_WEAKER_EQUAL }
        };
        Ok(cards.iter().map(value_of).collect())
    }

    /// Each once, in the standard deck's order.
    fn stand_ins_for(&self, cards: impl Iterator<Item = Face>) -> Vec<Face> {
        cards.map(|card| self.stand_in_for(card)).collect::<CardSet>().iter().collect()
    }

    /// The weakest card that is as good as `card`, which is the one that the search weighs.
    fn stand_in_for(&self, card: Face) -> Face {
        weakest_equal(&self.seen, card)
    }

    fn dealt_to(&self, seat: usize, position: &Position) -> CardSet {
        position.hands[seat] | self.played[seat]
    }

    /// The position in which the unseen cards lie as in `hands`.
    pub(super) fn supposing(&self, hands: &Hands) -> Position {
        let mut position = self.seen.with_hands(std::array::from_fn(|seat| hands[seat]));
        // With two players, the cards in no hand are those that the other discarded.
        position.discards[self.seen.table.seating.after(self.seen.seat)] = hands[NO_HAND];
        position
    }

    /// How likely the deal behind `position` was before the card play, up to a constant factor.
    pub(super) fn odds(&self, position: &Position) -> f32 {
        let (seating, trumps) = (self.seen.table.seating, self.seen.table.trump.cards());
        let mut odds = 1.0;
        if !trumps.is_empty() {
            let length = (self.dealt_to(seating.hakem(), position) & trumps).len();
            odds = NAMED_BY_LENGTH[length.min(NAMED_BY_LENGTH.len() - 1)];
        }
        if seating.players() == 2 {
            let dealt = self.dealt_to(seating.after(self.seen.seat), position);
            odds *=
                KEPT_IN_DRAW.powi(dealt.iter().filter(|&card| self.bot.keeps(card)).count() as i32);
        }
        odds
    }

    /// For each move of another seat, the latest first: the chance that it would have been made
    /// with the cards of `position`.
    pub(super) fn likelihoods(
        &self,
        position: &Position,
        player: &mut Player<Hokm>,
    ) -> impl Iterator<Item = f32> {
        let of_others =
            self.history.plays.iter().rev().filter(|play| play.table.turn != self.seen.seat);
        of_others.map(|PastPlay { table, card }| {
            let (seat, discards) = (table.turn, position.discards[table.turn]);
            let seen = Seen {
                table,
                seat,
                hand: self.dealt_to(seat, position) & table.unplayed,
                discards,
            };
            likelihood(player, &seen, weakest_equal(&seen, *card))
        })
    }
}

/// The chance that some player, of whatever style, plays `card` on what it has `seen`.
fn likelihood(player: &mut Player<Hokm>, seen: &Seen, card: Face) -> f32 {
    let mut chances = player.chances(seen, TEMPERATURE_OF_ANY_PLAYER);
    let by_whim = 1.0 / chances.len() as f32;
    let by_policy = chances.find(|&(listed, _)| listed == card).map_or(0.0, |(_, chance)| chance);
    by_policy + SHARE_OF_WHIMS * (by_whim - by_policy)
}

impl Viewpoint for CardPlay<'_> {
    type Game = Hokm;
    type Guess = Guess;
    type Solver = Solver;

    const TEMPER: Temper = Temper {
        late_stops: &[4, 8, 13, 22],
        early_stops: &[0, 3, 8, 14],
        trust_in_policy: 2.0,
        favour_for_the_usual: 0.01,
    };

    fn networks(&self) -> &'static Networks {
        &NETWORKS
    }

    fn seat(&self) -> usize {
        self.seen.seat
    }

    fn seen(&self) -> Seen<'_> {
        self.seen
    }

    /// In a hurry there is no time to read anything into the other seats' moves.
    fn first_guess(&self, is_hurried: bool, random: &mut QuickRandom) -> Guess {
        Guess::new(self, if is_hurried { 0 } else { usize::MAX }, random)
    }

    fn guess_again(
        &self,
        guess: &mut Guess,
        player: &mut Player<Hokm>,
        random: &mut QuickRandom,
        watch: &mut Watch,
    ) -> Result<(), Halt> {
        guess.wander(self, player, random, watch)
    }

    fn position_in(guess: &Guess) -> &Position {
        &guess.position
    }

    fn usual_move(&self) -> Face {
        self.stand_in_for(self.bot.choose_card(&self.seen))
    }

    /// A card that cannot take the trick is the weakest of its suit, and so is the last seat's
    /// among those that take it.
    fn is_thinkable(&self, card: Face) -> bool {
        let (table, trump) = (self.seen.table, self.seen.table.trump);
        let Some(trick) = table.trick else { return true };
        let takes_over = |card| trump.beats(card, trick.best_card);
        let is_last = trick.size + 1 == table.seating.players();
        let does_as_much = |other: Face| {
            other.suit() == card.suit()
                && trump.beats(card, other)
                && takes_over(other) == takes_over(card)
        };
        (takes_over(card) && !is_last) || !self.seen.hand.iter().any(does_as_much)
    }

    fn certain_wins(&self) -> Vec<Face> {
        let certain = certain_wins(&self.bot.strengths, &self.seen, self.seen.legal());
        self.stand_ins_for(certain.iter())
    }

    fn solve(
        &self,
        position: &Position,
        card: Face,
        solver: &mut Solver,
        watch: &mut Watch,
    ) -> Result<Option<bool>, Halt> {
        let (seating, mut next) = (position.table.seating, *position);
        let cards_held: usize = position.hands.iter().map(|hand| hand.len()).sum();
        next.play_unchecked(card);
        let is_solved =
            cards_held <= SOLVED_CARDS && seating.sides() == 2 && next.to_move().is_some();
        is_solved.then(|| solver.wins(&next, seating.side(self.seen.seat), watch)).transpose()
    }
}
