#include "server/journal/postgres/queries.hpp"

#include <algorithm>
#include <functional>

#include "server/journal/postgres/statements.hpp"

namespace ladders::postgres {
namespace {

// One field of every job in a batch.
template <class Jobs, class Field>
std::string column(Type type, const Jobs& jobs, Field field) {
  Column values(type);
  for (const auto& each : jobs) values.add(std::invoke(field, each));
  return values.encoded();
}

template <class Jobs, class Field>
std::string bigints(const Jobs& jobs, Field field) {
  return column(Type::bigint, jobs,
                [&](const auto& each) { return bigint(std::invoke(field, each)); });
}

// Six columns, which hold nulls for the appends that have no checkpoint.
void add_checkpoints(Parameters& parameters, const std::vector<const Checkpoint*>& checkpoints) {
  const auto add = [&](Type type, auto field) {
    Column values(type);
    for (const Checkpoint* each : checkpoints) each ? values.add(field(*each)) : values.add_null();
    parameters.push_back(values.encoded());
  };
  add(Type::text, std::mem_fn(&Checkpoint::code));
  add(Type::bytea, std::mem_fn(&Checkpoint::snapshot));
  add(Type::bytea, std::mem_fn(&Checkpoint::listing));
  add(Type::bigint, [](const Checkpoint& each) { return bigint(each.attended_by); });
  add(Type::boolean, [](const Checkpoint& each) { return boolean(each.matching); });
  add(Type::boolean, [](const Checkpoint& each) { return boolean(each.ended); });
}

}  // namespace

Query query_for(NodeId node, const std::vector<Append>& batch) {
  Parameters parameters{bigint(node), bigints(batch, &Append::room), bigints(batch, &Append::seq),
                        bigints(batch, &Append::after), column(Type::bytea, batch, &Append::entry)};
  const auto is_plain = [](const Append& each) {
    return each.shareable && !each.checkpoint && !each.game;
  };
  if (std::ranges::all_of(batch, is_plain)) return {sql::append_moves, std::move(parameters)};

  std::vector<const Checkpoint*> checkpoints;
  Column games(Type::text);
  Column records(Type::bytea);
  Column decks(Type::bytea);
  for (const Append& each : batch) {
    checkpoints.push_back(each.checkpoint ? &*each.checkpoint : nullptr);
    each.game ? games.add(each.game->id) : games.add_null();
    each.game ? records.add(each.game->record) : records.add_null();
    each.deck ? decks.add(*each.deck) : decks.add_null();
  }
  add_checkpoints(parameters, checkpoints);
  parameters.push_back(games.encoded());
  parameters.push_back(records.encoded());
  parameters.push_back(
      column(Type::boolean, batch, [](const Append& each) { return boolean(each.shareable); }));
  parameters.push_back(decks.encoded());
  return {sql::append, std::move(parameters)};
}

Query query_for(NodeId node, const std::vector<job::Open>& batch) {
  return {sql::open, {bigint(node), column(Type::text, batch, &job::Open::code)}};
}

Query query_for(NodeId node, const std::vector<job::Save>& batch) {
  Parameters parameters{bigint(node), bigints(batch, &job::Save::room),
                        bigints(batch, [](const job::Save& each) { return each.checkpoint.seq; })};
  std::vector<const Checkpoint*> checkpoints;
  checkpoints.reserve(batch.size());
  for (const job::Save& each : batch) checkpoints.push_back(&each.checkpoint);
  add_checkpoints(parameters, checkpoints);
  return {sql::save, std::move(parameters)};
}

Query query_for(NodeId node, const std::vector<job::Release>& batch) {
  return {sql::release, {bigint(node), bigints(batch, &job::Release::room)}};
}

Query query_for(NodeId node, const std::vector<job::Discard>& batch) {
  return {sql::discard, {bigint(node), bigints(batch, &job::Discard::room)}};
}

Query query_for(NodeId node, const std::vector<job::Publish>& batch) {
  return {sql::publish,
          {bigint(node), bigints(batch, &job::Publish::room),
           column(Type::bytea, batch, &job::Publish::aside)}};
}

Query query_for(const std::vector<job::Read>& batch) {
  return {sql::read, {bigints(batch, &job::Read::room), bigints(batch, &job::Read::after)}};
}

Query query_for(const std::vector<job::Forget>& batch) {
  return {sql::forget, {column(Type::text, batch, &job::Forget::game)}};
}

Query query_for(const Heads& known) {
  using Head = Heads::value_type;
  return {sql::heads, {bigints(known, &Head::first), bigints(known, &Head::second)}};
}

std::unordered_map<std::string, Opened> opened_rooms(const Rows& rows) {
  std::unordered_map<std::string, Opened> rooms;
  for (int row = 0; row < rows.size(); ++row) {
    const auto [at, first] = rooms.try_emplace(rows.bytes(row, 0));
    Opened& room = at->second;
    room.stored.room = rows.get<RoomId>(row, 1);
    room.head = rows.get<Seq>(row, 2);
    room.stored.seq = rows.get<Seq>(row, 3);
    room.stored.code = rows.bytes(row, 4);
    room.stored.matching = rows.get<bool>(row, 5);
    (first ? room.stored.snapshot : room.stored.entries.emplace_back()) = rows.bytes(row, 6);
    if (first) room.stored.deck = rows.bytes(row, 7);
  }
  return rooms;
}

std::vector<std::optional<Tail>> tails(const std::vector<job::Read>& batch, const Rows& rows) {
  std::vector<std::optional<Tail>> all(batch.size());
  for (int row = 0; row < rows.size(); ++row) {
    const auto index = rows.get<std::size_t>(row, 0);
    std::optional<Tail>& tail = all.at(index);
    if (rows.get<Seq>(row, 1) == batch[index].after) tail.emplace();
    if (!tail) continue;
    tail->seq = rows.get<Seq>(row, 2);
    if (!rows.null(row, 3)) tail->entries.push_back(rows.bytes(row, 3));
  }
  return all;
}

std::vector<SavedRoom> saved_rooms(const Rows& rows) {
  std::vector<SavedRoom> rooms;
  rooms.reserve(static_cast<std::size_t>(rows.size()));
  for (int row = 0; row < rows.size(); ++row) {
    rooms.push_back({rows.bytes(row, 0), rows.bytes(row, 1), rows.get<std::int64_t>(row, 2)});
  }
  return rooms;
}

std::vector<std::string> first_column(const Rows& rows) {
  std::vector<std::string> values;
  values.reserve(static_cast<std::size_t>(rows.size()));
  for (int row = 0; row < rows.size(); ++row) values.push_back(rows.bytes(row, 0));
  return values;
}

std::string storable(const std::string& name) {
  return std::ranges::all_of(name, [](char c) { return c > ' ' && c <= '~'; }) ? name : "";
}

}  // namespace ladders::postgres
