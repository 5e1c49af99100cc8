#include "widgets/canvas/preset_tool.h"

#include "core/fields/set_field.h"
#include "core/shapes/paths.h"
#include "core/shapes/spots.h"
#include "widgets/canvas/guides.h"
#include "widgets/canvas/sky_plane.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include <QGuiApplication>

#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace kamuro {
namespace {

/// The number of the layer's shape that has a handle, such as a rose's petals, or null.
const Field<Layer>* mainNumberOf(const Layer& layer)
{
    const auto found = std::ranges::find_if(
        layerFields(), [&](const Field<Layer>& entry) { return entry.hasHandle && entry.exists(layer); });
    return found == layerFields().end() ? nullptr : &*found;
}

double valueOf(const Field<Layer>& field, const Layer& layer)
{
    const Value value = field.get(layer);
    return std::holds_alternative<int>(value) ? std::get<int>(value) : std::get<double>(value);
}

/// How far the handles stand from the centre.
double reachOf(const Layer& layer)
{
    return *layer.diameter * (layer.shape.is<form::Cone>() ? 1 : 0.5);
}

/// The values along the handle's travel on the shape's vertical axis. A fraction runs from 0 to 1, so that
/// its handle lies on the line that it moves.
Range numberRange(const Field<Layer>& field)
{
    const kind::Number number = *numberOf(field);
    return number.unit == Unit::Fraction
               ? Range{0, 1}
               : Range{number.usual.min - 0.2 * (number.usual.max - number.usual.min), number.usual.max};
}

QString captionOf(const Field<Layer>& field, const Layer& layer)
{
    const kind::Number number = *numberOf(field);
    return fieldText(field.label) + u' ' +
           quantityText(valueOf(field, layer), number.unit,
                        number.unit == Unit::Metres ? 0 : number.decimals);
}

QString offsetCaptionOf(const Layer& layer)
{
    const auto metres = [](double length) { return quantityText(length, Unit::Metres); };
    return PresetTool::tr("Offset %1, %2").arg(metres(layer.offset.x), metres(layer.offset.y));
}

} // namespace

PresetTool::PresetTool(PresetEditor& presetEditor)
    : m_presetEditor(presetEditor),
      m_record(makeAction(&presetEditor, "recordPath", tr("Record a path with the pointer"), "record"))
{
    m_record->setCheckable(true);
}

Vec3 PresetTool::centreOf(const Layer& layer) const
{
    return bloomCentreOf(layer, *m_presetEditor.preset(), m_presetEditor.document().show().settings.wind);
}

QList<QPolygonF> PresetTool::linesOf(const Layer& layer) const
{
    const Vec3 middle = centreOf(layer);
    QList<QPolygonF> lines;
    for (const Contour& contour :
         layer.motion.followsRecordedPath() ? layer.motion.recordedPath : outlineOf(layer.shape)) {
        QPolygonF line;
        for (const Vec3& point : contour.points) {
            if (const Vec3 place = middle + point * *layer.diameter; camera().faces(place))
                line.append(camera().project(place));
        }
        lines.append(line);
    }
    return lines;
}

std::vector<const Layer*> PresetTool::others() const
{
    std::vector<const Layer*> layers;
    for (const Layer& layer : m_presetEditor.preset()->layers) {
        if (layer.id != m_presetEditor.wholeLayer().id && !layer.hidden && !m_presetEditor.soloing())
            layers.push_back(&layer);
    }
    return layers;
}

std::vector<PresetTool::Handle> PresetTool::handles() const
{
    using enum Handle::Role;
    const Layer& layer = m_presetEditor.layer();
    // A child layer bursts at many places, so it has no handles.
    if (layer.depth > 0 || m_record->isChecked())
        return {};
    const bool cone = layer.shape.is<form::Cone>();
    const bool turns = !layer.shape.is<form::Sphere>();
    const Vec3 middle = centre();
    const auto at = [&](Vec3 reaches) {
        return middle + reaches.rotated(turns ? radians(layer.shape.rotation) : 0) * reachOf(layer);
    };
    const QRectF bounds = boundsOf(outlineOf({layer.shape.form}));
    std::vector<Handle> found{{Size, &fieldOf(layerFields(), layer, layer.diameter),
                               at(cone ? Vec3{0, 1} : Vec3{std::max(0.3, 2 * bounds.right()), 0})}};
    if (turns && !layer.motion.followsRecordedPath())
        found.push_back({Rotation, &fieldOf(layerFields(), layer, layer.shape.rotation),
                         at({0, cone ? 0.8 : std::max(0.2, 2.2 * bounds.bottom())})});
    if (const Field<Layer>* number = layer.motion.followsRecordedPath() ? nullptr : mainNumberOf(layer)) {
        const Range range = numberRange(*number);
        const double fraction =
            std::min(1.0, (valueOf(*number, layer) - range.min) / (range.max - range.min));
        found.push_back(
            {Number, number,
             at(cone ? Vec3{0, 0.6}.rotated(-radians(valueOf(*number, layer) / 2)) : Vec3{0, -fraction})});
    }
    found.push_back({Place, nullptr, middle});
    return found;
}

std::optional<PresetTool::Handle> PresetTool::handleAt(QPointF point) const
{
    std::optional<Handle> nearest;
    double distance = 10;
    for (const Handle& handle : handles()) {
        if (const double own = QLineF(camera().project(handle.place), point).length();
            camera().faces(handle.place) && own < distance) {
            nearest = handle;
            distance = own;
        }
    }
    return nearest;
}

void PresetTool::paint(QPainter& painter, std::optional<QPointF> pointer) const
{
    const QRect area({}, camera().size);
    if (m_record->isChecked()) {
        QPolygonF line;
        for (const auto& [time, place] : m_recording)
            line.append(camera().project(place));
        painter.setPen(QPen(theme::danger, 2));
        painter.drawPolyline(line);
        paintHint(painter, area, tr("Press, move as the attractor should, and let go"));
        return;
    }
    if (m_presetEditor.soloing())
        paintHint(painter, area, tr("Solo: only this layer is shown"), Qt::AlignBottom);
    if (!pointer && !m_held)
        return;
    const Layer& layer = m_presetEditor.layer();
    const std::vector<Handle> shown = handles();
    if (shown.empty())
        return;
    if (layer.shape.is<form::Formula>()) {
        const SkyPlane grid =
            SkyPlane::ofGrid(layer, *m_presetEditor.preset(), m_presetEditor.document().show().settings.wind);
        grid.paintPolarGrid(painter, camera(),
                            ((centre() - grid.origin).length() + reachOf(layer)) / grid.right.length());
    }
    const auto paintLines = [&](const Layer& of, double strength) {
        painter.setPen(QPen(theme::faded(theme::text, strength), 1));
        for (const QPolygonF& line : linesOf(of))
            painter.drawPolyline(line);
    };
    for (const Layer* other : others()) {
        if (other->shape.isFigure())
            paintLines(*other, 0.1);
    }
    paintLines(layer, 0.25);
    paintSnaps(painter);
    const Vec3 middle = centre();
    const std::optional<Handle> active = m_held ? m_held : handleAt(*pointer);
    for (const Handle& handle : shown) {
        if (!camera().faces(handle.place) || !camera().faces(middle))
            continue;
        const QPointF at = camera().project(handle.place);
        painter.setPen(QPen(theme::faded(theme::text, 0.25), 1, Qt::DashLine));
        painter.drawLine(camera().project(middle), at);
        painter.setPen(QPen(theme::well, 1.5));
        painter.setBrush(theme::accent);
        if (handle.role == Handle::Role::Place)
            painter.drawPolygon(QPolygonF({{0, -8}, {8, 0}, {0, 8}, {-8, 0}}).translated(at));
        else
            painter.drawEllipse(at, 6, 6);
        // Captions would hide a small figure.
        constexpr double roomyPixels = 70;
        const bool isActive = active && active->role == handle.role;
        if (handle.role == Handle::Role::Place
                ? isActive
                : isActive || QLineF(camera().project(middle), at).length() > roomyPixels)
            paintCaption(painter, area, at,
                         handle.field != nullptr ? captionOf(*handle.field, layer) : offsetCaptionOf(layer));
    }
}

void PresetTool::paintSnaps(QPainter& painter) const
{
    const Vec3 middle = centre();
    painter.setPen(QPen(theme::faded(theme::accent, 0.6), 1));
    // A cross marks the origin of the offset.
    if (const Vec3 origin = middle - m_presetEditor.layer().offset; camera().faces(origin)) {
        for (const QPointF arm : {QPointF(5, 0), QPointF(0, 5)})
            painter.drawLine(camera().project(origin) - arm, camera().project(origin) + arm);
    }
    for (const auto axis : m_snapped) {
        const Vec3 along = (axis == &Vec3::y ? camera().right : Vec3{0, 1, 0}) * (camera().distance / 4);
        painter.drawLine(camera().project(middle - along), camera().project(middle + along));
    }
}

Qt::CursorShape PresetTool::cursorAt(QPointF point) const
{
    if (m_record->isChecked())
        return Qt::CrossCursor;
    return m_held || handleAt(point) ? Qt::SizeAllCursor : Qt::OpenHandCursor;
}

bool PresetTool::grab(QPointF point)
{
    if (m_record->isChecked()) {
        m_recordingClock.start();
        m_recording = {{0, camera().placeAt(point)}};
        return true;
    }
    m_held = handleAt(point);
    m_heldCentre = centre();
    m_heldDiameter = *m_presetEditor.layer().diameter;
    m_heldOffset = m_presetEditor.layer().offset;
    m_grabbed = point;
    return m_held.has_value();
}

void PresetTool::drag(QPointF point)
{
    if (!m_held) {
        m_recording.emplace_back(static_cast<double>(m_recordingClock.nsecsElapsed()) / 1e9,
                                 camera().placeAt(point));
        return;
    }
    if (m_held->role == Handle::Role::Place) {
        move(point);
        return;
    }
    const Layer& layer = m_presetEditor.layer();
    const Field<Layer>& field = *m_held->field;
    const Vec3 offset = camera().placeAt(point, m_heldCentre) - m_heldCentre;
    const Vec3 upright = offset.rotated(-radians(layer.shape.rotation));
    double value = 0;
    if (m_held->role == Handle::Role::Size)
        value = offset.length() * m_heldDiameter / (m_held->place - m_heldCentre).length();
    else if (m_held->role == Handle::Role::Rotation)
        value = degrees(std::atan2(-offset.x, offset.y));
    else if (layer.shape.is<form::Cone>())
        value = 2 * std::abs(degrees(std::atan2(upright.x, upright.y)));
    else
        value = std::lerp(numberRange(field).min, numberRange(field).max, -upright.y / reachOf(layer));

    const kind::Number number = *numberOf(field);
    const double steps = std::pow(10, number.decimals) * shownPerUnit(number.unit);
    value = std::clamp(std::round(value * steps) / steps + 0.0, number.range.min, number.range.max);
    const Value typed = std::holds_alternative<kind::Count>(field.kind) ? Value(qRound(value)) : Value(value);
    m_presetEditor.editLayer(tr("Change “%1”").arg(fieldText(field.label)),
                             [&](Layer& edited) { return setField(field, edited, typed); });
}

void PresetTool::move(QPointF point)
{
    const double reach =
        QGuiApplication::keyboardModifiers().testFlag(Qt::AltModifier) ? 0 : 7 / camera().scale;
    const Vec3 wanted =
        m_heldOffset + camera().placeAt(point, m_heldCentre) - camera().placeAt(m_grabbed, m_heldCentre);
    Vec3 offset = m_heldOffset;
    m_snapped.clear();
    for (const auto axis : {camera().looksFromTheSide() ? &Vec3::z : &Vec3::x, &Vec3::y}) {
        // It snaps to the centre, to another layer, or to that layer's mirror image.
        std::vector<double> marks{0};
        for (const Layer* other : others())
            marks.insert(marks.end(), {other->offset.*axis, 0 - other->offset.*axis});
        const double nearest =
            std::ranges::min(marks, {}, [&](double mark) { return std::abs(mark - wanted.*axis); });
        const bool snaps = std::abs(nearest - wanted.*axis) < reach;
        offset.*axis =
            snaps ? nearest : std::clamp(std::round(wanted.*axis * 10) / 10, offsets.min, offsets.max);
        if (snaps)
            m_snapped.push_back(axis);
    }
    m_presetEditor.editLayer(tr("Move layer"), [&](Layer& layer) {
        layer.offset = offset;
        return success();
    });
}

void PresetTool::click(QPointF point)
{
    double nearest = 8;
    LayerId chosen;
    for (const Layer* other : others()) {
        for (const QPolygonF& line : linesOf(*other)) {
            for (qsizetype index = 0; index < line.size(); ++index) {
                const QPointF before = line[std::max<qsizetype>(index - 1, 0)];
                const double distance = distanceToSegment({point.x(), point.y()}, {before.x(), before.y()},
                                                          {line[index].x(), line[index].y()});
                if (distance < nearest) {
                    nearest = distance;
                    chosen = other->id;
                }
            }
        }
    }
    if (chosen)
        m_presetEditor.chooseLayer(chosen);
}

void PresetTool::endDrag()
{
    m_snapped.clear();
    m_held.reset();
    m_recording.clear();
}

void PresetTool::release()
{
    m_record->setChecked(false);
    if (m_recording.size() < 2)
        return;
    const Vec3 middle = centre();
    m_presetEditor.editLayer(tr("Record path"), [&](Layer& layer) {
        const double seconds = m_recording.back().first;
        const int steps = std::clamp(qRound(seconds * 30), 30, 2000);
        Contour track;
        for (int step = 0; step < steps; ++step) {
            const auto sample = std::ranges::lower_bound(m_recording, seconds * (step / (steps - 1.0)), {},
                                                         &std::pair<double, Vec3>::first);
            track.points.push_back((sample->second - middle) * (1 / *layer.diameter));
        }
        layer.motion.recordedPath = rounded({track});
        layer.motion.path = AttractorPath::Recorded;
        layer.motion.period = std::clamp(seconds, lapTimes.min, lapTimes.max);
        return success();
    });
}

} // namespace kamuro
