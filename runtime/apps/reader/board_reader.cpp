// bytes -> lines/ -> records/ -> cells/ -> position
#include "ttt/reader/board_reader.hpp"

#include <set>
#include <sstream>

#include "position.hpp"
#include "records/parser.hpp"

namespace ttt::reader {
namespace {

// It has no lines to go by, so it is refused whole.
bool startsAsNoText(LineWindow& lines) {
  const Line* first = lines.peek();
  return first != nullptr && cli::holds(first->text.substr(0, 4), '\0');
}

class Reporter {
 public:
  Reporter(const Notation& notation, const Listener& listener)
      : rows_(notation), listener_(listener) {}

  void report(const Outcome& outcome, Span lines) {
    for (const Doubt& doubt : outcome.doubts) {
      if (doubt.line > 0) {
        listener_.onNote({Note::Kind::Doubt, {doubt.line, doubt.line}, doubt.note});
      } else if (doubtsSaid_.insert(doubt.note).second) {
        listener_.onNote({Note::Kind::Doubt, lines, doubt.note});
      }
    }
    std::visit([&](const auto& what) { tell(what, lines); }, outcome.what);
  }

  void report(const PlainRecord& record, std::size_t line) {
    listener_.onRow(rows_.rowOf(record, {line, line}));
  }

 private:
  void tell(const Question& question, Span lines) { listener_.onRow(rows_.rowOf(question, lines)); }
  void tell(const Error& error, Span lines) { listener_.onRow(rows_.rowOf(error, lines)); }
  void tell(const Layout& /*layout*/, Span lines) { listener_.onNote({Note::Kind::Layout, lines}); }
  void tell(const Skipped& skipped, Span lines) {
    listener_.onNote({Note::Kind::Skipped, lines, skipped.note});
  }

  RowMaker rows_;
  const Listener& listener_;
  std::set<std::string> doubtsSaid_;
};

}  // namespace

void readBoards(std::streambuf& input, const Options& options, const Listener& listener) {
  const Notation notation{options};
  LineWindow lines(input);
  Reporter reporter(notation, listener);
  if (startsAsNoText(lines)) {
    return reporter.report({Error{"the text is UTF-16 or no text; save it as UTF-8"}}, {1, 1});
  }
  Parser parser(lines, notation);
  while (true) {
    parser.readPlainRecords([&](const auto& record, auto line) { reporter.report(record, line); });
    const std::optional<Outcome> outcome = parser.next();
    if (!outcome) return;
    reporter.report(*outcome, lines.takeSpan());
  }
}

Row readBoard(const std::string& text, Options options) {
  options.skipsTitles = false;
  std::vector<Row> rows;
  std::stringbuf input(text);
  readBoards(input, options, {[&](const Row& row) { rows.push_back(row); }, [](const Note&) {}});
  if (rows.size() == 1 || (rows.size() > 1 && !rows[0].error.empty())) return rows[0];
  return {.error = counted(rows.size(), "board") + ", where one is needed"};
}

std::string nameOf(Span lines) {
  const std::string first = std::to_string(lines.first);
  if (lines.first == lines.last) return "line " + first;
  return "lines " + first + '-' + std::to_string(lines.last);
}

}  // namespace ttt::reader
