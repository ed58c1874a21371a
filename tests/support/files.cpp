#include "tests/support/files.hpp"

#include <fstream>
#include <sstream>

namespace ladders::testing {

std::filesystem::path fixture(const std::filesystem::path& relative) {
  return LADDERS_TESTS_DIR / relative;
}

std::string contents(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  file.exceptions(std::ios::failbit);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}  // namespace ladders::testing
