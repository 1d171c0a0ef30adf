#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ttt/session/session.hpp"

// What all front ends call things.
namespace ttt::session {

/// "Easy", "Hard" or "Very hard".
std::string titleOf(Level level);

inline constexpr const char* kNobodyCanWin = "Nobody can win now: no line is left for either side.";

/// Why a game does not count in the score. It is empty for one that does.
std::string_view noteOn(Standing standing);

/// "Step 1 of 5" for the first, whose `number` is 0.
std::string nameOfStep(std::size_t number, std::size_t count);

/// What a lesson calls the move that it offers: "a best move" only where that is proved.
std::string nameOfAdvice(const Lesson& lesson);

/// "? is the mistake, and ! a best move."
std::string keyToMarks(const Lesson& lesson, bool showsBest);

/// What the values on a board mean. `mover` is whose they are, or empty if they are the reader's.
std::string keyToValues(const Rules& rules, const std::vector<MoveValue>& values,
                        const std::string& mover);

/// "A" to "Z", and then "AA", as in a spreadsheet.
std::string nameOfColumn(int column);

/// "B3", as the window labels a board, or "B3 on layer 2".
std::string labelOf(const Rules& rules, int cell);

/// The cell that has that label on this board, in any letter case.
std::optional<int> cellLabelled(const Rules& rules, std::string_view label);

/// How many of the moves until the end are the mover's own, as players count.
constexpr int ownMoves(const MoveValue& move) { return (move.plies + 1) / 2; }

/// For the mover: "a tie", "a win in 2 moves", "a loss by 1 line", "an unknown result".
std::string outcomeOf(const Rules& rules, const MoveValue& move, bool inPlies = false);

/// " in 2 moves", or " within 2 moves" where the end may come sooner. Nothing for a bound as long
/// as the book's, which is only the time that it takes to fill the board.
std::string howSoon(const MoveValue& move, bool inPlies = false);

}  // namespace ttt::session
