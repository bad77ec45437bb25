// Matches addresses against PEGTL's grammar of URIs.
#include "workload.h"
#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/uri.hpp>

namespace pegtl = tao::pegtl;

template <typename Rule> struct measure {};
struct add_length {
  template <typename Input> static void apply(const Input &in, size_t &total) { total = total * 3 + in.size(); }
};
template <> struct measure<pegtl::uri::host> : add_length {};
template <> struct measure<pegtl::uri::segment> : add_length {};
template <> struct measure<pegtl::uri::query> : add_length {};

int main() {
  const char *hosts[] = {"example.org", "user:secret@files.example.com:8080", "192.0.2.17", "[2001:db8::7]"};
  for (int i = 0; i < 2000; i++) {
    char a[16], b[16];
    std::string text = std::string("https://") + hosts[i % 4] + "/" + random_word(a, 9) + "/a%20b/" + random_word(b, 5) + "?page=" + std::to_string(i) + "#top";
    size_t total = 0;
    for (int round = 0; round < 20; round++)
      if (!pegtl::parse<pegtl::seq<pegtl::uri::URI, pegtl::eof>, measure>(pegtl::memory_input(text, ""), total)) return 1;
    mix(&total, sizeof total);
  }
  return finish();
}
