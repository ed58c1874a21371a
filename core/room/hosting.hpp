// What a host can do about other people.
#pragma once

#include <cstdint>

#include "core/room/draft.hpp"

namespace ladders {

Ruling add_bot(Draft& draft);
// A member's token is remembered, and can take no seat until it is readmitted.
Ruling remove(Draft& draft, std::uint32_t host, const v1::Remove& request);
Ruling readmit(Draft& draft, const v1::Readmit& request);
Ruling admit(Draft& draft, const v1::Admit& request);
Ruling reset_name(Draft& draft, const v1::ResetName& request);

}  // namespace ladders
