// A node's lease on its id. It keeps a connection to the database up, renews the lease with a
// heartbeat each second, and knows which other nodes have theirs. If the others fence this node off
// for its silence, it comes back with a new id.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "server/journal/postgres/connector.hpp"
#include "server/journal/postgres/notes.hpp"
#include "server/journal/storage.hpp"

namespace ladders::postgres {

class Lease {
public:
  class Owner {
  public:
    virtual ~Owner() = default;

    // The lease is healthy and free. Returns whether it was given a statement to `run`.
    virtual bool run_next() = 0;
    // A second has passed.
    virtual void on_tick() = 0;
    virtual void on_note(const Note& note) = 0;
    virtual void on_down() = 0;
    virtual void on_up(bool id_changed) = 0;
    virtual void on_nodes_gone() = 0;
  };

  // Blocks, and throws JournalError.
  Lease(boost::asio::io_context& io, const std::string& url, Owner& owner);
  ~Lease();

  void start();
  NodeId node() const { return node_; }
  bool healthy() const { return healthy_; }
  // A node that is new to this one counts as alive until the next beat has looked for it.
  bool alive(NodeId node);

  // Asks for a call of `run_next`, after the handlers that are ready have had their turn.
  void wake();
  // Only from `run_next`. If the statement fails, the lease is unhealthy by the time of the reply.
  void run(const std::string& statement, Parameters parameters, Reply reply);
  // A statement found that this node has been fenced off.
  void on_fenced();
  // Goes on calling `run_next` until nothing is left or time is up, then leaves the other nodes.
  void close();

  // Calls the function from the loop, unless this lease has been destroyed by then.
  template <class Function>
  void later(Function function) {
    boost::asio::post(io_, guarded(std::move(function)));
  }

private:
  template <class Function>
  auto guarded(Function function) {
    return
        [lifetime = std::weak_ptr(lifetime_), function = std::move(function)](auto... arguments) {
          if (!lifetime.expired()) function(arguments...);
        };
  }

  void tick();
  void reconnect();
  void adopt(Handle handle);
  void start_session();
  void next();
  void beat();
  void take_beat(const Rows& living, const std::set<NodeId>& sought);
  void hear(std::string_view payload);
  void fail(const Failure& failure);
  void disconnect();
  void stop();

  boost::asio::io_context& io_;
  Owner& owner_;
  // It ticks each second, and after `close` it ends the time for closing.
  boost::asio::steady_timer timer_;
  // Null while there is none.
  std::shared_ptr<Connection> connection_;
  // What `guarded` looks at.
  std::shared_ptr<const bool> lifetime_ = std::make_shared<const bool>();

  // The owner knows this node as `node_`, and the database as `enrolled_`, which is empty once it
  // has been fenced off. They differ until the first heartbeat with the new id.
  NodeId node_{};
  std::optional<NodeId> enrolled_;
  // The nodes that each heartbeat looks for, and those that one has failed to find.
  std::set<NodeId> believed_alive_;
  std::set<NodeId> gone_;

  // False from a failure until a heartbeat succeeds.
  bool healthy_ = true;
  // A heartbeat goes ahead of the owner's next statement.
  bool beat_due_ = true;
  // There has been no attempt to connect since the last tick.
  bool retry_due_ = true;
  // The next heartbeat is the first on a new connection, so others' silence until now is excused.
  bool reconnected_ = false;
  // A call of `next` has been posted.
  bool woken_ = false;
  bool closing_ = false;
  // Since the statements were last planned afresh.
  unsigned ticks_ = 0;
  // Of the last failure, so that the log does not repeat it.
  std::string last_cause_;
  Connector connector_;
};

}  // namespace ladders::postgres
