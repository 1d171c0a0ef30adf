#pragma once

#include "emit/template.hpp"
#include "layout/table.hpp"

// Each function adds the data that its format's template asks for. The fields refer to the table.
namespace ttt::gen {

void addCppFields(const Table& table, Fields& fields);
void addCFields(const Table& table, Fields& fields);
void addPythonFields(const Table& table, Fields& fields);
void addJavaScriptFields(const Table& table, Fields& fields);
void addScriptFields(const Table& table, Fields& fields);
void addJavaFields(const Table& table, Fields& fields);
void addJsonFields(const Table& table, Fields& fields);
void addCsvFields(const Table& table, Fields& fields);
void addBoardsFields(const Table& table, Fields& fields);

}  // namespace ttt::gen
