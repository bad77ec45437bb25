//! Loops whose indices are checked. Each kernel prints its name, a hash of its result, and the seconds that it took.
use std::hint::black_box;
use std::time::Instant;

#[inline(never)]
fn shifted_copy(from: &[i32], to: &mut [i32], offset: usize, n: usize) {
    for i in 0..n {
        to[i + offset] = from[i].wrapping_mul(5);
    }
}

#[inline(never)]
fn count_matches(a: &[u8], b: &[u8], first: usize, last: usize) -> u32 {
    let mut same: u32 = 0;
    for i in first..=last {
        same += u32::from(a[i] == b[i]);
    }
    same
}

#[inline(never)]
fn edges(image: &[i32], out: &mut [i32], width: usize, height: usize) {
    for y in 0..height - 1 {
        for x in 0..width - 1 {
            let here: i32 = image[y * width + x];
            out[y * width + x] = (image[y * width + x + 1] - here).abs() + (image[(y + 1) * width + x] - here).abs();
        }
    }
}

#[inline(never)]
fn reverse_into(from: &[i32], to: &mut [i32], n: usize) {
    for i in (0..n).rev() {
        to[n - 1 - i] ^= from[i];
    }
}

fn measure(name: &str, rounds: usize, mut work: impl FnMut(usize) -> u32) {
    let start: Instant = Instant::now();
    let mut hash: u32 = 0;
    for round in 0..rounds {
        hash = hash.rotate_left(3) ^ work(black_box(round));
    }
    println!("{name} {hash:08x} {:.6}", start.elapsed().as_secs_f64());
}

fn main() {
    let n: usize = black_box(3000);
    let numbers: Vec<i32> = (0..n).map(|i| (i * i % 1021) as i32).collect();
    let bytes: Vec<u8> = numbers.iter().map(|&x| (x % 7) as u8).collect();
    let mut out: Vec<i32> = vec![0; n];
    measure("shifted-copy", 20000, |round| {
        shifted_copy(black_box(&numbers), &mut out, round % 8, n - 8);
        out[round % n] as u32
    });
    measure("count-matches", 20000, |round| count_matches(black_box(&bytes), &bytes[5..], round % 8, n - 6));
    measure("edges", 10000, |round| {
        edges(black_box(&numbers), &mut out, n / 30, black_box(30));
        out[round % n] as u32
    });
    measure("reverse-into", 20000, |round| {
        reverse_into(black_box(&numbers), &mut out, n - round % 8);
        out[round % n] as u32
    });
}
