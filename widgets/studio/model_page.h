#pragma once

#include "widgets/studio/file_page.h"

class QComboBox;

namespace kamuro {

class ShapePlot;

/// A shape from a 3D model.
class ModelPage : public FilePage {
    Q_OBJECT

public:
    explicit ModelPage(Workbench& bench);

protected:
    void display() override;
    std::optional<Result<Form>> read(const QString& path) override;

private:
    QComboBox* m_where;
    ShapePlot* m_plot;
};

} // namespace kamuro
