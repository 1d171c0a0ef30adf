#include "records/preamble.hpp"

#include "records/grids.hpp"
#include "records/prose.hpp"

namespace ttt::reader {

Outcome Preamble::read(const std::string& text, std::size_t count, LineWindow& lines) {
  --linesLeft_;
  header_ = headerOf(text, notation_);
  title_ = cli::trimmed(text);
  lineBelowTitle_ = lines.peek()->number + count;
  lines.pass(count);
  if (isUsed(lines)) return {Layout{}};
  return {Skipped{"skipped the title or header " + cli::inQuotes(text)}};
}

std::optional<Outcome> Preamble::readRule(LineWindow& lines) {
  if (lines.peek()->number != lineBelowTitle_) return std::nullopt;
  const std::string text = withPlainFrame(lines.peek()->text);
  if (!isRuleBelowTitle(cli::trimmed(text))) return std::nullopt;
  lines.pass();
  const bool couldBeRow = Context{notation_, header_}.cellsOfBoard({text}) > 0;
  if (couldBeRow) return Outcome{Skipped{"skipped the rule below the header"}};
  return Outcome{Layout{}};
}

bool Preamble::isRuleBelowTitle(std::string_view line) const {
  const bool isOfTable = title_.starts_with('|') && line.starts_with('|') && isDashes(line);
  const bool isUnderline = line.size() == title_.size() && cli::isOnly(line, "-") &&
                           isDashes(line) && !notation_.isBoardOrRow(line.size());
  return isOfTable || isUnderline || isDrawnRule(line);
}

// Whether the next line with any content is a row of its columns.
bool Preamble::isUsed(LineWindow& lines) const {
  if (header_.names.empty()) return false;
  for (std::size_t ahead = 0; ahead < kMostLines; ++ahead) {
    const Line* line = lines.peek(ahead);
    if (line == nullptr || line->isCut) break;
    const std::string text = withPlainFrame(line->text);
    const std::string_view content = cli::trimmed(text);
    if (ahead == 0 && isRuleBelowTitle(content)) continue;
    if (isComment(content) || isBlankLine(text, title_, notation_)) continue;
    if (headerOf(text, notation_).isCertain) return false;
    if (header_.isCertain) return true;
    const Record row = recordOf({text}, header_, notation_);
    const bool fits = row.names.size() == row.columns.size();
    return fits && static_cast<bool>(entryOf(row, notation_));
  }
  return false;
}

}  // namespace ttt::reader
