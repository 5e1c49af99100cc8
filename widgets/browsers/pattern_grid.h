#pragma once

#include "widgets/controls/pattern_drag.h"

#include <QListView>

namespace kamuro {

/// Patterns as a grid of pictures that can be picked and dragged out.
class PatternGrid : public QListView {
    Q_OBJECT

public:
    PatternGrid();

    /// The selection stays on the patterns of the same names.
    void setPatterns(const QList<ShelvedPattern>& patterns, const QString& whenEmpty);
    QList<ShelvedPattern> selectedPatterns() const;
    void selectNamed(const QStringList& names);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    class Model;

    Model* m_model;
    QString m_whenEmpty;
};

} // namespace kamuro
