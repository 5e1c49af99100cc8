# All that runs for each frame of picture or sound.
add_library(kamuro_engine STATIC)
kamuro_sources(kamuro_engine base+text+fields+model reader+shapes sim+schedule render+sound)
kamuro_without_exceptions(kamuro_engine)
target_include_directories(kamuro_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(kamuro_engine PUBLIC Qt6::Gui hwy::hwy PRIVATE muparser::muparser PkgConfig::CLIPPER ${QM_DSP})
# qm-dsp's headers name each other from its own folder.
target_include_directories(kamuro_engine SYSTEM PRIVATE ${QM_DSP_HEADERS}/qm-dsp ${QM_DSP_HEADERS})
set(common_headers <QCoreApplication> <QDir> <QJsonObject> <QThreadPool>
    <QImage> <QJsonArray> <QPainter> <QRegularExpression> <QSet> <algorithm> <functional> <map> <set> <span> <variant>
    model/show/show.h)
target_precompile_headers(kamuro_engine PRIVATE ${common_headers})

# The kernels hold whole pixels in a vector, so Highway's last resort must be its emulated 128-bit
# target, not its one-lane one. Highway avoids that target on GCC before 12.3, whose auto-vectoriser
# miscompiles it; the kernels have no use for the auto-vectoriser.
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *_kernel*.cpp)
target_compile_definitions(kamuro_engine PUBLIC HWY_BROKEN_EMU128=0
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
    set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
    # Only some targets can fuse a product and a sum, and they would round differently.
    # GCC would take that setting from the precompiled header.
    set_source_files_properties(sim/flight_kernel.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
        COMPILE_OPTIONS "-fno-tree-vectorize;-ffp-contract=off")
endif()

# These use the look's formulas on plain numbers, and Highway's operators must not reach their neighbours.
set_source_files_properties(render/post/linear_light.cpp render/star_points.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# qm-dsp's headers say "using namespace std".
set_source_files_properties(sound/beats.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# muparser throws.
set_source_files_properties(shapes/formula/formula_function.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-fexceptions>)

add_library(kamuro_core STATIC)
kamuro_sources(kamuro_core format+store+export+playback describe+cuesheet
    presets+site+music+cues+compose+document)
# The motifs use short names for their enumerators.
set_source_files_properties(compose/motifs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
kamuro_optimise_lightly(kamuro_core)
kamuro_without_exceptions(kamuro_core)
target_link_libraries(kamuro_core PUBLIC kamuro_engine PRIVATE ${LIBCSV} PkgConfig::SPNG OpenEXR::OpenEXR
    ${PULSE_LINK_LIBRARIES})
target_include_directories(kamuro_core SYSTEM PRIVATE ${PULSE_INCLUDE_DIRS})
# OpenEXR throws.
set_source_files_properties(export/exr_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-fexceptions>)
# Later versions of GCC reject a precompiled header that was made at another level of optimisation.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_precompile_headers(kamuro_core REUSE_FROM kamuro_engine)
else()
    target_precompile_headers(kamuro_core PRIVATE ${common_headers})
endif()
