#pragma once

#include "core/document/preset_editor.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace kamuro {

/// Says which preset the panels edit and what an edit will change, and changes its name, colour
/// and calibre in one step each.
class PresetHeader : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        QAction* variations = nullptr;
        QAction* makeUnique = nullptr;
        QList<QAction*> main;
    };

    PresetHeader(PresetEditor& presetEditor, const Actions& actions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void showName();
    /// Says how many cues an edit will change.
    void showReach();
    void rename();
    void pickInPlaceOf(qsizetype index);

    PresetEditor& m_presetEditor;
    QLineEdit* m_name;
    QList<QToolButton*> m_colors;
    QComboBox* m_caliber;
    QLabel* m_reach;
};

} // namespace kamuro
