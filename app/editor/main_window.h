#pragma once

#include "app/editor/docks.h"
#include "app/editor/edit_actions.h"
#include "app/editor/exports.h"
#include "app/editor/presenting.h"
#include "app/editor/show_files.h"
#include "app/editor/timeline_pane.h"
#include "core/io/library.h"
#include "widgets/canvas/stage.h"
#include "widgets/sound/speaker.h"

namespace kamuro {

class Notice;
class PresetCommands;
class StageBar;
class TapIn;
class Studio;
class PresetBrowser;

/// The editor. It owns the document and wires the parts together; the parts do the work.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const QString& libraryFolder);
    ~MainWindow() override;

    /// Shows the window with a file; without one, with the show used last or else the playing demo.
    void start(const QString& path = {});

    Workbench& bench() { return m_bench; }
    Library& library() { return m_library; }
    Stage& stage() { return m_stage; }
    Playback& playback() { return m_playback; }
    Soundtrack& soundtrack() { return m_soundtrack; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeCentre(QWidget* stageBar);
    void makePresetDocks();
    void makeShowDocks();
    void makeMenus(const StageBar& stageBar);
    void followDocument();
    void takeMusic(const QString& path);
    void followPresenting();

    Document m_document;
    Workbench m_bench;
    Library m_library;
    Playback m_playback;
    Soundtrack m_soundtrack;
    Speaker m_speaker;
    ShowFiles m_files;
    Docks m_docks;
    EditActions m_edit;
    PlayActions m_play;
    ArrangeActions m_arrange;
    MusicActions m_music;
    Exports m_exports;
    Presenting m_presenting;
    Canvas* m_canvas;
    Stage m_stage;
    Notice* m_notice;
    Studio* m_studio;
    Timeline* m_timeline;
    PresetBrowser* m_browser = nullptr;
    PresetCommands* m_presets = nullptr;
    TimelinePane* m_timelinePane = nullptr;
    QAction* m_compose = nullptr;
    TapIn* m_tapIn = nullptr;
    bool m_presetWasPlaying = false;
    QAction* m_new;
    QAction* m_open;
    QAction* m_save;
};

} // namespace kamuro
