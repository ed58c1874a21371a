// Finds the lobby that quick match is filling. The journal lets only one lobby be that one, so
// nodes that race to make it end up in the same.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/hub/request.hpp"

namespace ladders {

class Matchmaker {
public:
  // The lobby's code, or `not_found` if one has to be made.
  using Lobby = tl::expected<std::string, ReadError>;
  using Found = std::function<void(const Lobby&, std::vector<Request>)>;

  Matchmaker(Journal& journal, Found found) : journal_(journal), found_(std::move(found)) {}

  // The request comes back later through `found`, with all that came in the meantime.
  void add(Request request);

private:
  void on_opened(const tl::expected<Stored, ReadError>& stored);

  Journal& journal_;
  const Found found_;
  // The journal is being asked exactly while there are any.
  std::vector<Request> waiting_;
};

}  // namespace ladders
