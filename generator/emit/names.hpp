#pragma once

#include <string>

// What becomes of --name in each language. A name is an ASCII identifier.
namespace ttt::gen {

/// Whether a keyword, or a macro or a type that is in scope nearly everywhere.
bool isReservedWord(const std::string& name);

/// Whether a header that includes <cstdint> can have a namespace of that name, if not reserved.
bool canNameNamespace(const std::string& name);

/// Whether of the form of __FILE__ or _GNU_SOURCE. Which of these are taken varies by compiler.
bool isKeptForCompilers(const std::string& name);

/// "my_table" gives "MyTable".
std::string javaClassOf(const std::string& name);

bool canNameJavaClass(const std::string& name);

}  // namespace ttt::gen
