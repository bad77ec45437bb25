// Multiplies, divides and prints long integers with num-bigint.
// crate: num-integer
// crate: num-bigint
mod workload;
use num_bigint::BigUint;
use num_integer::Integer;

fn main() {
    let factorial: BigUint = (1..3000u32).map(BigUint::from).product();
    let modulus: BigUint = (BigUint::from(1u32) << 1279) - 1u32;
    let power: BigUint = (&factorial % &modulus).modpow(&(&modulus - 2u32), &modulus);
    let large: BigUint = factorial.pow(3) / (power.pow(9) + 1u32);
    let mut sum = workload::Checksum::new();
    for n in [large.sqrt(), (&factorial + 1u32).gcd(&power.pow(4)), large, power] {
        let digits: String = n.to_string();
        assert!(digits.parse() == Ok(n));
        sum.mix(digits.as_bytes());
    }
    sum.finish();
}
