#pragma once

#include "core/base/notifier.h"
#include "core/document/selection.h"
#include "core/playback/playback.h"
#include "core/store/pattern_library.h"
#include "widgets/browsers/pattern_grid.h"

class QTabBar;

namespace kamuro {

/// The Patterns dock: the built-in patterns, the user's library and those of the show, with what can be done
/// to them.
class PatternBrowser : public QWidget {
    Q_OBJECT

public:
    /// In the order of the tabs.
    enum class Shelf : std::uint8_t { BuiltIn, Library, Show };

    /// `make` is the command that makes a pattern of the selected cues.
    PatternBrowser(Notifier& notifier, Selection& selection, const Playback& playback,
                   const QString& libraryFolder, QAction* make);

    /// Brings the dock to the front, with these patterns of a shelf selected.
    void reveal(Shelf shelf, const QStringList& names);
    /// Puts the patterns of a .kpattern or a .kshow into the library.
    void importFile(const QString& path);
    QAction* importAction() const { return m_import; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    Shelf shelf() const;
    void makeActions(QAction* make);
    void refresh();
    void enableActions();
    void place();
    void rename();
    void remove();
    void saveToLibrary(const QList<ShelvedPattern>& patterns);
    void exportSelection();

    Notifier& m_notifier;
    Selection& m_selection;
    const Playback& m_playback;
    PatternLibrary m_library;
    QTabBar* m_tabs;
    PatternGrid* m_grid;
    std::optional<Show> m_listed; ///< The show as it was when the grid was filled.
    QAction* m_place = nullptr;
    QAction* m_rename = nullptr;
    QAction* m_delete = nullptr;
    QAction* m_save = nullptr;
    QAction* m_import = nullptr;
    QAction* m_export = nullptr;
};

} // namespace kamuro
