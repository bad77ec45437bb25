// See loops.c.
extern "C" {
    fn work();
}

pub struct Grid {
    width: usize,
    size: (usize, usize),
    cells: Vec<f32>,
}

impl Grid {
    #[inline(never)]
    fn clear_column(&mut self, column: usize) {
        for row in 0..self.size.1 {
            self.cells[row * self.width + column] = 0.0; // self.cells: &self.cells[row * self.width + column]
        }
    }
}

#[inline(never)]
pub fn ranges(a: i32, b: i32, n: usize) {
    for i in a..b {
        unsafe { work() };
    }
    for i in 1..=n {
        unsafe { work() };
    }
    for i in a..=b {
        unsafe { work() };
    }
    for i in 3..=10 {
        unsafe { work() };
    }
    for i in (1..=n).rev() {
        unsafe { work() };
    }
    for i in (0..n).rev() {
        unsafe { work() };
    }
    for i in (2..n).step_by(3) {
        unsafe { work() };
    }
    for i in (0..n).step_by(2) {
        unsafe { work() };
    }
    let stride = 1 + (a & 3) as usize;
    for i in (1..n).step_by(stride) {
        unsafe { work() };
    }
    let first = n;
    let n = n * 2 + 1;
    for i in first..n {
        for j in i..n {
            unsafe { work() };
        }
    }
}

#[inline(never)]
pub fn tests_and_breaks(a: i32, mut n: usize) -> usize {
    let mut k: usize = 0;
    while k < n {
        unsafe { work() };
        k += 2;
    }
    loop {
        k += 1;
        if k >= 20 {
            break;
        }
    }
    let mut i: i32 = a;
    while i < 10 && i < a + 4 {
        unsafe { work() };
        i += 1;
    }
    while n > 0 {
        unsafe { work() };
        n -= 1;
    }
    k + n
}

#[inline(never)]
pub fn slices(a: &[f32], out: &mut [f32], list: &Vec<u16>, text: &str) -> f32 {
    let mut total: f32 = 0.0;
    for x in a {
        total += x; // a: x
    }
    for i in 0..a.len() {
        out[i] = a[i]; // out: &out[i]
    }
    for (i, x) in list.iter().enumerate() {
        out[i] += *x as f32; // list: x
    }
    for (to, from) in out.iter_mut().zip(a) {
        *to += from;
    }
    for pair in a.chunks_exact(2) {
        total += pair[0] * pair[1];
    }
    for x in &out[1..] {
        total += x;
    }
    for x in a.iter().rev() {
        total -= x; // a: x
    }
    for byte in text.bytes() {
        total += byte as f32;
    }
    total + a.iter().map(|x| { /* trip */ x * x }).sum::<f32>()
}

#[no_mangle]
pub extern "C" fn each_pair(a: i32, b: i32) {
    let (few, more) = ((a & 7) as usize, 8 + (b & 15) as usize);
    ranges(a, b, few);
    std::hint::black_box(tests_and_breaks(a, more));
    std::hint::black_box(slices(&vec![1.0; few], &mut vec![0.0; more], &vec![1; few / 2], &"some text"[..few]));
    Grid { width: more, size: (more, few), cells: vec![0.0; few * more] }.clear_column(3);
}
