// Finds shortest paths, components and a spanning tree with the Boost Graph Library.
#include "workload.h"
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/kruskal_min_spanning_tree.hpp>
#include <boost/graph/strong_components.hpp>

using graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, boost::property<boost::edge_weight_t, int>>;

int main() {
  const int n = 10000;
  graph g(n);
  for (int i = 0; i < 5 * n; i++) {
    int from = next_random() % n, to = next_random() % n;
    add_edge(from, to, 1 + next_random() % 100, g);
  }
  std::vector<int> result(n);
  for (int source = 0; source < 10; source++) {
    dijkstra_shortest_paths(g, source, boost::distance_map(result.data()));
    mix(result.data(), 1024);
    strong_components(g, result.data());
    mix(result.data(), 1024);
  }
  std::vector<graph::edge_descriptor> tree;
  kruskal_minimum_spanning_tree(g, std::back_inserter(tree));
  size_t edges = tree.size();
  mix(&edges, sizeof edges);
  return finish();
}
