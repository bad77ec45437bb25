// Parses and prints TOML with toml++, whose nodes and readers are reached through virtual calls.
#include "workload.h"
#include <sstream>
#include <toml++/toml.h>

int main() {
  std::string text;
  char word[16];
  for (int i = 0; i < 600; i++)
    text += "[servers.s" + std::to_string(i) + "]\nname = \"" + random_word(word, 10) + "\" # where it runs\nports = [80, 443, " +
            std::to_string(next_random()) + "]\nsince = 2019-03-0" + std::to_string(1 + i % 9) + "\nlimits = { open = true, mask = 0xff }\n";
  for (int round = 0; round < 5; round++) {
    toml::table table = toml::parse(text), copy = table;
    std::ostringstream out;
    out << copy;
    text = out.str();
    mix(text.data(), copy == table ? 4096 : 0);
  }
  return finish();
}
