//! `generate`.

use crate::program::{json_lines, run, says};

#[test]
fn generated_levels_read_back_in_order() {
    let generate = "generate --size 6x9 --walls 9 --floors 2 --pits 1 --moves 5..7 --fewest-moves --require unique --seed 5";
    let (_, lines, _) = run(&format!("{generate} --count 1500 --json --threads 5"), "");
    let paths: String =
        json_lines(&lines).iter().map(|level| format!("{}\n", level["path"].as_str().unwrap())).collect();
    assert!(paths.lines().count() == 1500 && paths.lines().all(|path| (5..=7).contains(&path.len())));
    assert_eq!(run("solve - --threads 4", &lines), says(0, &paths));
    let (_, text, _) = run(&format!("{generate} --count 1500 --threads 1"), "");
    assert_eq!(run("solve -", &text), says(0, &paths));
    assert_eq!(run("analyze - --require unique", &text).0, 0);
    assert_eq!(run(&format!("{generate} --first 1499 --json"), "").1.trim(), lines.lines().last().unwrap());
}

#[test]
fn generate_hardest_and_unmet() {
    assert_eq!(
        json_lines(&run("generate --size 6x7 --walls 3 --hardest --effort 300000 --json", "").1)[0]["fewest_moves"],
        11
    );
    let (status, output, complaint) = run("generate --moves 70 --effort 1000 --count 100", "");
    assert!(status == 1 && output.is_empty() && complaint.contains("level 0: no level met"), "{complaint}");
}
