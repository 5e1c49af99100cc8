#pragma once

#include "core/document/preset_editor.h"

#include <QWidget>

class QHBoxLayout;
class QScrollArea;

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

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeTools(QAction* play);
    QList<QAction*> makeMoreActions();
    void animate(const std::function<void(Layer&)>& edit);
    void pickMorph(const QWidget& button);
    void refresh();

    PresetEditor& m_presetEditor;
    Studio& m_studio;
    QAction* m_morph;
    QAction* m_animate;
    QAction* m_write = nullptr;
    QWidget* m_readyButtons; ///< Hidden where there is no room, as the menu has them too.
    QScrollArea* m_rows;
    QHBoxLayout* m_tools = nullptr;
    QList<QAction*> m_ready; ///< In the order of readyAnimationsFor().
};

} // namespace kamuro
