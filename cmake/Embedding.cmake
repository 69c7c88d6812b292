# Compiles files into the program: the target `catalogue`, and the lists for `assets`.

function(add_embedded target table)
  set(source ${PROJECT_BINARY_DIR}/embedded_${target}.c)
  set(script ${PROJECT_SOURCE_DIR}/cmake/WriteEmbedded.cmake)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DTABLE=${table} -DOUTPUT=${source} "-DFILES=${ARGN}" -P ${script}
    DEPENDS ${ARGN} ${script}
    COMMENT "Embedding the ${target}"
    VERBATIM)
  add_library(${target} OBJECT ${source})
  target_compile_options(${target} PRIVATE -Wno-overlength-strings)
endfunction()

find_program(MSGCAT msgcat REQUIRED)
find_program(MSGFMT msgfmt REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS po/*.po src/problems/*/show/*.po)
if(PURI_WEB)
  # Every visitor downloads the web's catalogue, so it leaves out what only the command line says.
  set(native_only "${PROJECT_SOURCE_DIR}/src/(cli|export|problem|host|os)/")
  file(GLOB_RECURSE web_texts src/*.c src/*.h)
  list(FILTER web_texts EXCLUDE REGEX "${native_only}")
  file(GLOB solutions src/problems/*/show/*_solution.*)
  set(filter_catalogue
      COMMAND awk -v starters=1 -f ${PROJECT_SOURCE_DIR}/scripts/solution-comments.awk ${solutions}
              > comments.c
      COMMAND xgettext --from-code=UTF-8 --keyword=N_ --keyword=tr --output=used.pot comments.c ${web_texts}
      COMMAND msgmerge --quiet --no-fuzzy-matching --output-file=ko.po ko.po used.pot)
endif()
add_custom_command(
  OUTPUT ko.mo
  COMMAND ${MSGCAT} --use-first --output-file=ko.po ${translations}
  ${filter_catalogue}
  COMMAND ${MSGFMT} --check-format --endianness=little --no-hash --output-file=ko.mo ko.po
  DEPENDS ${translations}
  COMMENT "Compiling the Korean catalogue"
  VERBATIM)
add_embedded(catalogue EMBEDDED_CATALOGUE ${PROJECT_BINARY_DIR}/ko.mo)

# The 19 have their descriptions compiled in, and the other examples do not.
file(GLOB descriptions src/problems/*/show/*.en.md)
list(TRANSFORM descriptions REPLACE ".*/(.*)\\.en\\.md" "examples/formats/\\1.format")
file(GLOB portable_assets CONFIGURE_DEPENDS
     examples/*.in ${descriptions}
     src/problems/*/show/*.md src/problems/*/show/*_solution.* src/language/harnesses/*
     src/view/page/*.html src/view/page/*.css src/view/page/*.js)
file(GLOB native_assets CONFIGURE_DEPENDS
     src/host/warm/*.py src/host/warm/*.java src/host/warm/*.cs src/host/warm/warm_server.js
     src/language/toolchains/*.rs
     # What exported packages carry.
     src/export/programs/* include/puri/*.h src/base/*.[ch] src/grid/*.[ch] src/grid/fast/*.[ch]
     src/judge/comparison.[ch]
     src/format/parse/*.[ch] src/format/check/*.[ch] src/memory/*.[ch] src/text/*.[ch]
     src/problems/*/*.[ch] src/problems/*/fast/*.[ch])
