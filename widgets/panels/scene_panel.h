#pragma once

#include "widgets/panels/panel.h"
#include "widgets/panels/scene_picker.h"

#include "core/document/photo_watch.h"

namespace kamuro {

/// Edits what is around the fireworks, and how the picture is recorded.
class ScenePanel : public Panel {
    Q_OBJECT

public:
    ScenePanel(Document& document, const PhotoWatch& photo, const QList<QAction*>& onPhoto);

protected:
    void refresh() override;

private:
    void editSettings(const QString& label, const std::function<Result<>(ShowSettings&)>& change);

    ScenePicker* m_scenes;
    QLabel* m_problem;
    QWidget* m_onPhoto;
};

} // namespace kamuro
