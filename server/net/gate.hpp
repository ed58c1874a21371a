// Who may connect: how many at once, from which address, and from which page.
#pragma once

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v6.hpp>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/hub/allowance.hpp"
#include "server/hub/world.hpp"
#include "server/net/policy.hpp"

namespace ladders {

// A connection holds this for as long as it is to be counted.
struct Pass {
  std::shared_ptr<void> place;
  // Null when limits are lifted.
  std::shared_ptr<Allowance> allowance;
};

class Gate {
public:
  using Address = boost::asio::ip::address;

  Gate(const Policy& policy, World& world);

  // Null if the server has all the connections that it may.
  std::shared_ptr<void> take_place();
  // False if the address has all the connections that it may.
  bool admit(const Address& address, Pass& pass);

  bool is_proxy(const Address& address) const;
  // The nearest sender that is no trusted proxy. Anything before it could have been made up.
  Address client_behind(const Address& proxy, std::string_view forwarded_for) const;

  // Programs, which send no origin, and the page served from `host` itself are always allowed.
  bool allows_origin(std::string_view origin, std::string_view host) const;

private:
  const Policy& policy_;
  World& world_;
  std::vector<boost::asio::ip::network_v6> proxies_;
  std::shared_ptr<void> places_ = std::make_shared<int>();
  Allowances allowances_;
};

}  // namespace ladders
