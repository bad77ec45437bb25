// Compares two texts by line and by word with similar, by Myers's algorithm and by patience.
// crate: similar
mod workload;
use similar::{Algorithm, TextDiff};

fn main() {
    let before: String = workload::licences();
    let after: String = before.replace("copy", "duplicate").replace(" shall ", " will ");
    let mut sum = workload::Checksum::new();
    for algorithm in [Algorithm::Myers, Algorithm::Patience] {
        let lines = TextDiff::configure().algorithm(algorithm).diff_lines(&before, &after);
        sum.mix(&lines.unified_diff().to_string().as_bytes()[..4096]);
        sum.mix(&TextDiff::configure().algorithm(algorithm).diff_words(&before, &after).ratio().to_le_bytes());
    }
    sum.finish();
}
