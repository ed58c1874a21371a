// A program that is run beside this one. It is killed, with all that it has started, when this
// object goes.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace ladders {

class Child {
public:
  // `script` is for `sh -c`, and finds the arguments in "$@". Throws std::system_error.
  Child(const std::string& script, std::vector<std::string> arguments);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  // Once it has ended, like "ended with status 1".
  std::optional<std::string> fate() const;
  // The last few thousand bytes of its standard output and error.
  std::string output() const;
  // Frees all that came before those.
  void trim_output() const;
  // The last line of its output, made printable.
  std::string last_words() const;

private:
  int output_ = -1;
  pid_t pid_ = 0;
};

}  // namespace ladders
