#pragma once

#include <string>

// Checks that the identifier given with --name will compile in the language that is written.
namespace ttt::gen {

/// Whether the name is a keyword, or a macro or a type that nearly every program has.
bool isReservedWord(const std::string& name);

/// Whether a header that includes <cstdint> can have a namespace of that name, if not reserved.
bool canNameNamespace(const std::string& name);

/// Whether the name looks like __FILE__ or _GNU_SOURCE. Each compiler takes some such names.
bool isKeptForCompilers(const std::string& name);

/// "my_table" gives "MyTable".
std::string javaClassOf(const std::string& name);

bool canNameJavaClass(const std::string& name);

}  // namespace ttt::gen
