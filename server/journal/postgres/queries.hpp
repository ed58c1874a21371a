// Batches of jobs as statements with their parameters, and rows as answers.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/journal/archive.hpp"
#include "server/journal/postgres/jobs.hpp"
#include "server/journal/postgres/pq.hpp"

namespace ladders::postgres {

struct Query {
  // One of statements.hpp.
  const std::string& statement;
  Parameters parameters;
};

// Rooms, each with a seq.
using Heads = std::unordered_map<RoomId, Seq>;

Query query_for(NodeId node, const std::vector<Append>& batch);
Query query_for(NodeId node, const std::vector<job::Open>& batch);
Query query_for(NodeId node, const std::vector<job::Save>& batch);
Query query_for(NodeId node, const std::vector<job::Release>& batch);
Query query_for(NodeId node, const std::vector<job::Discard>& batch);
Query query_for(NodeId node, const std::vector<job::Publish>& batch);
Query query_for(const std::vector<job::Read>& batch);
Query query_for(const std::vector<job::Forget>& batch);
// Asks which of these rooms have other heads.
Query query_for(const Heads& known);

struct Opened {
  Stored stored;
  // It may have moved on from `stored` while the statement ran.
  Seq head{};
};

// By the code that was asked for.
std::unordered_map<std::string, Opened> opened_rooms(const Rows& rows);

struct Tail {
  std::vector<std::string> entries;
  // Where they end.
  Seq seq{};
};

// One for each read, which is empty if some of its entries are no longer kept.
std::vector<std::optional<Tail>> tails(const std::vector<job::Read>& batch, const Rows& rows);

std::vector<SavedRoom> saved_rooms(const Rows& rows);

std::vector<std::string> first_column(const Rows& rows);

// A code or id to look for. PostgreSQL refuses text with a NUL or bad UTF-8, and the whole batch
// with it, so that becomes a name that nothing has.
std::string storable(const std::string& name);

}  // namespace ladders::postgres
