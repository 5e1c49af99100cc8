add_library(kamuro_app STATIC)
kamuro_sources(kamuro_app commands state+actions+editor)
kamuro_optimise_lightly(kamuro_app)
kamuro_without_exceptions(kamuro_app)

target_link_libraries(kamuro_app PUBLIC kamuro_widgets)
target_precompile_headers(kamuro_app REUSE_FROM kamuro_widgets)

add_executable(kamuro main.cpp)
target_link_libraries(kamuro PRIVATE kamuro_app)
target_compile_definitions(kamuro PRIVATE KAMURO_VERSION="${PROJECT_VERSION}")

add_executable(kamuro-reader)
kamuro_sources(kamuro-reader reader)
target_include_directories(kamuro-reader PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(kamuro-reader PRIVATE Qt6::Gui assimp::assimp PkgConfig::FORMATS PkgConfig::ZIP)
if(WIN32)
    target_link_libraries(kamuro-reader PRIVATE Qt6::Svg)
    # With these, any picture could be an SVG that opens other files.
    qt_import_plugins(kamuro-reader EXCLUDE Qt6::QSvgPlugin Qt6::QSvgIconPlugin)
else()
    target_link_libraries(kamuro-reader PRIVATE PkgConfig::RSVG)
endif()
# GLib has members that are named like Qt's keywords.
target_compile_definitions(kamuro-reader PRIVATE QT_NO_KEYWORDS)
set_target_properties(kamuro-reader PROPERTIES AUTOMOC OFF)
kamuro_optimise_lightly(kamuro-reader)
# A sanitizer cannot run under the reader's cap on memory.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_compile_options(kamuro-reader PRIVATE -fno-sanitize=all)
    target_link_options(kamuro-reader PRIVATE -fno-sanitize=all)
endif()
add_dependencies(kamuro kamuro-reader)

set_target_properties(kamuro kamuro-reader PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS kamuro kamuro-reader)
