# ttt_generate_table(<target> OUTPUT <file> [FORMAT <f>] [LAYOUT <l>] [NAME <identifier>]
#                    [ROWS <r>] [COLUMNS <c>] [IN_A_ROW <k>] [MISERE] [GENERATOR <path>])
#
# Makes <target>, an interface library that puts <file>'s directory on the include path and runs
# ttt-gen first. A relative <file> is in the current binary directory. A cross build needs a
# generator that runs on the host: GENERATOR, or the variable TTT_HOST_GENERATOR.
function(ttt_generate_table target)
  set(forwarded FORMAT LAYOUT NAME ROWS COLUMNS IN_A_ROW)
  cmake_parse_arguments(PARSE_ARGV 1 arg "MISERE" "OUTPUT;GENERATOR;${forwarded}" "")
  if(DEFINED arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "ttt_generate_table: unknown or incomplete arguments: "
                        "${arg_UNPARSED_ARGUMENTS} ${arg_KEYWORDS_MISSING_VALUES}")
  elseif(NOT arg_OUTPUT)
    message(FATAL_ERROR "ttt_generate_table: OUTPUT <file> is required")
  endif()

  set(options "")
  foreach(keyword IN LISTS forwarded)
    if(DEFINED arg_${keyword})
      string(TOLOWER "--${keyword}" flag)
      string(REPLACE "_" "-" flag "${flag}")
      list(APPEND options "${flag}" "${arg_${keyword}}")
    endif()
  endforeach()
  if(arg_MISERE)
    list(APPEND options --misere)
  endif()

  _ttt_find_generator(generator "${arg_GENERATOR}")
  get_filename_component(output "${arg_OUTPUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  get_filename_component(directory "${output}" DIRECTORY)
  file(MAKE_DIRECTORY "${directory}")

  # Not every build tool notices a changed command line, but all notice a changed file.
  set(options_file "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.options")
  file(CONFIGURE OUTPUT "${options_file}" CONTENT "@generator@ @options@\n" @ONLY)
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${directory}"
    COMMAND "${generator}" ${options} --output "${output}"
    # ttt-gen leaves an identical file untouched, which make would take for stale for ever.
    COMMAND "${CMAKE_COMMAND}" -E touch "${output}"
    DEPENDS "${generator}" "${options_file}"
    VERBATIM)
  add_library(${target} INTERFACE "${output}")
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${directory}>")
endfunction()

function(_ttt_find_generator result given)
  get_property(source GLOBAL PROPERTY TTT_SOURCE_DIR)
  get_property(binary GLOBAL PROPERTY TTT_BINARY_DIR)
  if(NOT given)
    set(given "${TTT_HOST_GENERATOR}")
  endif()

  if(given)
    # The build depends on the file, so it needs the name that Windows lets people leave out.
    string(REPLACE "\\" "/" given "${given}")
    if(NOT EXISTS "${given}" AND EXISTS "${given}.exe")
      string(APPEND given ".exe")
    endif()
    set(${result} "${given}" PARENT_SCOPE)
    return()
  elseif(CMAKE_CROSSCOMPILING OR NOT (source OR TARGET ttt::gen))
    message(FATAL_ERROR "ttt_generate_table needs a ttt-gen that runs on this machine: "
                        "set TTT_HOST_GENERATOR to its path")
  elseif(NOT TARGET ttt::gen)
    # A subproject builds the generator, and so needs Boost, only once it is asked for a table.
    ttt_set_build_defaults()
    add_subdirectory("${source}/generator" "${binary}/generator" EXCLUDE_FROM_ALL)
  endif()
  set(${result} ttt::gen PARENT_SCOPE)
endfunction()
