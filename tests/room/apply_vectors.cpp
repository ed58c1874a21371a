#include "tests/room/apply_vectors.hpp"

#include <fmt/format.h>
#include <google/protobuf/util/message_differencer.h>

#include "core/wire/json.hpp"

namespace ladders {
namespace {

std::string kind_of(const v1::State& before, const v1::Delta& delta, const v1::State& after) {
  std::string kind{v1::Delta::descriptor()->FindFieldByNumber(delta.event_case())->name()};
  for (const v1::Step& step : delta.move().steps()) {
    kind.append(" ").append(v1::Step::descriptor()->FindFieldByNumber(step.kind_case())->name());
  }
  if (!delta.move().skipped().empty()) kind += " skipped";
  kind += " changes";
  for (int at = 0; at < v1::State::descriptor()->field_count(); ++at) {
    const auto* field = v1::State::descriptor()->field(at);
    if (!google::protobuf::util::MessageDifferencer().CompareWithFields(before, after, {field},
                                                                        {field})) {
      kind.append(" ").append(field->name());
    }
  }
  return kind;
}

}  // namespace

void ApplyVectors::add(const v1::State& before, const v1::Delta& delta, const v1::State& after) {
  const auto [line, is_new] = line_by_kind_.try_emplace(kind_of(before, delta, after));
  if (!is_new) return;
  line->second = fmt::format(R"({{"kind":"{}","before":{},"delta":{},"after":{}}})", line->first,
                             to_json(before), to_json(delta), to_json(after));
}

std::string ApplyVectors::text() const {
  std::string text;
  for (const auto& [kind, line] : line_by_kind_) text += line + "\n";
  return text;
}

}  // namespace ladders
