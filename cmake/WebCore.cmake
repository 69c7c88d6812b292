# core.wasm: all that needs no operating system, behind the calls of src/web/.

set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
add_compile_options(-mbulk-memory -msign-ext -ftls-model=local-exec)

# Debian has no build of Jansson for WebAssembly, so scripts/install-packages.sh fetches its source.
file(GLOB jansson_sources ${JANSSON_SOURCE}/src/*.c)
set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 0)
set(json_have_atomic_builtins 0)
set(json_have_sync_builtins 0)
configure_file(${JANSSON_SOURCE}/src/jansson_config.h.in jansson/jansson_config.h @ONLY)
file(CONFIGURE OUTPUT jansson/jansson_private_config.h CONTENT "")
include_directories(SYSTEM ${JANSSON_SOURCE}/src ${PROJECT_BINARY_DIR}/jansson)
add_library(jansson OBJECT ${jansson_sources})
target_compile_options(jansson PRIVATE -w -Oz -flto)
target_compile_definitions(jansson PRIVATE HAVE_STDINT_H HAVE_UNISTD_H)

file(GLOB starters CONFIGURE_DEPENDS src/web/*_starter.js src/problems/*/show/*_starter.js)
# The page offers only starters, so the solutions go in without what lies between their marks.
foreach(asset IN LISTS portable_assets)
  if(asset MATCHES "[^/]*_solution\\.[a-z]+$")
    add_custom_command(OUTPUT ${CMAKE_MATCH_0} DEPENDS ${asset} VERBATIM
                       COMMAND sed "/<spoiler>/,/<.spoiler>/{/spoiler>/!d}" ${asset} > ${CMAKE_MATCH_0})
    set(asset ${PROJECT_BINARY_DIR}/${CMAKE_MATCH_0})
  endif()
  list(APPEND starters ${asset})
endforeach()
add_embedded(assets EMBEDDED_ASSETS ${starters})

file(GLOB view_sources CONFIGURE_DEPENDS src/view/*.c)
list(FILTER view_sources EXCLUDE REGEX /terminal_)
add_executable(core.wasm ${library_sources} ${portable_sources} ${view_sources} ${web_sources}
               src/report/render/page.c)
# The emulation gives <signal.h> its numbers, which are Linux's.
target_compile_definitions(core.wasm PRIVATE _GNU_SOURCE _WASI_EMULATED_SIGNAL)
target_compile_options(core.wasm PRIVATE -Oz -flto)
target_link_libraries(core.wasm PRIVATE jansson assets catalogue)
# The stack comes first, so that an overflow traps.
target_link_options(core.wasm PRIVATE -mexec-model=reactor -Oz -flto
                    LINKER:--export=allocate,--export=answer,--export=free,--strip-all
                    LINKER:--stack-first,-z,stack-size=8388608)
