// This node's copy of one room, kept while any of its clients is there or on the way in.
//
// A table does one thing at a time: decide, store, and only then apply and send. Requests wait
// their turn, at most one for each client. Other nodes may be writing to the same room, so an
// append that loses is followed by a read and a fresh decision; and before an answer that stores
// nothing, such as a refusal, the table reads too, so that it never speaks from a stale copy.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/room/decide.hpp"
#include "server/hub/crowd.hpp"

namespace ladders {

class Table : public std::enable_shared_from_this<Table> {
public:
  class Owner {
  public:
    virtual ~Owner() = default;

    // The table now knows its room's id, and wants the journal's news of it instead of `former`.
    virtual void follow(Table& table, RoomId former) = 0;
    // Calls `wake` at `to`, and no longer at `from`. Time::max() is never.
    virtual void move_alarm(Table& table, Time from, Time to) = 0;
    // The table is done, and is to be forgotten.
    virtual void retire(Table& table) = 0;
    // The client's request belongs at some other table.
    virtual void reroute(Client& client) = 0;
  };

  Table(Node& node, Owner& owner, std::string code);

  // One of these two comes first: for a room in the journal, or for a new one.
  void open();
  void make(RoomId id);

  const std::string& code() const { return code_; }
  RoomId id() const { return id_; }
  // There is one whenever a client is inside.
  const Room& room() const { return room_.value(); }

  void submit(Client& client);
  // The client's connection is gone.
  void remove(Client& client);
  // Ends the room, unless somebody turns out to be in it.
  void expire();
  void wake();
  // Tells every client to come back, and retires without a word to the journal.
  void abandon();

  void appended(Outcome outcome);
  void advanced(std::uint32_t seq, const std::string& entry);
  void overheard(const std::string& aside);
  void weather_changed();

private:
  enum class Doing : std::uint8_t { nothing, reading, appending, resting, retired };

  // An entry whose fate is not yet known.
  struct Proposal {
    v1::Entry entry;
    // Null if no request is behind it, or its client has gone.
    Client* asker = nullptr;
    Time sent_at;
    bool checkpointed = false;
    // An earlier try may have been stored.
    bool in_doubt = false;
    bool conflicted = false;
  };

  void advance();
  bool step(Time now);
  void serve(Client& client, Time now);
  void serve_during_outage();
  bool is_lost(const v1::Member& member) const;

  void propose(v1::Entry entry, Client* asker, Time now);
  void send_proposal(Time now);
  void withdraw_proposal();
  void commit(v1::Entry& entry);
  void dismiss_departed();

  void opened(tl::expected<Stored, Miss> stored);
  void catch_up();
  void caught_up(tl::expected<std::vector<std::string>, Miss> entries);
  void check_creation();
  void give_up_on_unreadable_room();

  void rest();
  void save(Time now);
  Time save_due() const;
  std::optional<Time> deadline() const;
  void set_alarm();
  void forget(Client& client);
  void dismiss(Client& client, const std::optional<Refusal>& reason);
  void dismiss_crowd(const std::optional<Refusal>& reason);
  void release();
  void retire();

  Node& node_;
  Owner& owner_;
  std::string code_;
  RoomId id_{};
  std::optional<Room> room_;
  Crowd crowd_;
  std::vector<Client*> waiting_;
  std::optional<Proposal> proposal_;

  Doing doing_ = Doing::nothing;
  bool in_outage_;
  bool expiring_ = false;
  bool has_unsaved_entries_ = false;
  // Something has happened that can leave a member without a connection.
  bool may_have_lost_members_ = true;
  // The highest seq that the journal has hinted at.
  std::uint32_t head_ = 0;
  std::uint64_t reads_begun_ = 0;
  std::uint64_t reads_done_ = 0;
  Time saved_at_;
  Time rested_at_;
  Time alarm_ = Time::max();
};

// The refusal of a request to enter a room that is not there.
Refusal no_such_room(const v1::ClientMessage& request);
Refusal journal_away();

}  // namespace ladders
