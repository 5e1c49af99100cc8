#pragma once

#include "core/document/preset_editor.h"

#include <QWidget>

namespace kamuro {

class CanvasController;
class LayerActions;
class Studio;

/// What stands under the sky in the Preset view: the commands that morph and animate a layer, the ruler and
/// the layer timeline.
class LayerBar : public QWidget {
    Q_OBJECT

public:
    LayerBar(PresetEditor& presetEditor, LayerActions& actions, CanvasController& controller, Studio& studio);

private:
    QWidget* makeTools(QAction* play);
    QAction* makeCurveMenu();
    void pickMorph(const QWidget& button);
    void refresh();

    PresetEditor& m_presetEditor;
    Studio& m_studio;
    QAction* m_morph;
    QAction* m_curves = nullptr;
    QList<QAction*> m_ready; ///< In the order of readyAnimationsFor().
};

} // namespace kamuro
