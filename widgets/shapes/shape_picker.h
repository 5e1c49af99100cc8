#pragma once

#include <QWidget>

class QButtonGroup;

namespace kamuro {

/// A picture of each type of shape, drawn from the shape itself.
class ShapePicker : public QWidget {
    Q_OBJECT

public:
    ShapePicker();

    /// `type` is an index into shapeTypes().
    void setType(int type);

signals:
    void picked(int type);

private:
    QButtonGroup* m_buttons;
};

} // namespace kamuro
