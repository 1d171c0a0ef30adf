#pragma once

#include "emit/template.hpp"
#include "layout/table.hpp"

// Fills in the templates. Each function adds the fields that one format needs, such as its list of
// moves. The fields point into the table, so the table must outlive them.
namespace ttt::gen {

void addCppFields(const Table& table, Fields& fields);
void addCFields(const Table& table, Fields& fields);
void addPythonFields(const Table& table, Fields& fields);
void addJavaScriptFields(const Table& table, Fields& fields);
void addJavaFields(const Table& table, Fields& fields);
void addJsonFields(const Table& table, Fields& fields);
void addCsvFields(const Table& table, Fields& fields);
void addBoardsFields(const Table& table, Fields& fields);

}  // namespace ttt::gen
