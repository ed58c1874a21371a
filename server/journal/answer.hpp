// How storage answers a read.
#pragma once

#include <cstdint>
#include <functional>
#include <tl/expected.hpp>

namespace ladders {

enum class ReadError : std::uint8_t { not_found, unavailable };

template <class T>
using Answer = std::function<void(tl::expected<T, ReadError>)>;

}  // namespace ladders
