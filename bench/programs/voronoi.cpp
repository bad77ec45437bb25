// Builds Voronoi diagrams with Boost.Polygon.
#include "workload.h"
#include <boost/polygon/point_data.hpp>
#include <boost/polygon/voronoi.hpp>

int main() {
  std::vector<boost::polygon::point_data<int>> sites;
  for (int i = 0; i < 20000; i++) sites.push_back({int(next_random() % 5000), int(next_random() % 5000)});
  boost::polygon::voronoi_diagram<double> diagram;
  construct_voronoi(sites.begin(), sites.end(), &diagram);
  double total = diagram.num_edges();
  for (const auto &vertex : diagram.vertices()) total += vertex.x() - vertex.y();
  mix(&total, sizeof total);
  return finish();
}
