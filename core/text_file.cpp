#include "core/text_file.hpp"

#include <utf8.h>

namespace ladders {
namespace {

// Excel's "Unicode text" and PowerShell write UTF-16, and say so in a byte order mark.
std::optional<std::string> decoded(std::string_view bytes) {
  if (bytes.starts_with("\xef\xbb\xbf")) return std::string(bytes.substr(3));
  const bool big_endian = bytes.starts_with("\xfe\xff");
  if (!big_endian && !bytes.starts_with("\xff\xfe")) return std::string(bytes);
  if (bytes.size() % 2 != 0) return std::nullopt;
  std::u16string units;
  for (std::size_t at = 2; at < bytes.size(); at += 2) {
    const auto high = static_cast<unsigned char>(bytes[big_endian ? at : at + 1]);
    const auto low = static_cast<unsigned char>(bytes[big_endian ? at + 1 : at]);
    units += static_cast<char16_t>(high << 8 | low);
  }
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    return std::nullopt;
  }
}

std::string with_plain_line_ends(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at, 2) != "\r\n") plain += text[at] == '\r' ? '\n' : text[at];
  }
  if (!plain.ends_with('\n')) plain += '\n';
  return plain;
}

}  // namespace

std::optional<std::string> text_of_file(std::string_view bytes) {
  const std::optional<std::string> text = decoded(bytes);
  // yaml-cpp would take the second of these for the end of the file.
  if (!text || text->find('\0') != text->npos || text->find('\4') != text->npos) return {};
  return with_plain_line_ends(*text);
}

}  // namespace ladders
