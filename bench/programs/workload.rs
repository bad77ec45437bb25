//! Input and a checksum, shared by the Rust workloads.

/// About 100 KB of English.
#[allow(dead_code)]
pub fn licences() -> String {
    let read = |name: &str| std::fs::read_to_string(format!("/usr/share/common-licenses/{name}")).unwrap();
    ["GPL-3", "GFDL-1.3", "LGPL-2.1", "MPL-2.0"].map(read).concat()
}

pub struct Checksum(u64);

impl Checksum {
    pub fn new() -> Self {
        Checksum(1469598103934665603)
    }

    pub fn mix(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |sum, &byte| (sum ^ u64::from(byte)).wrapping_mul(1099511628211));
    }

    pub fn finish(self) {
        println!("{:016x}", self.0);
    }
}
