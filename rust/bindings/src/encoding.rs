//! Encodes what one view knows, as a batch would.

use cardrules_agents::batch::{Encodable, Encoding, Field, LEAST_PAD, Layouts, Rows};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// Read from the attributes of Python's `Features`.
#[derive(FromPyObject)]
pub struct Features {
    name: String,
    history: usize,
    pad: Option<usize>,
}

/// A field, as a dict.
#[derive(IntoPyObject)]
struct NamedField {
    name: &'static str,
    length: usize,
    most: u8,
}

/// The fields of each kind of row, as a dict.
#[derive(IntoPyObject)]
pub struct Fields {
    observation: Vec<NamedField>,
    moves: Vec<NamedField>,
    history: Vec<NamedField>,
}

impl From<Layouts> for Fields {
    fn from(Layouts { observation, moves, history }: Layouts) -> Self {
        let listed = |fields: &[Field]| {
            fields
                .iter()
                .map(|&Field { name, length, most }| NamedField { name, length, most })
                .collect()
        };
        Self { observation: listed(observation), moves: listed(moves), history: listed(history) }
    }
}

/// One view's rows, as a dict. `shown` has the place of each move that they describe.
#[derive(IntoPyObject)]
pub struct Encoded {
    observation: Vec<u8>,
    moves: Vec<u8>,
    history: Vec<u8>,
    shown: Vec<usize>,
    fields: Fields,
}

impl Features {
    pub fn encoding<E: Encodable>(&self) -> PyResult<Encoding<E>> {
        let Self { ref name, history, pad } = *self;
        let encoder = E::encoder(name).ok_or_else(|| {
            PyValueError::new_err(format!("this game has no features=\"{name}\""))
        })?;
        if pad.is_some_and(|pad| pad < LEAST_PAD) {
            return Err(PyValueError::new_err(format!("pad must be at least {LEAST_PAD}")));
        }
        Ok(Encoding { encoder, history, pad })
    }

    pub fn encode<E: Encodable>(
        &self,
        known: &E::Known<'_>,
        mut moves: Vec<E::Move>,
    ) -> PyResult<Encoded> {
        let encoding = self.encoding::<E>()?;
        let shown = encoding.crop(&mut moves).unwrap_or_else(|| (0..moves.len()).collect());
        let widths = encoding.widths();
        let mut encoded = Encoded {
            observation: vec![0; widths.observation],
            moves: vec![0; widths.moves * self.pad.unwrap_or(moves.len())],
            history: vec![0; widths.history],
            shown,
            fields: encoding.encoder.layouts().into(),
        };
        let Encoded { observation, moves: rows, history, .. } = &mut encoded;
        encoding.write(known, &moves, Rows { observation, moves: rows, history });
        Ok(encoded)
    }
}
