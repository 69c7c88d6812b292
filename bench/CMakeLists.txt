# The benchmark's own programs: one to a source, built and linked the ordinary way.
if(PURI_TESTS)
  add_custom_target(bench_programs ALL)
else()
  add_custom_target(bench_programs)
endif()

file(GLOB bench_sources CONFIGURE_DEPENDS *.c baselines/*.c)
foreach(source IN LISTS bench_sources)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
  add_dependencies(bench_programs ${name})
endforeach()

# The timer's own memory is the least peak that it can report.
if(PURI_STATIC)
  target_link_options(timer PRIVATE -static)
endif()
