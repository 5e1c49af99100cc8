set(languages de ja zh_CN)
list(TRANSFORM languages REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/kamuro_\\0.ts" OUTPUT_VARIABLE catalogues)
set(plurals ${CMAKE_CURRENT_SOURCE_DIR}/kamuro_en.ts)

set(compiled)
foreach(catalogue IN LISTS catalogues plurals)
    cmake_path(GET catalogue STEM name)
    set(qm ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${qm} DEPENDS ${catalogue} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${qm} VERBATIM)
    list(APPEND compiled ${qm})
endforeach()
add_library(kamuro_translations OBJECT)
target_link_libraries(kamuro_translations PRIVATE Qt6::Core)
qt_add_resources(kamuro_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_link_libraries(kamuro PRIVATE kamuro_translations)

# The names of presets are in data files.
set(names ${CMAKE_CURRENT_BINARY_DIR}/names.cpp)
file(GLOB named CONFIGURE_DEPENDS ../resources/presets/* ../resources/shows/* ../resources/styles/*)
add_custom_command(OUTPUT ${names} DEPENDS ${named} names.cmake VERBATIM COMMAND ${CMAKE_COMMAND}
    -DRESOURCES=${PROJECT_SOURCE_DIR}/resources -DOUT=${names} -P ${CMAKE_CURRENT_SOURCE_DIR}/names.cmake)
add_custom_target(kamuro_names ALL DEPENDS ${names})

# English has a catalogue only for its plurals.
set(scan Qt6::lupdate -silent -locations none -no-obsolete -I . app core widgets ${names})
add_custom_target(update_translations DEPENDS kamuro_names
    COMMAND ${scan} -ts ${catalogues}
    COMMAND ${scan} -pluralonly -ts ${plurals}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
