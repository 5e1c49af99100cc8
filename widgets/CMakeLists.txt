add_library(kamuro_widgets STATIC)
kamuro_sources(kamuro_widgets controls+playback+canvas panels+studio+presets timeline+presenter+dialogs+help)
kamuro_optimise_lightly(kamuro_widgets)
kamuro_without_exceptions(kamuro_widgets)
target_link_libraries(kamuro_widgets PUBLIC kamuro_core Qt6::Widgets Qt6::Svg Qt6::Multimedia)
if(TARGET Qt6::DBus)
    target_link_libraries(kamuro_widgets PUBLIC Qt6::DBus)
endif()
target_precompile_headers(kamuro_widgets PRIVATE <QApplication> <QAction> <QBoxLayout> <QDir> <QLabel>
    <QMouseEvent> <QPainter> <QThreadPool> <QToolButton> <QComboBox> <QDialog> <QLineEdit> <QMenu> <QTimer>
    <algorithm> <map> <functional> <variant> ../core/edit/workbench.h)
