// Somebody with a client. They enter a room, play, and reconnect when they must. In a storm they
// also repeat themselves, dawdle, meddle, lose their connection and sometimes never come back.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tests/simulation/fakes/cluster.hpp"

namespace ladders::simulation {

class Visitor {
public:
  enum class Role : std::uint8_t { creator, guest, pupil, stranger, spectator };

  // `codes` are those of the rooms that anyone has been welcomed to, or of a group.
  Visitor(Cluster& cluster, std::vector<std::string>& codes, std::string name, Role role);

  void depart();

  // The room as they see it, or null unless they are in one.
  const v1::Welcome* view() const;
  // They have gone, or have seen all that is stored and have no game that can go on.
  bool is_content() const;

private:
  void act();
  void connect();
  void enter();
  void create(v1::Create& request);
  void play(const v1::Welcome& room);
  void say(v1::ClientMessage request);
  void hear(const v1::ServerMessage& message);
  void refused(const v1::Error& error);

  Cluster& cluster_;
  Timeline& timeline_;
  std::vector<std::string>& codes_;
  const std::string name_;
  Role role_;
  const bool is_program_;
  // It knows only the rules of revision 1.
  const bool is_old_;
  bool gone_ = false;
  bool was_limited_ = false;

  std::string code_;
  // For a pupil. It leads to their seat too.
  std::string group_code_;
  std::string token_;
  MemberId member_ = no_member;
  // The commitment of the last game that they stirred for.
  std::string stirred_;

  std::shared_ptr<Connection> connection_;
  Time heard_at_;
  std::uint32_t last_id_ = 0;
  std::uint32_t answered_id_ = 0;
};

}  // namespace ladders::simulation
