// Parses and walks XML with RapidXML.
#include "workload.h"
#include <rapidxml/rapidxml.hpp>
#include <string>

static size_t weigh(const rapidxml::xml_node<> *node) {
  size_t weight = node->value_size();
  if (auto *id = node->first_attribute("id")) weight += id->value_size();
  for (auto *child = node->first_node(); child; child = child->next_sibling()) weight += weigh(child);
  return weight;
}

int main() {
  std::string text = "<?xml version='1.0'?><shelf>";
  char word[16];
  for (int i = 0; i < 4000; i++)
    text += "\n  <book lang=\"en\" id='" + std::to_string(next_random()) + "'><!-- seen --><title>" + random_word(word, 12) + " &amp; &#233; co</title><loose/></book>";
  text += "</shelf>";
  for (int round = 0; round < 25; round++) {
    std::string copy = text;
    rapidxml::xml_document<> document;
    if (round % 2) document.parse<rapidxml::parse_full>(copy.data());
    else document.parse<rapidxml::parse_normalize_whitespace>(copy.data());
    size_t weight = weigh(&document);
    mix(&weight, sizeof weight);
  }
  return finish();
}
