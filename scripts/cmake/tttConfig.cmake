include("${CMAKE_CURRENT_LIST_DIR}/tttTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/GenerateTable.cmake")
