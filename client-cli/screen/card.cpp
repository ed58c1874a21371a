#include "client-cli/screen/card.hpp"

#include <utility>

namespace ladders {

Canvas draw_card(const Card& card, const std::string& typed, int width) {
  constexpr int margin = 2;
  std::vector<std::pair<std::string, Style>> rows;
  const auto add = [&](const std::string& text, Style style) {
    for (std::string& line : wrap(text, width - 2 * margin))
      rows.emplace_back(std::move(line), style);
  };
  add(card.text, bold);
  for (const std::string& answer : card.answers) add(answer, {});
  if (card.on_typed) add("> " + typed + "▏", {});

  Canvas canvas{width, static_cast<int>(rows.size()) + 2};
  for (int x = 0; x < width; ++x) canvas.put(x, 0, L'─', dim);
  canvas.write(margin - 1, 0, ' ' + card.heading + ' ', {Colour::black, Colour::yellow});
  for (int y = 1; const auto& [line, style] : rows) canvas.write(margin, y++, line, style);
  return canvas;
}

}  // namespace ladders
