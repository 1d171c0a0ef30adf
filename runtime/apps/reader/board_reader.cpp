#include "ttt/reader/board_reader.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "records/brackets.hpp"
#include "records/documents.hpp"
#include "records/grids.hpp"
#include "records/padded_rows.hpp"
#include "records/prose.hpp"

namespace ttt::reader {
namespace {

constexpr int kMostTitles = 20;
constexpr std::string_view kRefereesLabel = "Game board:";

// Sees what kind of text comes next. It reads lines and titles itself, and hands on grids, lists
// and objects.
class Parser {
 public:
  explicit Parser(Input& input)
      : input_(input), titlesLeft_(format_.source == Source::File ? kMostTitles : 0) {}

  void readAll() {
    for (readPlainLines(); lines_.peek() != nullptr; readPlainLines()) readFrom(*lines_.peek());
  }

 private:
  enum class Paragraph : std::uint8_t { Data, Words, Picture };

  // The short cut: a plain line is read as the full parser read the last one of the same form.
  void readPlainLines() {
    if (plainForm_ == nullptr || !report_.hasBoards() || paragraph_ != Paragraph::Data) return;
    bool isFirst = true;
    lines_.passWhile([&](const Line& line) {
      const std::optional<PlainLine> plain = plainLineOf(line.text, *plainForm_, notation_);
      if (!plain || plain->marks == Marks{}) return false;  // Dashes may be the top of a frame.
      // Any other would leave the same behind as the first.
      if (std::exchange(isFirst, false)) remember(line.text, line.number);
      report_.plainLine(*plain, line.number);
      return true;
    });
  }

  void learnForm(std::string_view text) {
    if (!format_.takesShortCuts || format_.placesColumns() || !notation_.marks.empty()) return;
    for (const PlainForm& form : kPlainForms) {
      if (plainLineOf(text, form, notation_)) plainForm_ = &form;
    }
  }

  // All that a title or a line with a board means for the lines below it.
  void remember(std::string_view text, std::size_t line) {
    above_ = text;
    lineAbove_ = line;
    paragraph_ = Paragraph::Data;
    grids_.reset();
  }

  void readFrom(const Line& line) {
    const std::string_view text = cli::trimmed(line.text);
    if (!line.isCut && (readDialogue(line.text, text) || readComment(text))) return;
    if (text.starts_with('{') && !format_.header.isCertain) {
      remember(text, line.number);
      readObject(input_);
      return learnForm(above_);
    }
    if (opensList(text) && (line.isCut || !isRowWithBracket(text, format_))) {
      const std::size_t count = readList(input_);
      if (count == 0) return grids_.reset();
      if (count > 1) titlesLeft_ = 0;  // No title or header is a list of several lines.
      return readText(std::string(cli::trimmed(lines_.text(count))), count);
    }
    const Expected<std::size_t> count = linesOfRow(input_);
    if (!count) return refuseRecord(input_, count.error());
    readText(withPlainFrame(lines_.text(*count)), *count);
  }

  bool readComment(std::string_view text) {
    if (!isComment(text, notation_)) return false;
    // `#` may be the name of an index column.
    if (mayTakeTitle() && text.size() > 1 && cli::holds(",;\t|", text[1])) return false;
    const bool hasColumns = !format_.header.names.empty() || format_.placesColumns();
    const bool mayBeRow = hasColumns && (cellsOfBoard(text, format_) > 0 ||
                                         cellsOfBoard(cli::trimmed(text.substr(1)), format_) > 0);
    lines_.pass();
    if (mayBeRow) {
      report_.skipped("skipped as a comment; if it is a row, quote its start");
    } else if (!report_.hasReadings() && lines_.peek() == nullptr) {
      report_.skipped("skipped as a comment");
    } else {
      report_.layout();
    }
    return true;
  }

  // The referee's output has a label above each board. Its dialogue starts with a line of words,
  // and a lesson's picture with indented column numbers. Each runs on to the next blank line.
  bool readDialogue(const std::string& line, std::string_view text) {
    if (text == kRefereesLabel && format_.source == Source::File) {
      isTranscript_ = true;
      readBlank(1);
      return true;
    }
    if (!isTranscript_ || text.empty()) return false;
    const Expected<Record> record = recordOf(line, format_);
    if (record && line.starts_with("    ") && countsUp(record->spelling))
      paragraph_ = Paragraph::Picture;
    if (paragraph_ != Paragraph::Picture) {
      const bool isWords = !record && !cli::holds("[({#`", text[0]) && isProse(text, notation_);
      if (paragraph_ == Paragraph::Data && !isWords) return false;
      if (cellsOfBoard(line, format_) > 0 || boardIn(text, notation_)) return false;
      paragraph_ = Paragraph::Words;
    }
    const std::string note = "skipped the dialogue " + cli::inQuotes(text);
    lines_.pass();
    report_.skipped(note);
    return true;
  }

  void readText(const std::string& text, std::size_t count) {
    if (isBlankLine(text, above_, notation_)) return readBlank(count);
    const bool mayBeHeader =
        titlesLeft_ > 0 && !report_.hasBoards() && headerOf(text, format_).isCertain;
    if (mayBeHeader && readTitle(text, count)) return;
    Expected<Record> record = recordOf(text, format_);
    if (!record) return readMisfit(record.error(), text, count);

    const Header& header = format_.header;
    const bool isMarkdown = header.isCertain && header.delimiter == '|' && header.names[0].empty();
    const bool cannotBeGrid = isMarkdown || header.names.size() >= notation_.cells() || count > 1;
    if (notation_.isBoard(record->spelling.cells.size()) || cannotBeGrid) {
      return readRecord(*record, text, count);
    }
    const bool hasWords =
        mayTakeTitle() && !record->spelling.rest.empty() && isProse(text, notation_);
    if (hasWords && readTitle(text, count)) return;

    const bool isBelowDashes = lineAbove_ + 1 == lines_.peek()->number &&
                               text.size() == notation_.cells() &&
                               above_ == std::string(text.size(), '-');
    if (isBelowDashes) {
      grids_.reset(above_);
      return grids_.refuse(
          {"the dashes above were answered as the empty board, but may be this "
           "grid's frame; if so give --marks, and if not add a blank line"});
    }
    const bool isInDoubt = mayBeNumberedHeader(*record, text);
    grids_.read(std::move(*record), isInDoubt);
  }

  bool mayBeNumberedHeader(const Record& record, std::string_view text) const {
    return titlesLeft_ > 0 && !report_.hasBoards() && !format_.header.isCertain &&
           !opensList(cli::trimmed(text)) && countsUp(record.spelling);
  }

  void readBlank(std::size_t count) {
    paragraph_ = Paragraph::Data;
    grids_.reset();
    lines_.pass(count);
    report_.layout();
  }

  void readRecord(Record& record, const std::string& text, std::size_t count) {
    if (count == 1 && (grids_.readTop(true) || paddedRows_.read(record))) return;
    if (mayBeNumberedHeader(record, text)) doubtIfHeader(record);
    if (auto doubt = grids_.findSideBySide(record, text)) record.doubt = std::move(doubt);
    remember(text, lines_.peek()->number);
    lines_.pass(count);
    report_.record(record);
    learnForm(text);
  }

  // The empty board in its own numbers is one only if what follows is spelt in that way too.
  void doubtIfHeader(Record& record) {
    const Error doubt = doubtOnHeader(record.spelling, "the empty board, write it in dashes");
    lines_.peekToSettle(1, doubt.message);
    const std::optional<std::string> below = nextContent(1);
    const Expected<Record> next = recordOf(below.value_or(""), format_);
    if (below && (!next || !showsOwnNumbers(*next))) record.doubt = doubt;
  }

  // The first line from there on that is neither blank nor a comment, if it comes soon.
  std::optional<std::string> nextContent(std::size_t ahead) {
    for (; ahead < kMostTitles; ++ahead) {
      const Line* line = lines_.peek(ahead);
      if (line == nullptr || line->isCut) break;
      std::string text = withPlainFrame(line->text);
      if (!isComment(cli::trimmed(text), notation_) && !isBlankLine(text, above_, notation_))
        return text;
    }
    return std::nullopt;
  }

  // A line that holds no board and no row where one should be.
  void readMisfit(Error error, const std::string& text, std::size_t count) {
    if (cli::isOnly(text, " ")) {
      lines_.pass(count);
      return report_.layout();
    }
    if (mayTakeTitle() && !format_.header.isCertain && isProse(text, notation_)) {
      if (readTitle(text, count)) return;
      if (!format_.placesColumns()) error = {"a board stands after other text; see --board-column"};
    }
    if (grids_.readSide()) return;
    const bool isRule = isDrawnRule(cli::trimmed(text));
    if (!isRule && count == 1 && isNearlyARow(text, notation_)) return grids_.refuse(error);
    if (grids_.readTop(false)) return;
    lines_.pass(count);
    if (isRule) return report_.skipped("skipped a rule");
    grids_.reset();
    report_.record(error);
  }

  bool mayTakeTitle() const { return titlesLeft_ > 0 && !report_.hasReadings(); }

  // Takes the text for a title or the header, unless it holds a board. The last one that is taken
  // says how the lines below are read.
  bool readTitle(const std::string& text, std::size_t count) {
    if (boardIn(text, notation_)) return false;
    --titlesLeft_;
    report_.takeTitle(text);
    format_.header = headerOf(text, format_);
    remember(text, lines_.peek()->number);
    lines_.pass(count);
    const Line* next = lines_.peek();
    const bool hasRule =
        next != nullptr && !next->isCut && isRuleBelow(cli::trimmed(text), next->text, notation_);
    if (isHeaderUsed(hasRule ? 1 : 0)) {
      report_.layout();
    } else {
      report_.skipped("skipped the title or header " + cli::inQuotes(text));
    }
    if (!hasRule) return true;
    const bool couldBeRow = cellsOfBoard(withPlainFrame(next->text), format_) > 0;
    lines_.pass();
    couldBeRow ? report_.skipped("skipped the rule below the header") : report_.layout();
    return true;
  }

  // Whether the next line with any content is a row of the header's columns.
  bool isHeaderUsed(std::size_t ahead) {
    const std::optional<std::string> text =
        format_.header.names.empty() ? std::nullopt : nextContent(ahead);
    if (!text || (headerOf(*text, format_).isCertain && !boardIn(*text, notation_))) return false;
    if (format_.header.isCertain) return true;
    // With a number in it, the line may well be a mistyped row.
    const auto isNumber = [](std::string_view name) {
      return cli::isOnly(name, cli::kDecimalDigits) && !name.empty();
    };
    const Columns row = columnsOf(*text, format_);
    return row.names.size() == row.fields.size() && std::ranges::none_of(row.names, isNumber) &&
           recordOf(row, format_);
  }

  Input& input_;
  LineWindow& lines_ = input_.lines;
  Reporter& report_ = input_.report;
  Format& format_ = input_.format;
  const Notation& notation_ = format_.notation;
  Grids grids_{input_};
  PaddedRows paddedRows_{input_};
  int titlesLeft_;
  std::string above_;  // the last title, or the last line with a board
  std::size_t lineAbove_ = 0;
  const PlainForm* plainForm_ = nullptr;
  bool isTranscript_ = false;
  Paragraph paragraph_ = Paragraph::Data;  // of the referee's output
};

}  // namespace

void readBoards(std::streambuf& input, const Options& options, const Listener& listener) {
  Input in(input, options, listener);
  const Line* first = in.lines.peek();
  // Such a file has no lines to go by, so it is refused whole.
  if (first != nullptr && cli::holds(first->text.substr(0, 4), '\0')) {
    in.lines.pass();
    return in.report.record(Error{"the text is UTF-16 or no text; save it as UTF-8"});
  }
  Parser(in).readAll();
}

Reading readBoard(const std::string& text, const Rules& rules, bool isGameOpen) {
  const Options options{.rules = rules, .isGameOpen = isGameOpen, .source = Source::OneBoard};
  std::vector<Reading> all;
  std::stringbuf input(text);
  readBoards(input, options, {[&](const Reading& one) { all.push_back(one); }, [](const Note&) {}});
  if (all.size() == 1 || (all.size() > 1 && !all[0].error.empty())) return all[0];
  return {.error = counted(all.size(), "board") + ", where one is needed"};
}

std::string nameOf(Span lines) {
  const std::string first = std::to_string(lines.first);
  if (lines.first == lines.last) return "line " + first;
  return "lines " + first + '-' + std::to_string(lines.last);
}

}  // namespace ttt::reader
