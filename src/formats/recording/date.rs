//! Dates and times as the formats write them.

/// Milliseconds since 1970, of a year, month, day, hour, minute and second in UTC.
pub(super) fn from_parts([year, month, day, hour, minute, second]: [u64; 6]) -> Option<u64> {
    let is_date = (1970..=9999).contains(&year) && (1..=12).contains(&month);
    if !(is_date && (1..=31).contains(&day) && hour < 24 && minute < 60 && second <= 60) {
        return None;
    }
    // In years that start in March, the leap day comes last.
    let (year, month) = (year - u64::from(month < 3), (month + 9) % 12);
    let days = year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day;
    const FIRST_OF_1970: u64 = 719_469;
    Some(((((days - FIRST_OF_1970) * 24 + hour) * 60 + minute) * 60 + second) * 1000)
}

/// Reads a date with the year first or third and then a time, or a count since 1970.
pub(super) fn from_text(text: &[u8]) -> Option<u64> {
    let groups = text.split(|byte| !byte.is_ascii_digit());
    let numbers: Option<Vec<u64>> = (groups.filter(|digits| !digits.is_empty()).take(6))
        .map(|digits| str::from_utf8(digits).ok()?.parse().ok())
        .collect();
    match numbers?[..] {
        [count] => from_count(count),
        [year @ 1970..=9999, month, day, hour, minute, second]
        | [day, month, year, hour, minute, second] => {
            from_parts([year, month, day, hour, minute, second])
        }
        _ => None,
    }
}

/// Reads seconds or microseconds since 1970, which no likely date confuses. 0 is no date.
pub(super) fn from_count(count: u64) -> Option<u64> {
    const YEAR_10000: u64 = 253_402_300_800;
    match count {
        0 => None,
        1..YEAR_10000 => Some(count * 1000),
        _ => Some(count / 1000).filter(|&ms| ms < YEAR_10000 * 1000),
    }
}

/// The milliseconds in a number of seconds, written with a point or a comma. Below 0 is 0.
pub(super) fn duration_ms(text: &str) -> Option<u32> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    if !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let thousandths = (fraction.bytes().chain([b'0'; 3]).take(3))
        .fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0'));
    let ms = (whole.parse::<u32>().ok()?.checked_mul(1000)?).checked_add(thousandths)?;
    Some(if digits.len() < text.len() { 0 } else { ms })
}
