#include "core/document/selection.h"

#include "core/base/limits.h"
#include "core/site/camera_edits.h"

namespace kamuro {

Selection::Selection(Document& document)
    : m_document(document), m_working(document), m_nudges(document, std::chrono::seconds(1))
{
    connect(&document, &Document::changed, this, [this] {
        m_working.follow();
        dropRemovedCues();
        announce();
    });
    connect(&document, &Document::dragBegan, this, [this] { m_beforeDrag = snapshot(); });
    connect(&document, &Document::dragEnded, this, [this](bool cancelled) {
        if (!cancelled)
            return;
        m_range = m_beforeDrag.range;
        m_working.open(m_beforeDrag.openBlock);
        m_cues = m_beforeDrag.cues;
        dropRemovedCues();
        announce();
    });
    connect(&document, &Document::replaced, this, [this] { setRange({}); });
}

void Selection::selectCues(const CueSet& cues)
{
    if (cues != m_cues)
        m_nudges.end();
    m_cameraKey = {};
    m_marker = {};
    m_title = {};
    m_cues = cues;
    if (const Block* block = m_working.openedBlock();
        block != nullptr && !idsOf(m_working.show().pattern(block->pattern)->cues).contains(cues))
        m_working.open({});
    dropRemovedCues();
    announce();
    emit picked(SelectionPart::Cues);
    const Cue* any = m_cues.isEmpty() ? nullptr : m_working.show().cues.find(*m_cues.cbegin());
    const auto firesTheSame = [&](CueId id) {
        return m_working.show().cues.find(id)->preset() == any->preset();
    };
    if (any != nullptr && !any->isBlock() && std::ranges::all_of(std::as_const(m_cues), firesTheSame))
        emit presetSelected(m_working.show().preset(any->preset()));
}

void Selection::selectAll()
{
    const Block* opened = m_working.openedBlock();
    selectCues(idsOf(opened != nullptr ? m_working.show().pattern(opened->pattern)->cues
                                       : m_working.show().cues.toList()));
}

void Selection::openBlock(CueId block)
{
    m_document.cancelDrag();
    if (m_document.show().cues.find(block) == nullptr) {
        m_document.refuse(tr("This block is inside a pattern. Place its pattern on its own to edit it."));
        return;
    }
    m_working.open(block);
    if (m_working.openedBlock() != nullptr)
        selectAll();
}

void Selection::closeBlock()
{
    m_document.cancelDrag();
    if (const Block* block = m_working.openedBlock())
        selectCues({block->id});
}

const CameraKey* Selection::cameraKey() const
{
    return m_cameraKey && m_cues.isEmpty() && m_document.show().settings.cameraMode() != CameraMode::Director
               ? cameraKeyOf(m_document.show(), m_cameraKey)
               : nullptr;
}

void Selection::selectCameraKey(CameraKeyId key)
{
    m_cues.clear();
    m_cameraKey = key;
    m_marker = {};
    m_title = {};
    announce();
    emit picked(SelectionPart::CameraKey);
}

const Marker* Selection::marker() const
{
    const QList<Marker>& markers = m_document.show().markers;
    const auto found = std::ranges::find(markers, m_marker, &Marker::id);
    return found != markers.end() ? &*found : nullptr;
}

void Selection::selectMarker(MarkerId marker)
{
    m_marker = marker;
    announce();
    emit picked(SelectionPart::Marker);
}

const Title* Selection::title() const
{
    const QList<Title>& titles = m_document.show().titles;
    const auto found = std::ranges::find(titles, m_title, &Title::id);
    return found != titles.end() ? &*found : nullptr;
}

void Selection::selectTitle(TitleId title)
{
    m_cues.clear();
    m_cameraKey = {};
    m_title = title;
    announce();
    emit picked(SelectionPart::Title);
}

const Song* Selection::song() const
{
    const Song* chosen = m_document.show().music.song(m_song);
    return chosen != nullptr ? chosen : m_document.show().music.songAt(0);
}

void Selection::chooseSong(SongId song)
{
    m_song = song;
    announce();
    emit picked(SelectionPart::Song);
}

void Selection::setRange(std::optional<Range> seconds)
{
    if (seconds)
        seconds = {std::max(0.0, seconds->min), std::min(seconds->max, limits::showSeconds)};
    m_range = seconds && seconds->max > seconds->min ? seconds : std::nullopt;
    announce();
}

void Selection::selectRange(Range seconds)
{
    setRange(seconds);
    CueSet inside;
    for (const ScheduledCue* scheduled : m_working.schedule().during(seconds.min, seconds.max)) {
        if (scheduled->time >= seconds.min && scheduled->time < seconds.max)
            inside.insert(scheduled->cue);
    }
    selectCues(inside);
}

double Selection::landingAt(double playhead) const
{
    const std::optional<double> beat =
        m_snapping ? m_document.show().music.nearestBeat(playhead) : std::nullopt;
    const double period = m_document.schedule().beats().secondsIn(TimeUnit::Beats, playhead);
    return beat && std::abs(*beat - playhead) <= period ? *beat : playhead;
}

Selection::Snapshot Selection::snapshot() const
{
    const auto idOf = [](const auto* thing) { return thing != nullptr ? thing->id : decltype(thing->id)(); };
    return {
        m_cues,       idOf(m_working.openedBlock()), idOf(cameraKey()), idOf(song()), m_range, idOf(marker()),
        idOf(title())};
}

void Selection::dropRemovedCues()
{
    const auto isGone = [this](CueId id) {
        const Cue* cue = m_working.show().cues.find(id);
        return cue == nullptr || !m_working.show().fires(*cue);
    };
    if (std::ranges::any_of(std::as_const(m_cues), isGone))
        m_cues.removeIf(isGone);
}

void Selection::announce()
{
    const Snapshot now = snapshot();
    Parts parts;
    parts.setFlag(SelectionPart::Cues, now.cues != m_announced.cues);
    parts.setFlag(SelectionPart::OpenBlock, now.openBlock != m_announced.openBlock);
    parts.setFlag(SelectionPart::CameraKey, now.cameraKey != m_announced.cameraKey);
    parts.setFlag(SelectionPart::Song, now.song != m_announced.song);
    parts.setFlag(SelectionPart::Range, now.range != m_announced.range);
    parts.setFlag(SelectionPart::Marker, now.marker != m_announced.marker);
    parts.setFlag(SelectionPart::Title, now.title != m_announced.title);
    m_announced = now;
    if (parts != Parts())
        emit changed(parts);
}

} // namespace kamuro
