#include "ttt/reader/board_reader.hpp"

#include "grid.hpp"
#include "json.hpp"
#include "prose.hpp"

namespace ttt::reader {
namespace {

// An object, or a list that holds objects or is too long to hold.
bool needsStreaming(string_view text) {
  const size_t first = std::min(text.substr(0, 80).find_first_not_of("[ \t\n"), text.size());
  return text.substr(first, 1) == "{" || (text.starts_with('[') && text.size() >= kLongestLine - 3);
}

// Says what each line is, gathers the lines of a record, and passes the record on.
class Reader {
 public:
  Reader(std::streambuf& input, const Options& options, const Listener& listener)
      : lines_(input), game_{options}, out_(game_, listener) {}

  void run() {
    const bool mayBePlain = !game_.placesColumns();
    while (std::exchange(isUnread_, false) || nextLine()) {
      const string_view text = lines_.text();
      number_ = lines_.number();
      if (mayBePlain && game_.isPlain(text) && grid_.isIdle() && !header_.isCertain) {
        out_.send(number_, text);
      } else if (number_ == 1 && holds(text.substr(0, 4), '\0')) {
        return out_.sendError(1, "the text is UTF-16 or no text; save it as UTF-8");
      } else if (lines_.isCut() || !skip(trimmed(withPlainFrame(text)))) {
        gather(lines_.isCut() ? string(text) : withPlainFrame(text));
      }
    }
    grid_.close();
    if (out_.lastLine == 0 && comment_ > 0) out_.note(comment_, "skipped as a comment");
  }

 private:
  bool nextLine() { return lines_.next() != LineReader::Result::End; }
  Entry entryOf(size_t at, string_view text) { return {header_.recordOf(at, text, game_), game_}; }

  bool skip(string_view line) {
    // `#` may also be a mark, or the name of an index column.
    const bool isIndex = mayBeTitle() && line.size() > 1 && holds(",;\t|", line[1]);
    if (isComment(line) && !isIndex && game_.symbolOf("#") == Unknown) {
      comment_ = number_;
      const bool mayBeRow = !line.starts_with("# ") && holds(line, header_.delimiter);
      if (mayBeRow) out_.note(number_, "skipped as a comment; if it is a row, quote its start");
    } else if (number_ == markdownRule_ && line.starts_with('|') && isDashes(line)) {
      out_.note(number_, "skipped the rule below the header");
    } else if (line == "Game board:" && game_.skipsTitles) {
      isTranscript_ = true;
      grid_.close();
    } else {
      return grid_.takeRule(line);
    }
    return true;
  }

  void gather(string text) try {
    if (opensList(trimmed(text))) text = gatherList(string(trimmed(text)));
    const auto onRecord = [this](const Record& record) { send(record); };
    const auto readJson = [&] { streamJson(text, number_, lines_, game_.rules, onRecord); };
    if (needsStreaming(text) && !header_.isCertain) return readJson();
    if (lines_.isCut()) throw ReadError(string(kLineTooLong));
    if (!opensList(text)) return readLine(gatherQuotes(text));
    const std::optional<string> json = plainJson(text);
    const Fields items = Split(text).items;
    if (!holdsRecords(text, items)) return readLine(json.value_or(text));
    if (json) return readJson();
    for (const Field& item : items) send({number_, {item}});
  } catch (const ReadError& error) {
    grid_.close();
    if (lines_.number() == number_) return out_.sendError(number_, error.what());
    const string last = "; gave up on it in line " + to_string(lines_.number());
    out_.sendError(std::max(number_, out_.lastLine), error.what() + last);
    // What is left of it is indented, and the next of JSON Lines is not.
    isUnread_ = lines_.text().starts_with('{');
    while (!isUnread_ && nextLine()) isUnread_ = lines_.text().find_first_not_of(" \t]}") == 0;
  }

  // A list goes on after a bracket, a comma or NumPy's first row. Otherwise it lacks a bracket.
  string gatherList(string text) {
    const bool isFirstRow = text.starts_with("[[") && text.find(']') + 1 == text.size();
    int open = isFirstRow || holds("[(,", text.back()) ? Split(text).depth : 0;
    while (open > 0 && text.size() < kLongestLine && !needsStreaming(text) && nextLine()) {
      text.append("\n").append(lines_.text());
      open = Split(lines_.text(), '\0', open).depth;
    }
    return text;
  }

  string gatherQuotes(string text) {
    if (!holds(text, '"')) return text;
    const auto isOpen = [&](auto& part) { return Split(part, header_.delimiter).hasOpenQuote; };
    for (string last = text; isOpen(last) && nextLine(); last = "\" " + string(lines_.text())) {
      text.append("\n").append(lines_.text());
      if (text.size() > kLongestLine) throw ReadError("a quote is not closed within 64 KiB");
    }
    return isOpen(text) ? throw ReadError("a quote is never closed") : text;
  }

  // An object, or an item of a list.
  void send(const Record& record) try {
    const auto& [line, columns, names, isObject] = record;
    grid_.close();
    out_.send(isObject ? Entry(record, game_) : entryOf(line, columns[0].text));
  } catch (const ReadError& error) {
    out_.sendError(record.line, error.what());
  }

  size_t cellsIn(string_view text) try {
    return text.size() < game_.cells() ? 0 : entryOf(number_, text).cells.size();
  } catch (const ReadError&) {
    return 0;
  }

  // Whether a list's items are records, rather than the parts of one.
  bool holdsRecords(string_view list, const Fields& items) {
    size_t boards = 0;
    for (const Field& item : items) boards += game_.isBoard(cellsIn(item.text)) ? 1 : 0;
    const bool isNested = items.size() > 1 && opensList(items[0].text) && opensList(items[1].text);
    if (boards < (isNested ? 1 : 2)) return false;
    if (boards > 3 || !game_.mayBeCube || cellsIn(items[0].text) == 27) return true;
    // Two planes of 0 and 1, or a board and a mask of moves, are not two boards.
    if (items.size() == 2) return !isNested || !isOnly(items[1].text, "[]()01.,\n ");
    const size_t cells = cellsIn(list);  // None, if it is a mistyped cube.
    if (cells != 27) return cells > 0 || boards == 3 || items.size() > 3;
    out_.noteOnce(number_, "read the list as one cube; for three boards, give --game classic");
    return false;
  }

  void readLine(string_view text) try {
    if (isEmptyLine(text, grid_.hasRows() ? ""sv : above_, game_)) return grid_.close();
    if (mayBeTitle() && Header(text, game_).isCertain) return skipTitle(text);
    Entry entry = entryOf(number_, text);
    if (game_.isBoard(entry.cells.size()) || header_.names.size() >= game_.cells()) {
      grid_.close();
      above_ = text;
      return out_.send(entry);
    }
    if (mayBeTitle() && !entry.rest.empty() && isProse(text, game_)) return skipTitle(text);
    grid_.addRow(std::move(entry), text);
  } catch (const ReadError& error) {
    if (isOnly(text, " ")) return;  // It is no row of these columns.
    const bool isTitle = mayBeTitle() && !header_.isCertain;
    const bool isWords = (isTitle || isTranscript_) && isProse(text, game_);
    if (!isWords) return grid_.addError(number_, text, error.what());
    grid_.close();
    if (isTitle) skipTitle(text);
  }

  bool mayBeTitle() const { return titlesLeft_ > 0 && out_.lastLine == 0 && !grid_.hasRows(); }

  void skipTitle(string_view text) {
    --titlesLeft_;
    header_ = Header(text, game_);
    above_ = text;
    if (!game_.isWhole(trimmed(text).size())) grid_.frame.assign(trimmed(text).size(), '-');
    if (trimmed(text).starts_with('|')) markdownRule_ = number_ + 1;
    out_.note(number_, "skipped the title or header " + inQuotes(text));
  }

  LineReader lines_;
  const Notation game_;
  Rows out_;
  Grid grid_{game_, out_};
  Header header_{"", game_};
  int titlesLeft_ = game_.skipsTitles ? 20 : 0;
  string above_;       // the last title or whole board
  size_t number_ = 0;  // the lines of this record's start, the last comment, and a header's rule
  size_t comment_ = 0;
  size_t markdownRule_ = 0;
  bool isTranscript_ = false;  // The referee's dialogue stands between its boards.
  bool isUnread_ = false;      // the current line
};

}  // namespace

void readBoards(std::streambuf& input, const Options& options, const Listener& listener) {
  Reader(input, options, listener).run();
}

}  // namespace ttt::reader
