// What a user is told: a reason from reasons.hpp, its values, and the English that they make.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/invariant.hpp"
#include "core/reasons.hpp"

namespace ladders {

// Each slot once, with its braces, in the order of the English. "{16: 6}" is no slot.
constexpr std::vector<std::string_view> slots_in(std::string_view english) {
  std::vector<std::string_view> slots;
  for (std::size_t at = 0; at < english.size(); ++at) {
    if (english[at] != '{' || (english[at + 1] >= '0' && english[at + 1] <= '9')) continue;
    const std::string_view slot = english.substr(at, english.find('}', at) + 1 - at);
    if (std::ranges::count(slots, slot) == 0) slots.push_back(slot);
  }
  return slots;
}

// The name of a reason. It compiles only if the table has it, with so many slots.
template <std::size_t slots>
struct Reason {
  consteval Reason(const char* name) {
    const auto found = std::ranges::find(wordings, std::string_view{name}, &Wording::reason);
    if (found == wordings.end()) broken("the reason is in the table");
    if (slots_in(found->english).size() != slots) broken("each slot is filled");
    wording = *found;
  }

  Wording wording;
};

class Sentence {
public:
  // Like {"seat_empty", 3}. The slots are filled in the order of the English.
  template <class... Fillings>
  Sentence(Reason<sizeof...(Fillings)> named, const Fillings&... fillings) {
    fill(named.wording, {fmt::to_string(fillings)...});
  }

  // Into an Error, a Problem or a DeckRemark of the schema.
  template <class Message>
  void write_to(Message& into) const {
    into.set_message(message);
    into.set_reason(std::string(reason));
    into.mutable_values()->insert(values.begin(), values.end());
  }

  std::string_view reason;
  std::map<std::string, std::string> values;
  std::string message;

private:
  void fill(const Wording& wording, const std::vector<std::string>& fillings);
};

}  // namespace ladders
