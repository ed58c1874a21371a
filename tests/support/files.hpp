#pragma once

#include <filesystem>
#include <string>

namespace ladders::testing {

// The path of a file under tests/.
std::filesystem::path fixture(const std::filesystem::path& relative);

std::string contents(const std::filesystem::path& path);

}  // namespace ladders::testing
