//! The quick, sensible player that the search bot's playouts use. It sees only its own hand.

use cardrules_cards::{CardSet, Face, Suit};
use cardrules_rules::hokm::{Position, Trump};

fn suit_of(card: Face) -> CardSet {
    card.suit().map_or(CardSet::EMPTY, CardSet::suit)
}

/// For one trump, each card's worth and the cards of its suit that are stronger.
pub struct Policy {
    trump: Trump,
    worth: [i8; 64],
    above: [CardSet; 64],
}

impl Policy {
    pub fn new(trump: Trump) -> Self {
        let mut policy = Self { trump, worth: [0; 64], above: [CardSet::EMPTY; 64] };
        for card in CardSet::WITHOUT_JOKERS.iter() {
            policy.worth[card.index()] =
                trump.strength(card) as i8 + 13 * i8::from(trump.cards().contains(card));
            policy.above[card.index()] =
                suit_of(card).iter().filter(|&it| trump.beats(it, card)).collect();
        }
        policy
    }

    #[inline]
    pub fn worth(&self, card: Face) -> i32 {
        self.worth[card.index() & 63].into()
    }

    #[inline]
    pub fn above(&self, card: Face) -> CardSet {
        self.above[card.index() & 63]
    }

    pub fn choose(&self, position: &Position) -> Face {
        let (legal, hand) = (position.legal(), position.hands[position.turn]);
        let table = Table {
            policy: self,
            position,
            hand,
            unseen: position.live - hand,
            trumps: self.trump.cards(),
        };
        let choice = match position.lead {
            _ if legal.0.is_power_of_two() => legal.first(),
            None => table.lead(),
            Some(lead) => table.follow(legal, CardSet::suit(lead)),
        };
        choice.expect("a hand has a legal card")
    }
}

struct Table<'a> {
    policy: &'a Policy,
    position: &'a Position,
    hand: CardSet,
    unseen: CardSet,
    trumps: CardSet,
}

impl Table<'_> {
    fn is_master(&self, card: Face) -> bool {
        (self.policy.above(card) & self.unseen).is_empty()
    }

    fn masters(&self, cards: CardSet) -> CardSet {
        cards.iter().filter(|&card| self.is_master(card)).collect()
    }

    fn lowest(&self, cards: CardSet) -> Option<Face> {
        cards.iter().min_by_key(|&card| self.policy.worth(card))
    }

    fn highest(&self, cards: CardSet) -> Option<Face> {
        cards.iter().min_by_key(|&card| -self.policy.worth(card))
    }

    fn length(&self, card: Face) -> i32 {
        (self.hand & suit_of(card)).len() as i32
    }

    /// The suits that `seat` is known to be able to ruff.
    fn ruffs(&self, seat: usize) -> CardSet {
        let voids = self.position.voids[seat];
        if ((self.unseen & self.trumps) - voids).is_empty() {
            return CardSet::EMPTY;
        }
        let gone = Suit::ALL
            .map(CardSet::suit)
            .into_iter()
            .filter(|&suit| (suit & self.unseen).is_empty());
        gone.fold(voids, |all, suit| all | suit) - self.trumps
    }

    fn is_rival(&self, seat: usize) -> bool {
        self.position.side(seat) != self.position.side(self.position.turn)
    }

    fn lead(&self) -> Option<Face> {
        let rivals = (0..self.position.players).filter(|&seat| self.is_rival(seat));
        let (trumps, side) = (self.hand & self.trumps, self.hand - self.trumps);
        let safe = rivals.clone().fold(side, |safe, rival| safe - self.ruffs(rival));
        let top_trump = self.highest(trumps).filter(|&card| self.is_master(card));
        let may_trump =
            |rival: usize| !((self.unseen & self.trumps) - self.position.voids[rival]).is_empty();
        if top_trump.is_some()
            && (safe.is_empty() || (trumps.len() >= 4 && rivals.clone().any(may_trump)))
        {
            return top_trump;
        }
        let for_partner = match self.position.players {
            4 => safe & self.ruffs(self.position.turn ^ 2),
            _ => CardSet::EMPTY,
        };
        self.highest(self.masters(safe)).or_else(|| self.lowest(for_partner)).or_else(|| {
            let pool = [safe, side, trumps].into_iter().find(|pool| !pool.is_empty())?;
            let sign = if trumps.is_empty() { -2 } else { 2 };
            pool.iter().min_by_key(|&card| sign * self.length(card) + self.policy.worth(card))
        })
    }

    fn follow(&self, legal: CardSet, led: CardSet) -> Option<Face> {
        let (position, mut seat) = (self.position, self.position.turn);
        let (mut threatened, mut ruffed, mut partner_follows) = (false, false, false);
        for _ in position.in_trick + 1..position.players {
            seat = position.after(seat);
            let is_rival = self.is_rival(seat);
            threatened |= is_rival;
            ruffed |= is_rival && !(self.ruffs(seat) & led).is_empty();
            partner_follows |= !is_rival;
        }
        let holds = |card| {
            !threatened || (self.trumps - led).contains(card) || (self.is_master(card) && !ruffed)
        };
        let throw_away = || {
            let loss = |card| {
                self.policy.worth(card) + self.length(card) + 9 * i32::from(self.is_master(card))
            };
            legal.iter().min_by_key(|&card| loss(card))
        };
        let (leader, best) = position.best;
        if !self.is_rival(leader) && holds(best) {
            return throw_away();
        }
        let winners = legal & (self.policy.above(best) | (self.trumps - suit_of(best)));
        let sure = self.lowest(winners.iter().filter(|&card| holds(card)).collect());
        // Second hand plays low, third hand high.
        sure.or_else(|| self.highest(winners).filter(|_| !partner_follows && !ruffed))
            .or_else(throw_away)
    }
}
