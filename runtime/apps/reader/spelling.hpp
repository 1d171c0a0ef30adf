#pragma once

#include "notation.hpp"

namespace ttt::reader {

struct Spelling {
  Tokens cells{};  ///< A whole board, or one row of a grid.
  Fields rest{};
  bool hasCellPerField = false;
  Tokens otherReading{};  ///< ` X |   | O ` is a row of padded cells, or this board of three rows.
};

/// Finds a board at the start of a line or of some columns. It is rows in which spaces are cells,
/// or it is words: a cell, a row or a layer each. Throws ReadError.
struct Speller {
  const Notation& game;
  bool mayEndInMove = false;
  bool hasHeader = false;  ///< Which has a name for each field after the board.

  Spelling read(string_view text) const {
    if (game.isPlain(text)) return {game.tokensOf(text)};
    Split parts(text);
    Fields& fields = parts.fields;
    if (parts.depth > 0 && fields[0].depth > 0) throw ReadError("a bracket is never closed");
    // CSV quotes a spelling that has separators in it.
    if (Fields inner = Split(fields[0].quoted ? fields[0].text : "").fields; inner.size() > 1) {
      for (Field& field : inner) ++field.depth;
      fields.insert(fields.erase(fields.begin()), inner.begin(), inner.end());
    }
    const size_t margin = unframe(fields) && fields[0].text.size() > 2 * game.width() ? 1 : 0;
    // `X   O`, or `| X   O |`: a row with a space between its cells.
    const string& row = fields[0].text;
    if (fields.size() > 1 || row.size() != 2 * (game.width() + margin) - 1) return read(fields);
    string cells;
    string gaps;
    for (size_t i = 0; i < row.size(); ++i) (i % 2 == margin ? cells : gaps) += row[i];
    if (!isOnly(gaps, " ") || !isSpaced(cells)) return read(fields);
    return {game.tokensOf(cells), {}, true};
  }

  Spelling read(const Fields& fields) const {
    std::optional<Spelling> found;
    for (int padding = 0; padding <= 2 && !found; ++padding) found = readSpaced(fields, padding);
    if (!found) found = readWords(game.wordsOf(fields));
    if (!hasHeader) checkRest(found->cells, found->rest);
    if (game.isWhole(found->cells.size())) return *found;
    const string& first = fields[0].text;
    throw game.wrongCount(first.size() > 3 && isSpaced(first) ? first.size() : found->cells.size());
  }

 private:
  // ` X `: one cell with padding, or a row with a mark in its middle.
  static bool mayBePadded(const Field& field) {
    const auto& [text, separator, depth, quoted] = field;
    return !quoted && separator != '/' && text.size() == 3 && text[0] == ' ' && text[2] == ' ';
  }

  bool isSpaced(string_view text) const {
    const auto isCell = [&](char one) { return holds(" 0", one) || game.symbolOf({&one, 1}) <= O; };
    return ranges::all_of(text, isCell);
  }

  // The outer bars of `|X O|` or `| X | O |   |` part no cells, but those of `|X|` do.
  bool unframe(Fields& fields) const {
    const auto bars = static_cast<size_t>(ranges::count(fields, '|', &Field::separator));
    if (bars < 2 || fields[1].separator != '|') return false;
    if (!fields[0].isBlank() || !fields[bars].isBlank()) return false;
    const bool mayBeRow = fields[0].text.empty() || !mayBePadded(fields[1]);
    const bool holdsRow = fields[1].text.size() >= game.width() && fields[2].text.size() < 3;
    if (!game.isWhole(bars - 1) && !(bars == 2 && mayBeRow && holdsRow)) return false;
    fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(bars));
    fields.erase(fields.begin());
    return true;
  }

  // `padding` counts the spaces beside a separator: one after it, or one on each side.
  std::optional<Spelling> readSpaced(Run padded, int padding) const {
    if (padded[0].text.size() < game.width() || !isSpaced(padded[0].text)) return {};
    Fields fields(padded.begin(), padded.end());
    for (size_t i = 1; padding > 0 && i < fields.size() && fields[i].text.starts_with(' '); ++i) {
      fields[i].text.erase(0, 1);
      if (padding == 2 && fields[i - 1].text.ends_with(' ')) fields[i - 1].text.pop_back();
    }
    const size_t size = fields[0].text.size();
    const auto isRow = [&](auto& row) { return row.text.size() == size && isSpaced(row.text); };
    const auto end = ranges::find_if_not(fields, isRow);
    string text;
    for (const Field& row : Run(fields.begin(), end)) text += row.text;
    if (size % game.width() != 0 || !game.isWhole(text.size()) || !holds(text, ' ')) return {};
    const Tokens all = game.tokensOf(text);
    const Fields rest(end, fields.end());
    if (size < text.size() && std::all_of(fields.begin(), end, mayBePadded)) {
      if (game.isBoard(text.size() / 3)) throw ReadError("9 cells or a cube's 9 rows? See --game");
      if (all.size() == 9) return Spelling{{all[1], all[4], all[7]}, rest, true, all};
    }
    // A row stands alone, or before a move. Before anything else it is the first of several cells.
    const bool isAlone = rest.empty() || (rest.size() == 1 && wholeNumber(trimmed(rest[0].text)));
    if (!game.isBoard(all.size()) && (padding > 0 || !isAlone)) return {};
    return Spelling{all, rest};
  }

  // How many cells a word spells, perhaps with a slip in it. None if it is something else.
  size_t cellsIn(const Field& word, bool numbersAreCells) const {
    const Tokens tokens = game.tokensOf(word.text);
    const Symbol top = numbersAreCells ? Number : Blank;
    auto isCell = [=](auto& it) { return it.symbol <= top || it.text == "0" || it.isLongDash(); };
    return 3 * ranges::count_if(tokens, isCell) >= 2 * std::ssize(tokens) ? tokens.size() : 0;
  }

  // Whether the word `at` is another of `size` cells like the `first`, perhaps a mistyped one.
  bool isAlike(Run words, size_t at, const Field& first, size_t size) const {
    const Field& word = words[at];
    if (size == 1) {  // Within a list, or among enough words for a board, any word is.
      if (at < game.cells() && words.size() >= std::max(game.cells(), at + 2)) return true;
      if (word.depth > 0 && !mayEndInMove) return true;
      return game.tokensOf(word.text).size() == 1 && (word.text != "#" || !game.marks.empty());
    }
    const bool hasDigits = first.text.find_first_of("0123456789") != string::npos;
    const size_t found = cellsIn(word, size <= game.width() || hasDigits);
    const size_t slack = cli::parseNumber<int>(word.text) ? 0 : size / 3;
    return word.separator == '/' || (found + slack >= size && found <= size + slack);
  }

  // Whether the words from `end` on, which look like more cells, are further columns instead.
  bool startsColumns(Run words, size_t end) const {
    const auto& [text, separator, depth, quoted] = words[end];
    if (hasHeader || (words[end - 1].depth > 0 && depth == 0)) return true;
    if (separator == '/' || (depth > 0 && !mayEndInMove)) return false;
    const Run board = words.first(end);
    if (separator != ' ' && ranges::count(board, separator, &Field::separator) == 0) return true;
    const bool mayBeMove = wholeNumber(text) || text.size() == 4;  // `none` or `null`
    if (mayEndInMove && words.size() == end + 1 && mayBeMove) return true;
    const Symbol kind = game.symbolOf(text);
    const auto same = ranges::count(board, kind, [&](auto& it) { return game.symbolOf(it.text); });
    return (kind == Blank || kind == Number) && (same == 0 || wholeNumber(text) > 2);
  }

  // How many of the words that look like cells or rows are the board's. `[X,O,X],` is a row.
  size_t wordsOfBoard(Run run, size_t size) const {
    if (run.size() == game.width() + 1 && run.back().depth < run[0].depth) return game.width();
    const size_t whole = game.mayBeCube && run.size() * size >= 27 ? 27 : game.cells();
    const bool hasMore = whole % size == 0 && size < whole && run.size() > whole / size;
    return hasMore && startsColumns(run, whole / size) ? whole / size : run.size();
  }

  Spelling readWords(const Fields& words) const {
    const auto first = ranges::find_if_not(words, &Field::isBlank);
    const size_t size = first == words.end() ? 1 : game.tokensOf(first->text).size();
    Fields run;
    size_t next = 0;
    for (size_t i = 0; i < words.size(); ++i) {
      if (size > 1 && words[i].isBlank()) continue;  // a doubled separator
      if (!run.empty() && !isAlike(words, i, run[0], size)) break;
      run.push_back(words[i]);
      next = i + 1;
    }
    const size_t end = wordsOfBoard(run, size);
    Spelling found{{}, {}, size == 1};
    bool isEven = size == 1 || size % game.width() == 0;
    for (const auto& [text, separator, depth, quoted] : Run(run).first(end)) {
      const Tokens more = size > 1 ? game.tokensOf(text) : Tokens{{text, game.symbolOf(text)}};
      const bool isInRow = size == 1 && found.cells.size() % game.width() != 0;
      isEven &= isInRow ? separator == run[1].separator && separator != ']' : more.size() == size;
      ranges::copy(more, std::back_inserter(found.cells));
    }
    game.check(found.cells);
    ranges::copy(Run(run).subspan(end), std::back_inserter(found.rest));
    ranges::copy(Run(words).subspan(next), std::back_inserter(found.rest));
    if (isEven || !game.isWhole(found.cells.size())) return found;
    throw ReadError("its rows are not all the same length as the game's");
  }

  // So many more cells are no further columns: the board is not where it seems to be.
  void checkRest(const Tokens& found, Run rest) const {
    const bool isFull = count(found, X) + count(found, O) == found.size();
    const bool hasNumbers = count(found, Number) > 0;
    size_t more = 0;
    for (const Field& field : rest) {
      const bool isPadding = field.text.empty() && !isFull && count(found, Blank) == 0;
      more += isPadding ? 0 : cellsIn(field, hasNumbers || isFull);
    }
    if (found.size() == game.width() && hasNumbers && more >= game.cells()) {
      throw ReadError("a number stands before the board; name its place with --board-column");
    }
    if (game.mayBeCube && found.size() == 9 && more > 11) {
      throw ReadError("this looks like a cube with a slip in it; if not, give --game classic");
    }
  }
};

}  // namespace ttt::reader
