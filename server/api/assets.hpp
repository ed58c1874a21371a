// The page's files, each in the encoding that the client prefers, unless it has that already.
#pragma once

#include <string>
#include <string_view>

#include "server/api/response.hpp"
#include "server/api/site.hpp"

namespace ladders {

class Assets {
public:
  explicit Assets(const Site& site);

  // The response lasts no longer than this object.
  ApiResponse serve(const ApiRequest& request) const;

private:
  // The Content-Security-Policy.
  std::string policy_;
  // The page with the site's prefix as its base. Empty if the built-in one will do.
  std::string page_;
  std::string page_etag_;
};

}  // namespace ladders
