cmake_minimum_required(VERSION 3.22)
project(Kamuro VERSION 0.1.0 DESCRIPTION "A desktop editor for designing fireworks" LANGUAGES CXX)

option(KAMURO_TESTS "Build the tests and the benchmark" OFF)
option(KAMURO_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets Svg Multimedia DBus LinguistTools)
find_package(hwy 1.0 REQUIRED)
find_package(muparser REQUIRED)
find_library(LIBCSV csv REQUIRED)
find_library(QM_DSP qm-dsp REQUIRED)
find_path(QM_DSP_HEADERS qm-dsp/dsp/tempotracking/TempoTrackV2.h REQUIRED)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
    $<$<BOOL:${KAMURO_WERROR}>:-Werror>)
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)

# Gives a target every source file under some folders.
function(kamuro_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        target_sources(${target} PRIVATE ${found})
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(translations)
if(KAMURO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
