#include "widgets/browsers/pattern_grid.h"

#include "core/text/shown_name.h"
#include "widgets/browsers/pattern_picture.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QDrag>
#include <QPainter>
#include <QScrollBar>

namespace kamuro {
namespace {

void frameAsSelected(QPixmap& picture)
{
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::accent, 2));
    painter.drawRoundedRect(QRectF({}, picture.deviceIndependentSize()).adjusted(1, 1, -1, -1), 5, 5);
}

} // namespace

/// It draws a picture when that is first asked for.
class PatternGrid::Model : public QAbstractListModel {
public:
    explicit Model(PatternGrid* grid) : QAbstractListModel(grid), m_grid(grid) {}

    const QList<ShelvedPattern>& patterns() const { return m_patterns; }
    void reset(const QList<ShelvedPattern>& patterns)
    {
        beginResetModel();
        m_patterns = patterns;
        m_pictures.clear();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_patterns.size());
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
    }
    QVariant data(const QModelIndex& index, int role) const override
    {
        const ShelvedPattern& shelved = m_patterns.at(index.row());
        if (role == Qt::DisplayRole)
            return shownName(shelved.pattern().name);
        if (role == Qt::ToolTipRole)
            return plainTip(
                shownName(shelved.pattern().name) + u'\n' +
                PatternGrid::tr("Drag it to the timeline, or double-click to place it at the playhead"));
        if (role == Qt::SizeHintRole)
            return m_grid->gridSize() - QSize(2, 2);
        if (role != Qt::DecorationRole)
            return {};
        QIcon& icon = m_pictures[{index.row(), m_grid->iconSize().width()}];
        if (icon.isNull()) {
            QPixmap picture = pictureOf(shelved, m_grid->iconSize(), m_grid->devicePixelRatioF());
            icon.addPixmap(picture);
            picture.detach();
            frameAsSelected(picture);
            icon.addPixmap(picture, QIcon::Selected);
        }
        return icon;
    }

private:
    PatternGrid* m_grid;
    QList<ShelvedPattern> m_patterns;
    mutable QHash<std::pair<int, int>, QIcon> m_pictures; ///< By row and width.
};

PatternGrid::PatternGrid() : m_model(new Model(this))
{
    setObjectName("patterns");
    setAccessibleName(tr("Patterns"));
    setModel(m_model);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setDragEnabled(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFont(theme::scaled(font(), 0.9));
}

void PatternGrid::setPatterns(const QList<ShelvedPattern>& patterns, const QString& whenEmpty)
{
    QStringList names;
    for (const ShelvedPattern& shelved : selectedPatterns())
        names.append(shelved.pattern().name);
    m_whenEmpty = whenEmpty;
    m_model->reset(patterns);
    selectNamed(names);
}

QList<ShelvedPattern> PatternGrid::selectedPatterns() const
{
    QList<ShelvedPattern> chosen;
    for (const QModelIndex& index : selectedIndexes())
        chosen.append(m_model->patterns().at(index.row()));
    return chosen;
}

void PatternGrid::selectNamed(const QStringList& names)
{
    QItemSelection selection;
    for (int row = 0; row < m_model->patterns().size(); ++row) {
        if (names.contains(m_model->patterns()[row].pattern().name))
            selection.select(m_model->index(row), m_model->index(row));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void PatternGrid::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (!m_model->patterns().isEmpty())
        return;
    QPainter painter(viewport());
    painter.setPen(theme::quiet);
    painter.drawText(viewport()->rect().adjusted(16, 16, -16, -16), Qt::AlignCenter | Qt::TextWordWrap,
                     m_whenEmpty);
}

void PatternGrid::resizeEvent(QResizeEvent* event)
{
    constexpr int leastWidth = 104;
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2 * frameWidth() - 2;
    const int cell = std::max(leastWidth / 2, room / std::max(1, room / leastWidth));
    setIconSize({cell - 10, (cell - 10) * 5 / 8});
    setGridSize({cell, iconSize().height() + fontMetrics().height() + 14});
    QListView::resizeEvent(event);
}

void PatternGrid::startDrag(Qt::DropActions /*actions*/)
{
    if (!currentIndex().isValid())
        return;
    const ShelvedPattern shelved = m_model->patterns().at(currentIndex().row());
    auto* drag = new QDrag(this);
    drag->setMimeData(new PatternDrag(shelved));
    drag->setPixmap(pictureOf(shelved, iconSize() / 2, devicePixelRatioF()));
    drag->exec(Qt::CopyAction);
}

} // namespace kamuro
