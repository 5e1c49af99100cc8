#pragma once

#include "app/actions/camera_actions.h"
#include "app/actions/edit_actions.h"
#include "app/actions/exports.h"
#include "app/actions/presenting.h"
#include "app/actions/recovery.h"
#include "app/actions/revision_actions.h"
#include "app/actions/show_files.h"
#include "app/actions/site_actions.h"
#include "app/editor/docks.h"
#include "app/editor/preferences.h"
#include "app/editor/timeline_pane.h"
#include "core/playback/speaker.h"
#include "core/store/library.h"
#include "widgets/canvas/canvas_controller.h"
#include "widgets/canvas/photo_watch.h"

namespace kamuro {

class Notice;
class PresetCommands;
class CanvasBar;
class TapIn;
class Studio;
class PatternBrowser;
class PresetBrowser;

/// The editor. It owns the document and wires the parts together; the parts do the work.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The library and the drafts of unsaved shows are kept in `ownFolder`.
    explicit MainWindow(const QString& ownFolder);
    ~MainWindow() override;

    /// Shows the window with recovered work or a file; without those, with the show used last or else the
    /// playing demo. With both, the file gets a second window.
    void start(const QString& path = {});

    Workbench& bench() { return m_bench; }
    Library& library() { return m_library; }
    CanvasController& controller() { return m_controller; }
    Playback& playback() { return m_playback; }
    Soundtrack& soundtrack() { return m_soundtrack; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeCentre(QWidget* canvasBar);
    void makePresetDocks();
    void makeShowDocks();
    void makePatternDock(const QString& folder);
    QAction* command(const char* name, const QString& text, const QList<QKeySequence>& keys,
                     const std::function<void()>& work);
    void makeFileMenu();
    void makeMenus(const CanvasBar& canvasBar);
    void followDocument();
    void takeMusic(const QString& path);
    void followPresenting();
    void restart();
    void showEmpty();
    void openOrPlayDemo(const QString& path);

    QString m_ownFolder;
    std::unique_ptr<MainWindow> m_second;
    Preferences m_preferences;
    Document m_document;
    Workbench m_bench;
    Library m_library;
    Library m_styles;
    Playback m_playback;
    Soundtrack m_soundtrack;
    PhotoWatch m_photo;
    Speaker m_speaker;
    ShowFiles m_files;
    Recovery m_recovery;
    Docks m_docks;
    EditActions m_edit;
    PlayActions m_play;
    ArrangeActions m_arrange;
    PatternActions m_patterns;
    RevisionActions m_revisions;
    MusicActions m_music;
    Exports m_exports;
    Presenting m_presenting;
    Canvas* m_canvas;
    CanvasController m_controller;
    CameraActions m_camera;
    SiteActions m_site;
    Notice* m_notice;
    Studio* m_studio;
    Timeline* m_timeline;
    PresetBrowser* m_browser = nullptr;
    PatternBrowser* m_patternBrowser = nullptr;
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
