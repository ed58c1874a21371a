#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <list>
#include <mutex>
#include <unordered_map>

#include "core/odds/review.hpp"
#include "core/record/verify.hpp"
#include "core/wire/convert.hpp"
#include "server/analysis/analysis.hpp"

namespace ladders {
namespace {

constexpr std::size_t bytes_an_estimate = 160;
constexpr int estimates_between_trims = 64;

tl::unexpected<Problem> refusal(Sentence why) {
  return tl::unexpected(Problem{.why = std::move(why)});
}

tl::expected<Position, Problem> position_of(const v1::Position& asked) {
  const int seats = asked.squares_size();
  if (seats < min_seats || seats > max_seats) {
    return refusal({"bad_position_seats", min_seats, max_seats, seats});
  }
  Position position{.next = Seat{std::max(narrow(asked.next()), 1)}, .run = narrow(asked.run())};
  for (const auto square : asked.squares()) position.pieces.push_back({Square{narrow(square)}});
  for (const auto seat : asked.owing()) {
    if (seat < 1 || narrow(seat) > seats) {
      return refusal({"bad_position_owing", seat, seats});
    }
    position.pieces[seat - 1].owes_turn = true;
  }
  return position;
}

std::string key_of(const Position& position, const Effort& effort) {
  std::string key =
      fmt::format("{} {} {}", effort.standard_error, number(position.next), position.run);
  for (const Piece& piece : position.pieces) {
    key += (piece.owes_turn ? '!' : ' ') + std::to_string(number(piece.square));
  }
  return key;
}

Variant unnamed(Variant variant) {
  variant.board.name.clear();
  variant.board.description.clear();
  return variant;
}

// No lock is held while anything is solved or estimated.
class Solved {
public:
  explicit Solved(Variant chosen) : variant(std::move(chosen)), odds(variant) {}

  std::size_t bytes() const {
    const std::scoped_lock lock(mutex_);
    return odds_bytes_ + estimates_.size() * bytes_an_estimate;
  }

  // By a good many estimates, since it last said so.
  bool has_grown() {
    const std::scoped_lock lock(mutex_);
    if (new_estimates_ < estimates_between_trims) return false;
    new_estimates_ = 0;
    return true;
  }

  tl::expected<std::vector<double>, Sentence> win(const Position& position, Effort& effort) {
    if (odds.exact(position.pieces.size())) return odds.win(position);
    std::string key = key_of(position, effort);
    std::unique_lock lock(mutex_);
    if (const auto known = estimates_.find(key); known != estimates_.end()) return known->second;
    lock.unlock();
    auto wins = odds.win(position, effort);
    lock.lock();
    if (estimates_.size() >= limits::cached_estimates_a_board) estimates_.clear();
    if (wins) estimates_.emplace(std::move(key), *wins);
    ++new_estimates_;
    return wins;
  }

  const Variant variant;
  const Odds odds;

private:
  const std::size_t odds_bytes_ = odds.bytes();
  mutable std::mutex mutex_;
  // By position. Everyone in a room asks about the same one, and again for the whole game.
  std::unordered_map<std::string, std::vector<double>> estimates_;
  int new_estimates_ = 0;
};

}  // namespace

struct OddsCache::Memory {
  using Result = tl::expected<std::shared_ptr<Solved>, Problem>;
  struct Solving {
    Variant variant;
    std::shared_future<Result> result;
  };

  // Whoever asks for a variant that another thread is solving waits for that one.
  Result recall_or_solve(const Variant& named) {
    const Variant variant = unnamed(named);
    std::unique_lock lock(mutex);
    if (auto known = recall(variant)) {
      if (known->has_grown()) forget_the_oldest();
      return known;
    }
    if (const auto same = std::ranges::find(solving, variant, &Solving::variant);
        same != solving.end()) {
      const std::shared_future<Result> result = same->result;
      lock.unlock();
      return result.get();
    }
    std::promise<Result> promise;
    const auto own = solving.insert(solving.end(), {variant, promise.get_future()});
    lock.unlock();
    const std::optional<Problem> problem = check(variant);
    Result result = problem ? Result(tl::unexpected(*problem)) : std::make_shared<Solved>(variant);
    promise.set_value(result);

    lock.lock();
    solving.erase(own);
    if (result) boards.push_front(*result);
    forget_the_oldest();
    return result;
  }

  Result solved_from(const v1::Board& board, const v1::Rules& rules) {
    return from_proto(board, rules).and_then(std::bind_front(&Memory::recall_or_solve, this));
  }

  // The rest need the mutex.

  std::shared_ptr<Solved> recall(const Variant& variant) {
    const auto known = std::ranges::find(boards, variant, &Solved::variant);
    if (known == boards.end()) return nullptr;
    boards.splice(boards.begin(), boards, known);
    return boards.front();
  }

  // A board also grows with the estimates that it keeps.
  void forget_the_oldest() {
    std::size_t bytes = 0;
    std::size_t kept = 0;
    for (const auto& solved : boards) {
      bytes += solved->bytes();
      if (kept == limits::cached_boards || (kept > 0 && bytes > limits::cached_bytes)) break;
      ++kept;
    }
    boards.resize(kept);
  }

  std::mutex mutex;
  // The most recently used first.
  std::list<std::shared_ptr<Solved>> boards;
  std::list<Solving> solving;
};

OddsCache::OddsCache(std::int64_t rolls_a_query)
    : rolls_a_query_(rolls_a_query), memory_(std::make_unique<Memory>()) {}

OddsCache::~OddsCache() = default;

std::size_t OddsCache::boards_remembered() const {
  const std::scoped_lock lock(memory_->mutex);
  return memory_->boards.size();
}

tl::expected<v1::OddsReport, Problem> OddsCache::answer(const v1::OddsQuery& query) {
  if (query.positions_size() > limits::odds_positions) {
    return refusal({"too_many_positions", limits::odds_positions, query.positions_size()});
  }
  const auto solved = memory_->solved_from(query.board(), query.rules());
  if (!solved) return tl::unexpected(solved.error());

  v1::OddsReport report;
  report.set_exact((*solved)->odds.exact(min_seats));
  Effort effort{.rolls = rolls_a_query_};
  if (query.rough()) effort.standard_error = rough_error;
  for (const v1::Position& asked : query.positions()) {
    const auto position = position_of(asked);
    if (!position) return tl::unexpected(position.error());
    const auto wins = (*solved)->win(*position, effort);
    if (!wins) return refusal(wins.error());
    report.add_chances()->mutable_win()->Assign(wins->begin(), wins->end());
    if (!(*solved)->odds.exact(wins->size())) report.set_exact(false);
  }
  return report;
}

tl::expected<v1::Review, Problem> OddsCache::review(const v1::Record& record) {
  const int seats = record.seats_size();
  const int first = std::max(narrow(record.first()), 1);
  if (seats < min_seats || seats > max_seats || first > seats) {
    return refusal({"bad_record_seats"});
  }
  if (auto why = why_unsupported(record)) return refusal(std::move(*why));
  if (record.asked() != v1::ASKED_UNSPECIFIED) return refusal({"review_with_questions"});
  std::vector<Move> moves;
  for (const v1::Move& move : record.moves()) moves.push_back(from_proto(move).value_or(Move{}));
  const auto solved = memory_->solved_from(record.board(), record.rules());
  if (!solved) return tl::unexpected(solved.error());

  const auto found = ladders::review((*solved)->odds, opening(seats, Seat{first}), moves,
                                     std::bind_front(&Solved::win, *solved));
  if (!found) return refusal(found.error());
  v1::Review report;
  report.set_exact(found->margin == 0);
  report.set_margin(found->margin);
  for (const Mistake& each : found->mistakes) {
    v1::Mistake& mistake = *report.add_mistakes();
    mistake.set_seat(number(each.seat));
    mistake.set_roll(each.roll);
    mistake.set_distance(each.distance);
    mistake.set_best(each.best);
    mistake.set_cost(each.cost);
  }
  return report;
}

std::optional<Outlook> OddsCache::forecast(const Variant& variant, const Position& position) {
  const auto solved = memory_->recall_or_solve(variant);
  if (!solved) return std::nullopt;
  Effort effort{.standard_error = rough_error, .rolls = limits::live_odds_rolls};
  auto wins = (*solved)->win(position, effort);
  if (!wins) return std::nullopt;
  return Outlook{std::move(*wins), (*solved)->odds.exact(position.pieces.size())};
}

bool OddsCache::solve(const Variant& variant) {
  return memory_->recall_or_solve(variant).has_value();
}

std::shared_ptr<const Odds> OddsCache::known(const Variant& variant) {
  const std::scoped_lock lock(memory_->mutex);
  const std::shared_ptr<Solved> solved = memory_->recall(unnamed(variant));
  return {solved, solved ? &solved->odds : nullptr};
}

}  // namespace ladders
