// What a host can do about other people.
#pragma once

#include "core/room/change.hpp"

namespace ladders {

Status add_bot(RoomChange& change, const v1::AddBot& request);
// A member's token is remembered, and can take no seat until it is readmitted.
Status remove(RoomChange& change, MemberId host, const v1::Remove& request);
Status readmit(RoomChange& change, const v1::Readmit& request);
Status set_closed(RoomChange& change, const v1::Admit& request);
Status reset_name(RoomChange& change, const v1::ResetName& request);
Status rename(RoomChange& change, const v1::Rename& request);

}  // namespace ladders
