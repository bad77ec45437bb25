// Templates, virtual calls and exceptions: much inlining, over a wide call graph.
#include <algorithm>
#include <cstdio>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

struct Shape {
  virtual ~Shape() = default;
  virtual int area() const = 0;
};

struct Square : Shape {
  int side;
  explicit Square(int side) : side(side) {
    if (side % 11 == 0) throw std::invalid_argument(std::to_string(side));
  }
  int area() const override { return side * side; }
};

int main() {
  std::vector<std::unique_ptr<Shape>> shapes;
  std::map<std::string, int> refused;
  for (int i = 1; i < 200; i++) {
    try {
      shapes.push_back(std::make_unique<Square>(i * 37 % 101));
    } catch (const std::exception &e) {
      refused[e.what()]++;
    }
  }
  std::sort(shapes.begin(), shapes.end(), [](auto &a, auto &b) { return a->area() < b->area(); });
  unsigned hash = 0;
  for (auto &shape : shapes) hash = hash * 33 + shape->area();
  std::printf("%u %zu %s\n", hash, refused.size(), refused.rbegin()->first.c_str());
}
