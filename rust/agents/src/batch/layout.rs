//! Rows of bytes whose slices have names.

use cardrules_cards::CardSet;

#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    pub length: usize,
    /// The largest number that it holds: 1 for flags.
    pub most: u8,
}

/// The fields of an encoder's three kinds of row.
#[derive(Clone, Copy)]
pub struct Layouts {
    pub observation: &'static [Field],
    pub moves: &'static [Field],
    pub history: &'static [Field],
}

pub const fn width(fields: &[Field]) -> usize {
    match fields {
        [] => 0,
        [first, rest @ ..] => first.length + width(rest),
    }
}

/// Declares a row's fields once: as `FIELDS` for Python, and as a struct that `over` lays on a row.
/// A field is `name: length` if it holds flags, and `name: length => most` if it holds counts.
macro_rules! layout {
    (@most) => { 1 };
    (@most $most:expr) => { $most };
    ($(#[$about:meta])* $name:ident { $($(#[$meaning:meta])* $field:ident: $length:expr $(=> $most:expr)?,)+ }) => {
        $(#[$about])*
        struct $name<'a> {
            $($(#[$meaning])* $field: &'a mut [u8; $length],)+
        }

        impl<'a> $name<'a> {
            const FIELDS: &'static [$crate::batch::Field] =
                &[$($crate::batch::Field { name: stringify!($field), length: $length, most: $crate::batch::layout!(@most $($most)?) },)+];
            const WIDTH: usize = $crate::batch::width(Self::FIELDS);

            #[inline]
            fn over(row: &'a mut [u8]) -> Self {
                let _rest = &mut row[..Self::WIDTH];
                $(let ($field, _rest) = _rest.split_first_chunk_mut().expect("the row is whole");)+
                Self { $($field,)+ }
            }
        }
    };
}
pub(crate) use layout;

/// Sets a flag for each of `cards`, in the standard deck's order.
#[inline]
pub fn flag_cards(flags: &mut [u8], cards: CardSet) {
    cards.iter().for_each(|card| flags[card.index()] = 1);
}
