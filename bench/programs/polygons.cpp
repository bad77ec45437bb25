// Takes hulls, simplifies outlines, locates points and searches an R-tree with Boost.Geometry.
#include "boost.h"
#include "workload.h"
#include <boost/geometry.hpp>
#include <boost/geometry/index/rtree.hpp>

namespace bg = boost::geometry;
using point = bg::model::d2::point_xy<double>;

int main() {
  bg::model::multi_point<point> cloud;
  bg::index::rtree<point, bg::index::quadratic<16>> tree;
  for (int i = 0; i < 20000; i++) {
    double x = next_random() / 16384.0, y = next_random() / 16384.0;
    cloud.emplace_back(x, y);
    tree.insert(cloud.back());
  }
  bg::model::polygon<point> hull;
  bg::convex_hull(cloud, hull);
  bg::model::linestring<point> path(cloud.begin(), cloud.begin() + 2000), simpler;
  bg::simplify(path, simpler, 300);
  double total = bg::area(hull) + bg::length(simpler);
  for (const point &p : cloud) {
    std::vector<point> near;
    total += bg::within(p, hull) + tree.query(bg::index::nearest(p, 3), std::back_inserter(near)) + bg::distance(p, near[0]);
  }
  mix(&total, sizeof total);
  return finish();
}
