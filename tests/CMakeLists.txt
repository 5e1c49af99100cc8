find_package(Qt6 REQUIRED COMPONENTS Test)

# One executable holds every suite; CTest runs each in a process of its own.
add_executable(kamuro_tests)
kamuro_sources(kamuro_tests support core widgets gui cli)
target_link_libraries(kamuro_tests PRIVATE kamuro_app kamuro_translations Qt6::Test)
target_precompile_headers(kamuro_tests PRIVATE <QTest> <QMainWindow> <QTemporaryDir> <QThreadPool> <algorithm>
    <functional> <map> <variant>)
target_compile_definitions(kamuro_tests PRIVATE
    KAMURO_PROGRAM="$<TARGET_FILE:kamuro>" KAMURO_SOURCE="${PROJECT_SOURCE_DIR}")

file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    add_test(NAME ${name} COMMAND kamuro_tests ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=" TIMEOUT 300)
endforeach()
set_tests_properties(speaker_test PROPERTIES RUN_SERIAL ON)
add_test(NAME editing_test_at_150_percent COMMAND kamuro_tests editing_test)
set_tests_properties(editing_test_at_150_percent PROPERTIES
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=;QT_SCALE_FACTOR=1.5" TIMEOUT 300)

add_executable(kamuro_docs)
kamuro_sources(kamuro_docs manual)
target_link_libraries(kamuro_docs PRIVATE kamuro_core)

add_executable(kamuro_bench)
kamuro_sources(kamuro_bench benchmarks)
target_link_libraries(kamuro_bench PRIVATE kamuro_app Qt6::Test)
target_precompile_headers(kamuro_bench PRIVATE <QTest> <QMainWindow> <QThreadPool>)
