//! Playouts, solvers and the search bot. They leave the interpreter free, and answer Ctrl-C.

mod detached;
mod effort;
mod playouts;
mod position;

pub use detached::detached;
pub use effort::Effort;
pub use playouts::{Playouts, Traced, read_deal, simulate, trace, traced};
pub use position::{AnyPosition, PyPosition, Refused, Searchable};
