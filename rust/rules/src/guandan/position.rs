//! The card play of a round of Guandan, with every hand known.

use super::{Cards, Level, Play, SEATS, Score, Standing, Table, ToBeat, for_each_play};
use crate::MOST_SEATS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub level: Level,
    pub standing: Standing,
    pub table: Table,
    pub hands: [Cards; SEATS],
    /// `None` on a lead.
    pub to_beat: Option<Play>,
}

impl Position {
    /// Each of `hands` must be whole.
    pub fn opening(level: Level, standing: Standing, leader: usize, hands: [Cards; SEATS]) -> Self {
        Self { level, standing, table: Table::opening(leader), hands, to_beat: None }
    }

    /// `None` while the round goes on.
    pub fn score(&self) -> Option<Score> {
        self.table.to_move().is_none().then(|| self.standing.score(self.table.out()))
    }
}

impl crate::Position for Position {
    /// `None` is a pass.
    type Move = Option<Play>;
    type Outcome = ();

    fn seats(&self) -> usize {
        SEATS
    }

    #[inline]
    fn to_move(&self) -> Option<usize> {
        self.table.to_move()
    }

    #[inline]
    fn for_each_move(&self, mut each: impl FnMut(Option<Play>)) {
        let Some(seat) = self.table.to_move() else { return };
        for_each_play(self.hands[seat], &ToBeat::of(self.to_beat), self.level, |play| {
            each(Some(play))
        });
        if self.to_beat.is_some() {
            each(None);
        }
    }

    #[inline]
    fn play_unchecked(&mut self, made: Option<Play>) {
        let hand = &mut self.hands[self.table.turn];
        *hand = *hand - made.map_or(Cards::EMPTY, |play| play.cards);
        self.table.play_unchecked(made.map(|play| play.pattern));
        self.to_beat = self.table.to_beat.and(made.or(self.to_beat));
    }

    fn points(&self) -> [i32; MOST_SEATS] {
        self.score().map_or([0; MOST_SEATS], |score| score.points)
    }
}
