//! Amounts of memory, as an option spells them.

/// Each is 1,024 times the one before.
const UNITS: [&str; 5] = ["", "K", "M", "G", "T"];

/// Reads `512M`, `1.5G`, `2GiB` or a number of bytes.
pub fn parse_bytes(text: &str) -> Result<u64, &'static str> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let power = (0..).zip(UNITS).find(|(_, name)| matches!(unit.strip_prefix(name), Some("" | "B" | "IB")));
    let bytes = power
        .zip(number.trim().parse::<f64>().ok())
        .map(|((power, _), number)| number * 1024_f64.powi(power));
    bytes
        .filter(|&bytes| bytes >= 1.0)
        .map(|bytes| bytes as u64)
        .ok_or("write a size above 0, as in 512M or 4G")
}

/// In the largest unit that is exact.
pub fn show_bytes(bytes: u64) -> String {
    let power = (bytes.trailing_zeros() as usize / 10).min(UNITS.len() - 1);
    format!("{}{}", bytes >> (10 * power), UNITS[power])
}
