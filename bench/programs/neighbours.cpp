// Builds a k-d tree with nanoflann, and asks it for nearest neighbours.
#include "workload.h"
#include <nanoflann.hpp>

struct cloud {
  std::vector<std::array<float, 3>> points;
  size_t kdtree_get_point_count() const { return points.size(); }
  float kdtree_get_pt(size_t i, size_t axis) const { return points[i][axis]; }
  template <class Box> bool kdtree_get_bbox(Box &) const { return false; }
};

static std::array<float, 3> somewhere() { return {next_random() / 65536.f, next_random() / 65536.f, next_random() / 65536.f}; }

int main() {
  cloud c;
  for (int i = 0; i < 40000; i++) c.points.push_back(somewhere());
  nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, cloud>, cloud, 3> tree(3, c, {10});
  for (int i = 0; i < 20000; i++) {
    uint32_t found[8];
    float distances[8];
    tree.knnSearch(somewhere().data(), 8, found, distances);
    mix(&found[7], sizeof found[7]);
  }
  return finish();
}
