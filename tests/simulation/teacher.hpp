// Somebody who hosts a group, or only watches one. In a storm the host starts, pauses and restarts
// it, removes people and at times ends it. In the calm they let the games be played out.
#pragma once

#include <string>
#include <vector>

#include "tests/simulation/fakes/cluster.hpp"

namespace ladders::simulation {

class Teacher {
public:
  // The group's code is the first of `codes`.
  Teacher(Cluster& cluster, std::vector<std::string>& codes, bool hosts);

  void depart();
  // They have gone, or have seen all that is stored and hold up no game.
  bool is_content() const;

private:
  void act();
  void enter();
  v1::ClientMessage order(const v1::Group& wall);
  void say(v1::ClientMessage request);
  void hear(const v1::ServerMessage& message);

  Cluster& cluster_;
  Timeline& timeline_;
  std::vector<std::string>& codes_;
  const bool hosts_;
  bool gone_ = false;
  std::string code_;
  std::string token_;

  std::shared_ptr<Connection> connection_;
  Time heard_at_;
  std::uint32_t last_id_ = 0;
  std::uint32_t answered_id_ = 0;
};

}  // namespace ladders::simulation
