#include "core/room/arrivals.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "core/game/fair_dice.hpp"
#include "core/limits.hpp"
#include "core/room/code.hpp"
#include "core/room/seating.hpp"
#include "core/room/table.hpp"

namespace ladders {
namespace {

// A table, with the tickets so far counted in.
struct Vacancy {
  std::uint32_t number = 0;
  std::string code;
  int free = 0;
  bool is_deserted = true;
  bool is_finished = false;
  const v1::HiddenTable* hidden = &v1::HiddenTable::default_instance();
};

class Usher {
public:
  explicit Usher(RoomChange& change)
      : change_(change),
        group_(*change.hidden.mutable_group()),
        seq_(number(next(change.room.seq()))),
        people_(people_at(change.context.tables)) {
    group_.clear_tables();
    group_.clear_tickets();
    group_.set_tickets_seq(seq_);
    // A table that has been lost is left out.
    for (const Room* table : change.context.tables) {
      const v1::State& state = table->state();
      *group_.add_tables() = *find_listed(change.room, *table);
      vacancies_.push_back({state.table().number(), table->snapshot().code(), free_seats(state),
                            std::ranges::none_of(state.seats(), is_held), state.has_finished(),
                            &table->hidden().table()});
    }
  }

  Status seat(const Arrival& arrival) {
    // The same join on two connections.
    if (tokens_.contains(arrival.caller.token)) return {};
    v1::Ticket ticket = ticket_for(arrival);
    if (Status allowed = check(ticket); !allowed) return allowed;
    return choose_table(arrival, ticket.seats_size()).map([&](Vacancy* table) {
      table->free -= ticket.seats_size();
      table->is_deserted = false;
      people_ += ticket.seats().size();
      tokens_.insert(arrival.caller.token);
      std::ranges::find(*group_.mutable_tables(), table->number, &v1::ListedTable::number)
          ->set_due_seq(seq_);
      ticket.set_table(table->number);
      *group_.add_tickets() = std::move(ticket);
    });
  }

private:
  static v1::Ticket ticket_for(const Arrival& arrival) {
    const v1::Join& join = arrival.request;
    v1::Ticket ticket;
    *ticket.mutable_member() =
        newcomer(arrival.caller, join.bot(), join.will_stir(), join.revision());
    v1::Seat& own = *ticket.add_seats();
    own.set_name(join.name());
    own.set_colour(join.colour());
    own.set_piece(join.piece());
    for (const std::string& name : join.companions()) ticket.add_seats()->set_name(name);
    return ticket;
  }

  Status check(const v1::Ticket& ticket) const {
    const v1::State& terms = change_.state;
    if (terms.closed()) return refuse_closed();
    if (ticket.seats_size() > terms.seats_size()) {
      return refuse(v1::ERROR_CODE_BAD_REQUEST, {"too_many_companions", terms.seats_size()});
    }
    for (const v1::Seat& seat : ticket.seats()) {
      if (Status checked = check_looks(looks_in(seat)); !checked) return checked;
    }
    if (!understands(ticket.member(), terms)) return refuse_old_client();
    return require_space(people_, ticket.seats().size());
  }

  // People are put where their results are, or else with people, and where a game is to come. A
  // table's own code leads only there.
  tl::expected<Vacancy*, Refusal> choose_table(const Arrival& arrival, int seats) {
    const std::optional<std::string> asked = read_code(arrival.request.code());
    const bool takes_any = asked == change_.room.snapshot().code();
    const std::string hash = sha256(arrival.caller.token);
    const auto suits = [&](const Vacancy& table) {
      return table.free >= seats && (takes_any || asked == table.code);
    };
    const auto best = std::ranges::min_element(vacancies_, {}, [&](const Vacancy& table) {
      const bool is_strange =
          std::ranges::count(table.hidden->former(), hash, &v1::Member::token_hash) == 0;
      return std::tuple(!suits(table), is_strange, table.is_deserted, table.is_finished,
                        table.number);
    });
    if (best != vacancies_.end() && suits(*best)) return &*best;
    if (!takes_any || vacancies_.size() >= limits::group_tables) return refuse_full();
    return arrival.reserve_table().map([&] { return &add_table(); });
  }

  // With the lowest number that is free.
  Vacancy& add_table() {
    auto& tables = *group_.mutable_tables();
    std::uint32_t lowest = 1;
    for (const v1::ListedTable& each : tables) lowest += each.number() == lowest ? 1 : 0;
    std::string code = change_.room.snapshot().code();
    while (code == change_.room.snapshot().code() ||
           std::ranges::count(vacancies_, code, &Vacancy::code) > 0) {
      code = new_code(change_.context.entropy);
    }
    v1::ListedTable& table = *tables.Add();
    table.set_id(new_id(change_.context.entropy));
    table.set_code(code);
    table.set_number(lowest);
    table.set_listed_seq(seq_);
    Vacancy& vacancy =
        vacancies_.emplace_back(Vacancy{lowest, table.code(), change_.state.seats_size()});
    std::rotate(tables.pointer_begin() + lowest - 1, tables.pointer_end() - 1,
                tables.pointer_end());
    return vacancy;
  }

  RoomChange& change_;
  v1::HiddenGroup& group_;
  // That of the entry which is being made.
  const std::uint32_t seq_;
  std::size_t people_;
  std::vector<Vacancy> vacancies_;
  std::set<std::string_view> tokens_;
};

}  // namespace

const Room* table_of(Tables tables, std::string_view token) {
  const std::string hash = sha256(token);
  const auto found = std::ranges::find_if(tables, [&](const Room* table) {
    return std::ranges::count(table->hidden().members(), hash, &v1::Member::token_hash) > 0 ||
           std::ranges::count(table->hidden().bans(), hash, &v1::Ban::token_hash) > 0;
  });
  return found == tables.end() ? nullptr : *found;
}

Seating seat_arrivals(const Room& group, std::span<const Arrival> arrivals,
                      const DecisionContext& context) {
  RoomChange change(group, context);
  Usher usher(change);
  Seating seating;
  for (const Arrival& arrival : arrivals) {
    seating.outcomes.push_back(
        check_token(arrival.caller.token).and_then([&] { return usher.seat(arrival); }));
  }
  if (!change.hidden.group().tickets().empty()) seating.entry = change.entry();
  return seating;
}

Status require_space(std::size_t people, std::size_t newcomers) {
  if (people + newcomers <= limits::group_people) return {};
  return refuse(v1::ERROR_CODE_ROOM_FULL, {"group_full", people});
}

}  // namespace ladders
