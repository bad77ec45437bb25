#include <memory>
#include <vector>

#include "shop.h"

struct Item {
  virtual ~Item() = default;
  virtual long price(long count) const = 0;
  virtual long weight() const { return 1; }
};

std::unique_ptr<Item> make_item(unsigned kind);
long checked_total(const std::vector<std::unique_ptr<Item>> &items, long count);

struct OutOfStock { long count; };

// Each file has a copy of these, and the program must have one.
inline int &tickets() {
  static int issued = 100;
  return issued;
}
inline int opened = (note("opened"), ++tickets());

template <class T> T clamp_to(T x, T low, T high) { return x < low ? low : high < x ? high : x; }
