# The two public libraries, what is installed, and the Debian package. Every installed file finds
# the others by a relative path, so one build installs under any prefix.

set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "Where libraries go, below the prefix")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_library(puri_shared SHARED ${library_objects})
target_link_libraries(puri_shared PRIVATE jansson)
set_target_properties(puri_shared PROPERTIES OUTPUT_NAME puri EXPORT_NAME puri
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# An archive would expose every internal name, so it holds one object in which those are local.
add_custom_command(
  OUTPUT libpuri.o
  COMMAND ${CMAKE_LINKER} -r -o libpuri.o --whole-archive $<TARGET_FILE:puri_internals>
  COMMAND ${CMAKE_OBJCOPY} --localize-hidden libpuri.o
  DEPENDS puri_internals
  COMMENT "Hiding the library's internal names")
add_library(puri_static STATIC libpuri.o)
target_link_libraries(puri_static INTERFACE jansson)
set_target_properties(puri_static PROPERTIES OUTPUT_NAME puri EXPORT_NAME static LINKER_LANGUAGE C)

add_custom_target(installed DEPENDS puri puri_shared puri_static)

install(TARGETS puri)
install(TARGETS puri_shared puri_static EXPORT puri INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/puri TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/puri)
install(EXPORT puri NAMESPACE puri:: FILE puri-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(puri-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/puri-config-version.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH prefix_from_pc /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(packaging/puri.pc.in puri.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/puri.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES packaging/puri.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/puri.bash RENAME puri
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Debian's zsh reads vendor-completions under /usr, and site-functions under /usr/local.
install(FILES packaging/puri.zsh RENAME _puri DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES packaging/puri.zsh RENAME _puri DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES README.md README.ko.md CHANGELOG.md TYPE DOC)
install(FILES LICENSE RENAME copyright TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

# Any other file that the manual links to is installed where the link points.
file(GLOB pages CONFIGURE_DEPENDS *.md docs/*.md docs/internals/*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
foreach(page IN LISTS pages)
  cmake_path(GET page PARENT_PATH page_folder)
  file(READ ${page} text)
  string(REPLACE "](" "LINK:" text "${text}") # a lone bracket would upset a CMake list
  string(REGEX MATCHALL "LINK:[A-Za-z0-9_./+-]+[)#]" links "${text}")
  list(TRANSFORM links REPLACE "^LINK:|.$" "")
  foreach(link IN LISTS links)
    file(RELATIVE_PATH linked ${PROJECT_SOURCE_DIR} ${page_folder}/${link})
    string(REGEX REPLACE "/$" "" linked ${linked})
    cmake_path(GET linked PARENT_PATH folder)
    if(linked MATCHES "^(docs|examples|README|CHANGELOG)")
      continue()
    elseif(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${linked})
      install(DIRECTORY ${linked} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
    else()
      install(FILES ${linked} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
    endif()
  endforeach()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The puri authors")
set(CPACK_PACKAGE_DESCRIPTION "Solves contest problems, shows why each answer is right, judges a
learner's program offline and finds the smallest input that breaks it.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6, libjansson4 (>= ${JANSSON_VERSION})")
if(NOT links_statically)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libseccomp2, libyaml-0-2")
endif()
# A trigger spares the package any script of its own.
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/triggers)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc, g++, libc6-dev, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, pypy3, nodejs, rustc, golang-go, libjansson-dev")
include(CPack)
