//! Gives unseen cards to their holders one by one, and always leaves room for the rest.

use cardrules_cards::Face;
use cardrules_cards::shuffle::Words;
use cardrules_rules::MOST_SEATS;

use super::random::QuickRandom;

/// A holder is a seat, or this: the place of the cards that are in no hand, such as a stock.
pub const NO_HAND: usize = MOST_SEATS;
pub const HOLDERS: usize = MOST_SEATS + 1;

/// A set of holders, one bit each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Group(u8);

impl Group {
    const COUNT: usize = 1 << HOLDERS;

    fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn of(is_member: impl Fn(usize) -> bool) -> Self {
        Self((0..HOLDERS).filter(|&holder| is_member(holder)).map(|holder| 1 << holder).sum())
    }

    fn index(self) -> usize {
        self.0.into()
    }

    pub fn contains(self, holder: usize) -> bool {
        self.0 >> holder & 1 != 0
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    fn is_within(self, other: Self) -> bool {
        self.without(other) == Self::default()
    }
}

#[derive(Clone, Copy)]
pub struct UnseenCard {
    pub face: Face,
    /// The holders that may have it.
    pub allowed: Group,
}

/// The space that is left for the cards not yet dealt.
#[derive(Clone, Copy)]
pub struct Room {
    pub by_holder: [u8; HOLDERS],
    /// For each group, its room less the cards that only its members may hold. A deal exists
    /// exactly when none of these is negative (Hall's condition).
    slack: [i8; Group::COUNT],
}

impl Room {
    /// `None` if the cards cannot all be given to holders that may have them.
    pub fn new(by_holder: [u8; HOLDERS], cards: &[UnseenCard]) -> Option<Self> {
        let mut slack = [0; Group::COUNT];
        for group in Group::all() {
            let members = (0..HOLDERS).filter(|&holder| group.contains(holder));
            let room: usize = members.map(|holder| usize::from(by_holder[holder])).sum();
            let needed = cards.iter().filter(|card| card.allowed.is_within(group)).count();
            slack[group.index()] = room.checked_sub(needed)? as i8;
        }
        Some(Self { by_holder, slack })
    }

    /// Gives a card to one of the `allowed`, by chance in proportion to their room, but so that
    /// the other cards still fit.
    pub fn place(&mut self, allowed: Group, random: &mut QuickRandom) -> usize {
        let mut open = allowed;
        for group in Group::all() {
            // A group with no slack needs all its room for its own cards.
            if self.slack[group.index()] == 0 && !allowed.is_within(group) {
                open = open.without(group);
            }
        }
        let holder = self.draw_holder(open, random);
        self.by_holder[holder] -= 1;
        for group in Group::all() {
            if group.contains(holder) && !allowed.is_within(group) {
                self.slack[group.index()] -= 1;
            }
        }
        holder
    }

    fn draw_holder(&self, open: Group, random: &mut QuickRandom) -> usize {
        let members = (0..HOLDERS).filter(|&holder| open.contains(holder));
        let room = |holder: usize| usize::from(self.by_holder[holder]);
        let mut ticket = random.below(members.clone().map(room).sum());
        for holder in members {
            if ticket < room(holder) {
                return holder;
            }
            ticket -= room(holder);
        }
        unreachable!("Hall's condition leaves each card a holder")
    }
}
