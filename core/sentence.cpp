#include "core/sentence.hpp"

namespace ladders {
namespace {

std::string with_or(std::string list) {
  const std::size_t comma = list.rfind(", ");
  return comma == list.npos ? list : list.replace(comma, 1, " or");
}

}  // namespace

// In one pass, because a user's text may look like a slot.
void Sentence::fill(const Wording& wording, const std::vector<std::string>& fillings) {
  reason = wording.reason;
  const std::vector<std::string_view> slots = slots_in(wording.english);
  for (std::string_view rest = wording.english; !rest.empty();) {
    const auto slot = std::ranges::find_if(slots, [&](auto one) { return rest.starts_with(one); });
    if (slot == slots.end()) {
      message += rest.front();
      rest.remove_prefix(1);
      continue;
    }
    const std::string& filling = fillings[slot - slots.begin()];
    const std::string_view name = slot->substr(1, slot->find_first_of(":}") - 1);
    if (!name.starts_with('_')) values.emplace(name, filling);
    message += slot->ends_with(":or}") ? with_or(filling) : filling;
    rest.remove_prefix(slot->size());
  }
}

}  // namespace ladders
