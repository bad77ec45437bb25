// Searches a text with Boost.Xpressive's regular expressions, whose matchers are chained by virtual calls.
#include "boost.h"
#include "workload.h"
#include <boost/xpressive/xpressive_dynamic.hpp>

int main() {
  using namespace boost::xpressive;
  size_t size;
  const char *text = read_file("/usr/share/common-licenses/GPL-3", &size);
  for (int round = 0; round < 3; round++)
    for (const char *pattern : {"\\b(\\w+)ing\\b", "[A-Z][a-z]+ (Public|Source|Product)", "(copy|modif|convey)[a-z]*", "\\d+\\. +\\w.*?\\.", "(\\w)\\1\\w{2,4}\\s"}) {
      cregex expression = cregex::compile(pattern);
      size_t found = 0;
      for (cregex_iterator match(text, text + size, expression), end; match != end; ++match) found += match->length() + match->position();
      mix(&found, sizeof found);
    }
  return finish();
}
