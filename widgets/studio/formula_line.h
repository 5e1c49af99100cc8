#pragma once

#include "core/shapes/formula/formula_reader.h"

#include <QLineEdit>

#include <optional>

namespace kamuro {

/// A line to type a formula into, which marks a mistake at its place.
class FormulaLine : public QLineEdit {
    Q_OBJECT

public:
    explicit FormulaLine(const char* name);

    std::optional<FormulaMistake> mistake() const;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace kamuro
