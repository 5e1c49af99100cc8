#include "widgets/panels/shape_picker.h"

#include "core/model/preset/figure_defaults.h"
#include "core/shapes/paths.h"
#include "core/shapes/spots.h"
#include "widgets/controls/theme.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QPainter>
#include <QToolButton>

namespace kamuro {
namespace {

/// In the middle of a square of this side.
QPolygonF iconDotsOf(const Shape& shape, double side, double width)
{
    const Outline outline = outlineOf(shape);
    const std::vector<Spot> spots = shape.is<form::Sphere>()
                                        ? spotsOf(shape, 90, Rng(1))
                                        : placeAlongOutline(outline, qRound(13 * lengthOf(outline)));
    QPolygonF dots;
    for (const Spot& spot : spots)
        dots.append(QPointF(spot.place.x, -spot.place.y) * width);
    return dots.translated(QPointF(side, side) / 2 - dots.boundingRect().center());
}

QIcon pictureOf(const Shape& shape)
{
    constexpr int side = 128;
    constexpr double width = side * 0.88;
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor color = theme::accent.lighter(115);
    if (shape.isReadySolid()) {
        painter.setPen(QPen(color, shape.is<form::Cube>() ? 5 : 2.2));
        painter.drawPath(QTransform(width, 0, 0, -width, side / 2.0, side / 2.0)
                             .map(pathOf(unitSized(centred(outlineOf(shape))))));
    } else {
        painter.setPen(QPen(color, 6, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(iconDotsOf(shape, side, width));
    }
    painter.end();
    return pixmap;
}

} // namespace

ShapePicker::ShapePicker() : m_buttons(new QButtonGroup(this))
{
    constexpr int columns = 8;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 2, 4, 0);
    grid->setSpacing(3);
    auto* ownRow = new QHBoxLayout;
    for (const kind::Choice::Option& option : shapeTypes().options) {
        auto* button = new QToolButton;
        button->setObjectName(option.key);
        button->setProperty("role", "tile");
        button->setText(fieldText(option.label));
        button->setToolTip(button->text());
        Shape shape{alternativeAt<Form>(option.value)};
        const bool own = shape.isOwn();
        std::tie(shape.tilt, shape.turn) = usualOrientation(shape);
        if (shape.is<form::Helix>())
            shape.tilt = 20;
        button->setIcon(own ? theme::icon(option.key) : pictureOf(shape));
        button->setIconSize(own ? QSize(20, 20) : QSize(29, 29));
        button->setToolButtonStyle(own ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonIconOnly);
        button->setSizePolicy(own ? QSizePolicy::Preferred : QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumWidth(24);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        if (own)
            ownRow->addWidget(button);
        else
            grid->addWidget(button, grid->count() / columns, grid->count() % columns);
        m_buttons->addButton(button, option.value);
    }
    grid->addLayout(ownRow, grid->rowCount(), 0, 1, columns);
    connect(m_buttons, &QButtonGroup::idClicked, this, &ShapePicker::picked);
}

void ShapePicker::setType(int type)
{
    m_buttons->button(type)->setChecked(true);
}

} // namespace kamuro
