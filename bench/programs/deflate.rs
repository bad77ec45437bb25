// Compresses and expands a text with miniz_oxide.
// crate: miniz_oxide
mod workload;

fn main() {
    let text: String = workload::licences();
    let mut sum = workload::Checksum::new();
    for level in [1, 4, 6, 9] {
        let packed: Vec<u8> = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), level);
        sum.mix(&packed[..1024]);
        for _ in 0..6 {
            assert!(miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap() == text.as_bytes());
        }
    }
    sum.finish();
}
