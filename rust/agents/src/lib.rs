//! What plays or studies a game: bots, solvers and simulation.
#![forbid(unsafe_code)]

pub mod batch;
pub mod doudizhu;
pub mod guided;
pub mod hokm;
mod linear;
pub mod net;
pub mod pasur;
pub mod search;
mod seats;
