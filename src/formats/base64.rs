//! base64url without padding, as in RFC 4648. The libraries for it are large for a download.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub(crate) fn to_base64(bytes: &[u8]) -> String {
    let byte = |index: usize| usize::from(bytes.get(index).copied().unwrap_or(0));
    let mut text = String::new();
    for bit in (0..bytes.len() * 8).step_by(6) {
        let pair = byte(bit / 8) << 8 | byte(bit / 8 + 1);
        text.push(char::from(DIGITS[pair >> (10 - bit % 8) & 63]));
    }
    text
}

/// `None` for any text that [`to_base64`] would not write.
pub(crate) fn from_base64(text: impl Iterator<Item = char>) -> Option<Vec<u8>> {
    // The lowest `count` of `bits` are read, and not yet part of a byte.
    let (mut bytes, mut bits, mut count) = (Vec::new(), 0, 0);
    for digit in text {
        let value = match digit {
            'A'..='Z' => u32::from(digit) - u32::from('A'),
            'a'..='z' => u32::from(digit) - u32::from('a') + 26,
            '0'..='9' => u32::from(digit) - u32::from('0') + 52,
            '-' => 62,
            '_' => 63,
            _ => return None,
        };
        (bits, count) = (bits << 6 | value, count + 6);
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
            bits &= (1 << count) - 1;
        }
    }
    (count < 6 && bits == 0).then_some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;
    use base64ct::{Base64UrlUnpadded as Library, Encoding};

    #[test]
    fn bytes_are_written_as_a_library_writes_them_and_read_back() {
        let mut rng = Rng::new(1);
        for length in 0..400 {
            let bytes: Vec<u8> = (0..length).map(|_| rng.below(256) as u8).collect();
            let text = to_base64(&bytes);
            assert_eq!(text, Library::encode_string(&bytes));
            assert_eq!(from_base64(text.chars()), Some(bytes));
        }
    }

    #[test]
    fn every_ending_is_read_or_refused_as_by_a_library() {
        // 'Ł' is an 'A' in its low byte.
        let marks = || ('\0'..='\u{7f}').chain(['é', 'Ł']);
        for start in ["", "A", "_w", "9-z", "Zm9v", "Zm9vY", "Zm9=", "Zm 9v"] {
            let endings = marks().flat_map(|a| marks().map(move |b| format!("{a}{b}")));
            for ending in endings.chain(marks().map(String::from)).chain(["".into()]) {
                let text = format!("{start}{ending}");
                let expected = Library::decode_vec(&text).ok();
                assert_eq!(from_base64(text.chars()), expected, "{text:?}");
            }
        }
    }
}
