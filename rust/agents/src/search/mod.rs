//! What playouts, solvers and the search bot share across the games.

mod best_moves;
mod hidden;
mod random;
mod sampler;
mod simulate;
mod work;

pub use best_moves::{Request, best_moves};
pub use hidden::{Hands, Hidden, NO_HAND, Walk};
pub use random::QuickRandom;
pub use sampler::{Budget, Decision, estimate};
pub use simulate::{RandomRound, Step, simulate};
pub use work::{Halt, Poll, Watch, on_threads};
