//! Writes text in quotes, as ASCII.

use std::fmt::Write as _;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// For a client. It is also safe in a page's script.
    Sent,
    /// For a record's checksum: just what `json.dumps` writes with sorted keys and no spaces.
    Canonical,
}

#[inline]
fn is_kept(byte: u8, style: Style) -> bool {
    match byte {
        b'"' | b'\\' => false,
        b'<' | b'>' | b'&' | b'\'' => style == Style::Canonical,
        _ => matches!(byte, b' '..=b'~'),
    }
}

#[inline]
pub fn write_text(out: &mut String, text: &str, style: Style) {
    // With no early exit, long texts are checked many bytes at a time.
    if text.bytes().fold(true, |so_far, byte| so_far & is_kept(byte, style)) {
        write_plain(out, text);
    } else {
        write_units(out, text.encode_utf16(), style);
    }
}

/// For text that is known to need no escape.
#[inline]
pub fn write_plain(out: &mut String, text: &str) {
    out.push('"');
    out.push_str(text);
    out.push('"');
}

pub fn write_units(out: &mut String, units: impl Iterator<Item = u16>, style: Style) {
    out.push('"');
    for unit in units {
        match u8::try_from(unit) {
            Ok(byte) if is_kept(byte, style) => out.push(byte.into()),
            Ok(b'"') => out.push_str("\\\""),
            Ok(b'\\') => out.push_str("\\\\"),
            Ok(b'\n') => out.push_str("\\n"),
            Ok(b'\r') => out.push_str("\\r"),
            Ok(b'\t') => out.push_str("\\t"),
            Ok(b'\x08') => out.push_str("\\b"),
            Ok(b'\x0c') => out.push_str("\\f"),
            _ => _ = write!(out, "\\u{unit:04x}"),
        }
    }
    out.push('"');
}
