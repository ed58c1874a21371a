#include "core/odds/solve.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <limits>

namespace ladders {
namespace {

using Matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Vector = Eigen::VectorXd;
using Eigen::Index;

// Solves x = transitions x + gains, leaving x in `gains`. Each row of `transitions` falls short of
// 1 by its entry in `exits`.
//
// This is the elimination of Grassmann, Taksar and Heyman, which never subtracts. A board can hold
// a piece for 2^100 rolls, and an LU decomposition rounds so small a chance of escape to noise.
void solve(Matrix transitions, Vector exits, Matrix& gains) {
  for (Index k = transitions.rows() - 1; k >= 0; --k) {
    const double leaving = exits(k) + transitions.row(k).head(k).sum();
    transitions.row(k).head(k) /= leaving;
    exits(k) /= leaving;
    gains.row(k) /= leaving;
    for (Index i = 0; i < k; ++i) {
      const double chance = transitions(i, k);
      if (chance == 0) continue;
      transitions.row(i).head(k) += chance * transitions.row(k).head(k);
      exits(i) += chance * exits(k);
      gains.row(i) += chance * gains.row(k);
    }
  }
  for (Index k = 1; k < transitions.rows(); ++k) {
    for (Index j = 0; j < k; ++j) {
      if (transitions(k, j) != 0) gains.row(k) += transitions(k, j) * gains.row(j);
    }
  }
}

// Arithmetic on the tiniest doubles is a hundred times slower.
double flushed(double chance) { return chance < 1e-100 ? 0 : chance; }

// Where one turn, with all its extra rolls, takes a piece from each state. There is a column for
// each square, then one for arriving on each of `owing` with a turn to miss.
struct TurnMatrix {
  Matrix chances;
  std::vector<Index> owing;
  // By state, the rolls that the turn takes on average.
  Vector rolls;
  Index squares = 0;
  Index runs = 1;

  // Makes a quantity by column, as it was some turns from the end, what it is one turn earlier. On
  // the squares themselves it is then `by_state`.
  void step_back(Vector& by_column, const Vector& by_state) const {
    for (Index i = 0; i < std::ssize(owing); ++i) by_column(squares + i) = by_column(owing[i]);
    for (Index square = 0; square < squares; ++square) {
      by_column(square) = flushed(by_state(square * runs));
    }
  }
};

TurnMatrix turn_matrix(const Chain& chain) {
  const Index states = std::ssize(chain.rows) - 1;
  const auto last = static_cast<Index>(chain.last_square());
  TurnMatrix turn{.squares = last, .runs = static_cast<Index>(chain.states.runs)};
  std::vector<Index> owing_column(chain.last_square() + 1);
  for (const std::vector<Transition>& transitions : chain.rows) {
    for (const Transition& transition : transitions) {
      if (transition.then != Transition::Then::owe_turn || owing_column[transition.to] != 0)
        continue;
      owing_column[transition.to] = last + std::ssize(turn.owing);
      turn.owing.push_back(transition.to);
    }
  }

  const std::vector<bool> sure = sure_to_finish(chain);
  const Index columns = last + std::ssize(turn.owing);
  Matrix again = Matrix::Zero(states, states);
  Vector exits = Vector::Zero(states);
  // One more column counts the rolls.
  Matrix gains = Matrix::Zero(states, columns + 1);
  gains.col(columns).setOnes();
  for (Index from = 0; from < states; ++from) {
    if (!sure[from]) {
      exits(from) = 1;
      continue;
    }
    for (const Transition& transition : chain.rows[from]) {
      if (transition.then == Transition::Then::roll_again) {
        again(from, static_cast<Index>(chain.states.after(transition))) += transition.chance;
        continue;
      }
      exits(from) += transition.chance;
      if (transition.to == last) continue;
      const bool owes = transition.then == Transition::Then::owe_turn;
      gains(from, owes ? owing_column[transition.to] : transition.to) += transition.chance;
    }
  }
  solve(std::move(again), std::move(exits), gains);
  turn.chances = gains.leftCols(columns).unaryExpr(&flushed);
  turn.rolls = gains.col(columns).cwiseMin(max_rolls);
  return turn;
}

bool settled(const std::vector<double>& row) {
  const std::size_t now = row.size() - 1;
  // A game lasts only while two pieces are unfinished, so under 1e-12 of games get this far.
  if (row[now] < 1e-6) return true;
  const double latest = row[now] / row[now - tail_turns];
  const double earlier = row[now - tail_turns] / row[now - 2 * tail_turns];
  return std::abs(latest - earlier) <= 1e-10 * (1 - latest) + 1e-15;
}

}  // namespace

std::vector<double> rolls_to_go(const Chain& chain) {
  const Index last = std::ssize(chain.rows) - 1;
  const std::vector<bool> sure = sure_to_finish(chain);
  Matrix transitions = Matrix::Zero(last, last);
  Vector exits = Vector::Zero(last);
  for (Index from = 0; from < last; ++from) {
    if (!sure[from]) {
      exits(from) = 1;
      continue;
    }
    for (const Transition& transition : chain.rows[from]) {
      const auto to = static_cast<Index>(chain.states.after(transition));
      (to == last ? exits(from) : transitions(from, to)) += transition.chance;
    }
  }
  Matrix rolls = Matrix::Ones(last, 1);
  solve(std::move(transitions), std::move(exits), rolls);

  std::vector<double> to_go(chain.rows.size());
  for (Index state = 0; state < last; ++state) {
    // A mean too great for a double overflows, and may then become NaN.
    const bool finite = sure[state] && !std::isnan(rolls(state, 0));
    to_go[state] = finite ? rolls(state, 0) : std::numeric_limits<double>::infinity();
  }
  return to_go;
}

// A seat takes its nth turn if the game is still on, after n turns of the seats before it and n - 1
// of those after it. That is so if none of them has finished; or under `places`, unless all have.
double mean_game_rolls(const Chain& chain, int seats, bool places) {
  constexpr double negligible = 1e-6;
  const TurnMatrix turn = turn_matrix(chain);
  Vector going = Vector::Ones(turn.chances.cols());
  Vector rolling = Vector::Zero(turn.chances.cols());
  turn.step_back(rolling, turn.rolls);
  double total = 0;
  for (int turns = 0; turns < max_rolls / seats && going(0) > negligible; ++turns) {
    const double before = going(0);
    turn.step_back(going, turn.chances * going);
    for (int seat = 0; seat < seats; ++seat) {
      const auto all = [&](double earlier, double later) {
        return std::pow(earlier, seat) * std::pow(later, seats - 1 - seat);
      };
      total += rolling(0) * (places ? 1 - all(1 - going(0), 1 - before) : all(going(0), before));
    }
    turn.step_back(rolling, turn.chances * rolling);
  }
  return total;
}

Survival survival(const Chain& chain, std::size_t most_turns) {
  const TurnMatrix turn = turn_matrix(chain);
  Survival table{.states = chain.states};
  table.rows.assign(chain.rows.size() - 1, {1.0});
  Vector going = Vector::Ones(turn.chances.cols());
  Vector next(turn.chances.rows());
  for (std::size_t turns = 1; turns <= most_turns; ++turns) {
    next.noalias() = turn.chances * going;
    turn.step_back(going, next);
    for (Index state = 0; state < next.size(); ++state) {
      table.rows[state].push_back(flushed(next(state)));
    }
    if (turns > 2 * tail_turns && std::ranges::all_of(table.rows, settled)) break;
  }
  for (std::vector<double>& row : table.rows) row.shrink_to_fit();
  return table;
}

}  // namespace ladders
