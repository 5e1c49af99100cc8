#pragma once

#include "core/store/favourites.h"
#include "widgets/panels/thumbnails.h"

#include <QListView>

namespace kamuro {

/// Presets as a grid of pictures that play under the pointer, and can be picked, starred and
/// dragged out.
class PresetGrid : public QListView {
    Q_OBJECT

public:
    explicit PresetGrid(Favourites& favourites);

    void setPresets(const QList<PresetRef>& presets, const QString& whenEmpty);
    const QList<PresetRef>& presets() const;
    QList<PresetRef> selectedPresets() const;
    /// Makes this the selection unless it is part of it already. Null selects nothing.
    void highlight(const PresetRef& preset);

signals:
    void picked(const kamuro::PresetRef& preset);
    void opened();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    class Model;
    class Tile;

    Favourites& m_favourites;
    Thumbnails m_thumbnails;
    Model* m_model;
    QString m_whenEmpty;
    bool m_following = false;
};

} // namespace kamuro
