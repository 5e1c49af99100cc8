file(GLOB effects CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} presets/* shows/* words/*)
qt_add_resources(kamuro_core effects PREFIX / FILES ${effects})

file(GLOB look CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* theme.qss)
qt_add_resources(kamuro_widgets look PREFIX / FILES ${look})

# The manual, in two parts so that a change of its text does not compile its pictures again.
set(top ${PROJECT_SOURCE_DIR})
file(GLOB pages CONFIGURE_DEPENDS ${top}/README.md ${top}/CHANGELOG.md ${top}/LICENSE ${top}/docs/*.md ${top}/docs/*.json)
file(GLOB_RECURSE pictures CONFIGURE_DEPENDS ${top}/docs/*.png ${top}/docs/*.jpg ${top}/docs/*.gif)
qt_add_resources(kamuro_widgets manual_pages PREFIX /manual BASE ${top} FILES ${pages})
qt_add_resources(kamuro_widgets manual_pictures PREFIX /manual BASE ${top} FILES ${pictures})
