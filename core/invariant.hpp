// A broken invariant stops the program, in release builds too: going on could store a wrong game.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <source_location>

namespace ladders {

[[noreturn]] inline void broken(const char* promise,
                                std::source_location at = std::source_location::current()) {
  std::fprintf(stderr, "%s:%u: broken invariant: %s\n", at.file_name(), at.line(), promise);
  std::abort();
}

inline void invariant(bool holds, const char* promise,
                      std::source_location at = std::source_location::current()) {
  if (!holds) broken(promise, at);
}

}  // namespace ladders
