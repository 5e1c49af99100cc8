#pragma once

#include "app/editor/docks.h"
#include "app/editor/preferences.h"
#include "app/state/editor_state.h"

#include <QMainWindow>

#include <memory>

namespace kamuro {

struct ActionRegistry;
class Canvas;
class CanvasController;
class PresetCommands;

/// The editor's window: the canvas with its bar, the docks and the menus. What they show is in an
/// EditorState.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(EditorState& state);
    ~MainWindow() override;

    EditorState& state() { return m_state; }
    ActionRegistry& registry() { return *m_actions; }
    CanvasController& controller() { return *m_controller; }

    /// Shows the window, and loads the libraries after the first picture is drawn.
    void appear();
    void offerFirstSteps() { m_firstSteps->show(); }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void followState();
    bool mayQuit();
    void restart();

    EditorState& m_state;
    Preferences m_preferences{this};
    Docks m_docks{*this};
    Canvas* m_canvas = nullptr;
    std::unique_ptr<CanvasController> m_controller;
    std::unique_ptr<ActionRegistry> m_actions;
    PresetCommands* m_presets = nullptr;
    QWidget* m_firstSteps = nullptr;
};

} // namespace kamuro
