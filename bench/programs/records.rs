// Builds, prints and parses JSON with the json crate.
// crate: json
mod workload;

fn main() {
    let text: String = workload::licences();
    let mut list = json::JsonValue::new_array();
    for (i, line) in text.lines().enumerate() {
        let words: Vec<&str> = line.split_whitespace().take(4).collect();
        list.push(json::object! { id: i, share: i as f64 / 8.0, text: line, words: words, empty: line.is_empty() }).unwrap();
    }
    let mut sum = workload::Checksum::new();
    for indent in 0..10 {
        let printed: String = list.pretty(indent);
        list = json::parse(&printed).unwrap();
        sum.mix(&printed.as_bytes()[..4096]);
    }
    sum.finish();
}
