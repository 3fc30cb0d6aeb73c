//! Games as JSON has them.

use serde_json::{Value, from_value};

use crate::{Game, Spec};

const SIDES: [&str; 4] = ["down", "left", "right", "up"];
const ENTRIES: [&str; 8] = ["pass", "block", "stop", "lose", "down", "left", "right", "up"];
const FLAGS: [&str; 5] = ["goal", "required", "portal", "gives_key", "takes_key"];
const TRIGGERS: [&str; 3] = ["enter", "leave", "hit"];

fn place(names: &[&str], name: &Value) -> Option<u8> {
    names.iter().position(|known| name == known).map(|place| place as u8)
}

fn spec(tile: &Value) -> Spec {
    let entry = |way: usize| place(&ENTRIES, tile["entry"].get(way).unwrap_or(&tile["entry"])).unwrap_or(0);
    let sides = tile["no_exit"].as_array().into_iter().flatten();
    Spec {
        entry: [0, 1, 2, 3].map(entry),
        no_exit: sides.map(|side| 0x10 << place(&SIDES, side).unwrap()).sum(),
        flags: (0..).zip(FLAGS).map(|(bit, name)| u8::from(tile[name] == true) << bit).sum(),
        changes: place(&TRIGGERS, &tile["changes"]).map_or(0, |place| place + 1),
        reserved: 0,
        becomes: tile["becomes"].as_u64().unwrap_or(0) as u32,
    }
}

impl Game {
    pub fn from_json(level: &Value) -> Self {
        let rows: Vec<Vec<u32>> = from_value(level["tiles"].clone()).unwrap();
        let set: Vec<_> = level["tile_set"].as_array().unwrap().iter().map(spec).collect();
        let mut game = Self::from_fn(&set, rows.len(), rows[0].len(), |row, col| rows[row][col]);
        game.start.keys = level["keys"].as_u64().unwrap_or(0);
        let cell = |key: &str| from_value(level[key].clone()).unwrap_or_default();
        game.between(cell("start"), cell("goal"), level["rules"].as_u64().unwrap() as u32)
    }
}
