// Gives the including program back what hide_macros.hpp hid.
#pragma pop_macro("None")
#pragma pop_macro("abs")
#pragma pop_macro("bit")
#pragma pop_macro("max")
#pragma pop_macro("min")
