# Writes FILES to OUTPUT as the C array TABLE, of struct embedded_file.

set(source "#include \"base/embedded.h\"\nconst struct embedded_file ${TABLE}[] = {\n")
foreach(path IN LISTS FILES)
  get_filename_component(name "${path}" NAME)
  file(SIZE "${path}" size)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND source "{\"${name}\", \"${bytes}\", ${size}},\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}{0}};\n")
