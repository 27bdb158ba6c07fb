//! What playouts, solvers and the search bot share across the games.

mod best_moves;
mod effort;
mod hidden;
mod random;
mod room;
mod sampler;
mod simulate;
mod values;
mod work;

pub use best_moves::{Request, best_moves};
pub use effort::{Budget, Effort};
pub(crate) use hidden::Walk;
pub use hidden::{Hands, Hidden};
pub(crate) use random::HASH_FACTOR;
pub use random::QuickRandom;
pub(crate) use room::NO_HAND;
pub use sampler::{Decision, estimate};
pub use simulate::{Played, RandomRound, Scoreboard, Step, simulate};
pub(crate) use values::put_first_at_any_stake;
pub(crate) use work::on_threads;
pub use work::{Halt, Poll, Watch};
