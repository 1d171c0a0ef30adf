// A question is one whole piece of advice. It is worked out beside a real engine, and its answer is
// all that the engine said. The match then puts it into words, by doing the same work from that.
#include "ttt/match/advice.hpp"

#include <tuple>
#include <utility>

#include "ttt/ascii.hpp"
#include "ttt/session/wording.hpp"
#include "ttt/words.hpp"

namespace ttt::match {
namespace {

constexpr int kMillisecondsBeforeReply = 350;

// Writes down what an engine says, or says it again. Each reply is a line of four numbers: a cell,
// and its value, plies and proof.
class Transcript final : public session::Engine {
 public:
  explicit Transcript(session::Engine& source) : source_(&source) {}
  explicit Transcript(std::string_view text) : lines_(piecesOf(text, '\n')) {}

  const std::string& text() const { return text_; }

  int bestMove(const Position& position, Random random) override {
    const auto ask = [&] { return MoveValue{source_->bestMove(position, random)}; };
    return replyTo(position, Call::Best, Random(random).next(), ask).cell;
  }

  int chooseMove(const Position& position, Level level, Random random) override {
    const auto ask = [&] { return MoveValue{source_->chooseMove(position, level, random)}; };
    return replyTo(position, Call::Choice, static_cast<std::uint64_t>(level), ask).cell;
  }

  MoveValue valueOf(const Position& position, int cell) override {
    const auto ask = [&] { return source_->valueOf(position, cell); };
    return replyTo(position, Call::Value, static_cast<std::uint64_t>(cell), ask);
  }

 private:
  enum class Call : std::uint8_t { Best, Choice, Value };

  // A lesson makes the same call many times, and the engine is asked once.
  MoveValue replyTo(const Position& position, Call call, std::uint64_t detail,
                    const std::function<MoveValue()>& ask) {
    const auto [known, isNew] =
        replies_.try_emplace({position.marks().x, position.marks().o, call, detail});
    if (isNew)
      known->second = source_ != nullptr ? written(ask()) : read(lines_.at(replies_.size() - 1));
    return known->second;
  }

  MoveValue written(const MoveValue& move) {
    text_ += joined({move.cell, move.value, move.plies, static_cast<int>(move.proof)}, ' ') + '\n';
    return move;
  }

  static MoveValue read(std::string_view line) {
    const std::vector<std::string_view> words = piecesOf(line, ' ');
    const auto at = [&words](std::size_t index) {
      return parseNumber<int>(words.at(index)).value();
    };
    return {at(0), at(1), at(2), static_cast<Proof>(at(3))};
  }

  session::Engine* source_ = nullptr;
  std::vector<std::string_view> lines_;
  std::string text_;
  std::map<std::tuple<Cells, Cells, Call, std::uint64_t>, MoveValue> replies_;
};

// Adds one topic to the advice, on the position at which the player is or on the move from there.
void consult(std::string_view topic, const session::Session& game, session::Engine& engine,
             const session::SideNames& sides, Advice& advice) {
  const Position& position = game.position();
  const session::Reviewer reviewer(
      engine, [&](int cell) { return session::labelOf(position.rules(), cell); }, sides);
  if (topic == "reply")
    advice.reply = engine.chooseMove(position, game.settings().level.value(), game.randomForTurn());
  if (topic == "hint") advice.hint = reviewer.hint(game);
  if (topic == "values") advice.values = engine.valuesOf(position);
  if (topic == "turning-point") advice.lesson = reviewer.turningPoint(game);
  if (topic == "lesson" || topic == "steps")
    advice.lesson = reviewer.lessonOf(game.moves(), game.movesMade());
  if (topic == "steps") advice.steps = reviewer.stepsOf(game.moves(), advice.lesson.value());
  if (topic == "judgement") {
    const session::Move& move = game.moves().at(game.movesMade());
    if (reviewer.isMistake(move)) advice.mistakes |= Cells{1} << move.cell;
    if (!reviewer.canJudge(move)) advice.unsettled |= Cells{1} << move.cell;
  }
}

// A friend's link does not say whose side is whose. To a lesson, a friend is as the computer is.
session::Link linkInQuestions(session::Link link) {
  if (std::exchange(link.settings.isByLink, false)) link.settings.level = Level::VeryHard;
  return link;
}

}  // namespace

std::string answerTo(std::string_view question, session::Engines& engines, const Stop& stop) {
  const std::vector<std::string_view> words = piecesOf(question, ' ');
  auto game = session::Session::opening(session::readLink(words.at(2), 0));
  game.goTo(parseNumber<std::size_t>(words.at(1)).value());
  session::Engine& engine = engines.of(game.settings().rules);
  engine.stopOn(stop);
  Transcript transcript(engine);
  Advice unused;
  consult(words.at(0), game, transcript, {"X", "O"}, unused);
  return transcript.text();
}

Advice adviceFor(const session::Session& game, const Wishes& wishes,
                 const session::SideNames& sides, const Answers& answers) {
  auto asked = session::Session::opening(linkInQuestions(game.link()));
  const std::string link = textOf(asked.link());
  Advice advice;
  const auto ask = [&](const std::string& topic, std::size_t count, bool Advice::*wait) {
    const std::string question = topic + ' ' + std::to_string(count) + ' ' + link;
    if (const auto known = answers.find(question); known != answers.end()) {
      Transcript transcript(known->second);
      asked.goTo(count);
      return consult(topic, asked, transcript, sides, advice);
    }
    advice.*wait = true;
    if (advice.question.text.empty())
      advice.question = {question, topic == "reply" ? kMillisecondsBeforeReply : 0};
  };

  // What the player is waiting for comes first.
  const std::size_t made = game.movesMade();
  if (game.isComputersTurn()) ask("reply", made, &Advice::isThinking);
  if (wishes.hint) ask("hint", made, &Advice::isThinking);
  if (wishes.step) ask("steps", made, &Advice::isThinking);
  if (wishes.values && game.isPersonsTurn() && wishes.step.value_or(0) == 0)
    ask("values", made, &Advice::isThinking);

  if (game.position().isOver()) {
    ask("turning-point", made, &Advice::isJudging);
  } else if (!game.isLookingBack()) {
    return advice;
  } else if (made > 0 && !wishes.step) {
    ask("judgement", made - 1, &Advice::isJudging);
    if (advice.mistakes != 0) ask("lesson", made - 1, &Advice::isJudging);
  }
  // The late moves are the quickest to judge, and the likeliest to have decided the game.
  for (std::size_t index = game.moves().size(); index-- > 0;)
    ask("judgement", index, &Advice::isJudging);
  return advice;
}

}  // namespace ttt::match
