pith_room(data USES store stand_ins LINKS nlohmann_json::nlohmann_json)

# Qt's inline code makes -O2 slow to compile, and the time at run time is spent inside Qt.
add_library(qt_settings INTERFACE)
target_compile_options(qt_settings INTERFACE -Og -fPIC)
target_compile_definitions(qt_settings INTERFACE QT_NO_KEYWORDS)
target_link_libraries(qt_settings INTERFACE Qt6::Widgets Qt6::Svg)
set(PITH_QT_HEADERS <QAbstractTableModel> <QApplication> <QBoxLayout> <QComboBox> <QHeaderView>
    <QKeyEvent> <QLabel> <QLineEdit> <QPainter> <QPushButton> <QSplitter> <QTableView> <QTimer>)
pith_header_target(qt_headers ${PITH_STANDARD_HEADERS} ${PITH_QT_HEADERS})
target_link_libraries(qt_headers PRIVATE qt_settings)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS models/*.cpp widgets/*.cpp screens/*.cpp window/*.cpp)
add_library(pith_viewer STATIC ${sources})
target_link_libraries(pith_viewer PUBLIC pith_data qt_settings)
target_precompile_headers(pith_viewer REUSE_FROM qt_headers)

add_executable(pith-view main.cpp)
target_link_libraries(pith-view PRIVATE pith_viewer)
target_precompile_headers(pith-view REUSE_FROM qt_headers)
