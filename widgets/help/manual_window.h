#pragma once

#include <QDialog>

namespace kamuro {

/// The manual, which is built into the program so that it needs neither files nor a network.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);
};

} // namespace kamuro
