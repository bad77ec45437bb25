#include "shapes.h"

namespace {
struct Single : Item {
  long each;
  explicit Single(long each) : each(each) {}
  long price(long count) const override { return each * count; }
};

struct Bulk : Item {
  long each;
  explicit Bulk(long each) : each(each) {}
  long price(long count) const override { return each * count - clamp_to<long>(count / 10, 0, 5) * each; }
  long weight() const override { return 3; }
};
} // namespace

static int scale(int x) { return x % 90 + 10; }

std::unique_ptr<Item> make_item(unsigned kind) {
  ++tickets();
  if (kind % 3 == 0)
    return std::make_unique<Bulk>(scale(kind >> 8));
  return std::make_unique<Single>(scale(kind >> 4));
}

long checked_total(const std::vector<std::unique_ptr<Item>> &items, long count) {
  if (count > 97)
    throw OutOfStock{count};
  long total = 0;
  for (auto &item : items)
    total += item->price(count) * item->weight();
  return total;
}
