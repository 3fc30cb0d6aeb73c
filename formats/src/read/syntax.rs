//! The little that JSON and the lists of programming languages have in common.
//!
//! A function named `after_...` looks at the front of a text, and returns what follows that thing.

/// No name with its type, and no constructor, is longer. The bound keeps looking ahead linear.
const LOOKAHEAD: usize = 200;

pub(super) fn lookahead(text: &str) -> &str {
    &text[..text.floor_char_boundary(LOOKAHEAD)]
}

/// The part of `text` that comes before its tail `rest`.
pub(super) fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..text.len() - rest.len()]
}

pub(super) fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'')
}

pub(super) fn is_in_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

/// `key` may be indented, and in any case.
#[inline]
pub(super) fn after_key<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (head, rest) = after_spaces(line).split_at_checked(key.len())?;
    head.eq_ignore_ascii_case(key).then_some(rest)
}

/// The line break is left.
pub(super) fn after_line(text: &str) -> &str {
    &text[memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())..]
}

#[inline]
pub(super) fn after_string(text: &str) -> Option<&str> {
    let quote = text.bytes().next().filter(|&byte| is_quote(byte))?;
    let mut index = 1;
    loop {
        match *text.as_bytes().get(index)? {
            byte if byte == quote => return Some(&text[index + 1..]),
            b'\n' => return None,
            b'\\' => index += 2,
            _ => index += 1,
        }
    }
}

#[inline]
pub(super) fn after_comment(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [b'/', b'*', ..] => Some(after_block_comment(&text[2..])),
        [b'/', b'/', ..] | [b'-', b'-', ..] | [b'#' | b'%', ..] => Some(after_line(text)),
        _ => None,
    }
}

#[cold]
fn after_block_comment(text: &str) -> &str {
    text.split_once("*/").map_or(&text[text.len()..], |(_, rest)| rest)
}

/// Nearly always there is nothing to skip, and that is quick to see without decoding.
#[inline]
pub(super) fn after_spaces(text: &str) -> &str {
    let text = text.trim_ascii_start();
    if text.as_bytes().first().is_some_and(u8::is_ascii) { text } else { text.trim_start() }
}

#[inline]
pub(super) fn after_separators(mut text: &str) -> &str {
    loop {
        text = after_spaces(text);
        let [b',' | b';', ..] = text.as_bytes() else { return text };
        text = &text[1..];
    }
}

#[inline]
pub(super) fn after_gap(mut text: &str) -> &str {
    loop {
        text = after_spaces(text);
        let Some(rest) = after_comment(text) else { return text };
        text = rest;
    }
}

/// The bracket that opens a list, with what may stand before it: `vec![`, `new int[][] {`, `listOf(`.
/// Any other function might change the list, so it opens none.
#[inline]
pub(super) fn after_opening(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [b'[', b'0'..=b'9', b',', ..] | [b'[', b'[', ..] => Some(&text[1..]),
        _ => after_prefix_and_bracket(text),
    }
}

fn after_prefix_and_bracket(text: &str) -> Option<&str> {
    let head = lookahead(text);
    // Go writes the sizes before the type, as in `[2][2]int{`.
    let unsized_type = head.trim_start_matches(|symbol| matches!(symbol, '[' | ']' | '.' | '0'..='9'));
    let is_go_type =
        unsized_type.starts_with(char::is_alphabetic) && before(head, unsized_type).ends_with(']');
    if text.starts_with('[') && !is_go_type {
        return Some(&text[1..]);
    }
    let is_in_type = |symbol| is_in_name(symbol) || " .:<>[],&*".contains(symbol);
    let (prefix, bracket) = head.split_at(head.find(|symbol| !is_in_type(symbol)).unwrap_or(head.len()));
    let is_named = prefix.starts_with(char::is_alphabetic);
    let opens = match bracket.bytes().next() {
        Some(b'{') => prefix.is_empty() || is_named || is_go_type,
        Some(b'(') => prefix.is_empty() || is_named && makes_list(prefix),
        _ => false,
    };
    if opens {
        return Some(&text[prefix.len() + 1..]);
    }
    ["[", "vec![", "&[", "'("].into_iter().find_map(|opening| text.strip_prefix(opening))
}

fn makes_list(function: &str) -> bool {
    let name = function.split('<').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let name = name.strip_suffix("of").unwrap_or(&name).trim_end_matches('.');
    !name.contains([',', '['])
        && (["array", "list", "vector", "tensor"].iter().any(|end| name.ends_with(end)))
        || ["c", "rbind", "seq", "tuple", "np.matrix", "matrix"].contains(&name)
}

/// A call such as NumPy's `array(`, whose first argument is the whole list.
pub(super) fn after_wrapper(text: &str) -> Option<&str> {
    let rest = Some(text)
        .filter(|text| text.as_bytes().first().is_some_and(u8::is_ascii_alphabetic))
        .and_then(after_opening)?;
    let is_call = ["array(", "tensor(", "matrix("].iter().any(|call| before(text, rest).ends_with(call));
    Some(rest.trim_start()).filter(|argument| is_call && argument.starts_with('['))
}

/// The key of an object's member, and its value with all that follows.
pub(super) fn member(text: &str) -> Option<(&str, &str)> {
    let (key, rest) = match after_string(text) {
        Some(rest) => (&text[1..text.len() - rest.len() - 1], rest),
        None => text.split_at(text.find(|symbol| !is_in_name(symbol)).filter(|&end| end > 0)?),
    };
    let sign = after_spaces(rest);
    match sign.as_bytes() {
        [b':', b':', ..] => None,
        [b'=', b'>', ..] => Some((key, after_gap(&sign[2..]))),
        [b':' | b'=', ..] => Some((key, after_gap(&sign[1..]))),
        _ => None,
    }
}

#[inline]
pub(super) fn opens_object(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|inside| member(after_gap(inside)).is_some())
}

fn is_bracket_quote_or_slash(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let (mut table, mut symbols) = ([false; 256], b"[]{}()\"'/".as_slice());
        while let [symbol, rest @ ..] = symbols {
            (table[*symbol as usize], symbols) = (true, rest);
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// The inside of a list that holds no other, and what follows the list. `text` follows its opening.
pub(super) fn flat_list(text: &str) -> Option<(&str, &str)> {
    let mut rest = text;
    loop {
        // Whole blocks are passed without a branch for each byte.
        let has_none =
            |block: &&[u8; 8]| !block.iter().fold(false, |any, &byte| any | is_bracket_quote_or_slash(byte));
        let passed = 8 * rest.as_bytes().as_chunks().0.iter().take_while(has_none).count();
        rest = &rest[passed
            + rest.as_bytes()[passed..].iter().position(|&byte| is_bracket_quote_or_slash(byte))?..];
        rest = match rest.as_bytes()[0] {
            b']' | b'}' | b')' => return Some((before(text, rest), &rest[1..])),
            b'"' | b'\'' => after_string(rest)?,
            b'/' => after_comment(rest).unwrap_or(&rest[1..]),
            _ => return None,
        };
    }
}

/// A value of any kind: a list or an object to its closing bracket, and else as far as a separator.
pub(super) fn after_value(text: &str) -> Option<&str> {
    let (mut index, mut depth) = (0, 0_usize);
    let is_list = text.starts_with(['[', '{', '(']);
    while let Some(&byte) = text.as_bytes().get(index) {
        match byte {
            b',' | b';' | b'\n' | b'#' | b']' | b'}' | b')' if depth == 0 => break,
            b']' | b'}' | b')' if depth == 1 && is_list => return Some(&text[index + 1..]),
            b']' | b'}' | b')' => depth -= 1,
            b'[' | b'{' | b'(' => depth += 1,
            b'"' | b'\'' => index = before(text, after_string(&text[index..])?).len() - 1,
            b'/' | b'#' => match after_comment(&text[index..]) {
                Some(_) if depth == 0 => break,
                Some(rest) => index = before(text, rest).len() - 1,
                None => {}
            },
            _ => {}
        }
        index += 1;
    }
    (depth == 0).then(|| &text[index..])
}

/// What stands before a value to name it.
pub(super) struct Binding<'a> {
    /// The name, with any keywords and types around it.
    pub head: &'a str,
    /// The value, with all that follows.
    pub value: &'a str,
    /// It has no equals sign, so it may be a sentence with a colon, or the head of a block.
    pub may_be_prose: bool,
}

/// Reads `int maze[2][2] =`, `let start: (u8, u8) =`, `grid <-`, `vector<int> start{` or `Input:`.
pub(super) fn binding(text: &str) -> Option<Binding<'_>> {
    if !text.starts_with(|first: char| is_in_name(first) || matches!(first, '$' | '>')) {
        return member(text).map(|(head, value)| Binding { head, value, may_be_prose: false });
    }
    let found = |end: usize, sign: usize, may_be_prose| {
        Some(Binding { head: &text[..end], value: after_gap(&text[end + sign..]), may_be_prose })
    };
    let (bytes, mut depth, mut colon) = (lookahead(text).as_bytes(), 0_usize, None);
    for index in 1..bytes.len() {
        match (bytes[index - 1], &bytes[index..]) {
            (_, [b'\n' | b'\r' | b'"' | b'\'' | b'#', ..] | [b'=' | b'<' | b'>' | b'!', b'=', ..]) => break,
            (_, [b'<', b'-', ..]) if depth == 0 => return found(index, 2, false),
            (_, [b'<' | b'[' | b'(', ..]) => depth += 1,
            (_, [b'>' | b']' | b')', ..]) => depth = depth.saturating_sub(1),
            _ if depth > 0 => {}
            (_, [b'=', ..]) => return found(index, 1, false),
            (_, [b'{', ..]) if colon.is_none() && !text[..index].contains('(') => {
                return found(index, 0, true);
            }
            (_, [b',' | b';' | b'{', ..]) => break,
            (b':', _) | (_, [b':', b':', ..]) => {}
            (_, [b':', ..]) => colon = colon.or(Some(index)),
            _ => {}
        }
    }
    let (head, value) = (&text[..colon?], &text[colon? + 1..]);
    // What stands on the next line is not a label's value, unless it is a list. A `#` here may be a cell.
    let value = Some(after_spaces(value)).filter(|value| value.starts_with(['[', '{'])).unwrap_or(value);
    Some(Binding { head, value: value.trim_start_matches([' ', '\t']), may_be_prose: true })
}
