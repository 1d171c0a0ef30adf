#include "screen.hpp"

#include <array>
#include <string>
#include <vector>

#include "element.hpp"
#include "pens.hpp"
#include "ttt/match/match.hpp"
#include "ttt/words.hpp"

namespace ttt::web {
namespace {

using match::Command;
using match::View;

Element cardOf(Mark side) { return Element(side == Mark::X ? "#cardX" : "#cardO"); }

// page/main.js hands these back when the control is used.
void setCommand(const Element& control, const Command& command) {
  control.set("data-command", std::to_string(static_cast<int>(command.kind)));
  control.set("data-number", std::to_string(command.number));
  control.set("data-text", command.text);
}

void showTexts(const Element& list, const std::vector<std::string>& texts) {
  list.showList(texts, [](const Element& item, const auto& text, int) { item.setText(text); });
}

// A button is never really hidden or disabled, so it keeps its place and the focus.
void setSeen(const Element& button, bool isSeen) {
  button.flag("aria-hidden", !isSeen);
  button.set("tabindex", isSeen ? "" : "-1");
}

void showButton(const char* selector, const match::Button& button) {
  const Element element(selector);
  element.part("span").setText(button.words);
  setSeen(element, !button.words.empty());
  element.flag("aria-disabled", !button.isEnabled);
  element.flag("data-offered", button.isOffered);
  setCommand(element, button.command);
}

void showButtons(const View& view) {
  showButton("#previous", view.previous);
  showButton("#main", view.main);
  showButton("#next", view.next);
  showButton("#undo", view.undo);
  showButton("#redo", view.redo);
  showButton("#hint", view.hint);
  showButton("#values", view.values);
  showButton("#newGame", view.newGame);
  showButton("#clearScores", view.clearScores);
  Element("#values").set("aria-pressed", view.showsValues ? "true" : "false");
  setCommand(Element("#share"), {Command::Kind::Share});
}

void showCard(const Element& element, const match::Card& card) {
  element.part(".name").setText(card.name);
  element.part(".score").setText(card.score);
  element.part(".chips").showList(card.lines, [](const Element& chip, const auto&, int line) {
    chip.setText(std::to_string(line + 1));
  });
  element.set("aria-label", card.description);
  element.flag("data-active", card.isActive);
  element.flag("aria-disabled", card.score.empty());
  element.set("tabindex", card.score.empty() ? "-1" : "");
}

void showScores(const View& view) {
  Element("#status").setText(view.status);
  Element("#status").flag("data-thinking", view.isThinking);
  showCard(cardOf(Mark::X), view.cards[0]);
  showCard(cardOf(Mark::O), view.cards[1]);
  const Element tally("#tally");
  tally.set("aria-label", view.tallyTitle);
  tally.showList(view.tally, [](const Element& figure, const match::Count& count, int) {
    figure.part("b").setText(std::to_string(count.number));
    figure.part("small").setText(count.label);
    figure.set("aria-label", count.description);
  });
}

void showSettings(const View& view) {
  Element("#choices").showList(view.choices, [](const Element& label, const auto& choice, int) {
    const Element list = label.part("select");
    showTexts(list, choice.options);
    list.setValue(choice.options[choice.chosen]);
    list.flag("disabled", !choice.isEnabled);
    setCommand(list, {choice.command});
  });
  const auto& [games, opponents, marks, openers] = view.choices;
  const std::string& game = games.options[games.chosen];
  Element("#gameName").setText(game.substr(0, game.find_first_of(" ,")));
  Element("#opponentName").setText(opponents.options[opponents.chosen]);

  Element("#names").flag("hidden", !view.showsNames);
  Element("#names").showList(view.names, [](const Element& label, const auto& name, int player) {
    const Element field = label.part("input");
    field.setValue(name);
    field.set("maxlength", std::to_string(match::kLongestName));
    setCommand(field, {Command::Kind::SetName, player});
  });
  setCommand(Element("#link"), {Command::Kind::Open});
  Element("#refusal").setText(view.hasRefusedLink ? paragraphOf(view.caption) : "");
}

void showMoves(const View& view) {
  Element("#movesNote").setText(view.movesNote);
  Element("#moves").showList(view.moves, [&](const Element& button, const auto& row, int index) {
    button.setText(row.text);
    button.set("aria-label", row.description);
    button.flag("aria-current", index == view.currentRow);
    button.set("tabindex", index == view.currentRow ? "" : "-1");
    button.flag("data-mistake", row.isMistake);
    button.flag("data-later", !row.isMade);
    setCommand(button, {Command::Kind::GoTo, index});
  });
}

void showTopic(const Element& paragraph, const match::Topic& topic) {
  paragraph.part("b").setText(topic.title + '.');
  paragraph.part("span").setText(topic.text);
}

}  // namespace

void showView(const View& view) {
  Element("#cells").showList(view.cells, [](const Element& cell, const std::string& name, int) {
    cell.set("aria-label", name);
  });
  showTexts(Element("#caption"), view.caption);
  Element("#goal").setText(view.goal);
  showButtons(view);
  showScores(view);
  showSettings(view);
  showMoves(view);
}

void showStage(const match::Stage& stage) {
  for (int cell = 0; cell < stage.rules().cells(); ++cell) {
    const Element button = Element("#cells").child(cell);
    const auto [left, top, width, height] = stage.placeOf(cell);
    button.set("style", "left:" + rounded(left) + "px;top:" + rounded(top) +
                            "px;width:" + rounded(width) + "px;height:" + rounded(height) + "px");
    button.set("tabindex", cell == stage.cursor() ? "0" : "-1");
  }
  for (const Mark side : {Mark::X, Mark::O}) {
    const Element card = cardOf(side);
    card.flag("data-picked", stage.pick().side == side);
    const int lines = stage.rules().countsLines() ? stage.scene().position.lines(side) : 0;
    for (int line = 0; line < lines; ++line)
      card.part(".chips").child(line).flag("data-picked", stage.pick() == match::Pick{side, line});
  }
  Element("#stage").flag("data-turns", stage.cube().has_value());
  Element("#stage").flag("data-offers-move", stage.hoversOverAMove());
  Element("#legend").setText(stage.legend());
  Element("#changeView").flag("hidden", stage.otherView().empty());
  Element("#changeView span").setText(stage.otherView());
  setSeen(Element("#resetView"), stage.isTurned());
}

void showGames(const match::GameList& games, const match::Theme& theme) {
  Element("#gamesNote").setText(games.note);
  Element("#games").showList(games.rows, [&](const Element& item, const match::GameRow& row, int) {
    const Element open = item.part(".open");
    open.part(".title").setText(row.title);
    open.part(".opponent").setText(row.opponent);
    open.part(".state").setText(row.state);
    open.set("aria-label", row.description);
    open.flag("aria-current", row.isOnShow);
    setCommand(open, row.open);
    item.part(".remove").set("aria-label", "Remove " + row.description);
    setCommand(item.part(".remove"), row.remove);
    startCanvas(open.part("canvas"), {64, 64});
    paint(smallPicture(row.scene.position, {2, 2, 60, 60}, theme));
  });
}

void showHelp(const match::Help& help, const match::Theme& theme) {
  showTopic(Element("#rules"), help.game);
  Element("#lineKinds").showList(help.lines, [&](const Element& figure, const auto& kind, int) {
    figure.part("figcaption").setText(kind.caption);
    startCanvas(figure.part("canvas"), {200, 220});
    paint(kind.picture({8, 4, 184, 212}, theme));
  });
  Element("#topics").showList(help.topics, [](const Element& paragraph, const auto& topic, int) {
    showTopic(paragraph, topic);
  });
}

}  // namespace ttt::web
