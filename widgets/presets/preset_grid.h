#pragma once

#include "widgets/presets/portraits.h"

#include <QListView>

namespace kamuro {

/// Presets as a grid of pictures that can be picked and dragged out.
class PresetGrid : public QListView {
    Q_OBJECT

public:
    PresetGrid();

    void setPresets(const QList<PresetRef>& presets, const QString& whenEmpty);
    const QList<PresetRef>& presets() const;
    QList<PresetRef> selectedPresets() const;
    /// Makes this the selection unless it is part of it already. Null selects nothing.
    void highlight(const PresetRef& preset);

signals:
    void picked(const kamuro::PresetRef& preset);
    void opened();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    class Model;
    class Tile;

    Portraits m_portraits;
    Model* m_model;
    QString m_whenEmpty;
    bool m_following = false;
};

} // namespace kamuro
