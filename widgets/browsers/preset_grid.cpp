#include "widgets/browsers/preset_grid.h"

#include "core/text/shown_name.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/preset_drag.h"
#include "widgets/controls/theme.h"

#include <QDrag>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace kamuro {
namespace {

constexpr QSize thumbnailSize{116, 88};

QRect starOf(const QRect& tile)
{
    return {tile.right() - 23, tile.top() + 7, 18, 18};
}

} // namespace

class PresetGrid::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const QList<PresetRef>& presets() const { return m_presets; }
    void setPresets(const QList<PresetRef>& presets)
    {
        // An edit of a preset keeps the selection and the scroll position.
        if (std::ranges::equal(presets, m_presets, {}, &Preset::id, &Preset::id)) {
            const bool wasEdited = m_presets != presets;
            m_presets = presets;
            if (wasEdited)
                emit dataChanged(index(0), index(rowCount({}) - 1));
            return;
        }
        beginResetModel();
        m_presets = presets;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_presets.size());
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
    }
    QVariant data(const QModelIndex& index, int role) const override
    {
        const QString name = shownName(m_presets.at(index.row())->name);
        if (role == Qt::ToolTipRole)
            return plainTip(name);
        return role == Qt::DisplayRole ? QVariant(name) : QVariant();
    }

private:
    QList<PresetRef> m_presets;
};

class PresetGrid::Tile : public QStyledItemDelegate {
public:
    explicit Tile(PresetGrid* grid) : QStyledItemDelegate(grid), m_grid(grid) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_grid->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const PresetRef& preset = m_grid->presets().at(index.row());
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        QRectF frame = QRectF(option.rect).adjusted(4, 4, -3, 0);
        frame.setHeight(std::round(frame.width() * thumbnailSize.height() / thumbnailSize.width()));
        QPainterPath rounded;
        rounded.addRoundedRect(frame, 5, 5);

        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->fillPath(rounded, Qt::black);
        painter->setClipPath(rounded, Qt::IntersectClip);
        const QPixmap picture = m_grid->m_thumbnails.of(preset, thumbnailSize * m_grid->devicePixelRatioF());
        painter->drawPixmap(frame, picture, picture.rect());
        painter->setClipping(false);
        painter->strokePath(rounded, selected ? QPen(theme::accent, 2)
                                              : QPen(hovered ? theme::quiet : theme::line, 1));
        if (const bool starred = m_grid->m_favourites.has(*preset); starred || hovered)
            theme::icon(starred ? "starred" : "unstarred").paint(painter, starOf(option.rect));
        painter->setFont(option.font);
        painter->setPen(theme::faded(theme::quiet, 0.8));
        if (const int key = m_grid->m_favourites.keyOf(*preset); key > 0)
            painter->drawText(frame.adjusted(6, 3, 0, 0), QString::number(key));
        painter->setPen(selected ? theme::text : theme::quiet);
        const QRectF caption(frame.left() - 3, frame.bottom() + 3, frame.width() + 6,
                             2 * option.fontMetrics.lineSpacing());
        painter->drawText(caption, Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap, markedName(*preset));
        painter->restore();
    }

private:
    PresetGrid* m_grid;
};

PresetGrid::PresetGrid(Favourites& favourites) : m_favourites(favourites), m_model(new Model(this))
{
    setObjectName("presetGrid");
    setAccessibleName(tr("Presets"));
    setFont(theme::scaled(font(), 0.9));
    setModel(m_model);
    setItemDelegate(new Tile(this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setSelectionRectVisible(false);
    setDragDropMode(DragOnly);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&m_thumbnails, &Thumbnails::drawn, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QListView::activated, this, &PresetGrid::opened);
}

void PresetGrid::setPresets(const QList<PresetRef>& presets, const QString& whenEmpty)
{
    const QScopedValueRollback following(m_following, true);
    m_whenEmpty = whenEmpty;
    m_model->setPresets(presets);
    viewport()->update();
}

const QList<PresetRef>& PresetGrid::presets() const
{
    return m_model->presets();
}

QList<PresetRef> PresetGrid::selectedPresets() const
{
    QList<PresetRef> chosen;
    for (int row = 0; row < presets().size(); ++row) {
        if (selectionModel()->isSelected(m_model->index(row)))
            chosen.append(presets()[row]);
    }
    return chosen;
}

void PresetGrid::highlight(const PresetRef& preset)
{
    const QScopedValueRollback following(m_following, true);
    const QModelIndex index = m_model->index(static_cast<int>(presets().indexOf(preset)));
    if (!index.isValid())
        clearSelection();
    else if (!selectionModel()->isSelected(index))
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

void PresetGrid::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QListView::selectionChanged(selected, deselected);
    const QList<PresetRef> chosen = selectedPresets();
    if (!m_following && chosen.size() == 1)
        emit picked(chosen.first());
}

bool PresetGrid::event(QEvent* event)
{
    // Otherwise the window would select all cues.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::SelectAll)) {
        event->accept();
        return true;
    }
    return QListView::event(event);
}

void PresetGrid::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (presets().isEmpty()) {
        QPainter painter(viewport());
        painter.setPen(theme::quiet);
        painter.drawText(viewport()->rect().adjusted(20, 30, -12, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         m_whenEmpty);
    }
}

void PresetGrid::resizeEvent(QResizeEvent* event)
{
    const int room = viewport()->width() - 2;
    const int wide = room / std::max(1, room / 104);
    setGridSize({wide, (wide - 7) * thumbnailSize.height() / thumbnailSize.width() +
                           2 * fontMetrics().lineSpacing() + 8});
    QListView::resizeEvent(event);
}

bool PresetGrid::viewportEvent(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseMove || type == QEvent::Leave || type == QEvent::Hide || type == QEvent::Wheel) {
        const auto* move = dynamic_cast<QMouseEvent*>(event);
        const int row = move != nullptr ? indexAt(move->position().toPoint()).row() : -1;
        m_thumbnails.play(presets().value(row), thumbnailSize * devicePixelRatioF());
    }
    return QListView::viewportEvent(event);
}

void PresetGrid::mousePressEvent(QMouseEvent* event)
{
    const QPoint point = event->position().toPoint();
    if (const QModelIndex index = indexAt(point);
        index.isValid() && starOf(visualRect(index)).contains(point))
        m_favourites.toggle(*presets().at(index.row()));
    else
        QListView::mousePressEvent(event);
}

void PresetGrid::startDrag(Qt::DropActions /*actions*/)
{
    m_thumbnails.play(nullptr, {});
    const PresetRef preset = presets().at(currentIndex().row());
    auto* drag = new QDrag(this);
    drag->setMimeData(new PresetDrag(preset));
    drag->setPixmap(m_thumbnails.of(preset, thumbnailSize * devicePixelRatioF())
                        .scaled(thumbnailSize / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    drag->setHotSpot({-8, -8});
    drag->exec(Qt::CopyAction);
}

} // namespace kamuro
