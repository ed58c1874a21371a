// The tables, which live in the PostgreSQL schema `ladders`.
#pragma once

#include "server/journal/postgres/pq.hpp"

namespace ladders::postgres {

// Makes the tables, or brings them up to this release. Any number of nodes may do so at once. It
// blocks, and throws JournalError: a JournalRefused for the tables of a newer release.
void migrate(PGconn& connection);

}  // namespace ladders::postgres
