//! Players' names, which older programs wrote in the code page of their Windows.

/// Decodes GBK, or gives `None` for bytes that are not GBK.
pub(crate) type GbkDecoder = fn(&[u8]) -> Option<String>;

/// The most characters of a name that are kept.
const LONGEST: usize = 100;

#[cfg(all(feature = "gbk", not(target_arch = "wasm32")))]
pub(crate) fn decode_gbk(bytes: &[u8]) -> Option<String> {
    let text = encoding_rs::GBK.decode_without_bom_handling_and_without_replacement(bytes)?;
    Some(text.into_owned())
}

#[cfg(not(all(feature = "gbk", not(target_arch = "wasm32"))))]
pub(crate) fn decode_gbk(_: &[u8]) -> Option<String> {
    None
}

/// A name in UTF-8, GBK or Latin-1, [tidied](tidy_name).
pub(crate) fn decode_name(bytes: &[u8], gbk: GbkDecoder) -> Option<String> {
    let utf8 = str::from_utf8(bytes).ok();
    // A few pairs of GBK are UTF-8 too, but then for letters that are seldom in a name.
    let is_rare =
        |c: char| matches!(c, '\u{80}'..'\u{A0}' | '\u{250}'..'\u{300}' | '\u{700}'..'\u{800}');
    let is_likely = |text: &&str| !text.chars().any(is_rare);
    let text = (utf8.filter(is_likely).map(String::from))
        .or_else(|| (!looks_latin(bytes)).then(|| gbk(bytes)).flatten())
        .or_else(|| utf8.map(String::from))
        .unwrap_or_else(|| bytes.iter().copied().map(char::from).collect());
    tidy_name(&text)
}

/// A name as one short line that cannot reorder the text around it, unless it is blank.
pub(crate) fn tidy_name(text: &str) -> Option<String> {
    let is_unseen = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
    };
    let name: String = text
        .chars()
        .filter(|&c| !is_unseen(c))
        .take(LONGEST)
        .collect();
    Some(name.trim().to_string()).filter(|name| !name.is_empty())
}

/// "Jürgen" is valid GBK too. In Latin-1, the bytes past ASCII are letters, which stand alone or as
/// a pair within a word.
fn looks_latin(bytes: &[u8]) -> bool {
    let mut runs = bytes
        .chunk_by(|a, b| a.is_ascii() == b.is_ascii())
        .peekable();
    let mut follows_letter = false;
    while let Some(run) = runs.next() {
        let precedes_letter = runs.peek().is_some_and(|next| next[0].is_ascii_lowercase());
        match run {
            [.., last] if last.is_ascii() => follows_letter = last.is_ascii_alphabetic(),
            [0xC0..=0xFF] => {}
            [0xC0..=0xFF, 0xC0..=0xFF] if follows_letter && precedes_letter => {}
            _ => return false,
        }
    }
    true
}
