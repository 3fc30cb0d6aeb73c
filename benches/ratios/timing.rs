//! Times contenders side by side, and prints their ratios as a Markdown table.

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUND: Duration = Duration::from_millis(15);
const ROUNDS: usize = 5;
/// A pass that takes this long is steady enough the first time.
const LONG: Duration = Duration::from_millis(400);

/// The mean microseconds a case, in the best of several rounds over all the cases.
pub fn microseconds<C, T>(cases: &[C], mut run: impl FnMut(&C) -> T) -> f64 {
    let (mut best, began) = (f64::INFINITY, Instant::now());
    for _ in 0..ROUNDS {
        let (round, mut count) = (Instant::now(), 0);
        while round.elapsed() < ROUND {
            // Reading the clock after each of a few short cases would cost more than they do.
            for case in cases.iter().cycle().take(cases.len() + count / 8 / cases.len() * cases.len()) {
                black_box(run(black_box(case)));
                count += 1;
            }
        }
        best = best.min(round.elapsed().as_secs_f64() * 1e6 / count as f64);
        if began.elapsed() > LONG {
            break;
        }
    }
    best
}

/// Three significant digits.
pub fn figure(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).max(0.0) as usize)
}

pub struct Table {
    peers: &'static [&'static str],
    ratios: Vec<Vec<f64>>,
}

impl Table {
    pub fn new(title: &str, peers: &'static [&'static str]) -> Self {
        println!("\n### {title}\n\n| workload | rollmaze, µs | times {} |", peers.join(" | times "));
        println!("|---|--:|{}", "--:|".repeat(peers.len()));
        Self { peers, ratios: Vec::new() }
    }

    pub fn row(&mut self, name: &str, ours: f64, peers: &[f64]) {
        let ratios: Vec<_> = peers.iter().map(|peer| peer / ours).collect();
        println!(
            "| {name} | {} | {} |",
            figure(ours),
            ratios.iter().map(|&ratio| figure(ratio)).collect::<Vec<_>>().join(" | ")
        );
        self.ratios.push(ratios);
    }

    pub fn finish(self) {
        let summary = |name: &str, of: &dyn Fn(Vec<f64>) -> f64| {
            let column = |peer: usize| figure(of(self.ratios.iter().map(|row| row[peer]).collect()));
            println!(
                "| **{name}** | | {} |",
                (0..self.peers.len()).map(column).collect::<Vec<_>>().join(" | ")
            );
        };
        if !self.ratios.is_empty() {
            summary("geometric mean", &|ratios| {
                (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
            });
            summary("worst", &|ratios| ratios.into_iter().fold(f64::INFINITY, f64::min));
        }
    }
}
