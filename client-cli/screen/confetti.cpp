#include "client-cli/screen/confetti.hpp"

#include <cmath>

#include "client-cli/screen/caption.hpp"
#include "core/game/random.hpp"

namespace ladders {
namespace {

using namespace std::chrono_literals;

constexpr int characters_a_flake = 8;
constexpr std::array shapes{L'●', L'◆', L'■', L'★'};

}  // namespace

void draw_confetti(Canvas& canvas, std::chrono::duration<double> since_win) {
  // The same flakes in every frame.
  Random random{0};
  for (int flake = 0; flake < canvas.width() * canvas.height() / characters_a_flake; ++flake) {
    const int column = random(canvas.width()) - 1;
    const auto delay = 1ms * random(1200);
    const double fallen = (since_win - delay) / (1ms * random.between(1000, 1800));
    if (fallen < 0 || fallen >= 1) continue;
    canvas.put(column + static_cast<int>(2 * std::sin(fallen * 9 + flake)),
               static_cast<int>(fallen * canvas.height()), shapes[flake % shapes.size()],
               {.ink = player_colours[flake % player_colours.size()]});
  }
}

}  // namespace ladders
