// libpq in C++ terms: parameters, rows, and the calls that block. Values travel in binary.
#pragma once

#include <libpq-fe.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <type_traits>
#include <vector>

namespace ladders::postgres {

std::string bigint(std::int64_t value);
std::string boolean(bool value);

template <class Id>
  requires std::is_enum_v<Id>
std::string bigint(Id id) {
  return bigint(static_cast<std::int64_t>(id));
}

// PostgreSQL's numbers for its types.
enum class Type : std::uint8_t { boolean = 16, bytea = 17, bigint = 20, text = 25 };

// One column of a batch, sent as an array.
class Column {
public:
  explicit Column(Type type) : type_(type) {}

  void add(std::string_view value);
  void add_null();
  std::string encoded() const;

private:
  Type type_;
  std::int32_t size_ = 0;
  std::string elements_;
};

// The values of $1, $2 and so on.
using Parameters = std::vector<std::string>;

// Parameters as libpq takes them. They must outlive this.
struct Bound {
  explicit Bound(const Parameters& parameters);

  int count;
  std::vector<const char*> values;
  std::vector<int> lengths;
  std::vector<int> formats;
};

inline constexpr int binary_format = 1;

class Rows {
public:
  explicit Rows(PGresult* result = nullptr) : result_(result, PQclear) {}

  explicit operator bool() const { return result_ != nullptr; }
  bool ok() const;
  // One line.
  std::string error() const;

  int size() const { return PQntuples(result_.get()); }
  bool null(int row, int column) const { return PQgetisnull(result_.get(), row, column) != 0; }
  std::string bytes(int row, int column) const;

  // A bigint.
  template <class T>
  T get(int row, int column) const {
    return static_cast<T>(number(row, column));
  }

private:
  std::int64_t number(int row, int column) const;

  std::unique_ptr<PGresult, decltype(&PQclear)> result_;
};

using Handle = std::unique_ptr<PGconn, decltype(&PQfinish)>;

// Why the last call failed, in one line.
std::string last_error(const PGconn& connection);

// Throws JournalRefused for a URL that libpq would misread, and so show its password in an error.
void check_url(const std::string& url);

// Blocks, for the name lookup too. An error is one line.
tl::expected<Handle, std::string> connect(const std::string& url);

// Both block, and throw JournalError. A script is any number of statements without parameters.
Rows execute(PGconn& connection, const std::string& statement, const Parameters& parameters = {});
void execute_script(PGconn& connection, const std::string& script);

}  // namespace ladders::postgres
