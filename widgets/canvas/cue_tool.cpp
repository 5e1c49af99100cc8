#include "widgets/canvas/cue_tool.h"

#include "core/site/position_edits.h"
#include "core/text/shown_name.h"
#include "widgets/canvas/guides.h"

#include "core/document/cue_commands.h"
#include "core/site/site_edits.h"
#include <QLineF>
#include <QLocale>

namespace kamuro {
namespace {

bool isBurning(const ScheduledCue& scheduled, double time)
{
    return scheduled.time <= time + 0.01 && time <= scheduled.time + scheduled.extent.burn;
}

} // namespace

std::vector<const ScheduledCue*> CueTool::shotsWithHandles() const
{
    constexpr std::size_t mostHandles = 100;
    if (m_playback.playing())
        return {};
    const double time = m_playback.time();
    auto shots = m_selection.working().schedule().during(time, time);
    std::erase_if(shots, [&](const ScheduledCue* scheduled) {
        return !m_selection.cues().contains(scheduled->cue) && !isBurning(*scheduled, time);
    });
    shots.resize(std::min(shots.size(), mostHandles));
    return shots;
}

const ScheduledCue* CueTool::cueAt(QPointF point) const
{
    const ScheduledCue* nearest = nullptr;
    double reach = 9;
    for (const ScheduledCue* scheduled : shotsWithHandles()) {
        if (const double distance = QLineF(camera().project(handleOf(*scheduled)), point).length();
            distance <= reach) {
            nearest = scheduled;
            reach = distance;
        }
    }
    return nearest;
}

PositionId CueTool::positionAt(QPointF point) const
{
    PositionId nearest;
    double reach = 14;
    for (const Position& position : m_selection.working().show().positions) {
        const QPointF away = point - camera().project(position.place());
        if (away.y() >= -7 && away.y() <= 20 && std::abs(away.x()) <= reach) {
            nearest = position.id;
            reach = std::abs(away.x());
        }
    }
    return nearest;
}

void CueTool::paint(QPainter& painter, std::optional<QPointF> pointer) const
{
    paintPictureOutline(painter, camera());
    paintPositions(painter, camera(), m_selection.working().show());
    // More outlines than this would only hide the sky.
    constexpr int mostOutlined = 12;
    const auto shots = shotsWithHandles();
    const auto isSelected = [this](const ScheduledCue* scheduled) {
        return m_selection.cues().contains(scheduled->cue);
    };
    const bool outlines = std::ranges::count_if(shots, isSelected) <= mostOutlined;
    for (const ScheduledCue* scheduled : shots) {
        const bool selected = isSelected(scheduled);
        if (selected && outlines)
            paintWayAndBurst(painter, camera(), *scheduled);
        // A burst that has only just broken is not visible yet.
        if (selected || pointer || m_playback.time() - scheduled->time < 0.2)
            paintHandle(painter, camera(), *scheduled, selected);
    }
    if (const Position* position =
            m_selection.working().show().position(pointer ? positionAt(*pointer) : m_grabbedPosition)) {
        paintCaption(
            painter, QRect({}, camera().size), camera().project(position->place()) - QPointF(0, 16),
            tr("%1, at %2").arg(shownName(position->name), quantityText(position->x, Unit::Metres, 1)));
    }
    const bool wouldPlace = pointer && cursorAt(*pointer) == Qt::CrossCursor;
    if (wouldPlace) {
        const Vec3 target = camera().placeAt(*pointer);
        const PresetRef preset = m_presetEditor.preset();
        paintOutline(painter, camera(), *preset,
                     {target.x,
                      standsUpright(*preset) ? ascentOf(launchOf({}, *preset, 0)).burst.place.y : target.y,
                      target.z});
    }
    if (wouldPlace || m_selection.working().show().cues.isEmpty())
        paintHint(
            painter, QRect({}, camera().size),
            tr("Click the sky to place “%1” at the playhead").arg(shownName(m_presetEditor.preset()->name)));
}

Qt::CursorShape CueTool::cursorAt(QPointF point) const
{
    if (cueAt(point) != nullptr)
        return Qt::SizeAllCursor;
    if (positionAt(point))
        return Qt::SizeHorCursor;
    return camera().placeAt(point).y > 0 ? Qt::CrossCursor : Qt::ArrowCursor;
}

bool CueTool::grab(QPointF point)
{
    const ScheduledCue* scheduled = cueAt(point);
    m_grabbedPosition = scheduled == nullptr ? positionAt(point) : PositionId{};
    if (scheduled == nullptr && !m_grabbedPosition)
        return false;
    m_grabbedAt = point;
    m_grabbedPlace =
        scheduled != nullptr ? handleOf(*scheduled) : m_selection.working().show().placeOf(m_grabbedPosition);
    m_grabOffset = camera().project(m_grabbedPlace) - point;
    m_moved = false;
    m_grabbedCue = scheduled != nullptr ? scheduled->cue : CueId{};
    if (m_grabbedCue)
        m_selection.selectCues({m_grabbedCue});
    return true;
}

void CueTool::drag(QPointF point)
{
    m_moved = m_moved || (point - m_grabbedAt).manhattanLength() > 3;
    if (!m_moved)
        return;
    const Show& show = m_selection.working().show();
    if (const Position* grabbed = show.position(m_grabbedPosition)) {
        const Vec3 to = camera().placeAt(point + m_grabOffset, grabbed->place());
        const Vec3 way = camera().looksFromTheSide() ? Vec3{0, 0, std::round(to.z) - grabbed->z}
                                                     : Vec3{std::round(to.x) - grabbed->x, 0, 0};
        m_selection.document().apply(tr("Move position"),
                                     withPositionsMoved(m_selection.document().show(), {grabbed->id}, way));
        return;
    }
    if (m_selection.working().schedule().blocks().contains(m_grabbedCue)) {
        m_selection.document().refuse(
            tr("This cue is part of a pattern. Double-click its block to edit it."));
        return;
    }
    m_selection.working().apply(tr("Aim cue"), withEachShot(show, {m_grabbedCue}, [&](Shot& cue) {
                                    const Vec3 origin = show.placeOf(cue.position);
                                    cue = aimedAt(
                                        cue, *show.preset(cue.preset), show.settings.wind,
                                        camera().placeAt(point + m_grabOffset, m_grabbedPlace) - origin,
                                        camera().looksFromTheSide() ? Lean::Forward : Lean::Sideways);
                                }));
}

void CueTool::click(QPointF point)
{
    const Vec3 target = camera().placeAt(point);
    if (target.y <= 0) {
        m_selection.selectCues({});
        return;
    }
    const double time = m_selection.landingAt(m_playback.time());
    placeCueAt(m_selection, *m_presetEditor.preset(), target, time);
    m_playback.seekIfPaused(time);
}

void CueTool::select(const QRectF& box, bool adds)
{
    const double time = m_playback.time();
    CueSet cues = adds ? m_selection.cues() : CueSet();
    for (const ScheduledCue* scheduled : m_selection.working().schedule().during(time, time)) {
        if (const Vec3 place = handleOf(*scheduled);
            isBurning(*scheduled, time) && camera().faces(place) && box.contains(camera().project(place)))
            cues.insert(scheduled->cue);
    }
    m_selection.selectCues(cues);
}

} // namespace kamuro
