// Computes factorials, modular powers and common divisors with Boost's integers of any length.
#include "workload.h"
#include <boost/multiprecision/cpp_int.hpp>

using boost::multiprecision::cpp_int;

int main() {
  cpp_int factorial = 1, a = 1, b = 1;
  for (int i = 2; i < 2500; i++) factorial *= i;
  for (int i = 0; i < 12000; i++) a += b, a.swap(b);
  cpp_int modulus = (cpp_int(1) << 607) - 1, x = 3;
  for (int i = 0; i < 12; i++) x = powm(x + next_random(), modulus - 2, modulus);
  boost::multiprecision::uint256_t fixed = 1;
  for (int i = 0; i < 100000; i++) fixed = fixed * fixed + (fixed >> 7) + next_random();
  for (const cpp_int &n : {factorial, cpp_int(gcd(a * x, factorial + b)), cpp_int(sqrt(a)), x, cpp_int(fixed)}) {
    std::string digits = n.str();
    mix(digits.data(), digits.size());
  }
  return finish();
}
