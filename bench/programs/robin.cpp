// Inserts, finds and erases numbers and strings in robin-map's open-addressed tables.
#include "workload.h"
#include <string>
#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

int main() {
  tsl::robin_map<uint64_t, int> numbers;
  tsl::robin_set<std::string> words;
  size_t hits = 0;
  for (int i = 0; i < 1000000; i++) {
    numbers[next_random() % 200000 * 2654435761u] += i;
    hits += numbers.count(next_random() % 200000 * 2654435761u);
    if (i % 3 == 0) hits += numbers.erase(next_random() % 200000 * 2654435761u);
    char word[16];
    if (i % 8 == 0 && !words.insert(random_word(word, 4)).second) words.erase(word);
  }
  for (auto [key, value] : numbers) hits += key ^ value;
  hits += words.size();
  mix(&hits, sizeof hits);
  return finish();
}
