#pragma once

#include "core/model/show/scene.h"

#include <QWidget>

class QActionGroup;

namespace kamuro {

/// A picture of each scene, to pick one by.
class ScenePicker : public QWidget {
    Q_OBJECT

public:
    ScenePicker();

    void display(SceneType sceneType);

signals:
    void picked(kamuro::SceneType sceneType);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QActionGroup* m_scenes;
};

} // namespace kamuro
