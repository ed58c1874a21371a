// Examples of a state, a delta and the state after it, which hold each language's `apply` to this
// one. Only the first of each kind is kept: the kind is the event, its steps, and the fields of the
// state that it changes.
#pragma once

#include <map>
#include <string>

#include "ladders/v1/room.pb.h"

namespace ladders {

class ApplyVectors {
public:
  void add(const v1::State& before, const v1::Delta& delta, const v1::State& after);
  // One JSON object a line: kind, before, delta and after.
  std::string text() const;

private:
  std::map<std::string, std::string> line_by_kind_;
};

}  // namespace ladders
