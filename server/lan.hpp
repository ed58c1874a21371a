// Reaching the server from other devices on the same network.
#pragma once

#include <optional>
#include <string>

namespace ladders {

// The IPv4 address that a phone in the same house is most likely to reach.
std::optional<std::string> lan_address();

// Lines of block characters, to print on a terminal. Without colour, they suit a dark one.
std::string qr_code(const std::string& text, bool in_colour);

}  // namespace ladders
