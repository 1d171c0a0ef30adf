#pragma once

#if __cplusplus <= 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG > 201703L)
#include "this part of ttt needs C++20 or later"  // Unlike #error, it stops the compiler.
#endif
