#include "server/journal/postgres/pq.hpp"

#include <array>
#include <boost/endian/conversion.hpp>

#include "core/invariant.hpp"
#include "server/journal/storage.hpp"

namespace ladders::postgres {
namespace {

template <class T>
void append_big_endian(std::string& out, T value) {
  boost::endian::native_to_big_inplace(value);
  out.append(reinterpret_cast<const char*>(&value), sizeof value);
}

// libpq's messages run over several lines, and may quote a server's or a user's bytes.
std::string one_line(std::string_view text) {
  std::string line;
  for (const char c : text) {
    if (static_cast<unsigned char>(c) > ' ' && c != '\x7f') {
      line += c;
    } else if (!line.empty() && line.back() != ' ') {
      line += ' ';
    }
  }
  if (line.ends_with(' ')) line.pop_back();
  return line;
}

// libpq quotes a URL that it cannot parse. And it reads the tail of a password that holds a bare
// "@" or "/" as the host, port or database, which its messages name.
bool well_formed(const std::string& url) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
      PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  if (!options) return false;
  for (const auto* option = options.get(); option->keyword != nullptr; ++option) {
    const std::string_view key = option->keyword;
    const std::string_view value = option->val != nullptr ? option->val : "";
    if (key == "port" && value.find_first_not_of("0123456789,") != value.npos) return false;
    if ((key == "host" || key == "dbname") && value.find('@') != value.npos) return false;
  }
  return true;
}

Rows checked(PGconn& connection, PGresult* result) {
  Rows rows(result);
  if (rows.ok()) return rows;
  const std::string cause = rows.error();
  throw JournalError("Cannot set up the database: " +
                     (cause.empty() ? last_error(connection) : cause));
}

}  // namespace

std::string bigint(std::int64_t value) {
  std::string out;
  append_big_endian(out, value);
  return out;
}

std::string boolean(bool value) { return {static_cast<char>(value)}; }

void Column::add(std::string_view value) {
  ++size_;
  append_big_endian(elements_, static_cast<std::int32_t>(value.size()));
  elements_ += value;
}

void Column::add_null() {
  ++size_;
  append_big_endian(elements_, std::int32_t{-1});
}

std::string Column::encoded() const {
  constexpr std::int32_t dimensions = 1;
  constexpr std::int32_t may_hold_nulls = 1;
  constexpr std::int32_t first_index = 1;
  std::string out;
  for (const std::int32_t field :
       {dimensions, may_hold_nulls, static_cast<std::int32_t>(type_), size_, first_index}) {
    append_big_endian(out, field);
  }
  return out + elements_;
}

Bound::Bound(const Parameters& parameters)
    : count(static_cast<int>(parameters.size())), formats(parameters.size(), binary_format) {
  for (const std::string& parameter : parameters) {
    values.push_back(parameter.data());
    lengths.push_back(static_cast<int>(parameter.size()));
  }
}

bool Rows::ok() const {
  const ExecStatusType status = PQresultStatus(result_.get());
  return status == PGRES_TUPLES_OK || status == PGRES_COMMAND_OK;
}

// The rest of the message may quote a row, secrets and all.
std::string Rows::error() const {
  const char* primary = PQresultErrorField(result_.get(), PG_DIAG_MESSAGE_PRIMARY);
  return one_line(primary != nullptr ? primary : "");
}

std::string Rows::bytes(int row, int column) const {
  return {PQgetvalue(result_.get(), row, column),
          static_cast<std::size_t>(PQgetlength(result_.get(), row, column))};
}

std::int64_t Rows::number(int row, int column) const {
  invariant(PQgetlength(result_.get(), row, column) == sizeof(std::int64_t), "a bigint is read");
  return boost::endian::load_big_s64(
      reinterpret_cast<const unsigned char*>(PQgetvalue(result_.get(), row, column)));
}

std::string last_error(const PGconn& connection) { return one_line(PQerrorMessage(&connection)); }

void check_url(const std::string& url) {
  if (well_formed(url)) return;
  throw JournalRefused(
      "The database's URL is not of the form postgresql://USER:PASSWORD@HOST:PORT/NAME. In a "
      "password, write @ as %40, / as %2F and % as %25.");
}

tl::expected<Handle, std::string> connect(const std::string& url) {
  // The URL comes last, so that it can override the rest.
  const std::array<const char*, 4> keys{"connect_timeout", "target_session_attrs", "dbname"};
  const std::array<const char*, 4> values{"3", "read-write", url.c_str()};
  Handle handle(PQconnectdbParams(keys.data(), values.data(), /*expand_dbname=*/1), PQfinish);
  invariant(handle != nullptr, "there is memory for a connection");
  if (PQstatus(handle.get()) != CONNECTION_OK) return tl::unexpected(last_error(*handle));
  // libpq would print them on standard error, outside the log.
  PQsetNoticeProcessor(handle.get(), [](void*, const char*) {}, nullptr);
  return handle;
}

Rows execute(PGconn& connection, const std::string& statement, const Parameters& parameters) {
  const Bound bound(parameters);
  return checked(connection, PQexecParams(&connection, statement.c_str(), bound.count, nullptr,
                                          bound.values.data(), bound.lengths.data(),
                                          bound.formats.data(), binary_format));
}

void execute_script(PGconn& connection, const std::string& script) {
  checked(connection, PQexec(&connection, script.c_str()));
}

}  // namespace ladders::postgres
