// The page's match and its stage, and all that the JavaScript may call.
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "browser.hpp"
#include "element.hpp"
#include "pens.hpp"
#include "screen.hpp"
#include "ttt/ascii.hpp"
#include "ttt/match/input.hpp"
#include "ttt/match/match.hpp"

namespace ttt::web {
namespace {

using browser::Gift;
using browser::taken;
using match::Command;
using match::Notice;

// A first visit opens on the cube, at the level that a beginner can beat.
match::Match firstMatch(std::uint64_t chance) {
  constexpr int kSeeds = 1'000'000'000;  // Few digits, for the address.
  return {{.rules = Rules::cube(), .level = Level::Easy, .seed = chance % kSeeds}, chance};
}

struct Page {
  match::Match match = firstMatch(0);
  match::Stage stage;
  match::RawInput input{stage};
  match::Theme theme{match::kWhite, match::kBlack};
  match::Point size;
  bool wasTurning = false;
  std::vector<std::string> caption;
  std::string legend;
  bool legendLeads = false;  // A phone has room for one of these two, and shows the newer.

  void save() {
    const std::string store = "this browser's storage";
    const match::Save steps = match.save(taken(browser::readStore()));
    if (steps.setsAside) {
      const std::string key = taken(browser::setStoreAside());
      if (key.empty()) return match.tell(Notice::CannotSave, store);
      match.tell(Notice::KeptAside, store + ", as " + key);
    }
    if (steps.text.empty()) return;
    match.tell(browser::writeStore(steps.text.c_str()) ? Notice::Saved : Notice::CannotSave, store);
  }

  template <class Change>
  void change(Change makeChange) {
    save();
    makeChange();
    save();
    show();
  }

  void apply(const Command& command) {
    if (command.kind == Command::Kind::Share) return browser::shareLink(match.view().link.c_str());
    change([&] { match.apply(command); });
  }

  void show() {
    const match::View view = match.view();
    const bool boardHadFocus = browser::exists("#cells :focus");
    stage.setScene(view.scene);
    if (std::exchange(caption, view.caption) != view.caption) {
      legend = stage.legend();
      legendLeads = false;
    }
    showView(view);
    if (browser::exists("#gamesSheet[open]")) showGames(match.games(), theme);
    if (browser::exists("#helpSheet[open]")) showHelp(match::helpFor(stage.rules()), theme);
    showStageAndLegend();
    wasTurning = false;
    browser::paintSoon();
    if (boardHadFocus) focusCursor();
    browser::announce(match.takeAnnouncement().c_str());
    browser::writeAddress(view.hasRefusedLink ? "" : view.link.c_str());
    browser::ask(match.question().text.c_str(), std::to_string(match.question().pause).c_str());
  }

  void showStageAndLegend() {
    showStage(stage);
    const bool isNew = std::exchange(legend, stage.legend()) != stage.legend();
    legendLeads = stage.isPointing() && (legendLeads || isNew);
    Element("#message").flag("data-legend-leads", legendLeads);
  }

  // After the first frame of a drag, only the cube changes.
  void paintStage() {
    startCanvas(Element("#cube"), size);
    paint(stage.cubePicture(theme));
    if (std::exchange(wasTurning, input.isDragging()) && input.isDragging()) return;
    startCanvas(Element("#boards"), size);
    paint(stage.boardsPicture(theme));
    showStageAndLegend();
  }

  void focusCursor() const { browser::focusOn(Element("#cells").child(stage.cursor()).selector()); }

  bool take(const match::InputEvent& event) {
    const match::Reaction reaction = input.take(event);
    browser::announce(reaction.announcement.c_str());
    if (reaction.command) apply(*reaction.command);
    if (reaction.focusesCursor) focusCursor();
    if (reaction.opensList) browser::openFocusedList();
    browser::paintSoon();
    return reaction.isUsed;
  }
};

// A worker never makes it.
Page& page() {
  static Page page;
  return page;
}

void tell(Notice notice, const std::string& link) {
  page().change([&] { page().match.tell(notice, link); });
}

}  // namespace

extern "C" {

[[gnu::used]] void start(Gift chance, Gift address) {
  page().match = firstMatch(parseNumber<std::uint64_t>(taken(chance)).value_or(0));
  page().change([link = taken(address)] {
    if (!link.empty()) page().match.apply({Command::Kind::Open, 0, link});
  });
}

/// Takes in what other tabs have saved, and shows everything again.
[[gnu::used]] void refresh() {
  page().save();
  page().show();
}

[[gnu::used]] void apply(int kind, int number, Gift text) {
  page().apply({static_cast<Command::Kind>(kind), number, taken(text)});
}

/// The fields of an InputEvent, in order. `index` is of a cell, or of a line on a side's card.
[[gnu::used]] bool takeEvent(int kind, int targetKind, int index, int side, Gift name,
                             bool isInSheet, double x, double y, double time, bool isFinger,
                             Gift key) {
  match::Target target{.kind = static_cast<match::Target::Kind>(targetKind),
                       .name = taken(name),
                       .isInSheet = isInSheet};
  if (target.kind == match::Target::Kind::Stage) target.cell = index;
  if (target.kind == match::Target::Kind::Score)
    target.score = {side == 0 ? Mark::X : Mark::O, index};
  return page().take(
      {static_cast<match::InputEvent::Kind>(kind), target, {x, y}, time, isFinger, taken(key)});
}

[[gnu::used]] void linkIsShared(Gift link) { tell(Notice::LinkShared, taken(link)); }
[[gnu::used]] void linkIsCopied(Gift link) { tell(Notice::LinkCopied, taken(link)); }
[[gnu::used]] void cannotCopy(Gift link) { tell(Notice::CannotCopy, taken(link)); }

[[gnu::used]] void setTheme(std::uint32_t background, std::uint32_t text) {
  page().theme = {match::Colour::of(background), match::Colour::of(text)};
}

[[gnu::used]] void resizeStage(double width, double height, double textScale) {
  constexpr double kGapOnRight = 5;  // On the left, the rows' numbers keep the boards off the edge.
  page().size = {width, height};
  page().stage.resize({0, 0, width - kGapOnRight, height}, textScale);
}

[[gnu::used]] void changeView() { page().stage.changeView(); }
[[gnu::used]] void resetView() { page().stage.resetView(); }
[[gnu::used]] bool isTurning() { return page().input.isDragging(); }
[[gnu::used]] void paintStage() { page().paintStage(); }

[[gnu::used]] void search(Gift question) {
  static session::Engines engines;
  const auto neverStop = [] {
    browser::isStillSearching();
    return false;
  };
  browser::giveAnswer(match::answerTo(taken(question), engines, neverStop).c_str());
}

[[gnu::used]] void takeAnswer(Gift question, Gift answer) {
  page().change([&] { page().match.answer(taken(question), taken(answer)); });
}
}

}  // namespace ttt::web
