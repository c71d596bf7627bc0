//! Placeholders inside words.

/// Splits `word` into literal text and the letters of its placeholders.
fn pieces(word: &str) -> impl Iterator<Item = Result<&str, u8>> {
    let mut rest = word;
    std::iter::from_fn(move || {
        let (piece, length) = match rest.as_bytes() {
            [] => return None,
            [b'%', b'%', ..] => (Ok("%"), 2),
            [b'%', letter @ (b's' | b't'), ..] => (Err(*letter), 2),
            [_, tail @ ..] => {
                let length = 1 + tail.iter().position(|&byte| byte == b'%').unwrap_or(tail.len());
                (Ok(&rest[..length]), length)
            }
        };
        rest = &rest[length..];
        Some(piece)
    })
}

pub fn mentions_input(word: &str) -> bool {
    pieces(word).any(|piece| piece == Err(b's'))
}

pub fn expand(word: &str, input: &str, scratch: &str) -> String {
    pieces(word)
        .map(|piece| piece.unwrap_or_else(|letter| if letter == b's' { input } else { scratch }))
        .collect()
}

pub fn escape(text: &str) -> String {
    if ["%s", "%t", "%%"].iter().any(|special| text.contains(special)) {
        text.replace('%', "%%")
    } else {
        text.into()
    }
}

/// Spells `{}` as `%s`, except after a name, where it is a pass's empty list of options.
pub fn normalize(word: &str) -> String {
    let mut normal = String::new();
    for (index, piece) in word.split("{}").enumerate() {
        if index > 0 {
            let follows_name = normal.ends_with(|c: char| c.is_alphanumeric() || c == '$');
            normal += if follows_name { "{}" } else { super::INPUT };
        }
        normal += piece;
    }
    normal
}
