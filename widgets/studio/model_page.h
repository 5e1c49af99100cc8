#pragma once

#include "core/shapes/import/model_import.h"
#include "widgets/studio/file_page.h"

class QComboBox;

namespace kamuro {

/// A shape from a 3D model.
class ModelPage : public FilePage {
    Q_OBJECT

public:
    explicit ModelPage(const StudioContext& context);

protected:
    void display() override;
    std::optional<Result<Form>> read(const QString& path) override;

private:
    void tipBack();

    QComboBox* m_where;
    QAction* m_tip;
    ImportedModel m_read; ///< The model that was read last. Presets keep only its lines and points.
};

} // namespace kamuro
