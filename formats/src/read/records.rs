//! Cuts a stream into the texts of its levels, and refuses an oversized one before it fills memory.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use rollmaze::{Error, LevelBuf, MAX_CELLS, MAX_SIDE};

use super::error::{Position, ReadError};
use super::{Options, json, text};

/// The size is checked after each piece of this many bytes. No row within the limits is longer.
const PIECE: usize = 2 << 20;
/// What a level's text may hold besides its grid.
const SLACK: usize = 4096;
/// Room for the largest grid at 8 bytes a cell.
const MAX_BYTES: usize = 8 * MAX_CELLS - 1;

/// The text of one level.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// The line of the file on which it begins, counted from 1.
    pub line: usize,
    bytes: Vec<u8>,
    is_json_line: bool,
    /// It has the line that names rollmaze's text format.
    has_header: bool,
}

impl Record {
    /// The number of bytes in its text.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// Reads the level, in whichever format it is.
    pub fn parse(&self, options: &Options) -> Result<LevelBuf, ReadError> {
        let (text, position) = (decode(&self.bytes), Position::of_line(self.line));
        // A level that was pasted from Markdown ends with its fence. The opening one passes as a title.
        let text = text.trim_end().strip_suffix("\n```").unwrap_or(&text);
        let json = if self.is_json_line {
            Some(0)
        } else {
            json::find(text).filter(|_| !self.has_header && !options.legend.has_any(['[', '{']))
        };
        let found = match json {
            Some(offset) => {
                text::check_title(&text[..offset], self.line)?;
                json::parse(text[offset..].trim_end(), position.after(&text[..offset]))?
            }
            None => text::parse(text, self.line, options)?,
        };
        found.into_level(options)
    }
}

/// Whether a file's name promises JSON Lines.
pub fn names_json_lines(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("jsonl") || end.eq_ignore_ascii_case("ndjson"))
}

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode_without_bom_handling(bytes).0
}

/// The levels of a stream: a line each in JSON Lines, one for each `rollmaze 1` line in a text
/// file, and else just one. The stream may be UTF-8, or UTF-16 with a byte-order mark.
pub struct Records<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// Lines that were read to learn the format, last first.
    unread: Vec<Vec<u8>>,
    next_line: usize,
    is_json_lines: bool,
    /// An oversized line was refused before its end.
    is_inside_line: bool,
    has_ended: bool,
    first: Option<Result<Record, ReadError>>,
    is_batch: bool,
}

impl<R: Read> Records<R> {
    /// Reads far enough to know whether there are several levels. `is_json_lines` says that the
    /// file's name promises JSON Lines; if not, the first lines may still show it.
    pub fn new(input: R, is_json_lines: bool) -> Result<Self, ReadError> {
        let input = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let input = BufReader::with_capacity(64 << 10, input);
        let mut records = Self {
            input,
            unread: Vec::new(),
            next_line: 1,
            is_json_lines,
            is_inside_line: false,
            has_ended: false,
            first: None,
            is_batch: false,
        };
        records.is_json_lines = is_json_lines || records.looks_like_json_lines()?;
        records.first = records.next();
        if records.first.is_none() {
            return Err(Position::of_line(1).error("there is no level: the file is empty"));
        }
        records.is_batch = records.is_json_lines || !records.has_ended;
        Ok(records)
    }

    /// Every level, or the first error.
    pub fn parse_all(self, options: &Options) -> Result<Vec<LevelBuf>, ReadError> {
        self.map(|record| record?.parse(options)).collect()
    }

    /// Whether the stream is JSON Lines, or holds several text levels.
    pub fn is_batch(&self) -> bool {
        self.is_batch
    }

    /// Whether the next level may have to be waited for.
    pub fn may_block(&self) -> bool {
        self.first.is_none() && self.unread.is_empty() && !self.input.buffer().contains(&b'\n')
    }

    /// True if one of the first few lines is a whole level, and another is JSON too, whole or not.
    fn looks_like_json_lines(&mut self) -> Result<bool, ReadError> {
        let (mut lines, mut filled, mut has_level, mut json_lines) = (Vec::new(), 0, false, 0);
        while !(has_level && json_lines > 1) && filled < 4 && lines.len() < SLACK {
            let mut line = Vec::new();
            if !self.read_line(&mut line, &mut Gauge::default())? {
                break;
            }
            let text = line.trim_ascii();
            let has = |part: &[u8; 2]| text.windows(2).any(|pair| pair == part);
            let is_object = text.starts_with(b"{") && text.ends_with(b"}") && has(b"[[");
            let is_array = text.starts_with(b"[[") && text.ends_with(b"]]");
            // A bare grid may also be one value of a larger object, so it counts only as the first line.
            has_level |= is_object || is_array && filled == 0;
            json_lines += usize::from(is_array || text.starts_with(b"{") || has(b"\":"));
            filled += usize::from(!text.is_empty());
            lines.push(line);
        }
        lines.reverse();
        (self.unread, self.next_line) = (lines, 1);
        Ok(has_level && json_lines > 1)
    }

    /// Appends a line to `bytes`. False at the end of the stream.
    fn read_line(&mut self, bytes: &mut Vec<u8>, gauge: &mut Gauge) -> Result<bool, ReadError> {
        let (before, position) = (bytes.len(), Position::of_line(self.next_line));
        if let Some(mut line) = self.unread.pop() {
            if before == 0 { *bytes = line } else { bytes.append(&mut line) }
        } else {
            if std::mem::take(&mut self.is_inside_line) {
                self.input.skip_until(b'\n').map_err(|error| position.error(error))?;
            }
            loop {
                let count = self
                    .input
                    .by_ref()
                    .take(PIECE as u64)
                    .read_until(b'\n', bytes)
                    .map_err(|error| position.error(error))?;
                if !gauge.allows(bytes) {
                    self.is_inside_line = !bytes.ends_with(b"\n");
                    self.next_line += 1;
                    return Err(position.error(Error::GridTooLarge));
                }
                if count < PIECE || bytes.ends_with(b"\n") {
                    break;
                }
            }
        }
        self.next_line += 1;
        Ok(bytes.len() > before)
    }

    fn read_record(&mut self) -> Result<Option<Record>, ReadError> {
        let mut record = Record {
            line: self.next_line,
            bytes: Vec::with_capacity(512),
            is_json_line: self.is_json_lines,
            has_header: false,
        };
        let mut gauge = Gauge::default();
        while !self.has_ended {
            let before = record.bytes.len();
            self.has_ended = !self.read_line(&mut record.bytes, &mut gauge)?;
            if self.is_json_lines {
                if !record.bytes.trim_ascii().is_empty() {
                    break;
                }
                record.line = self.next_line;
                record.bytes.clear();
            } else if text::version(&record.bytes[before..]).is_some()
                && std::mem::replace(&mut record.has_header, true)
            {
                self.unread.push(record.bytes.split_off(before));
                self.next_line -= 1;
                break;
            }
        }
        Ok(Some(record).filter(|record| !record.bytes.trim_ascii().is_empty()))
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.first.take().or_else(|| {
            let (line, record) = (self.next_line, self.read_record());
            // Only JSON Lines can go on, and only if the bad line has been passed.
            self.has_ended |= record.is_err() && !(self.is_json_lines && self.next_line > line);
            record.transpose()
        })
    }
}

/// Counts, in a level's growing text, the least number of rows and cells that it can stand for.
#[derive(Default)]
struct Gauge {
    counted: usize,
    is_json: bool,
    rows: usize,
    cells: usize,
}

impl Gauge {
    fn allows(&mut self, bytes: &[u8]) -> bool {
        let piece = &bytes[self.counted..];
        if piece.len() < PIECE {
            return true;
        }
        if self.counted == 0 {
            self.is_json = json::find(&decode(piece)).is_some();
        }
        self.counted = bytes.len();
        let count = |wanted: u8| piece.iter().filter(|&&byte| byte == wanted).count();
        if self.is_json {
            (self.rows, self.cells) = (self.rows + count(b']'), self.cells + count(b','));
        } else {
            for row in piece.split(|&byte| byte == b'\n').filter(|line| !line.contains(&b':')) {
                let words =
                    row.split(|byte| b" \t\r,;".contains(byte)).filter(|word| !word.is_empty()).count();
                self.rows += usize::from(words > 0);
                self.cells += if words == 1 {
                    row.trim_ascii().iter().filter(|&&byte| byte & 0xc0 != 0x80).count()
                } else {
                    words
                };
            }
        }
        let ends_a_row =
            if self.is_json { count(b']') > 0 || count(b',') <= MAX_SIDE } else { count(b'\n') > 0 };
        ends_a_row
            && self.rows <= MAX_SIDE + SLACK
            && self.cells <= MAX_CELLS + MAX_SIDE + SLACK
            && bytes.len() <= MAX_BYTES
    }
}
