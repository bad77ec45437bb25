#include <algorithm>
#include <cstdio>

#include "shapes.h"

extern "C" const char *currency() { return "crowns"; } // overrides a weak definition
extern "C" __attribute__((weak)) void missing();

static int scale(int x) { return x % 1000; }

int main() {
  std::vector<std::unique_ptr<Item>> items;
  for (int i = 0; i < 200; i++)
    items.push_back(make_item(next_random()));
  long total = 0, refused = 0;
  for (long count = 0; count < 100; count++) {
    try {
      total += checked_total(items, clamp_to<long>(count, 1, 99));
    } catch (const OutOfStock &e) {
      refused += e.count;
    }
  }
  std::vector<int> values(20000);
  for (int &x : values)
    x = scale(next_random() >> 8);
  std::sort(values.begin(), values.end());
  int64_t sums = 0;
  for (int i = 1; i < 300; i++)
    sums += range_sum({i, 40 * i, 3});
  const unsigned char code[] = {0, 1, 0, 2, 1, 3};
  std::printf("%ld %s, %ld refused\n", total, currency(), refused);
  std::printf("%u %lld %d\n", checksum(values.data(), values.size()), (long long)sums, run_machine(code, 5000));
  std::printf("%d tickets, opened %d, %d notes, depth %d, missing %d\n", tickets(), opened, notes, depth, missing == nullptr);
}
