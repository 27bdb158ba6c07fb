//! Maps the many ways of typing a character to one.

/// The plain form of `c`, or `None` for a mark that shows nothing.
pub fn fold(c: char) -> Option<char> {
    let shifted = |zero: char, to: u8| char::from((c as u32 - zero as u32) as u8 + to);
    Some(match c {
        '\u{feff}' | '\u{061c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' => return None,
        '！'..='～' => shifted('！', b'!'),
        '\u{06f0}'..='\u{06f9}' => shifted('\u{06f0}', b'0'),
        '\u{0660}'..='\u{0669}' => shifted('\u{0660}', b'0'),
        '、' | '､' | '\u{060c}' | '\u{061b}' => ',',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '×' => 'x',
        '♧' => '♣',
        '♢' => '♦',
        '♡' | '❤' => '♥',
        '♤' => '♠',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// `text` with every character folded.
pub fn fold_all(text: &str) -> String {
    text.chars().filter_map(fold).collect()
}
