// What a Match shows, and what it has a screen reader say.
#include <bit>
#include <utility>

#include "cell_words.hpp"
#include "choices.hpp"
#include "ttt/games.hpp"
#include "ttt/match/match.hpp"
#include "ttt/session/wording.hpp"
#include "ttt/words.hpp"

namespace ttt::match {
namespace {

// Short enough for the status. The bytes that go on a character of UTF-8 are not counted.
std::string shortened(const std::string& name) {
  constexpr int kMostCharacters = 10;
  int characters = 0;
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool startsCharacter = (static_cast<unsigned char>(name[at]) & 0xC0U) != 0x80U;
    if (startsCharacter && ++characters > kMostCharacters) return name.substr(0, at) + "…";
  }
  return name;
}

// Who plays a game, and how it stands for them.
struct Players {
  const KeptGame& game;
  const session::Names& names;
  const session::Settings& settings = game.link.settings;
  bool areBothHere = game.isForTwoHere();

  std::string nameOf(Mark side) const {
    const bool isFirst = side == settings.person;
    if (!areBothHere && isFirst) return "You";
    if (!areBothHere) return settings.level ? "Computer" : "Friend";
    const std::string& typed = names[isFirst ? 0 : 1];
    if (!typed.empty()) return typed;
    return isFirst ? "Player 1" : "Player 2";
  }

  std::string stateAt(const Position& last) const {
    if (last.status() == GameStatus::Tie) return "It is a tie";
    const Mark side = last.isOver() ? last.winner() : last.sideToMove();
    if (!areBothHere && side == settings.person) return last.isOver() ? "You win!" : "Your turn";
    if (last.isOver()) return shortened(nameOf(side)) + (areBothHere ? " wins!" : " wins");
    return game.awaitsSending() ? "Not sent yet" : shortened(nameOf(side)) + "’s turn";
  }

  std::string opponent() const {
    if (settings.level) return "Against " + session::titleOf(*settings.level);
    if (settings.isByLink) return "Against a friend, by link";
    return shortened(nameOf(settings.person)) + " and " +
           shortened(nameOf(opponentOf(settings.person)));
  }

  Card cardOf(Mark side, const Position& position) const {
    Card card{.name = nameOf(side),
              .description = nameOf(side) + ", " + toChar(side),
              .isActive = side == (position.isOver() ? position.winner() : position.sideToMove())};
    if (!position.rules().countsLines()) return card;
    card.lines = session::linesOf(position, side);
    card.score = counted(card.lines.size(), "line");
    card.description += ": " + card.score;
    return card;
  }

  std::array<Count, 3> countsOf(const session::Tally& tally) const {
    const auto plain = [](int number, const char* one, const char* many) {
      return Count{number, number == 1 ? one : many, counted(number, one, many)};
    };
    const auto named = [this](int wins, Mark side) {
      return Count{wins, shortened(nameOf(side)), nameOf(side) + ": " + counted(wins, "win")};
    };
    const Count ties = plain(tally.ties, "tie", "ties");
    const Mark one = settings.person;
    if (areBothHere) return {named(tally.wins, one), named(tally.losses, opponentOf(one)), ties};
    return {plain(tally.wins, "win", "wins"), plain(tally.losses, "loss", "losses"), ties};
  }
};

std::vector<MoveRow> rowsOf(const session::Session& session, Cells mistakes) {
  std::vector<MoveRow> rows{{"Start", "Start"}};
  for (const auto& [position, cell] : session.moves()) {
    const bool isMistake = has(mistakes, cell);
    const std::string text = std::to_string(position.ply() + 1) + ". " +
                             toChar(position.sideToMove()) + " at " +
                             session::labelOf(position.rules(), cell);
    rows.push_back({isMistake ? text + "  ?" : text, isMistake ? text + ", a mistake" : text,
                    isMistake, rows.size() <= session.movesMade()});
  }
  return rows;
}

std::string noteOnMoves(const Advice& advice) {
  if (advice.isJudging) return "(looking for mistakes…)";
  const int unsettled = std::popcount(advice.unsettled);
  return unsettled == 0 ? "" : '(' + std::to_string(unsettled) + " cannot be judged)";
}

std::vector<std::string> sentencesOn(const session::News& news, const session::Session& session,
                                     const Position& position, const std::string& status) {
  std::vector<std::string> sentences;
  for (const session::Move& move : news.moves) {
    if (session.isComputer(move.position.sideToMove()))
      sentences.push_back("The computer plays " + session::labelOf(position.rules(), move.cell) +
                          '.');
  }
  if (position.rules().countsLines()) {
    sentences.push_back("Lines: X " + std::to_string(position.lines(Mark::X)) + ", O " +
                        std::to_string(position.lines(Mark::O)) + '.');
  }
  sentences.push_back(status.ends_with('!') ? status : status + '.');
  if (news.nobodyCanWin) sentences.emplace_back(session::kNobodyCanWin);
  return sentences;
}

}  // namespace

// A game stays with the names under which it was played, and a result even with no names.
const session::Names& Match::namesIn(const KeptGame& game) const {
  const bool hasResult = game.standing == session::Standing::Counts && game.isOver();
  return hasResult || game.names != session::Names{} ? game.names : memory_->names;
}

// Null outside a lesson, and until its steps have been worked out.
const session::Step* Match::step() const {
  return wishes_.step && !advice_.steps.empty() ? &advice_.steps[*wishes_.step] : nullptr;
}

Scene Match::scene() const {
  const Position& position = session_.position();
  Scene scene{.position = position,
              .lastMove = session_.lastMove(),
              .lines = position.isOver() ? session::linesToShow(position, {}) : session_.newLines(),
              .values = advice_.values,
              .acceptsMoves = acceptsMoves()};
  if (advice_.hint) scene.hint = advice_.hint->move.cell;
  if (advice_.lesson) {
    scene.mistake = advice_.lesson->move.cell;
    scene.isMistakeProved = advice_.lesson->isMistake;
  }
  if (const session::Step* shown = step()) {
    scene.position = shown->position;
    scene.lastMove = shown->move;
    scene.lines = shown->lines;
    scene.bestMove = shown->best;
    scene.imagined = position.empty() ^ shown->position.empty();
  }
  return scene;
}

std::string Match::status() const {
  if (step() != nullptr) return session::nameOfStep(wishes_.step.value(), advice_.steps.size());
  if (wishes_.step || (session_.isComputersTurn() && !isPaused())) return "Thinking…";
  if (session_.isLookingBack()) return "Looking back";
  return Players{game_, namesIn(game_)}.stateAt(session_.position());
}

View Match::view() const {
  const session::Settings& settings = session_.settings();
  const Players players{game_, namesIn(game_)};
  View view;
  view.scene = scene();
  for (int cell = 0; cell < settings.rules.cells(); ++cell)
    view.cells.push_back(describeCell(view.scene, cell));

  view.status = status();
  view.caption = caption();
  const std::string goal = games::gameOf(settings.rules).goal;
  const bool isSaid = paragraphOf(view.caption).find(goal) != std::string::npos;
  view.goal = advice_.lesson || isSaid ? "" : goal;
  view.isThinking = advice_.isThinking;
  view.isJudging = advice_.isJudging;

  view.cards = {players.cardOf(Mark::X, view.scene.position),
                players.cardOf(Mark::O, view.scene.position)};
  view.tallyTitle = players.areBothHere ? "Games won" : "Your score";
  view.tally = players.countsOf(tallyIn(memory_->scores, settings, players.names));

  view.moves = rowsOf(session_, advice_.mistakes);
  view.currentRow = static_cast<int>(session_.movesMade());
  view.movesNote = noteOnMoves(advice_);

  view.choices = choicesFor(settings, unnamedGame_);
  view.names = memory_->names;
  view.showsNames = players.areBothHere;
  view.showsValues = wishes_.values;
  setButtons(view);
  view.link = session::textOf(game_.link);
  view.hasRefusedLink = hasRefusedLink_;
  return view;
}

GameList Match::games() const {
  GameList list;
  list.note = "The last " + std::to_string(KeptGames::kMost) +
              " games are kept. Beyond that, finished games are dropped first.";
  for (const KeptGame& game : memory_->games.entries) {
    if (game.isBlank()) continue;
    const Players players{game, namesIn(game)};
    GameRow& row = list.rows.emplace_back();
    row.scene.position = endOf(game.link);
    row.title = titleOfGame(players.settings) +
                (game.standing == session::Standing::Practice ? ", practice" : "");
    row.opponent = players.opponent();
    row.state = players.stateAt(row.scene.position);
    if (game.awaitsSending() && game.isOver()) row.state += " (not sent yet)";
    row.description = row.title + ". " + row.opponent + ". " +
                      counted(game.link.moves.size(), "move") + ". " + row.state;
    row.isOnShow = game == game_;
    row.open = {Command::Kind::OpenGame, static_cast<int>(game.standing), textOf(game.link)};
    row.remove = {Command::Kind::RemoveGame, row.open.number, row.open.text};
  }
  return list;
}

std::string Match::takeAnnouncement() {
  const session::Step* shown = step();
  const Position& position = shown != nullptr ? shown->position : session_.position();
  const std::vector<std::string> lines = messages();
  const bool hasMoved = std::exchange(announcedPosition_, position) != position;
  const bool hasMessage = std::exchange(announcedMessages_, lines) != lines && !lines.empty();

  // The lesson follows the result so soon that it would cut that short, so the result comes again.
  const bool hasNews = (hasMoved || (hasMessage && position.isOver() && notice_.empty())) &&
                       !session_.isComputersTurn();
  std::vector<std::string> sentences;
  if (hasNews) sentences = sentencesOn(news_, session_, position, status());
  if (hasNews || hasMessage) sentences.insert(sentences.end(), lines.begin(), lines.end());
  return paragraphOf(sentences);
}

}  // namespace ttt::match
