# What makes Kamuro a Windows program: its icon, its version and its manifest.
enable_language(RC)
configure_file(kamuro.rc.in kamuro.rc)
add_library(kamuro_windows OBJECT ${CMAKE_CURRENT_BINARY_DIR}/kamuro.rc ../../app/thread_ends_windows.cpp)
target_link_libraries(kamuro PRIVATE kamuro_windows)
target_link_libraries(kamuro-reader PRIVATE kamuro_windows)

# A program either has a console or has none. kamuro.exe has none, and its copy kamuro.com, which a shell prefers,
# has one.
target_link_options(kamuro PRIVATE -mwindows)
set(console ${PROJECT_BINARY_DIR}/kamuro.com)
add_custom_command(OUTPUT ${console} DEPENDS kamuro
    COMMAND ${CMAKE_OBJCOPY} --subsystem console $<TARGET_FILE:kamuro> ${console})
add_custom_target(kamuro_console ALL DEPENDS ${console})
