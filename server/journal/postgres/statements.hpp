// The journal's SQL. Each statement is a transaction of its own, so a node that freezes holds no
// locks. Where a statement takes the node that runs it, that is $1, and a batch follows as one
// array a column.
#pragma once

#include <fmt/format.h>

#include <string>

#include "core/limits.hpp"

namespace ladders::postgres::sql {

// Every statement is a few look-ups in an index, and must be planned as such, once, for a batch of
// any size. `tcp_user_timeout` frees the locks of a backend that cannot deliver its reply. Only
// `lock_timeout` covers a commit's wait for NOTIFY's lock, which all of a server's databases share.
inline const std::string session_settings = fmt::format(R"sql(
  set plan_cache_mode = force_generic_plan;
  set enable_seqscan = off;
  set enable_bitmapscan = off;
  set enable_hashjoin = off;
  set enable_mergejoin = off;
  set jit = off;
  set default_transaction_isolation = 'read committed';
  set tcp_user_timeout = '10s';
  select set_config('synchronous_commit', 'on', false)
  where current_setting('synchronous_commit') = 'off';
  set lock_timeout = '{0}s';
  set statement_timeout = '{0}s';)sql",
                                                        limits::journal_answer.count());

// Pieces that several statements share.

// No row if this node has been fenced off. Nobody can fence it off while the statement runs.
inline const std::string me = R"sql(
  me as (select from ladders.nodes where id = $1 for key share))sql";

// Locks the rooms $2 in id order, which rules out deadlocks. A statement makes its writes depend on
// this count, so that it has every lock before it changes a row.
inline const std::string locked = R"sql(
  locked as (
    select count(*) as rooms from (
      select from ladders.rooms where id = any($2::bigint[]) order by id for no key update) r))sql";

// Sends the lines of `notes` to the other holders of their rooms. A payload must be under 8,000
// bytes, and no line reaches 1,000. A statement must read this count, or nothing is sent.
inline const std::string sent = R"sql(
  sent as (
    select count(*) as payloads from (
      select pg_notify('ladders_' || node, string_agg(line, E'\n' order by n))
      from (
        select node, n, line, sum(length(line) + 1) over (partition by node order by n) / 7000 as part
        from notes, unnest(holders) node
        where node <> $1 and node = any(array(select id from ladders.nodes))) lines
      group by node, part) payloads))sql";

// Makes `a` the checkpoint of the room `r`, where `takes` holds.
inline std::string take_checkpoint(const std::string& takes) {
  const std::string when = " = case when " + takes;
  const std::string when_first = when + " and r.covered_at is null and a.seq > r.covered_seq";
  return "checkpoint_seq" + when + " then a.seq else r.checkpoint_seq end,"            //
         + "listing" + when + " then nullif(a.listing, '') else r.listing end,"        //
         + "attended_by" + when + " then a.attended_by else r.attended_by end,"        //
         + "matching" + when + " then r.matching and a.matching else r.matching end,"  //
         + "ended" + when + " then a.ended else r.ended end,"                          //
         + "covered_seq" + when_first + " then a.seq else r.covered_seq end,"          //
         + "covered_at" + when_first + " then now() else r.covered_at end";
}

// Nodes.

inline const std::string enrol = "insert into ladders.nodes (id) values ($1)";

// Gives the nodes that are alive, or no rows if this one has been fenced off. $2: it has
// reconnected.
//
// A node is fenced off after four silent seconds, counted only while this node's own heartbeats
// succeeded, so an outage of the database is held against nobody. Its connection is cut as well:
// one that is stuck in the middle of a reply could hold locks, or hold up the queue of
// notifications.
inline const std::string beat = R"sql(
  with me as (
    update ladders.nodes set
      beat_at = clock_timestamp(),
      steady_since = case when $2 or beat_at < clock_timestamp() - interval '2.5 seconds'
                          then clock_timestamp() else steady_since end
    where id = $1
    returning steady_since, beat_at - interval '4 seconds' as cutoff),
  silent as (
    select id from ladders.nodes n, me
    where id <> $1 and greatest(n.beat_at, me.steady_since) < cutoff),
  gone as (
    delete from ladders.nodes where id = any(array(
      select id from ladders.nodes
      where id = any(array(select id from silent)) and beat_at < (select cutoff from me)
      for update skip locked))
    returning id),
  cut as (
    select count(pg_terminate_backend(pid)) as connections from pg_stat_get_activity(null)
    where exists (select from silent) and pg_get_userbyid(usesysid) = current_user
      and application_name = any(array(select 'ladders_' || id from silent)))
  select id from ladders.nodes, me
  where id <> all(array(select id from gone)) and (select connections from cut) >= 0)sql";

inline const std::string leave = R"sql(
  with gone as (delete from ladders.nodes where id = $1)
  select pg_notify('ladders_' || id, 'left') from ladders.nodes where id <> $1)sql";

// Rooms.

// The end of both kinds of append: it gives the rooms in `stored`, or one null if this node has
// been fenced off.
inline const std::string log_and_notify = R"sql(
  logged as (
    insert into ladders.entries (room, after, seq, entry) select room, after, seq, entry from stored),
  notes as (
    select room as n, holders, concat_ws(' ', 'advanced', room, after, seq,
      case when shareable and length(entry) <= 400 then encode(entry, 'hex') end) as line
    from stored),)sql" + sent + R"sql(
  select room from stored where (select payloads from sent) >= 0
  union all select null where not exists (select from me))sql";

// A batch of plain moves, as most are. It is `append` without the parts that such a batch would
// start up and leave unused.
inline const std::string append_moves = "with" + me + "," + locked + R"sql(,
  stored as (
    update ladders.rooms r set head = a.seq, active_at = now()
    from unnest($2, $3::bigint[], $4::bigint[], $5::bytea[]) a (room, seq, after, entry)
    where exists (select from me) and (select rooms from locked) > 0
      and r.id = a.room and r.head = a.after and not r.ended
    returning a.*, r.holders, true as shareable),)sql" +
                                        log_and_notify;

inline const std::string append = "with" + me + "," + locked + R"sql(,
  asked as (
    select *, snapshot is not null as checkpointed
    from unnest($2, $3::bigint[], $4::bigint[], $5::bytea[], $6::text[], $7::bytea[], $8::bytea[],
                $9::bigint[], $10::boolean[], $11::boolean[], $12::text[], $13::bytea[],
                $14::boolean[], $15::bytea[])
      a (room, seq, after, entry, code, snapshot, listing, attended_by, matching, ended, game, record,
         shareable, deck)
    where exists (select from me) and (select rooms from locked) >= 0),
  moved as (
    update ladders.rooms r set head = a.seq, active_at = now(), )sql" +
                                  take_checkpoint("a.checkpointed") + R"sql(
    from asked a where r.id = a.room and r.head = a.after and not r.ended
    returning a.*, r.holders),
  made as (
    insert into ladders.rooms (id, code, head, holders, checkpoint_seq, listing, attended_by,
                               matching, ended, covered_seq, covered_at)
    select room, code, seq, array[$1], seq, nullif(listing, ''), attended_by,
           matching, ended, seq, now()
    from asked where after = 0 order by matching, code
    on conflict do nothing
    returning id),
  stored as (
    select * from moved
    union all select *, '{}' from asked where room = any(array(select id from made))),
  snapped as (
    insert into ladders.snapshots (room, snapshot) select room, snapshot from stored where checkpointed
    on conflict (room) do update set snapshot = excluded.snapshot),
  decked as (
    insert into ladders.decks (room, deck) select room, deck from stored where deck is not null
    on conflict (room) do update set deck = excluded.deck),
  recorded as (
    insert into ladders.records (game, record) select game, record from stored where game is not null
    on conflict do nothing),)sql" +
                                  log_and_notify;

inline const std::string save = "with" + me + "," + locked + R"sql(,
  saved as (
    update ladders.rooms r set active_at = now(), )sql" +
                                take_checkpoint("a.seq >= r.checkpoint_seq") + R"sql(
    from unnest($2, $3::bigint[], $4::text[], $5::bytea[], $6::bytea[], $7::bigint[], $8::boolean[],
                $9::boolean[]) a (room, seq, code, snapshot, listing, attended_by, matching, ended)
    where exists (select from me) and (select rooms from locked) > 0
      and r.id = a.room and r.head >= a.seq and not r.ended
    returning a.room, a.snapshot, a.seq = r.checkpoint_seq as taken)
  insert into ladders.snapshots as s (room, snapshot) select room, snapshot from saved where taken
  on conflict (room) do update set snapshot = excluded.snapshot
  where s.snapshot <> excluded.snapshot)sql";

// Holds the rooms with the codes $2, where "*" is the matching one. Each gives a row for its
// snapshot and deck, and then one an entry. All is as of the statement's start, apart from the
// first head.
inline const std::string open = R"sql(
  with found as (
    select code, id from ladders.rooms where code = any($2::text[]) and not ended
    union all select '*', id from ladders.rooms where '*' = any($2) and matching and not ended),
  locked as (
    select array(select id from ladders.rooms where id = any(array(select id from found))
                 order by id for no key update) as rooms),
  held as (
    update ladders.rooms set holders = $1::bigint ||
      array(select id from ladders.nodes where id = any(holders) and id <> $1)
    where id = any((select rooms from locked)::bigint[])
    returning id, head)
  select found.code, held.id, held.head, r.head, r.code, r.matching::int::bigint, part.bytes,
    case when part.seq is null then (select deck from ladders.decks where room = r.id) end
  from found join held using (id) join ladders.rooms r using (id), lateral (
    select null::bigint as seq, (select snapshot from ladders.snapshots where room = r.id) as bytes
    union all
    select seq, entry from ladders.entries where room = r.id and seq > r.checkpoint_seq) part
  order by found.code, part.seq nulls first)sql";

// Gives the entries of the rooms $1 after the seqs $2, each with the index of its question. A room
// that has none gives its head, as an empty entry would.
inline const std::string read = R"sql(
  select a.n - 1, coalesce(e.after, r.head), coalesce(e.seq, r.head), e.entry
  from unnest($1::bigint[], $2::bigint[]) with ordinality a (room, after, n)
  cross join lateral (select head from ladders.rooms where id = a.room limit 1) r
  left join ladders.entries e on e.room = a.room and e.seq > a.after
  order by a.n, e.seq)sql";

// Gives those of the rooms $1 whose heads are not $2, with a null head for one that is gone.
inline const std::string heads = R"sql(
  select a.room, r.head from unnest($1::bigint[], $2::bigint[]) a (room, head)
  left join ladders.rooms r on r.id = a.room
  where r.head is distinct from a.head)sql";

inline const std::string release = "with" + locked + R"sql(
  update ladders.rooms set holders = array_remove(holders, $1::bigint), active_at = now()
  where id = any($2) and (select rooms from locked) > 0)sql";

inline const std::string discard = "with" + me + "," + locked + R"sql(,
  removed as (
    delete from ladders.rooms
    where id = any($2) and exists (select from me) and (select rooms from locked) > 0
    returning id),
  unsnapped as (delete from ladders.snapshots where room = any(array(select id from removed)))
  delete from ladders.entries where room = any(array(select id from removed)))sql";

// Gives the rooms that name this node as a holder. It reads the whole table.
inline const std::string held = "select id from ladders.rooms where $1::bigint = any(holders)";

inline const std::string publish = "with" + me + R"sql(,
  notes as (
    select n, holders, concat_ws(' ', 'aside', room, encode(aside, 'hex')) as line
    from unnest($2::bigint[], $3::bytea[]) with ordinality a (room, aside, n)
    join ladders.rooms on id = room
    where exists (select from me) and length(aside) <= 400),)sql" +
                                   sent + " select payloads from sent";

// Gives at most $1 listed rooms, and then as many quick matches.
inline const std::string list = R"sql(
  select listing from (values (false), (true)) kinds (quick), lateral (
    select listing, active_at from ladders.rooms
    where listing is not null and not ended and attended_by = any(array(select id from ladders.nodes))
      and (get_byte(listing, 0) = 0) = quick
    order by active_at desc limit $1) page
  order by quick, active_at desc)sql";

// Gives at most $2 rooms, with codes after $1.
inline const std::string rooms = R"sql(
  select code, (select snapshot from ladders.snapshots where room = id),
    (extract(epoch from active_at) * 1000)::bigint
  from ladders.rooms where code > $1 and not ended order by code limit $2)sql";

inline const std::string record = "select record from ladders.records where game = $1";

inline const std::string forget =
    "delete from ladders.records where game = any($1::text[]) returning game";

// Sweeping.

// Deletes a batch of records older than $1 milliseconds, and the covered entries of a batch of
// rooms, with the room itself if it has ended. Entries stay for 30 seconds after a checkpoint
// covers them, for the nodes that have yet to read them. It gives a row if there may be more to do.
inline const std::string tidy = R"sql(
  with due as (
    select id, covered_seq, ended and covered_seq = head as over from ladders.rooms
    where covered_at < now() - interval '30 seconds'
    order by covered_at limit 50 for update skip locked),
  trimmed as (delete from ladders.entries using due where room = due.id and seq <= due.covered_seq),
  kept as (
    update ladders.rooms set
      covered_at = case when checkpoint_seq > covered_seq then now() end,
      covered_seq = checkpoint_seq
    where id = any(array(select id from due where not over))),
  removed as (delete from ladders.rooms where id = any(array(select id from due where over))),
  unsnapped as (delete from ladders.snapshots where room = any(array(select id from due where over))),
  expired as (
    delete from ladders.records where game = any(array(
      select game from ladders.records where finished_at < now() - $1::bigint * interval '1 ms'
      order by finished_at limit 200 for update skip locked))
    returning game)
  select where (select count(*) from due) = 50 or (select count(*) from expired) = 200)sql";

// Gives the codes of rooms that no living node holds, and none has used for $1 milliseconds.
inline const std::string stale = R"sql(
  select code from ladders.rooms
  where not ended and not holders && array(select id from ladders.nodes)
    and active_at < now() - $1::bigint * interval '1 ms'
    and active_minute < (now() - $1 * interval '1 ms') at time zone 'UTC'
  order by active_minute limit 200)sql";

inline const std::string count = "select count(*) from ladders.rooms where not ended";

}  // namespace ladders::postgres::sql
