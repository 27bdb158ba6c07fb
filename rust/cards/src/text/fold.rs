//! Maps the many ways of typing a character to one.

/// The plain form of `character`, or `None` for a mark that shows nothing.
pub fn fold(character: char) -> Option<char> {
    let shifted = |first: char, plain_first: u8| {
        char::from((character as u32 - first as u32) as u8 + plain_first)
    };
    Some(match character {
        // Byte order marks, direction marks, joiners, emoji selectors and the keycap.
        '\u{feff}' | '\u{061c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => return None,
        // Persian and Arabic vowel marks and the stretch, then the Arabic forms of two Persian letters.
        '\u{064b}'..='\u{0652}' | '\u{0654}' | '\u{0670}' | '\u{0640}' => return None,
        '\u{064a}' | '\u{0649}' => '\u{06cc}',
        '\u{0643}' => '\u{06a9}',
        // Full-width ASCII, then Persian and Arabic digits.
        '！'..='～' => shifted('！', b'!'),
        '\u{06f0}'..='\u{06f9}' => shifted('\u{06f0}', b'0'),
        '\u{0660}'..='\u{0669}' => shifted('\u{0660}', b'0'),
        // Chinese and Persian commas and semicolons, then dashes.
        '、' | '､' | '\u{060c}' | '\u{061b}' => ',',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '。' | '｡' | '…' | '\u{06d4}' => '.',
        '\u{061f}' => '?',
        '❗' | '‼' => '!',
        '〜' => '~',
        '🔟' => 'T',
        '×' => 'x',
        '♧' => '♣',
        '♢' => '♦',
        '♡' | '❤' => '♥',
        '♤' => '♠',
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}

/// `text` with every character folded.
pub fn fold_all(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    folded.extend(text.chars().filter_map(fold));
    folded
}

/// Whether a folded character may end a sentence.
pub fn is_end_mark(character: char) -> bool {
    matches!(character, '.' | '!' | '?' | '~' | ',' | ';' | ' ')
}

/// `text` without the punctuation at its end, unless it has nothing else.
#[inline]
pub fn without_end_marks(text: &str) -> &str {
    match text.trim_end_matches(|last| fold(last).is_none_or(is_end_mark)) {
        "" => text,
        before => before,
    }
}
