pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_program(PYTHON python3 REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC puri_tool PkgConfig::CMOCKA)
# Lets a test make any one allocation fail.
target_link_options(test_support INTERFACE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc
                    LINKER:--undefined=__wrap_malloc)

# The sources that have vector kernels, with only the portable twins. A test that links these objects
# takes just the rest from the library's archive.
foreach(source IN LISTS library_sources)
  file(STRINGS ${source} kernels REGEX "AVX2_|FASTEST")
  if(kernels)
    list(APPEND kernel_sources ${source})
  endif()
endforeach()
add_library(puri_portable OBJECT ${kernel_sources})
target_compile_definitions(puri_portable PRIVATE PURI_PORTABLE)
set_target_properties(puri_portable PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
set(tests_of_kernels alphabet bit_rows colorblind fire fire_escape median wall_break wall_regions)

# Under the sanitizers, optimising these would take far longer than the tests spend in them.
if(PURI_SANITIZE AND NOT PURI_FUZZ)
  set(brief_sources ${cli_sources} ${native_sources} ${portable_sources})
  list(FILTER brief_sources EXCLUDE REGEX "/src/(memory|text|gen|scene|tooling|problems|format)/")
  set_source_files_properties(${brief_sources} DIRECTORY .. PROPERTIES COMPILE_OPTIONS -O0)
endif()

# Users compile these, not the build; here they meet the strict warnings and the linter.
file(GLOB users_sources CONFIGURE_DEPENDS ../src/export/programs/*.c ../examples/library/*.c)
add_library(users_programs OBJECT ${users_sources})

# The arguments after the name are object libraries.
function(add_c_test name)
  add_executable(test_${name})
  target_link_libraries(test_${name} PRIVATE ${ARGN} test_support puri_tool puri_internals)
  add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  if(name MATCHES "_slow$")
    set_tests_properties(${name} PROPERTIES LABELS slow)
  elseif(name MATCHES "^(diagnosis|(fire_escape|wall_break)_portable)$")
    # Long under the sanitizers, which see most of the same code in other tests.
    set_tests_properties(${name} PROPERTIES LABELS unsanitized)
  endif()
endfunction()

file(GLOB c_tests CONFIGURE_DEPENDS unit/test_*.c problems/test_*.c)
foreach(source IN LISTS c_tests)
  string(REGEX REPLACE ".*/test_(.*)\\.c" "\\1" name ${source})
  add_library(objects_${name} OBJECT ${source})
  target_link_libraries(objects_${name} PRIVATE test_support)
  add_c_test(${name} objects_${name})
  if(name IN_LIST tests_of_kernels)
    add_c_test(${name}_portable objects_${name} puri_portable)
  endif()
endforeach()

# Every build of the tests compiles the fuzzer's target, so that it cannot fall behind.
add_library(objects_fuzz OBJECT fuzz/fuzz_problems.c)
target_link_libraries(objects_fuzz PUBLIC puri_tool puri_internals)
add_library(objects_fuzz_formats OBJECT fuzz/fuzz_formats.c)
target_include_directories(objects_fuzz_formats PRIVATE .)
if(PURI_FUZZ)
  add_executable(fuzz_formats $<TARGET_OBJECTS:objects_fuzz_formats> support/format_promises.c)
  target_include_directories(fuzz_formats PRIVATE .)
  target_link_libraries(fuzz_formats PRIVATE puri_tool puri_internals -fsanitize=fuzzer)
  add_executable(fuzz_problems $<TARGET_OBJECTS:objects_fuzz>)
  target_link_libraries(fuzz_problems PRIVATE puri_tool puri_internals -fsanitize=fuzzer)
endif()

# The arguments after the label are Node's.
function(add_page_test name browser label)
  add_test(NAME ${name} COMMAND node ${ARGN} tests/browser/test_page.mjs ${browser}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT PURI=$<TARGET_FILE:puri>
                       SKIP_RETURN_CODE 77 LABELS ${label} COST 100)
endfunction()
add_page_test(page_chromium chromium unsanitized)
add_page_test(page_firefox firefox unsanitized "--test-name-pattern=maze|frontier|keys|dark|scrolls")
add_page_test(page_firefox_slow firefox slow)

# The web page, which `make web` has built. Its core alone needs no browser.
function(add_web_test name script labels)
  add_test(NAME web_${name} COMMAND node ${script} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(web_${name} PROPERTIES LABELS ${labels} SKIP_RETURN_CODE 77 COST 100 ENVIRONMENT
                       "PURI=$<TARGET_FILE:puri>;PURI_WEB=${PROJECT_BINARY_DIR}/web;${ARGN}")
endfunction()

add_web_test(core tests/web/test_core.mjs unsanitized)
add_web_test(core_slow tests/web/test_core.mjs slow PURI_THOROUGH=1)
file(GLOB web_tests CONFIGURE_DEPENDS web/test_*.mjs)
list(FILTER web_tests EXCLUDE REGEX "test_core")
foreach(browser chromium firefox)
  foreach(script IN LISTS web_tests)
    string(REGEX REPLACE ".*/test_(.*)\\.mjs" "\\1" name ${script})
    # To keep `make test` short, only one browser takes the longest ones there.
    if("${browser}_${name}" MATCHES "_slow$|firefox_(clang|drafts|gallery|own_problems)")
      add_web_test(${browser}_${name} ${script} slow BROWSER=${browser})
    else()
      add_web_test(${browser}_${name} ${script} unsanitized BROWSER=${browser})
    endif()
  endforeach()
  add_web_test(${browser}_gallery_slow tests/web/test_gallery.mjs slow BROWSER=${browser} PURI_THOROUGH=1)
  set_tests_properties(web_${browser}_gallery_slow PROPERTIES TIMEOUT 7200)
endforeach()

# These spend their time in other programs, so a second run under the sanitizers would add nothing.
# They are also the longest.
set(unsanitized_tests warm released bench gallery mistakes mutants solutions languages conda install
                      packages causes hunt sandbox show guide endless_loops)

file(GLOB cli_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(script IN LISTS cli_tests)
  string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" name ${script})
  add_test(NAME cli_${name} COMMAND ${PYTHON} -B ${script})
  # They are longer than the C tests, so they start first.
  set_tests_properties(cli_${name} PROPERTIES ENVIRONMENT PURI=$<TARGET_FILE:puri>
                                              SKIP_RETURN_CODE 77 COST 50)
  if(name MATCHES "_slow$")
    set_tests_properties(cli_${name} PROPERTIES LABELS slow)
  elseif(name IN_LIST unsanitized_tests)
    set_tests_properties(cli_${name} PROPERTIES LABELS unsanitized COST 100)
  endif()
endforeach()

# The sanitizers see most of the same code in cli_problem_folders and the unit tests.
set_tests_properties(cli_own_problems cli_formats cli_reports cli_evidence cli_collections
                     PROPERTIES LABELS overlapping)

# These try a sample above, and everything here.
foreach(name gallery solutions packages conda hunt languages warm guide fix endless_loops)
  add_test(NAME cli_${name}_slow COMMAND ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/cli/test_${name}.py)
  set_tests_properties(cli_${name}_slow PROPERTIES LABELS slow SKIP_RETURN_CODE 77
                       ENVIRONMENT "PURI=$<TARGET_FILE:puri>;PURI_THOROUGH=1")
endforeach()

# Diagnoses the mutants, and checks the names that they get.
add_executable(examine mistakes/examine.c)
target_link_libraries(examine PRIVATE puri_tool puri_internals)
