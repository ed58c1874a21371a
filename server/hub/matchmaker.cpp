#include "server/hub/matchmaker.hpp"

#include <utility>

namespace ladders {
namespace {

Matchmaker::Lobby code_of(const Stored& stored) {
  v1::Snapshot snapshot;
  if (!snapshot.ParseFromString(stored.snapshot)) return tl::unexpected(ReadError::unavailable);
  return snapshot.code();
}

}  // namespace

void Matchmaker::add(Request request) {
  waiting_.push_back(std::move(request));
  if (waiting_.size() == 1)
    journal_.open(matching_code, std::bind_front(&Matchmaker::on_opened, this));
}

void Matchmaker::on_opened(const tl::expected<Stored, ReadError>& stored) {
  std::vector<Request> requests = std::exchange(waiting_, {});
  std::erase_if(requests, std::mem_fn(&Request::client_gone));
  found_(stored.and_then(code_of), std::move(requests));
}

}  // namespace ladders
