// See loops.c.
#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

extern "C" void work();

struct Point { float x, y; };
struct Extent { int rows, columns; };

class Image : Extent {
  std::vector<float> pixels;

public:
  Image(int rows, int columns) : Extent{rows, columns}, pixels(rows * columns) {}
  int height() const { return rows; }
  __attribute__((noinline)) void clear_column(int column) {
    for (int r = 0; r < rows; r++) {
      pixels[r * columns + column] = 0; // this->pixels: &pixels[r * columns + column]
    }
  }
};

void sequences(std::vector<float> &a, const std::vector<Point> &points, const std::string &text, std::string_view view) {
  for (std::size_t i = 0; i < points.size(); i++) {
    a[i] += points[i].y; // points: &points[i]
  }
  for (float &x : a) {
    x *= 2; // a: &x
  }
  for (int i = a.size() - 1; i > 0; i--) {
    a[i] = a[i - 1];
  }
  for (std::size_t i = 1; i < a.size(); i += 2) {
    a.at(i) = 0;
  }
  for (auto it = points.begin(); it != points.end(); ++it) {
    a[0] += it->x;
  }
  for (char c : text) {
    a[0] += c;
  }
  for (std::size_t i = 0; i < view.size(); i++) {
    a[0] += view[i]; // view: &view[i]
  }
  std::size_t old = a.size();
  a.resize(old + 3);
  for (std::size_t i = old; i < a.size(); i++) {
    a[i] = 1;
  }
  for (std::size_t i = 0; i < a.size(); i++) { // if the bound stays
    work();
  }
}

void nested(std::vector<std::vector<int>> &table, std::array<short, 12> &fixed, const std::unique_ptr<Extent> &extent, const Image &image) {
  for (std::size_t r = 0; r < table.size(); r++) {
    for (std::size_t c = 0; c < table[r].size(); c++) {
      table[r][c] = 1; // table[r]: &table[r][c]
    }
  }
  for (short &s : fixed) {
    s++; // fixed: &s
  }
  for (int i = 0; i < extent->columns; i++) {
    fixed[i & 7] = 0;
  }
  for (int i = 0; i < image.height(); i++) {
    fixed[i & 3] = 0;
  }
}

void handler(int n) {
  for (int i = 0; i < n; i++) {
    try {
      work();
    } catch (int) {
      work();
    }
  }
  try {
    for (int i = 0; i < 3; i++) {
      work();
    }
    if (n > 1) throw n;
  } catch (int caught) {
    for (int i = 0; i < caught; i++) {
      work();
    }
  }
}

int library(const std::vector<int> &numbers, const int *first, const int *last, int n) {
  int total = std::accumulate(numbers.begin(), numbers.end(), 0, [](int sum, int x) { /* trip */ return sum + x; });
  total += std::count_if(first, last, [](int x) { /* trip */ return x > 2; });
  std::for_each(first, first + n, [&](int x) { /* trip */ total ^= x; });
  return total;
}

extern "C" void each_pair(int a, int b) {
  int few = a & 7, more = 8 + (b & 15);
  std::vector<float> floats(more);
  std::vector<int> numbers(more);
  std::vector<std::vector<int>> table(few, std::vector<int>(b & 3));
  std::array<short, 12> fixed{};
  std::string text(few, 'x');
  Image image(few, more);
  image.clear_column(2);
  sequences(floats, std::vector<Point>(few), text, std::string_view("a view of text", b & 7));
  nested(table, fixed, std::make_unique<Extent>(Extent{a, b}), image);
  handler(few);
  library(numbers, numbers.data() + 1, numbers.data() + 1 + few, b & 3);
}
