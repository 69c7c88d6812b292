# Sets links_statically. Fedora and Arch, among others, ship no static libraries.

set(links_statically OFF)
if(PURI_STATIC)
  set(probe ${PROJECT_BINARY_DIR}/static_probe)
  file(WRITE ${probe}.c "int main(void) { return 0; }\n")
  try_compile(can_link_statically ${probe} ${probe}.c LINK_OPTIONS -static
              LINK_LIBRARIES ${JANSSON_LDFLAGS} ${SECCOMP_LDFLAGS} ${YAML_LDFLAGS} m)
  set(links_statically ${can_link_statically})
  if(NOT links_statically)
    message(NOTICE "No static libc, Jansson, libseccomp or libyaml: puri will use the shared ones.")
  endif()
endif()
