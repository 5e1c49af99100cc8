#pragma once

#include "core/model/scenery.h"

#include <QWidget>

class QActionGroup;

namespace kamuro {

/// A picture of each scene, to pick one by.
class ScenePicker : public QWidget {
    Q_OBJECT

public:
    ScenePicker();

    void display(Setting setting);

signals:
    void picked(kamuro::Setting setting);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QActionGroup* m_scenes;
};

} // namespace kamuro
