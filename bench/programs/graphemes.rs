// Splits a text into graphemes, words and sentences with unicode-segmentation, and counts the words in a B-tree.
// crate: unicode-segmentation
mod workload;
use std::collections::BTreeMap;
use unicode_segmentation::UnicodeSegmentation;

fn main() {
    let text: String = workload::licences().replace("the", "thé").replace("work", "仕事");
    let mut words: BTreeMap<String, usize> = BTreeMap::new();
    for word in text.unicode_words() {
        *words.entry(word.to_lowercase()).or_default() += 1;
    }
    let mut sum = workload::Checksum::new();
    for count in [text.graphemes(true).count(), text.graphemes(true).rev().count(), text.unicode_sentences().count(), words.len()] {
        sum.mix(&count.to_le_bytes());
    }
    sum.finish();
}
