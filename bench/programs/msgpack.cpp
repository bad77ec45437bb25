// Packs records into MessagePack, and unpacks them.
#include "workload.h"
#define MSGPACK_NO_BOOST
#include <msgpack.hpp>

struct reading {
  std::string station;
  std::vector<int> values;
  std::map<int, double> limits;
  bool checked;
  MSGPACK_DEFINE(station, values, limits, checked);
};

int main() {
  std::vector<reading> log(1500);
  for (reading &r : log) {
    char word[16];
    r = {random_word(word, 8), {}, {{1, 0.5}, {300, 2.25}}, next_random() % 2 == 0};
    for (int i = 0; i < 24; i++) r.values.push_back((int(next_random()) - 4000000) >> i);
  }
  for (int round = 0; round < 15; round++) {
    msgpack::sbuffer bytes;
    msgpack::pack(bytes, log);
    log = msgpack::unpack(bytes.data(), bytes.size())->as<std::vector<reading>>();
    mix(bytes.data(), 2048);
  }
  return finish();
}
