#pragma once

#include "reporter.hpp"

// Input in brackets: JSON, and lists as Python and NumPy print them. A list or an object that holds
// many records is a document. It may have any size, so it is read one record at a time.
namespace ttt::reader {

/// Reads the object with which the first line starts, be it a record or a document.
void readObject(Input& input);

/// Reads the list with which the first line starts, if it is a document or is broken, and gives 0.
/// A list that is one record is read like any other text, so then this only counts its lines.
std::size_t readList(Input& input);

/// Reads the records that follow the opening `bracket`.
void readDocument(Input& input, const Cursor& bracket);

}  // namespace ttt::reader
