file(GLOB effects CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} presets/* shows/* styles/* words/*)
qt_add_resources(kamuro_core effects PREFIX / FILES ${effects})

file(GLOB look CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* theme.qss)
qt_add_resources(kamuro_widgets look PREFIX / FILES ${look})

# The manual, in two parts so that a change of its text does not compile its pictures again.
set(top ${PROJECT_SOURCE_DIR})
file(GLOB pages CONFIGURE_DEPENDS ${top}/README.md ${top}/CHANGELOG.md ${top}/LICENSE ${top}/docs/*.md ${top}/docs/*.json)
file(GLOB_RECURSE pictures CONFIGURE_DEPENDS ${top}/docs/*.png ${top}/docs/*.jpg ${top}/docs/*.gif)
qt_add_resources(kamuro_widgets manual_pages PREFIX /manual BASE ${top} FILES ${pages})
# As a big resource, the pictures go straight into an object file, and not through 24 MB of C++.
set(entries "")
foreach(picture IN LISTS pictures)
    file(RELATIVE_PATH alias ${top} ${picture})
    string(APPEND entries "<file alias=\"${alias}\">${picture}</file>\n")
endforeach()
file(CONFIGURE OUTPUT manual_pictures.qrc CONTENT "<RCC><qresource prefix=\"/manual\">\n${entries}</qresource></RCC>\n")
qt_add_big_resources(picture_object ${CMAKE_CURRENT_BINARY_DIR}/manual_pictures.qrc)
add_custom_target(kamuro_pictures DEPENDS ${picture_object})
add_dependencies(kamuro_widgets kamuro_pictures)
target_link_libraries(kamuro_widgets INTERFACE ${picture_object})
