#pragma once

#include "core/document/preset_editor.h"
#include "core/store/library.h"
#include "widgets/browsers/preset_grid.h"

class QBoxLayout;
class QComboBox;
class QLineEdit;
class QTabBar;

namespace kamuro {

/// The Presets dock: the built-in presets, the user's library and the show's own copies.
class PresetBrowser : public QWidget {
    Q_OBJECT

public:
    /// In the order of the tabs.
    enum class Shelf : std::uint8_t { BuiltIn, Library, Show };

    PresetBrowser(PresetEditor& presetEditor, Library& library, Favourites& favourites);

    Shelf shelf() const;
    /// Opens a shelf with nothing filtered out.
    void setShelf(Shelf shelf);
    QList<PresetRef> selection() const { return m_grid->selectedPresets(); }
    Favourites& favourites() { return m_favourites; }
    /// `buttons` stand under the grid. `menu` is behind one more button, and is the grid's context menu.
    void offer(const QList<QAction*>& buttons, const QList<QAction*>& menu);

signals:
    void selectionChanged();
    /// A preset was double-clicked, or described.
    void opened();

private:
    void refresh();
    void listPacks();
    bool passesFilters(const Preset& preset) const;

    PresetEditor& m_presetEditor;
    Library& m_library;
    Favourites& m_favourites;
    QTabBar* m_tabs;
    QLineEdit* m_search;
    QComboBox* m_category;
    PresetGrid* m_grid;
    QBoxLayout* m_buttons;
};

} // namespace kamuro
