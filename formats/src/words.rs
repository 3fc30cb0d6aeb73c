//! How cells, rules and sides are spelt, in files and in options.

use rollmaze::{Cell, Direction, Rules};

/// In the order of their flags.
pub(crate) const RULES: [&str; 3] = ["stop-on-goal", "fewest-moves", "open-edges"];
const SIDES: [&str; 4] = ["down", "left", "right", "up"];

/// Reads `ROW,COL`.
pub fn parse_cell(text: &str) -> Result<Cell, String> {
    let numbers = text.trim().trim_matches(['(', ')', '[', ']']).split_once(',');
    let cell =
        numbers.and_then(|(row, col)| Some(Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?)));
    cell.ok_or_else(|| format!("{} is not a cell: write ROW,COL, counted from 0", quoted(text.trim())))
}

/// The names of the rules that are set.
pub fn rule_names(rules: Rules) -> impl Iterator<Item = &'static str> {
    (0..).zip(RULES).filter(move |(bit, _)| rules.bits() >> bit & 1 != 0).map(|(_, name)| name)
}

/// The flag of the rule with this name.
pub(crate) fn parse_rule(name: &str) -> Result<u32, String> {
    let bit = RULES.iter().position(|rule| letters(name).eq(letters(rule)));
    bit.map(|bit| 1 << bit)
        .ok_or_else(|| format!("{} is not a rule: they are {}", quoted(name), RULES.join(", ")))
}

pub(crate) fn side_name(side: Direction) -> &'static str {
    SIDES[side as usize]
}

pub(crate) fn parse_side(name: &str) -> Result<Direction, String> {
    let side = Direction::ALL.into_iter().find(|&side| name.eq_ignore_ascii_case(side_name(side)));
    side.ok_or_else(|| format!("{} is not a side: they are {}", quoted(name), SIDES.join(", ")))
}

/// What is left of a name without its case and its punctuation.
pub(crate) fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|symbol| symbol.is_alphanumeric()).map(|symbol| symbol.to_ascii_lowercase())
}

#[inline]
pub(crate) fn is_any(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// The runs of letters, digits, hyphens and underscores.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && !matches!(symbol, '-' | '_'))
        .filter(|word| !word.is_empty())
}

/// A whole number, which NumPy may write as `1.` or `1.0e+00`, and a spreadsheet as `1,0`.
/// A run of cells, such as `01` or `.0`, is none.
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    if let &[digit @ b'0'..=b'9'] = text.as_bytes() {
        return Some(i64::from(digit - b'0'));
    }
    let text = match text.split_once(',') {
        Some((whole, decimals)) if decimals.bytes().all(|digit| digit == b'0') => whole,
        _ => text,
    };
    match text.trim_start_matches('-').as_bytes() {
        [b'0', b'0'..=b'9', ..] => None,
        [b'0'..=b'9', ..] => text.parse().ok().or_else(|| {
            let number: f64 = text.parse().ok()?;
            (number.fract() == 0.0 && number.abs() < 1e15).then_some(number as i64)
        }),
        _ => None,
    }
}

/// The user's text as it may stand in a message: short, and with nothing that a terminal obeys.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(24).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
}
