#include "server/journal/postgres/notes.hpp"

#include <boost/algorithm/hex.hpp>
#include <charconv>
#include <iterator>
#include <optional>

namespace ladders::postgres {
namespace {

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), part.size() + 1));
  return part;
}

template <class T>
bool take_number(std::string_view& line, T& number) {
  const std::string_view word = take_until(line, ' ');
  return std::from_chars(word.data(), word.data() + word.size(), number).ec == std::errc{};
}

bool take_bytes(std::string_view& line, std::string& bytes) {
  const std::string_view word = take_until(line, ' ');
  try {
    boost::algorithm::unhex(word.begin(), word.end(), std::back_inserter(bytes));
    return true;
  } catch (const boost::algorithm::hex_decode_error&) {
    return false;
  }
}

std::optional<Note> read_note(std::string_view line) {
  const std::string_view kind = take_until(line, ' ');
  if (kind == "left") return Note{Note::Kind::left};

  std::uint64_t room = 0;
  if (!take_number(line, room)) return std::nullopt;
  std::uint32_t after = 0;
  std::uint32_t seq = 0;
  const bool known =
      kind == "aside" || (kind == "advanced" && take_number(line, after) && take_number(line, seq));
  Note note{kind == "aside" ? Note::Kind::aside : Note::Kind::advanced, RoomId{room}, Seq{after},
            Seq{seq}};
  if (!known || !take_bytes(line, note.bytes)) return std::nullopt;
  return note;
}

}  // namespace

std::vector<Note> read_notes(std::string_view payload) {
  std::vector<Note> notes;
  while (!payload.empty()) {
    if (auto note = read_note(take_until(payload, '\n'))) notes.push_back(std::move(*note));
  }
  return notes;
}

}  // namespace ladders::postgres
