#pragma once

// All that prover.hpp and ending.hpp include. A file reads this before it turns extensions on,
// because the linker could give the portable search its copy of an inline function.
#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>

#include "search/cell_tables.hpp"
#include "search/claim.hpp"
#include "search/ending_tables.hpp"
#include "search/extensions.hpp"
#include "ttt/cube/bounds.hpp"
