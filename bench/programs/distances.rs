// Measures edit distances between lines with strsim.
// crate: strsim
mod workload;

fn main() {
    let text: String = workload::licences();
    let lines: Vec<&str> = text.lines().take(500).collect();
    let mut sum = workload::Checksum::new();
    for pair in lines.windows(2) {
        let (a, b): (&str, &str) = (pair[0], pair[1]);
        sum.mix(&(strsim::levenshtein(a, b) + strsim::osa_distance(a, b)).to_le_bytes());
        sum.mix(&(strsim::jaro_winkler(a, b) + strsim::normalized_levenshtein(b, a)).to_le_bytes());
    }
    sum.finish();
}
