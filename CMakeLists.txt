# Drives cargo, and gives rollmaze::rollmaze (shared) and rollmaze::static.
cmake_minimum_required(VERSION 3.16)
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/Cargo.toml" version REGEX "^version = ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(rollmaze VERSION ${version} LANGUAGES C)
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

find_program(ROLLMAZE_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT ROLLMAZE_CARGO)
  message(FATAL_ERROR "rollmaze is built with Rust, and cargo was not found")
endif()
set(ROLLMAZE_TARGET "" CACHE STRING "The Rust target, if it is not the host's")

# The number in the SONAME. It changes only when the binary interface breaks.
set(abi 0)
set(built "${PROJECT_BINARY_DIR}/cargo/${ROLLMAZE_TARGET}/release")
set(stage "${PROJECT_BINARY_DIR}/lib")
set(copy "${CMAKE_COMMAND}" -E copy_if_different)
if(WIN32)
  set(runtime rollmaze.dll)
  set(import librollmaze.dll.a)
  set(archive librollmaze.a)
  if(MSVC)
    set(import rollmaze.dll.lib)
    set(archive rollmaze.lib)
  endif()
  set(system_libraries ws2_32 userenv ntdll dbghelp)
  set(stage_shared COMMAND ${copy} "${built}/${runtime}" "${built}/${import}" "${stage}")
  set(shared_files "${stage}/${import}")
  install(PROGRAMS "${stage}/${runtime}" TYPE BIN)
else()
  set(archive librollmaze.a)
  set(plain librollmaze${CMAKE_SHARED_LIBRARY_SUFFIX})
  if(APPLE)
    set(runtime librollmaze.${abi}.dylib)
    set(real librollmaze.${PROJECT_VERSION}.dylib)
    set(soname -Clink-arg=-Wl,-install_name,@rpath/${runtime})
  else()
    set(runtime ${plain}.${abi})
    set(real ${plain}.${PROJECT_VERSION})
    set(soname -Clink-arg=-Wl,-soname,${runtime})
    set(system_libraries pthread dl m)
  endif()
  set(stage_shared COMMAND ${copy} "${built}/${plain}" "${stage}/${real}"
    COMMAND "${CMAKE_COMMAND}" -E create_symlink ${real} "${stage}/${runtime}"
    COMMAND "${CMAKE_COMMAND}" -E create_symlink ${runtime} "${stage}/${plain}")
  set(shared_files "${stage}/${real}" "${stage}/${plain}")
  install(PROGRAMS "${stage}/${runtime}" TYPE LIB)
endif()

# Always optimised, whatever the consumer's build type. One kind a run, or cargo would skip LTO.
set(cargo "${ROLLMAZE_CARGO}" rustc --package rollmaze --lib --release --locked --no-default-features --features ffi
  --manifest-path "${PROJECT_SOURCE_DIR}/Cargo.toml" --target-dir "${PROJECT_BINARY_DIR}/cargo")
if(ROLLMAZE_TARGET)
  list(APPEND cargo --target ${ROLLMAZE_TARGET})
endif()
file(MAKE_DIRECTORY "${stage}")
add_custom_target(rollmaze_cargo ALL VERBATIM
  COMMAND ${cargo} --crate-type cdylib -- ${soname} ${stage_shared}
  COMMAND ${cargo} --crate-type staticlib COMMAND ${copy} "${built}/${archive}" "${stage}"
  BYPRODUCTS "${stage}/${runtime}" "${stage}/${archive}" ${shared_files})

# The same file declares the targets here and in the installed package.
configure_file(cmake/rollmaze-targets.cmake.in rollmaze-targets.cmake @ONLY)
include("${PROJECT_BINARY_DIR}/rollmaze-targets.cmake")
rollmaze_import_targets("${PROJECT_SOURCE_DIR}/include" "${stage}" "${stage}" GLOBAL)
add_dependencies(rollmaze::rollmaze rollmaze_cargo)
add_dependencies(rollmaze::static rollmaze_cargo)

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/rollmaze")
configure_package_config_file(cmake/rollmaze-config.cmake.in package/rollmaze-config.cmake
  INSTALL_DESTINATION "${package}" PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_BINDIR)
write_basic_package_version_file(package/rollmaze-config-version.cmake COMPATIBILITY SameMajorVersion)
file(RELATIVE_PATH pc_includedir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(TRANSFORM system_libraries PREPEND -l OUTPUT_VARIABLE pc_libraries)
list(JOIN pc_libraries " " pc_libraries)
configure_file(cmake/rollmaze.pc.in rollmaze.pc @ONLY)

install(FILES include/rollmaze.h include/rollmaze.hpp TYPE INCLUDE)
install(PROGRAMS ${shared_files} TYPE LIB)
install(FILES "${stage}/${archive}" TYPE LIB)
install(FILES "${PROJECT_BINARY_DIR}/rollmaze.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES "${PROJECT_BINARY_DIR}/rollmaze-targets.cmake" DESTINATION "${package}")
install(DIRECTORY "${PROJECT_BINARY_DIR}/package/" DESTINATION "${package}")
