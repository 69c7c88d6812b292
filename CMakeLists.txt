cmake_minimum_required(VERSION 3.22)

file(STRINGS include/puri/puri.h version_line REGEX "define PURI_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(puri VERSION ${version} LANGUAGES C
        DESCRIPTION "Exact solvers and an offline judge for contest problems")

option(PURI_STRICT "Treat warnings as errors" OFF)
option(PURI_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(PURI_STATIC "Link the tool statically: start-up is the whole cost of most answers" ON)
option(PURI_TESTS "Build the tests" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-O2 -Wall -Wextra -Wconversion -Wshadow -Wpedantic -Wstrict-prototypes
                    -Wmissing-prototypes -Wvla -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(PURI_STRICT)
  add_compile_options(-Werror)
endif()
if(PURI_SANITIZE)
  set(PURI_STATIC OFF)
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(SECCOMP REQUIRED libseccomp)
include_directories(SYSTEM ${JANSSON_INCLUDE_DIRS} ${SECCOMP_INCLUDE_DIRS})
link_directories(${JANSSON_LIBRARY_DIRS} ${SECCOMP_LIBRARY_DIRS})

include(cmake/Embedding.cmake)

# Includes point one way. A layer is given only the folders below it, so the compiler enforces that.
set(base_folders include/puri src/base)
set(grid_folders ${base_folders} src/grid)
set(kit_folders ${grid_folders} src/kit)

function(add_layer name)
  cmake_parse_arguments(LAYER POSIX "" "SOURCES;SEES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${LAYER_SOURCES})
  if(NOT sources)
    return()
  endif()
  add_library(${name} OBJECT ${sources})
  target_include_directories(${name} PRIVATE ${LAYER_SEES})
  if(LAYER_POSIX)
    target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
    set_property(GLOBAL APPEND PROPERTY tool_objects $<TARGET_OBJECTS:${name}>)
  else()
    set_property(GLOBAL APPEND PROPERTY library_objects $<TARGET_OBJECTS:${name}>)
    set_property(GLOBAL APPEND PROPERTY library_sources ${sources})
  endif()
endfunction()

# The library: portable C11.
add_layer(base SOURCES src/base/*.c SEES ${base_folders})
add_layer(grid SOURCES src/grid/*.c SEES ${grid_folders})
add_layer(cores SOURCES src/problems/*/*.c src/library/*.c SEES ${grid_folders} src/problems)

# The tool.
file(GLOB problem_folders CONFIGURE_DEPENDS src/problems/*/tooling)
add_layer(kit POSIX SOURCES src/kit/*.c SEES ${kit_folders})
foreach(tooling IN LISTS problem_folders)
  cmake_path(GET tooling PARENT_PATH folder)
  cmake_path(GET folder FILENAME slug)
  add_layer(tooling_${slug} POSIX SOURCES ${tooling}/*.c SEES ${kit_folders} ${folder})
endforeach()
add_layer(registry POSIX SOURCES src/problems/*.c SEES ${kit_folders})
add_layer(view POSIX SOURCES src/view/*.c SEES ${kit_folders})
add_layer(judge POSIX SOURCES src/judge/*.c SEES ${kit_folders})
add_layer(export POSIX SOURCES src/export/*.c SEES ${kit_folders} src/judge)
set(tool_folders ${kit_folders} src/problems src/view src/judge src/export)

get_property(library_objects GLOBAL PROPERTY library_objects)
get_property(library_sources GLOBAL PROPERTY library_sources)
get_property(tool_objects GLOBAL PROPERTY tool_objects)
list(APPEND library_objects $<TARGET_OBJECTS:catalogue>)

add_library(puri_internals STATIC ${library_objects})
target_link_libraries(puri_internals PUBLIC jansson)
add_library(puri_tool STATIC ${tool_objects} $<TARGET_OBJECTS:assets>)
target_include_directories(puri_tool INTERFACE ${tool_folders})
target_compile_definitions(puri_tool INTERFACE _GNU_SOURCE)
target_link_libraries(puri_tool PUBLIC jansson seccomp m Threads::Threads)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(puri ${cli_sources})
target_link_libraries(puri PRIVATE puri_tool puri_internals)
if(PURI_STATIC)
  target_link_options(puri PRIVATE -static)
endif()

if(NOT PURI_SANITIZE)
  include(cmake/Packaging.cmake)
endif()

add_subdirectory(bench)

if(PURI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
