file(GLOB effects CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} presets/* shows/* words/*)
qt_add_resources(kamuro_core effects PREFIX / FILES ${effects})

file(GLOB look CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* theme.qss)
qt_add_resources(kamuro_widgets look PREFIX / FILES ${look})
