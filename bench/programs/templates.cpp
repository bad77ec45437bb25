// Parses and fills Mustache templates, which is mostly strings and std::function.
#include "workload.h"
#include <kainjow/mustache.hpp>

int main() {
  using kainjow::mustache::data;
  data rows{data::type::list};
  for (int i = 0; i < 100; i++) {
    char word[16];
    data row;
    row.set("name", std::string(random_word(word, 10)) + " <&> sons");
    row.set("price", std::to_string(next_random()));
    row.set("sold", data(i % 3 == 0));
    rows << row;
  }
  data page("rows", rows);
  for (int round = 0; round < 120; round++) {
    kainjow::mustache::mustache form("<table>\n{{#rows}}\n<tr><td>{{name}}<td>{{#sold}}gone{{/sold}}{{^sold}}{{{price}}}{{/sold}}{{! a row }}\n{{/rows}}\n</table>\n");
    std::string text = form.render(page);
    mix(text.data() + round, 256);
  }
  return finish();
}
