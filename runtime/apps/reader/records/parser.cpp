#include "records/parser.hpp"

#include "records/brackets.hpp"
#include "records/lists.hpp"
#include "records/objects.hpp"
#include "records/prose.hpp"
#include "records/text_record.hpp"

namespace ttt::reader {
namespace {

constexpr std::string_view kRefereesLabel = "Game board:";
constexpr std::string_view kStartOfLesson = "The numbered marks";
constexpr std::string_view kEndOfLesson = "Type back";

bool isEmptyList(const Column& list) {
  const Fields& fields = list.split->fields;
  return fields.size() == 1 && fields[0].depth == 1 && !fields[0].isQuoted && fields[0].isBlank();
}

// `0,1,2,3,4,5,6,7,8`, or the first row of that.
bool countsUp(const Tokens& cells) {
  return count(cells, Symbol::Number) == cells.size() && cells.back().text != "0";
}

bool isEmptyBoard(const Outcome& outcome) {
  const auto* question = std::get_if<Question>(&outcome.what);
  return question != nullptr && cli::isOnly(question->board, "-");
}

}  // namespace

std::optional<Outcome> Parser::next() {
  if (document_ && !document_->isOpen()) document_.reset();
  if (!document_ && lines_.peek() == nullptr) return std::nullopt;
  Outcome outcome = document_ ? document_->next(lines_, context()) : readFrom(*lines_.peek());
  if (std::holds_alternative<Question>(outcome.what) ||
      std::holds_alternative<Error>(outcome.what)) {
    hasRecords_ = true;
    preamble_.close();
  }
  return outcome;
}

Outcome Parser::readFrom(const Line& line) {
  const bool isUnderHeader = preamble_.header().isCertain;
  const std::string_view text = cli::trimmed(line.text);
  if (isInLesson_ && !text.empty() && text != kRefereesLabel) return readDialogue(text);
  if (!line.isCut) {
    if (auto comment = readComment(text)) return *comment;
    if (auto rule = preamble_.readRule(lines_)) return *rule;
    if (auto rest = grids_.readBelow(lines_, context())) return *rest;
  }
  if (text.starts_with('{') && !isUnderHeader) {
    Opening opening = readObject(lines_, context());
    auto* document = std::get_if<Document>(&opening);
    return document == nullptr ? std::get<Outcome>(std::move(opening)) : open(std::move(*document));
  }
  if (opensList(text)) return readList();
  if (line.isCut) return pass({Error{std::string(kLineTooLong)}});

  const Result<std::size_t> count = linesOfQuotedRecord(lines_, preamble_.header().delimiter);
  if (count) return readText({textOf(lines_, *count)}, *count);
  passBrokenRecord(lines_);
  return {count.error()};
}

std::optional<Outcome> Parser::readComment(std::string_view text) {
  if (text == kRefereesLabel && notation_.skipsTitles) {
    isTranscript_ = true;
    isInLesson_ = false;
    grids_ = {};
    return pass({Layout{}});
  }
  // `#` may also be a mark, or the name of an index column.
  if (!isComment(text) || notation_.symbolOf("#") != Symbol::Unknown) return std::nullopt;
  if (preamble_.isOpen() && text.size() > 1 && cli::holds(",;\t|", text[1])) return std::nullopt;
  if (!text.starts_with("# ") && cli::holds(text, preamble_.header().delimiter)) {
    return pass({Skipped{"skipped as a comment; if it is a row, quote its start"}});
  }
  lines_.pass();
  if (!hasRecords_ && lines_.peek() == nullptr) return Outcome{Skipped{"skipped as a comment"}};
  return Outcome{Layout{}};
}

Outcome Parser::readDialogue(std::string_view text, std::size_t count) {
  if (text.starts_with(kStartOfLesson)) isInLesson_ = true;
  if (text.starts_with(kEndOfLesson)) isInLesson_ = false;
  return pass({Skipped{"skipped the dialogue " + cli::inQuotes(text)}}, count);
}

Outcome Parser::readList() {
  Cursor bracket(lines_);
  bracket.skipSpaces();
  if (mustBeStreamed(lines_, context())) return open({Document::Kind::List, bracket, lines_});
  const Result<std::size_t> count = linesOfList(lines_);
  if (!count) {
    passBrokenRecord(lines_);
    return {count.error()};
  }

  if (*count > 1) preamble_.close();  // No title or header is a list of several lines.

  Column list{std::string(cli::trimmed(textOf(lines_, *count)))};
  list.split = splitSpelling(list.text);
  if (list.isList() && isEmptyList(list)) {
    return pass(hasRecords_ ? Outcome{Skipped{"skipped an empty list"}} : Outcome{}, *count);
  }
  const ListKind kind = list.isList() ? kindOf(list, context()) : ListKind::OneRecord;
  if (kind == ListKind::Records) return open({Document::Kind::List, bracket, lines_});
  Outcome outcome = readText(std::move(list), *count);
  if (kind == ListKind::CubeOrThreeBoards) {
    outcome.doubts.push_back({"read the list as one cube; for three boards, give --game classic"});
  }
  return outcome;
}

Outcome Parser::readText(Column text, std::size_t count) {
  const std::string written = text.text;
  if (isBlankLine(written, above_, notation_)) {
    grids_ = {};
    return pass({Layout{}}, count);
  }
  if (preamble_.isOpen() && headerOf(written, notation_).isCertain) {
    above_ = written;
    return preamble_.read(written, count, lines_);
  }
  Result<Entry> entry = context().entryOf(std::move(text));
  if (!entry) return readMisfit(entry.error(), written, count);
  const bool mayBeHeader = !hasRecords_ && countsUp(entry->spelling.cells);
  Outcome outcome = readEntry(std::move(*entry), written, count);
  if (mayBeHeader && isEmptyBoard(outcome)) {
    outcome.doubts.push_back(
        {"read as the empty board; if it is a header, name the marks with --marks"});
  }
  return outcome;
}

Outcome Parser::readEntry(Entry entry, const std::string& text, std::size_t count) {
  const Header& header = preamble_.header();
  const bool isMarkdown = header.isCertain && header.delimiter == '|' && header.names[0].empty();
  const bool cannotBeGrid = isMarkdown || header.names.size() >= notation_.cells() || count > 1;
  if (notation_.isBoard(entry.spelling.cells.size()) || cannotBeGrid) {
    grids_ = {};
    above_ = text;
    if (cli::isOnly(text, "-")) emptyBoardLine_ = lines_.peek()->number;
    return pass(outcomeOf(std::move(entry), notation_), count);
  }
  if (preamble_.isOpen() && !entry.spelling.rest.empty() && isProse(text, notation_)) {
    above_ = text;
    return preamble_.read(text, count, lines_);
  }

  const std::size_t lineAbove = lines_.peek()->number - 1;
  const bool mayHaveFrame =
      lineAbove > 0 && lineAbove == emptyBoardLine_ && text.size() == notation_.cells();
  if (mayHaveFrame) grids_.expectFrame(std::string(text.size(), '-'));
  Outcome grid = grids_.read(std::move(entry), lines_, context());
  if (mayHaveFrame) {
    grid.doubts.push_back({"read as the empty board; if it is a frame, give --marks", lineAbove});
  }
  return grid;
}

// A line that holds no board and no row.
Outcome Parser::readMisfit(Error error, const std::string& text, std::size_t count) {
  if (cli::isOnly(text, " ")) return pass({Layout{}}, count);
  if (preamble_.isOpen() && !preamble_.header().isCertain && isProse(text, notation_)) {
    above_ = text;
    return preamble_.read(text, count, lines_);
  }
  if (isTranscript_ && isProse(text, notation_)) return readDialogue(text, count);
  const bool isRule = isDrawnRule(cli::trimmed(text));
  const bool isLikeRow = !isRule && isNearlyARow(text, notation_);
  if (!isLikeRow && grids_.passTop(lines_, context())) return {Layout{}};
  if (isRule) return pass({Skipped{"skipped a rule"}});
  if (isLikeRow) {
    grids_.refuse(text, notation_);
  } else {
    grids_ = {};
  }
  return pass({std::move(error)}, count);
}

Outcome Parser::open(Document document) {
  grids_ = {};
  document_ = std::move(document);
  return {Layout{}};
}

Outcome Parser::pass(Outcome outcome, std::size_t count) {
  lines_.pass(count);
  return outcome;
}

}  // namespace ttt::reader
