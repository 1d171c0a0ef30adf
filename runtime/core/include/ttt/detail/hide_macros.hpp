#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#include "ttt needs C++17 or later"  // Unlike #error, it stops the compiler.
#endif

// Xlib, Windows and Arduino define these. Each of our headers starts by hiding them, from the
// standard headers too, and ends with restore_macros.hpp. So there is no include guard.
#pragma push_macro("None")
#pragma push_macro("abs")
#pragma push_macro("bit")
#pragma push_macro("max")
#pragma push_macro("min")
#undef None
#undef abs
#undef bit
#undef max
#undef min
