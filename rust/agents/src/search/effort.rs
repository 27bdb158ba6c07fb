//! How hard a search tries.

use std::time::Duration;

use cardrules_cards::shuffle::Key;

/// What a search may spend.
#[derive(Clone, Copy)]
pub enum Budget {
    Time(Duration),
    Playouts(u64),
}

#[derive(Clone, Copy)]
pub struct Effort {
    /// What the search's chance comes from.
    pub key: Key,
    pub budget: Budget,
    /// At least 1.
    pub threads: usize,
}

impl Effort {
    /// What is left once that much time is `spent`.
    #[must_use]
    pub fn less(self, spent: Duration) -> Self {
        match self.budget {
            Budget::Time(time) => Self { budget: Budget::Time(time.saturating_sub(spent)), ..self },
            Budget::Playouts(_) => self,
        }
    }
}
