// The standard library at work.
#include <algorithm>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

std::string commonest(const std::vector<std::shared_ptr<std::string>> &words) try {
  std::map<std::string, int> counts;
  for (const auto &word : words) counts[*word] += word->at(0) != '#';
  if (counts.empty()) throw std::invalid_argument("no words");
  return std::max_element(counts.begin(), counts.end(), [](auto &a, auto &b) { return a.second < b.second; })->first;
} catch (const std::out_of_range &error) {
  return error.what();
}
