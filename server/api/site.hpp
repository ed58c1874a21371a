// Where the operator has put the page.
#pragma once

#include <string>
#include <vector>

namespace ladders {

struct Site {
  // The path of the public URL: empty, or like "/ladders". It needs no escaping in HTML.
  std::string prefix;
  // The origins that may frame the page.
  std::vector<std::string> embedders;
};

}  // namespace ladders
