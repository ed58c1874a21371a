#include "server/journal/postgres/schema.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <array>

#include "server/journal/storage.hpp"

namespace ladders::postgres {
namespace {

constexpr const char* make_tables = R"sql(
  -- Logical replication needs a key on every table.
  create table ladders.version (version bigint primary key);
  insert into ladders.version values (1);

  -- The nodes that are alive. Deleting a row gives that node up for good.
  create table ladders.nodes (
    id bigint primary key,
    beat_at timestamptz not null default now(),
    -- Since when it has beaten without a break.
    steady_since timestamptz not null default now()
  );

  -- Each move rewrites a row, so rows are narrow, pages have room to spare, and no index covers a
  -- column that a move changes. Whoever writes to a room, its snapshot or its entries locks this row.
  create table ladders.rooms (
    id bigint primary key,
    code text collate "C" not null,
    head bigint not null,
    -- The nodes to notify. It may name some that are gone.
    holders bigint[] not null,
    active_at timestamptz not null default now(),
    active_minute timestamp not null
      generated always as (date_trunc('minute', active_at at time zone 'UTC')) stored,
    checkpoint_seq bigint not null,
    listing bytea,
    attended_by bigint not null,
    matching boolean not null,
    ended boolean not null,
    -- A checkpoint has covered the entries up to covered_seq since covered_at, which is null once
    -- they have been deleted.
    covered_seq bigint not null,
    covered_at timestamptz
  ) with (fillfactor = 70);
  create unique index rooms_by_code on ladders.rooms (code) where not ended;
  create unique index rooms_matching on ladders.rooms (matching) where matching and not ended;
  create index rooms_listed on ladders.rooms (attended_by) where listing is not null and not ended;
  create index rooms_by_activity on ladders.rooms (active_minute) where not ended;
  create index rooms_covered on ladders.rooms (covered_at) where covered_at is not null;

  -- Each room as of its checkpoint_seq.
  create table ladders.snapshots (
    room bigint primary key,
    snapshot bytea not null
  );

  -- An entry holds the events from after + 1 to seq.
  create table ladders.entries (
    room bigint not null,
    after bigint not null,
    seq bigint not null,
    entry bytea not null,
    primary key (room, seq)
  );

  create table ladders.records (
    game text collate "C" primary key,
    finished_at timestamptz not null default now(),
    record bytea not null
  );
  create index records_by_age on ladders.records (finished_at);
)sql";

// Seals what is stored, as checksum.hpp does, while nodes of the first release go on. They pass
// over a seal when they read, and the triggers seal what they write. It holds one lock at a time,
// so it cannot deadlock with them, and a row that is sealed is left alone, so it can be run again.
constexpr const char* add_checksums_and_decks = R"sql(
  do $do$
  declare
    kept record;
    place record;
  begin
    create or replace function ladders.sealed(message bytea) returns bytea
      language sql immutable
      return '\xf97f'::bytea || substring(sha256(message) for 8) || message;

    for kept in values ('snapshots', 'snapshot'), ('entries', 'entry'), ('records', 'record') loop
      execute format($$
        create or replace function ladders.seal_%2$s() returns trigger language plpgsql
          as 'begin new.%2$s := ladders.sealed(new.%2$s); return new; end';
        create or replace trigger seal before insert on ladders.%1$s for each row
          when (substring(new.%2$s for 2) <> '\xf97f'
                and starts_with(current_setting('application_name'), 'ladders_'))
          execute function ladders.seal_%2$s()$$, kept.column1, kept.column2);
      commit;
    end loop;

    -- A room's questions. They go with its row, whichever release deletes that.
    create table if not exists ladders.decks (
      room bigint primary key references ladders.rooms on delete cascade,
      deck bytea not null
    );
    commit;

    for place in select room from ladders.snapshots loop
      set local synchronous_commit = off;
      update ladders.snapshots set snapshot = ladders.sealed(snapshot)
      where room = place.room and substring(snapshot for 2) <> '\xf97f';
      commit;
    end loop;
    for place in select room, seq from ladders.entries loop
      set local synchronous_commit = off;
      update ladders.entries set entry = ladders.sealed(entry)
      where room = place.room and seq = place.seq and substring(entry for 2) <> '\xf97f';
      commit;
    end loop;
    for place in select game from ladders.records loop
      set local synchronous_commit = off;
      update ladders.records set record = ladders.sealed(record)
      where game = place.game and substring(record for 2) <> '\xf97f';
      commit;
    end loop;
    update ladders.version set version = 2;
  end $do$
)sql";

// Element N takes the tables from version N to N + 1, and sets the version last. One that has been
// released never changes. A new one must leave the statements of the release before it working, for
// a rolling upgrade.
constexpr std::array migrations{make_tables, add_checksums_and_decks};

// The lock's number spells "ladders". A node that freezes while it holds the lock is cut off.
// A migration is one long statement, and others wait for it, whatever limits the role has.
constexpr const char* take_lock = R"sql(
  set default_transaction_isolation = 'read committed';
  set idle_session_timeout = '5s';
  set statement_timeout = 0;
  set lock_timeout = 0;
  select pg_advisory_lock(x'6c616464657273'::bigint);
)sql";

constexpr const char* give_up_lock = R"sql(
  select pg_advisory_unlock_all();
  reset idle_session_timeout;
  reset statement_timeout;
  reset lock_timeout;
)sql";

std::size_t stored_version(PGconn& connection) {
  const Rows table = execute(
      connection, "select from pg_tables where schemaname = 'ladders' and tablename = 'version'");
  if (table.size() == 0) return 0;
  const Rows version = execute(connection, "select version from ladders.version");
  if (version.size() != 1) throw JournalRefused("The table ladders.version must have one row.");
  return version.get<std::size_t>(0, 0);
}

}  // namespace

void migrate(PGconn& connection) {
  execute_script(connection, take_lock);
  // "if not exists" would need the right to create a schema even where one has been provided.
  if (execute(connection, "select from pg_namespace where nspname = 'ladders'").size() == 0) {
    execute(connection, "create schema ladders");
  }
  std::size_t version = stored_version(connection);
  if (version > migrations.size()) {
    throw JournalRefused(
        fmt::format("The database is from a newer release of Ladders: its version is {}, and this "
                    "one knows {}.",
                    version, migrations.size()));
  }
  if (version > 0 && version < migrations.size()) {
    spdlog::info("Bringing the tables from version {} to {}.", version, migrations.size());
  }
  while (version < migrations.size()) execute_script(connection, migrations.at(version++));
  execute_script(connection, give_up_lock);
}

}  // namespace ladders::postgres
