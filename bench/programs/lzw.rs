// Compresses and expands a text with weezl's LZW, which works through trait objects.
// crate: weezl
mod workload;
use weezl::{decode::Decoder, encode::Encoder, BitOrder};

fn main() {
    let text: String = workload::licences();
    let mut sum = workload::Checksum::new();
    for order in [BitOrder::Msb, BitOrder::Lsb].into_iter().cycle().take(12) {
        let packed: Vec<u8> = Encoder::new(order, 8).encode(text.as_bytes()).unwrap();
        assert!(Decoder::new(order, 8).decode(&packed).unwrap() == text.as_bytes());
        sum.mix(&packed[..1024]);
    }
    sum.finish();
}
