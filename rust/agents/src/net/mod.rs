//! Small networks: how they judge a round, and how self-play trains them.

mod flags;
mod learning;
mod lesson;
mod matrix;
mod networks;
mod optimiser;
mod pace;
mod player;
mod self_play;
mod stack;
mod worth;

pub(crate) use flags::NO_OR_YES;
pub use flags::{Choice, Flags};
pub(crate) use learning::learn_stack;
pub(crate) use networks::run_stack;
pub use networks::{Networks, Shapes};
pub(crate) use optimiser::Optimiser;
pub use pace::Pace;
pub use player::{Learned, MoveOf, Player};
pub use self_play::{Deal, Report, SelfPlay};
pub use stack::{Shape, Stack, weights_in};
pub use worth::{Taste, Worth};
