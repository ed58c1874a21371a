#include "core/questions/dealing.hpp"

#include <numeric>
#include <utility>
#include <vector>

#include "core/game/random.hpp"
#include "core/questions/deck.hpp"
#include "core/questions/marking.hpp"

namespace ladders {
namespace {

// A question that was missed is this many after itself.
constexpr std::uint32_t retry_gap = 4;

// std::shuffle differs between libraries, and nodes must agree.
template <class Items>
void mix(Items& items, const Die& luck) {
  for (int left = static_cast<int>(items.size()); left > 1; --left) {
    std::swap(items[left - 1], items[luck(left) - 1]);
  }
}

}  // namespace

int deal(v1::Progress& progress, int size, std::uint64_t key) {
  const auto count = static_cast<std::uint32_t>(size);
  progress.set_asked(progress.asked() + 1);
  if (auto& retries = *progress.mutable_retries();
      !retries.empty() && retries.begin()->due() <= progress.asked()) {
    const std::uint32_t item = retries.begin()->item();
    retries.erase(retries.begin());
    return static_cast<int>(item % count);
  }
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  mix(order, Random{Random{key}.bits() + progress.fresh() / count});
  const int item = order[progress.fresh() % count];
  progress.set_fresh(progress.fresh() + 1);
  return item;
}

void bring_back(v1::Progress& progress, int item) {
  v1::Retry& retry = *progress.add_retries();
  retry.set_item(item);
  retry.set_due(progress.asked() + retry_gap);
}

v1::Asking pose(const v1::Question& question, const Die& luck) {
  v1::Asking asking;
  asking.set_text(question.text());
  asking.set_spoken(is_spoken(question));
  asking.set_numeric(is_numeric(question));
  if (question.wrong().empty()) return asking;
  auto& answers = *asking.mutable_answers() = question.right();
  answers.MergeFrom(question.wrong());
  mix(answers, luck);
  return asking;
}

}  // namespace ladders
