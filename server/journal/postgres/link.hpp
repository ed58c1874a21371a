// A node's link to the database. It keeps a connection up and the node's heart beating, knows which
// nodes are alive, and comes back as a new node if this one was given up.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <future>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "server/journal/journal.hpp"
#include "server/journal/postgres/connection.hpp"
#include "server/journal/postgres/notes.hpp"

namespace ladders::postgres {

class Link {
public:
  class Owner {
  public:
    virtual ~Owner() = default;

    // The link is healthy and free. Returns whether it was given a statement to `run`.
    virtual bool run_next() = 0;
    // A second has passed.
    virtual void ticked() = 0;
    virtual void heard(const Note& note) = 0;
    virtual void went_down() = 0;
    virtual void came_up(bool as_new_node) = 0;
    virtual void nodes_went() = 0;
  };

  // Blocks, and throws JournalError.
  Link(boost::asio::io_context& io, std::string url, Owner& owner);
  ~Link();

  void start();
  NodeId node() const { return node_; }
  bool healthy() const { return healthy_; }
  // A node that is new to this one counts as alive until the next beat has looked for it.
  bool alive(NodeId node);

  // Asks for a call of `run_next`, after the handlers that are ready have had their turn.
  void wake();
  // Only from `run_next`. If the statement fails, the link is unhealthy by the time of the reply.
  void run(const std::string& statement, Parameters parameters, Reply reply);
  // A statement found that this node has been given up.
  void given_up();
  // Goes on calling `run_next` until nothing is left or time is up, then leaves the other nodes.
  void close();

  // Calls the function from the loop, unless this link has been destroyed by then.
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
  void greet();
  void next();
  void beat();
  void take_beat(const Rows& living, const std::set<NodeId>& sought);
  void hear(std::string_view payload);
  void fail(const Failure& failure);
  void disconnect();
  void stop();

  boost::asio::io_context& io_;
  const std::string url_;
  Owner& owner_;
  boost::asio::steady_timer timer_;
  std::shared_ptr<Connection> connection_;
  std::shared_ptr<const bool> lifetime_ = std::make_shared<const bool>();

  // The owner knows this node as `node_`, and the database as `enrolled_`, which is empty once it
  // has been given up. They differ until the new node's first beat.
  NodeId node_{};
  std::optional<NodeId> enrolled_;
  std::set<NodeId> believed_alive_;
  std::set<NodeId> gone_;

  bool healthy_ = true;
  bool beat_due_ = true;
  bool retry_due_ = true;
  bool reconnected_ = false;
  bool woken_ = false;
  bool closing_ = false;
  unsigned ticks_ = 0;
  std::string last_cause_;
  // Last, because it waits for its thread, which uses the rest.
  std::future<tl::expected<Handle, std::string>> connecting_;
};

}  // namespace ladders::postgres
