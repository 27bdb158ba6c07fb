//! Some cards with one reading chosen, and what a play must beat.

use arrayvec::ArrayVec;

use super::{Cards, Declared, Holding, Kind, Level, Pattern};

/// Three cards of a suit and two wild ones have the most: three straights, each also a flush.
pub type Readings = ArrayVec<Pattern, 6>;

/// Every reading of `cards`, in the order of listing.
#[inline]
pub fn readings(cards: Cards, declared: Option<Declared>, level: Level) -> Readings {
    let (holding, size, mut found) = (Holding::new(cards, level), cards.len(), Readings::new());
    let is_open =
        |kind: &Kind| kind.size() == size && declared.is_none_or(|said| said.covers(*kind));
    // Most kinds are ruled out by how the cards are spread over the ranks.
    let widest = holding.counts.into_iter().max().unwrap_or(0);
    let ranks: u8 = holding.counts.into_iter().map(|count| u8::from(count > 0)).sum();
    let has_room = |kind: &Kind| {
        widest <= kind.width() && ranks <= kind.length() + u8::from(*kind == Kind::FULL_HOUSE)
    };
    for kind in Kind::all().filter(is_open).filter(has_room) {
        // A form of this size that can be filled takes every card.
        let wanted = |pattern| declared.is_none_or(|said| said.allows(pattern, level));
        holding.for_each_form(kind, wanted, |form| {
            if form.admits(holding.naturals, holding.wilds) {
                found.push(form.pattern);
            }
        });
    }
    found
}

/// Within a kind, cards count at their highest weight.
#[inline]
pub fn highest_of_each_kind(mut readings: Readings) -> Readings {
    let all = readings.clone();
    readings
        .retain(|one| !all.iter().any(|other| other.kind == one.kind && other.weight > one.weight));
    readings
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    pub cards: Cards,
    pub pattern: Pattern,
}

impl Play {
    /// What its text must say after the cards, for it to be read back as this very play.
    pub fn reading(self, level: Level) -> Option<Declared> {
        let (all, kind) = (readings(self.cards, None, level), self.pattern.kind);
        let has_weights = all.iter().filter(|other| other.kind == kind).count() > 1;
        let from = has_weights.then(|| self.pattern.rank_at(0, level));
        (all.len() > 1).then_some(Declared::new(kind, from))
    }

    /// Its cards' readings of its own kind, from the lowest.
    pub fn of_its_kind(self, level: Level) -> Readings {
        readings(self.cards, Some(Declared::new(self.pattern.kind, None)), level)
    }

    pub fn text(self, level: Level) -> String {
        match self.reading(level) {
            Some(reading) => format!("{} as {reading}", self.cards),
            None => self.cards.to_string(),
        }
    }
}

/// The cards on the table, which may be beaten in any of their readings. A lead has none.
#[derive(Clone, Debug, Default)]
pub struct ToBeat {
    pub cards: Cards,
    pub(super) readings: Readings,
}

impl ToBeat {
    #[inline]
    pub fn of(play: Option<Play>) -> Self {
        play.map_or_else(Self::default, |Play { cards, pattern }| Self {
            cards,
            readings: [pattern].into_iter().collect(),
        })
    }

    #[inline]
    pub fn is_lead(&self) -> bool {
        self.readings.is_empty()
    }

    #[inline]
    pub fn allows(&self, pattern: Pattern) -> bool {
        self.is_lead() || self.readings.iter().any(|&other| pattern.beats(other))
    }
}
