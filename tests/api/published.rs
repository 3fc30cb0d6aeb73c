//! Levels and answers that others published.

use rollmaze_test_support::{STOP_ON_GOAL, public};
use serde_json::{Value, json};

use crate::solve;

#[test]
fn leetcode() {
    let Some(folder) = public::folder("the LeetCode cases") else { return };
    let cases = public::json_lines(&folder.join("leetcode.jsonl"));
    assert_eq!(cases.len(), 92);
    for (board, case) in cases {
        let found = match case["problem"].as_u64().unwrap() {
            490 => json!(solve(&board.with_rules(STOP_ON_GOAL)).is_some()),
            505 => solve(&board.with_rules(STOP_ON_GOAL)).map_or(json!(-1), |found| json!(found.1)),
            _ => solve(&board).map_or(json!("impossible"), |found| json!(found.0)),
        };
        assert_eq!(found, case["expected"], "{case}");
    }
}

#[test]
fn floor_levels() {
    let Some(folder) = public::folder("the floor levels") else { return };
    let cases = public::json_lines(&folder.join("floor.jsonl"));
    assert_eq!(cases.len(), 8);
    for (board, case) in cases {
        assert_eq!(solve(&board).map_or(Value::Null, |found| json!(found.0)), case["expected"], "{case}");
    }
}

#[test]
fn coursework() {
    let Some(folder) = public::folder("the coursework maps") else { return };
    let answers = public::coursework_answers(&folder);
    assert_eq!(answers.len(), 64);
    for (file, rules, expected) in answers {
        let found = solve(&public::coursework(&file).with_rules(rules));
        assert_eq!(found.map(|found| (found.1, found.0)), expected, "{file:?} with rules {rules}");
    }
}
