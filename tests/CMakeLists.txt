find_package(Qt6 REQUIRED COMPONENTS Network Test)

set(definitions KAMURO_PROGRAM="${PROJECT_BINARY_DIR}/kamuro$<$<PLATFORM_ID:Windows>:.com>"
    KAMURO_SOURCE="${PROJECT_SOURCE_DIR}")
add_library(kamuro_support STATIC)
kamuro_sources(kamuro_support support)
kamuro_optimise_lightly(kamuro_support)
target_link_libraries(kamuro_support PUBLIC kamuro_app Qt6::Network Qt6::Test PRIVATE PkgConfig::ZIP)
target_include_directories(kamuro_support SYSTEM PRIVATE ${QM_DSP_HEADERS}/qm-dsp)
target_compile_definitions(kamuro_support PUBLIC ${definitions})
target_precompile_headers(kamuro_support PRIVATE <QTest> <QMainWindow> <QTemporaryDir> <QThreadPool> <algorithm>
    <functional> <map> <variant>)

function(kamuro_test_program name)
    add_executable(${name})
    kamuro_sources(${name} ${ARGN})
    kamuro_optimise_lightly(${name})
    target_link_libraries(${name} PRIVATE kamuro_support kamuro_translations)
    target_precompile_headers(${name} REUSE_FROM kamuro_support)
endfunction()

# One executable holds every suite; CTest runs each in a process of its own.
# The suites of the window and the command line need shell scripts and Linux's servers.
if(WIN32)
    kamuro_test_program(kamuro_tests runner core)
    target_link_libraries(kamuro_tests PRIVATE kamuro_windows)
else()
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    kamuro_test_program(kamuro_tests runner core widgets app)
    set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=)
endif()
target_sources(kamuro_tests PRIVATE fuzz/parsers_test.cpp layers_test.cpp)
target_link_libraries(kamuro_tests PRIVATE OpenEXR::OpenEXR)

get_target_property(suites kamuro_tests SOURCES)
list(FILTER suites INCLUDE REGEX "_test[.]cpp$")
foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    add_test(NAME ${name} COMMAND kamuro_tests ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
if(WIN32)
    return()
endif()

kamuro_test_program(kamuro_docs ../docs/generator)
kamuro_test_program(kamuro_bench benchmarks)
set_tests_properties(speaker_unix_test kills_test PROPERTIES RUN_SERIAL ON)
add_test(NAME editing_test_at_150_percent COMMAND kamuro_tests editing_test)
set_tests_properties(editing_test_at_150_percent PROPERTIES ENVIRONMENT "${environment};QT_SCALE_FACTOR=1.5")
add_test(NAME references_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/check_references $<TARGET_FILE:kamuro_docs>
    ${PROJECT_BINARY_DIR}/kamuro WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME setup_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_setup ${PROJECT_SOURCE_DIR}/dev)
add_test(NAME catalogues_test COMMAND ${PROJECT_SOURCE_DIR}/translations/check $<TARGET_FILE:Qt6::lupdate>
    ${PROJECT_BINARY_DIR}/translations/names.cpp WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# Every build compiles the fuzzer's entry, but only one with libFuzzer can link it.
add_library(kamuro_fuzz_entry OBJECT fuzz/entry.cpp)
target_link_libraries(kamuro_fuzz_entry PUBLIC kamuro_core)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(kamuro_fuzz support/parser_trials.cpp)
    target_link_libraries(kamuro_fuzz PRIVATE kamuro_fuzz_entry -fsanitize=fuzzer)
endif()

# A source file includes its own header first, which shows that the header stands alone. This does so for the others.
add_library(kamuro_headers OBJECT EXCLUDE_FROM_ALL)
target_link_libraries(kamuro_headers PRIVATE kamuro_support)
set_target_properties(kamuro_headers PROPERTIES AUTOMOC OFF)
file(GLOB_RECURSE headers RELATIVE ${PROJECT_SOURCE_DIR} ../app/*.h ../core/*.h ../widgets/*.h ../docs/*.h *.h)
foreach(header IN LISTS headers)
    cmake_path(REPLACE_EXTENSION header .cpp OUTPUT_VARIABLE source)
    if(NOT EXISTS ${PROJECT_SOURCE_DIR}/${source})
        file(CONFIGURE OUTPUT headers/${source} CONTENT "#include \"${header}\"\n")
        target_sources(kamuro_headers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/headers/${source})
    endif()
endforeach()
