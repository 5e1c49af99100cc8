#pragma once

#include "core/document/preset_editor.h"

#include <QAction>

namespace kamuro {

/// The commands for the selected layers, which the list of layers and the layer timeline both offer.
class LayerActions : public QObject {
    Q_OBJECT

public:
    LayerActions(PresetEditor& presetEditor, QObject* parent);

    /// Gives the view their context menu. While it has the focus, the keys that copy, paste and delete act on
    /// layers, and not on cues.
    void attachTo(QWidget* view);
    /// While `shown` is in sight, the paste key pastes copied layers anywhere in its window.
    void pasteWhile(QWidget* shown);
    /// Moves the current layer down among its siblings, or up for negative `places`.
    void move(int places);

    QAction* add;
    QAction* addChild;
    QAction* duplicate;
    QAction* remove;
    QAction* hide;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* command(const char* name, const QString& text, const std::function<void()>& work,
                     const char* icon = nullptr, const QList<QKeySequence>& keys = {});
    void makeMenu();
    void selectAll();
    void refresh();

    PresetEditor& m_presetEditor;
    QAction* m_solo;
    QAction* m_copy;
    QAction* m_paste;
    QAction* m_selectAll;
    QList<QAction*> m_menu;
    std::vector<Layer> m_copied;
    const QWidget* m_shownWithLayers = nullptr;
};

} // namespace kamuro
