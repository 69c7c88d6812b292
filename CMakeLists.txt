cmake_minimum_required(VERSION 3.22)

file(STRINGS include/puri/puri.h version_line REGEX "define PURI_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(puri VERSION ${version} LANGUAGES C
        DESCRIPTION "Exact solvers and an offline judge for contest problems")

option(PURI_STRICT "Treat warnings as errors" OFF)
option(PURI_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(PURI_FUZZ "Build for libFuzzer; needs clang, PURI_SANITIZE and PURI_TESTS" OFF)
option(PURI_STATIC "Link the tool statically if possible: start-up is the whole cost of most answers" ON)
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
if(PURI_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Includes name their folder. scripts/check-layers.py holds them to one direction.
include_directories(include src)
include(cmake/Embedding.cmake)

# The library, in portable C11.
file(GLOB library_sources CONFIGURE_DEPENDS src/base/*.c src/grid/*.c src/grid/fast/*.c
     src/library/*.c src/problems/*/*.c src/problems/*/fast/*.c)

# The parts of the tool that need no operating system, and those that need Linux.
file(GLOB portable_sources CONFIGURE_DEPENDS src/memory/*.c src/text/*.c src/gen/*.c src/scene/*.c
     src/tooling/*.c src/problems/*.c src/problems/*/tooling/*.c src/judge/*.c src/judge/phases/*.c src/language/*.c
     src/language/toolchains/*.c src/language/edits/*.c src/format/*.c src/format/*/*.c src/statement/*.c src/problem/assembly/*.c src/report/*.c src/report/sections/*.c)
file(GLOB native_sources CONFIGURE_DEPENDS src/os/*.c src/view/*.c src/report/render/*.c src/host/*.c src/host/*/*.c
     src/problem/*.c src/export/*.c)
file(GLOB web_sources CONFIGURE_DEPENDS src/web/*.c)

if(PURI_WEB)
  include(cmake/WebCore.cmake)
  return()
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(SECCOMP REQUIRED libseccomp)
pkg_check_modules(YAML REQUIRED yaml-0.1)
include_directories(SYSTEM ${JANSSON_INCLUDE_DIRS} ${SECCOMP_INCLUDE_DIRS} ${YAML_INCLUDE_DIRS})
link_directories(${JANSSON_LIBRARY_DIRS} ${SECCOMP_LIBRARY_DIRS} ${YAML_LIBRARY_DIRS})

add_embedded(assets EMBEDDED_ASSETS ${portable_assets} ${native_assets})
add_library(library OBJECT ${library_sources})
set(library_objects $<TARGET_OBJECTS:library> $<TARGET_OBJECTS:catalogue>)
# Only so that the linter knows how to compile them.
add_library(web_calls OBJECT EXCLUDE_FROM_ALL ${web_sources})

add_library(puri_internals STATIC ${library_objects})
target_link_libraries(puri_internals PUBLIC jansson)
add_library(puri_tool STATIC ${portable_sources} ${native_sources} $<TARGET_OBJECTS:assets>)
target_compile_definitions(puri_tool PUBLIC _GNU_SOURCE)
target_link_libraries(puri_tool PUBLIC jansson seccomp yaml m Threads::Threads)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(puri ${cli_sources})
target_link_libraries(puri PRIVATE puri_tool puri_internals)
include(cmake/StaticLinking.cmake)
if(links_statically)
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
