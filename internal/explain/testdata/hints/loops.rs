// See loops.c.
#![feature(float_algebraic)]

// want: algebraic_add in place of \+
#[no_mangle]
pub fn total(a: &[f32]) -> f32 {
    let mut sum = 0.0f32;
    for &x in a { sum = sum + x; }
    sum
}

// want: -C target-cpu=x86-64-v3: vectorised with 8 lanes
#[no_mangle]
pub fn scale(a: &mut [f32]) {
    for x in a { *x *= 2.0; }
}

// want: -C target-cpu=x86-64-v2
#[no_mangle]
pub fn floors(a: &mut [f32]) {
    for x in a { *x = (*x * 3.0).floor() * 2.0; }
}

// want: -C opt-level=3
#[no_mangle]
pub fn by_columns(m: &mut [[f32; 128]; 128]) {
    for j in 0..128 {
        for i in 1..128 { m[i][j] += m[i - 1][j]; }
    }
}

// want: get_unchecked in place of \[\]
#[no_mangle]
pub fn lookup(out: &mut [f32], table: &[f32], keys: &[u32]) {
    for (x, &k) in out.iter_mut().zip(keys) { *x = *x / table[k as usize] + *x * *x; }
}

// want: #\[inline\(always\)\] on .*squash
#[inline(never)]
fn squash(x: f32) -> f32 { x / (1.0 + x * x) }
#[no_mangle]
pub fn activate(a: &mut [f32]) {
    for x in a { *x = squash(*x); }
}

// want: none
#[no_mangle]
pub fn histogram(counts: &mut [u32; 256], keys: &[u8]) {
    for &k in keys { counts[k as usize] += 1; }
}

// want: a fold by algebraic_add in place of sum\(\)
#[no_mangle]
pub fn summed(a: &[f32]) -> f32 {
    a.iter().sum()
}
